import { idAt, isRecordKey, openRow, type Row, shelfAt, singleAt } from '../archive/catalogue';
import { homeOf, keyOf } from '../archive/shelf';
import { LOGS, PICTURES } from '../archive/shelves';
import { putAside } from './changes';
import { LAST_LETTER } from './database';
import { StorageDraft } from './draft';
import type { Keeper } from './keeper';
import { type IncomingRecord, mergeRows } from './merging';
import { restamped } from './slot';
import { OK, type Trouble, type Written } from './trouble';

interface Everything {
  /** The records as they stood at one moment, and then their pictures, which are read a few at a time. */
  readonly rows: AsyncIterable<Row>;
  /** False when storage is out of reach, and this is only what the tab has in memory. */
  readonly isWhole: boolean;
}

const textsIn = (value: unknown): unknown[] =>
  typeof value === 'object' && value !== null
    ? Object.values(value).flatMap(textsIn)
    : typeof value === 'string'
      ? [value]
      : [];

const PICTURE_PREFIX = keyOf(PICTURES, '');
/** About two megabytes. */
const PICTURES_AT_ONCE = 8;

async function* picturesIn(keeper: Keeper, wasWhole: boolean): AsyncGenerator<Row> {
  for (let after: string | undefined; ; ) {
    const span = { prefix: PICTURE_PREFIX, after, limit: PICTURES_AT_ONCE };
    const { rows, isWhole } = await keeper.view(async (source, isWhole) => ({
      rows: await source.rows(span),
      isWhole,
    }));
    if (wasWhole && !isWhole) throw new Error('Storage went out of reach part of the way through.');
    yield* rows;
    if (rows.length < PICTURES_AT_ONCE) return;
    [after] = rows[rows.length - 1];
  }
}

/** A photo that players took out of the diary must not travel on. One that an unreadable record may name, does. */
async function* withPictures(keeper: Keeper, records: readonly Row[], isWhole: boolean): AsyncGenerator<Row> {
  const namers = records.filter(([key]) => shelfAt(key) !== LOGS).map(openRow);
  const takesAll = !isWhole || namers.some(({ kind }) => kind === 'unreadable');
  const named = new Set(namers.flatMap(textsIn));
  yield* records;
  for await (const row of picturesIn(keeper, isWhole))
    if (takesAll || named.has(idAt(row[0])) || openRow(row).kind === 'unreadable') yield row;
}

/** Every record, readable or not, with the work that waits to be saved. */
export const readEverything = (keeper: Keeper): Promise<Everything> =>
  keeper.view(async (source, isWhole) => {
    const spans = [{ before: PICTURE_PREFIX }, { after: PICTURE_PREFIX + LAST_LETTER }];
    const rows = (await Promise.all(spans.map((span) => source.rows({ prefix: '', ...span })))).flat();
    return {
      rows: withPictures(
        keeper,
        rows.filter(([key]) => isRecordKey(key)),
        isWhole,
      ),
      isWhole,
    };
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
