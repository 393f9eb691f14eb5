import { z } from 'zod';
import { joinWords } from './join-words';
import { type Fields, isFields, isSame } from './plain';

// Each field of a record has a version vector, by which a merge tells "they changed it after us" from "we both did".

/** One opening of the app, and the milliseconds since 1970 at which it made an edit. Its times only ever rise. */
export interface Signature {
  readonly writer: string;
  readonly time: number;
}

/** When each writer last changed one field. */
export type Vector = Readonly<Record<string, number>>;
/** By `field`, and by `field/id` for an item of a list. One that is as it was created has none. */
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

type Item = Fields & { readonly id: string };

export const isItemList = (value: unknown): value is readonly Item[] =>
  Array.isArray(value) && value.every((item) => isFields(item) && typeof item.id === 'string');

export const byId = (items: readonly Item[]): Map<string, Item> => new Map(items.map((item) => [item.id, item]));

/** The paths of the items of a list that were changed, taken out or put back. A new item needs no vector. */
function changedItems(field: string, before: Edited, after: Fields): string[] {
  const [was, now] = [before.value[field], after[field]];
  if (!isItemList(was) || !isItemList(now)) return [];
  const [old, fresh] = [byId(was), byId(now)];
  return [...new Set([...old.keys(), ...fresh.keys()])]
    .filter((id) => (old.has(id) || before.edits[`${field}/${id}`]) && !isSame(old.get(id), fresh.get(id)))
    .map((id) => `${field}/${id}`);
}

export function signEdit(before: Edited, after: Fields, { writer, time }: Signature): Edits {
  const signed = fieldsOf(before.value, after)
    .filter((field) => !isSame(before.value[field], after[field]))
    .flatMap((field) => [field, ...changedItems(field, before, after)])
    .map((path) => [path, { ...before.edits[path], [writer]: time }]);
  return { ...before.edits, ...Object.fromEntries(signed) };
}

export const hasNews = (vector: Vector, other: Vector): boolean =>
  Object.entries(vector).some(([writer, time]) => time > (other[writer] ?? -1));

/** Whether one side's copy of a field or an item simply follows from the other's. */
export const isOneSided = (path: string, { [path]: own = {} }: Edits, { [path]: other = {} }: Edits): boolean =>
  hasNews(own, other) !== hasNews(other, own);

/** Whether each side changed a field or an item with no knowledge of the other's change. */
export const isConcurrent = (path: string, { [path]: own = {} }: Edits, { [path]: other = {} }: Edits): boolean =>
  hasNews(own, other) && hasNews(other, own);

export const latestOf = (vector: Vector): number => Math.max(0, ...Object.values(vector));

export const unite = (first: Vector = {}, second: Vector = {}): Vector =>
  Object.fromEntries(
    fieldsOf(first, second).map((writer) => [writer, Math.max(first[writer] ?? 0, second[writer] ?? 0)]),
  );

/** One side's copy of a field or an item. */
interface MergeSide {
  readonly value: unknown;
  readonly edits: Edits;
}

const withValues = (fields: readonly (readonly [string, unknown])[]): Fields =>
  Object.fromEntries(fields.filter(([, value]) => value !== undefined));

/** An item that both sides changed is the later one, with the words and the photo of either. */
function uniteItem(ours: Item, theirs: Item, theirsIsLater: boolean): Fields {
  const later = theirsIsLater ? theirs : ours;
  if (typeof ours.words !== 'string' || typeof theirs.words !== 'string') return later;
  return { ...theirs, ...ours, ...later, words: joinWords(ours.words, theirs.words) };
}

/** What becomes of a field or an item, by its `path`. `wasLater` settles an item that has no times of its own. */
function mergeAt(path: string, ours: MergeSide, theirs: MergeSide, wasLater = false): unknown {
  const [own, other] = [ours.edits[path] ?? {}, theirs.edits[path] ?? {}];
  const [weChanged, theyChanged] = [hasNews(own, other), hasNews(other, own)];
  if (isSame(ours.value, theirs.value)) return ours.value;
  const isLater = weChanged && theyChanged ? latestOf(other) > latestOf(own) : theyChanged || (!weChanged && wasLater);
  const [first, second] = [ours.value, theirs.value];
  if (isItemList(first) && isItemList(second)) {
    const [mine, yours] = [byId(first), byId(second)];
    const ids = theyChanged && !weChanged ? [...yours.keys(), ...mine.keys()] : [...mine.keys(), ...yours.keys()];
    return [...new Set(ids)]
      .map((id) =>
        mergeAt(`${path}/${id}`, { ...ours, value: mine.get(id) }, { ...theirs, value: yours.get(id) }, isLater),
      )
      .filter((item) => item !== undefined);
  }
  if (weChanged !== theyChanged) return weChanged ? first : second;
  if (path.includes('/'))
    return first && second ? uniteItem(first as Item, second as Item, isLater) : (first ?? second);
  if (path === 'words' && typeof first === 'string' && typeof second === 'string') return joinWords(first, second);
  if (path === 'spots' && isFields(first) && isFields(second)) return { ...second, ...first, ...(isLater && second) };
  return isLater ? second : first;
}

/** When both sides gave a new name, the one that lost stays among the words. */
function keepLostName(merged: Edited, ours: Edited, theirs: Edited): Edited {
  const [own, other] = [ours.edits.name ?? {}, theirs.edits.name ?? {}];
  const { name, words } = merged.value;
  const lost = [ours.value.name, theirs.value.name].find((given) => given !== name);
  const alias = `Also called ${lost}.`;
  if (!hasNews(own, other) || !hasNews(other, own) || !lost || typeof words !== 'string') return merged;
  return {
    value: { ...merged.value, words: words.includes(alias) ? words : [words, alias].filter(Boolean).join('\n') },
    edits: { ...merged.edits, words: unite(merged.edits.words, merged.edits.name) },
  };
}

/** Two copies of one record as one. Merging `theirs` again changes nothing. */
export function mergeEdited(ours: Edited, theirs: Edited): Edited {
  const sideOf = ({ value, edits }: Edited, field: string): MergeSide => ({ value: value[field], edits });
  const value = withValues(
    fieldsOf(ours.value, theirs.value).map((field) => [
      field,
      mergeAt(field, sideOf(ours, field), sideOf(theirs, field)),
    ]),
  );
  const edits = fieldsOf(ours.edits, theirs.edits).map((field) => [
    field,
    unite(ours.edits[field], theirs.edits[field]),
  ]);
  return keepLostName({ value, edits: Object.fromEntries(edits) }, ours, theirs);
}
