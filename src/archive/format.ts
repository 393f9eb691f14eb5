import { z } from 'zod';

/** One kind of saved data. Its version is one more than the number of its migrations. */
export interface Format<Value> {
  /** Written into every record, so that one kind is never read as another. */
  readonly name: string;
  /** What people call it: "paused battle". */
  readonly noun: string;
  /** Of the newest version. */
  readonly schema: z.ZodType<Value>;
  /** The first turns version 1 into version 2, and so on. One may throw on data that it cannot read. */
  readonly migrations: readonly ((older: unknown) => unknown)[];
}

const recordSchema = z.object({ format: z.string(), version: z.int().min(1), data: z.unknown() });
type SavedRecord = z.infer<typeof recordSchema>;

export const versionOf = (format: Format<unknown>): number => format.migrations.length + 1;

export interface Unreadable {
  readonly kind: 'unreadable';
  readonly why: 'damaged' | 'newer';
  readonly message: string;
}

export type Opened<Value> = { readonly kind: 'loaded'; readonly value: Value } | Unreadable;

export const makeRecord = <Value>(format: Format<Value>, data: Value): SavedRecord => ({
  format: format.name,
  version: versionOf(format),
  data,
});

/** The one entrance for saved data: it migrates and validates, and never throws. */
export function parseRecord<Value>(format: Format<Value>, stored: unknown): Opened<Value> {
  const damaged: Unreadable = {
    kind: 'unreadable',
    why: 'damaged',
    message: `A saved ${format.noun} is damaged and cannot be opened. It has been kept as it is.`,
  };
  const record = recordSchema.safeParse(stored).data;
  if (record?.format !== format.name) return damaged;
  if (record.version > versionOf(format)) {
    const message = `A saved ${format.noun} comes from a newer version of the app: update to open it. It has been kept as it is.`;
    return { kind: 'unreadable', why: 'newer', message };
  }
  try {
    const newest = format.migrations.slice(record.version - 1).reduce((data, migrate) => migrate(data), record.data);
    return { kind: 'loaded', value: format.schema.parse(newest) };
  } catch {
    return damaged;
  }
}

/** The migration to a version that an older app must not rewrite, since it would drop the new fields. */
export const onlyOptionalFieldsAdded = (older: unknown): unknown => older;
