import { z } from 'zod';
import { type Fields, isFields, isSame } from './plain';

// Each field of a record has a version vector, by which a merge tells "they changed it after us" from "we both did".

/** One opening of the app, and the milliseconds since 1970 at which it made an edit. Its times only ever rise. */
export interface Signature {
  readonly writer: string;
  readonly time: number;
}

/** When each writer last changed one field. */
type Vector = Readonly<Record<string, number>>;
/** By field. One that is as it was created has none. */
export type Edits = Readonly<Record<string, Vector>>;

export interface Edited {
  readonly value: Fields;
  readonly edits: Edits;
}

const editsSchema = z.object({ edits: z.record(z.string(), z.record(z.string(), z.number())) });

/** Without them a record still opens, and merges as if both sides had changed it. */
export const editsOf = (stored: unknown): Edits => editsSchema.safeParse(stored).data?.edits ?? {};

const fieldsOf = (...values: Fields[]): string[] => [...new Set(values.flatMap((value) => Object.keys(value)))];

/** Whether a record already holds this edit, as after a write that landed though it seemed to fail. */
export const isSignedBy = (edits: Edits, { writer, time }: Signature): boolean =>
  Object.values(edits).some((vector) => vector[writer] >= time);

export function signEdit(before: Edited, after: Fields, { writer, time }: Signature): Edits {
  const changed = fieldsOf(before.value, after).filter((field) => !isSame(before.value[field], after[field]));
  const signed = changed.map((field) => [field, { ...before.edits[field], [writer]: time }]);
  return { ...before.edits, ...Object.fromEntries(signed) };
}

const hasNews = (vector: Vector, other: Vector): boolean =>
  Object.entries(vector).some(([writer, time]) => time > (other[writer] ?? -1));

const latestOf = (vector: Vector): number => Math.max(0, ...Object.values(vector));

const unite = (first: Vector = {}, second: Vector = {}): Vector =>
  Object.fromEntries(
    fieldsOf(first, second).map((writer) => [writer, Math.max(first[writer] ?? 0, second[writer] ?? 0)]),
  );

/** Our lines, then those of theirs that we lack. */
function joinWords(ours: string, theirs: string): string {
  const known = new Set(ours.split('\n'));
  const lacking = theirs.split('\n').filter((line) => line.trim() && !known.has(line));
  return (ours ? [ours, ...lacking] : lacking).join('\n');
}

type Item = Fields & { readonly id: string };

const isItemList = (value: unknown): value is readonly Item[] =>
  Array.isArray(value) && value.every((item) => isFields(item) && typeof item.id === 'string');

/** What becomes of a field that both sides changed. */
function combine(field: string, ours: unknown, theirs: unknown, theirsIsLater: boolean): unknown {
  if (field === 'words' && typeof ours === 'string' && typeof theirs === 'string') return joinWords(ours, theirs);
  if (field === 'spots' && isFields(ours) && isFields(theirs)) {
    return theirsIsLater ? { ...ours, ...theirs } : { ...theirs, ...ours };
  }
  if (!isItemList(ours) || !isItemList(theirs)) return theirsIsLater ? theirs : ours;
  const items = new Map(ours.map((item) => [item.id, item]));
  for (const item of theirs) {
    const own = items.get(item.id);
    const both = own && fieldsOf(own, item).map((name) => [name, combine(name, own[name], item[name], theirsIsLater)]);
    items.set(item.id, both ? Object.fromEntries(both) : item);
  }
  return [...items.values()];
}

function mergeField(field: string, ours: Edited, theirs: Edited): unknown {
  const [own, other] = [ours.edits[field] ?? {}, theirs.edits[field] ?? {}];
  const [weChanged, theyChanged] = [hasNews(own, other), hasNews(other, own)];
  if (weChanged !== theyChanged) return (weChanged ? ours : theirs).value[field];
  if (isSame(ours.value[field], theirs.value[field])) return ours.value[field];
  return combine(field, ours.value[field], theirs.value[field], latestOf(other) > latestOf(own));
}

/** When both sides gave a new name, the one that lost stays among the words. */
function keepLostName(merged: Edited, ours: Edited, theirs: Edited): Edited {
  const [own, other] = [ours.edits.name ?? {}, theirs.edits.name ?? {}];
  const { name, words } = merged.value;
  const lost = [ours.value.name, theirs.value.name].find((given) => given !== name);
  if (!hasNews(own, other) || !hasNews(other, own) || !lost || typeof words !== 'string') return merged;
  return {
    value: { ...merged.value, words: joinWords(words, `Also called ${lost}.`) },
    edits: { ...merged.edits, words: unite(merged.edits.words, merged.edits.name) },
  };
}

/** Two copies of one record as one. Merging `theirs` again changes nothing. */
export function mergeEdited(ours: Edited, theirs: Edited): Edited {
  const value = fieldsOf(ours.value, theirs.value)
    .map((field) => [field, mergeField(field, ours, theirs)])
    .filter(([, merged]) => merged !== undefined);
  const edits = fieldsOf(ours.edits, theirs.edits).map((field) => [
    field,
    unite(ours.edits[field], theirs.edits[field]),
  ]);
  return keepLostName({ value: Object.fromEntries(value), edits: Object.fromEntries(edits) }, ours, theirs);
}
