import { idAt, isRecordKey, openRow, type Row, shelfAt, singleAt } from '../archive/catalogue';
import { homeOf } from '../archive/shelf';
import { LOGS, PICTURES } from '../archive/shelves';
import { putAside } from './changes';
import { StorageDraft } from './draft';
import type { Keeper } from './keeper';
import { type IncomingRecord, mergeRows } from './merging';
import { restamped } from './slot';
import { OK, type Trouble, type Written } from './trouble';

interface Everything {
  readonly rows: readonly Row[];
  /** False when storage is out of reach, and this is only what the tab has in memory. */
  readonly isWhole: boolean;
}

const textsIn = (value: unknown): unknown[] =>
  typeof value === 'object' && value !== null
    ? Object.values(value).flatMap(textsIn)
    : typeof value === 'string'
      ? [value]
      : [];

/** A photo that players took out of the diary must not travel on. One that an unreadable record may name, does. */
function withoutLoosePictures(rows: readonly Row[]): readonly Row[] {
  const isPicture = ([key]: Row): boolean => shelfAt(key) === PICTURES;
  const namers = rows.filter((row) => !isPicture(row) && shelfAt(row[0]) !== LOGS).map(openRow);
  if (namers.some(({ kind }) => kind === 'unreadable')) return rows;
  const named = new Set(namers.flatMap(textsIn));
  return rows.filter((row) => !isPicture(row) || named.has(idAt(row[0])) || openRow(row).kind === 'unreadable');
}

/** Every record, readable or not, with the work that waits to be saved. */
export const readEverything = (keeper: Keeper): Promise<Everything> =>
  keeper.view(async (source, isWhole) => {
    const rows = await source.rows({ prefix: '' });
    const records = rows.filter(([key]) => isRecordKey(key));
    return { rows: isWhole ? withoutLoosePictures(records) : records, isWhole };
  });

/** What `importRows` would do. Nothing is written. */
export const previewImport = (keeper: Keeper, rows: readonly Row[]): Promise<IncomingRecord[]> =>
  keeper.view((source) => mergeRows(new StorageDraft(source), rows));

/** All or nothing, in one transaction. */
export const importRows = (keeper: Keeper, rows: readonly Row[]): Promise<IncomingRecord[] | Trouble> =>
  keeper.attempt((draft) => mergeRows(draft, rows));

/** Makes a game that waits aside the current one, and puts the current one aside. */
export const bringBack = (keeper: Keeper, asideKey: string): Promise<Written> =>
  keeper.attempt(async (draft) => {
    const home = homeOf(asideKey);
    const [waiting, current] = await Promise.all([draft.get(asideKey), draft.get(home)]);
    if (waiting === undefined || !singleAt(home)) return OK;
    draft.put(asideKey, undefined);
    if (current !== undefined) putAside(draft, home, current);
    draft.put(home, restamped(waiting));
    return OK;
  });
