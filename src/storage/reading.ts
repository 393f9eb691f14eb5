import { type Format, parseRecord, type Unreadable } from '../archive/format';
import { keyOf, type List, listPrefixOf, type Shelf } from '../archive/shelf';
import type { Source } from './draft';

/** With no limit, the whole list. */
export interface PageSpan {
  readonly limit?: number;
  readonly after?: string;
}

export interface Page<Value> {
  readonly items: readonly Value[];
  /** The `after` of the next page, or null at the end of the list. */
  readonly next: string | null;
}

type ReadReport = (unreadable: Unreadable) => void;

/** Undefined if there is nothing, or nothing that can be read. */
export function openStored<Value>(format: Format<Value>, stored: unknown, report?: ReadReport): Value | undefined {
  if (stored === undefined) return undefined;
  const opened = parseRecord(format, stored);
  if (opened.kind === 'loaded') return opened.value;
  report?.(opened);
  return undefined;
}

/** Those that there are, in the order asked. */
export async function readMany<Value>(
  source: Source,
  shelf: Shelf<Value>,
  ids: readonly string[],
  report?: ReadReport,
): Promise<Value[]> {
  const records = await Promise.all(ids.map((id) => source.get(keyOf(shelf, id))));
  return records.map((stored) => openStored(shelf, stored, report)).filter((value) => value !== undefined);
}

export async function readPage<Value>(
  source: Source,
  list: List<Value>,
  { limit, after }: PageSpan,
  report?: ReadReport,
): Promise<Page<Value>> {
  const rows = await source.rows({ prefix: listPrefixOf(list.name), after, limit: limit && limit + 1 });
  const shown = rows.slice(0, limit);
  const items = await readMany(source, list.shelf, [...new Set(shown.map(([, id]) => String(id)))], report);
  return { items, next: rows.length > shown.length ? (shown.at(-1)?.[0] ?? null) : null };
}
