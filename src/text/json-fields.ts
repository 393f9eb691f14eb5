import type { Node } from 'jsonc-parser';
import { z } from 'zod';
import { nearestWord, quoted, wordAmong } from './words';

export interface FieldFault {
  readonly path: readonly PropertyKey[];
  /** It reads on from the field's path. */
  readonly complaint: string;
  /** Where the field is in the text, or the object that lacks it. */
  readonly offset: number;
  /** A field that the object cannot have, and a clause that offers the one that may have been meant. */
  readonly stray?: { readonly name: string; readonly guess: string };
}

type JsonFields<Value> = { readonly ok: true; readonly value: Value } | ({ readonly ok: false } & FieldFault);

/** The parts of a JSON Schema that say how names and words are spelt. */
interface Spelling {
  readonly properties?: Readonly<Record<string, Spelling>>;
  readonly items?: Spelling;
  readonly enum?: readonly unknown[];
}

const spellings = new WeakMap<z.ZodType, Spelling>();

function spellingOf(schema: z.ZodType): Spelling {
  const spelling =
    spellings.get(schema) ?? (z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }) as Spelling);
  spellings.set(schema, spelling);
  return spelling;
}

type Path = FieldFault['path'];

/** An object's fields as they were typed, each with the name that the schema has for it, if any. */
function fieldsOf({ children = [] }: Node, { properties = {} }: Spelling): [string, string | undefined, Node][] {
  const names = Object.keys(properties);
  return children.map(({ children: [key, value] = [] }) => [key.value, wordAmong(names, key.value), value]);
}

function objectIn(node: Node, spelling: Spelling, path: Path, faults: FieldFault[]): object {
  const values = new Map<string, unknown>();
  for (const [typed, name, child] of fieldsOf(node, spelling)) {
    if (name === undefined) {
      // The schema ignores this field or refuses it, whatever it holds.
      values.set(typed, null);
      continue;
    }
    const value = valueIn(child, spelling.properties?.[name] ?? {}, [...path, name], faults);
    if (values.has(name) && JSON.stringify(values.get(name)) !== JSON.stringify(value)) {
      faults.push({ path: [...path, name], complaint: 'is given twice: keep one', offset: child.offset });
    }
    values.set(name, value);
  }
  return Object.fromEntries(values);
}

/** The value, with names and words spelt as the schema spells them. */
function valueIn(node: Node, spelling: Spelling, path: Path, faults: FieldFault[]): unknown {
  if (node.type === 'object') return objectIn(node, spelling, path, faults);
  if (node.type === 'array') {
    return node.children?.map((item, index) => valueIn(item, spelling.items ?? {}, [...path, index], faults));
  }
  if (node.type !== 'string') return node.value;
  // A Mac may save an accent apart from its letter.
  const text: string = node.value.normalize();
  return wordAmong(spelling.enum?.filter((word) => typeof word === 'string') ?? [], text) ?? text;
}

/** The node at `path`, or the last one on the way to it. */
function nodeAt(node: Node, spelling: Spelling, [step, ...rest]: Path): Node {
  if (step === undefined) return node;
  if (typeof step === 'number') return nodeAt(node.children?.[step] ?? node, spelling.items ?? {}, rest);
  const field = node.type === 'object' && fieldsOf(node, spelling).find(([typed, name = typed]) => name === step);
  return field ? nodeAt(field[2], spelling.properties?.[field[1] ?? ''] ?? {}, rest) : node;
}

const isQuotedNeedlessly = (issue: z.core.$ZodIssue, node: Node): boolean =>
  issue.code === 'invalid_type' &&
  ['number', 'int', 'boolean'].includes(issue.expected) &&
  node.type === 'string' &&
  /^(-?[\d.]+|true|false)$/i.test(node.value);

/** Checks a tree against a schema. Names, and words that are picked from a list, may be in any letter case. */
export function readFields<Value>(tree: Node, schema: z.ZodType<Value>): JsonFields<Value> {
  const spelling = spellingOf(schema);
  const repeats: FieldFault[] = [];
  const data = valueIn(tree, spelling, [], repeats);
  if (repeats.length > 0) return { ok: false, ...repeats[0] };
  const parsed = schema.safeParse(data);
  if (parsed.success) return { ok: true, value: parsed.data };
  // A misspelt name explains a missing field better than the other way round.
  const stray = parsed.error.issues.find((issue) => issue.code === 'unrecognized_keys');
  if (stray) {
    const [name] = stray.keys;
    const { offset } = nodeAt(tree, spelling, [...stray.path, name]);
    const owner = stray.path.reduce<Spelling>(
      (outer, step) => (typeof step === 'number' ? outer.items : outer.properties?.[String(step)]) ?? {},
      spelling,
    );
    const meant = nearestWord(Object.keys(owner.properties ?? {}), name);
    const guess = meant ? `: did you mean "${meant}"?` : '';
    return {
      ok: false,
      path: stray.path,
      complaint: `has no field called ${quoted(name)}`,
      offset,
      stray: { name: quoted(name).slice(1, -1), guess },
    };
  }
  const [issue] = parsed.error.issues;
  const node = nodeAt(tree, spelling, issue.path);
  const complaint = isQuotedNeedlessly(issue, node) ? `${issue.message}, with no quotes round it` : issue.message;
  return { ok: false, path: issue.path, complaint, offset: node.offset };
}
