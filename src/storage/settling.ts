import { idAt, openRow, type Row, shelfAt } from '../archive/catalogue';
import { ASIDE_PREFIX, homeOf, listKeysOf, UNLISTED_PREFIX } from '../archive/shelf';
import type { Source, StorageDraft } from './draft';
import type { Keeper } from './keeper';
import { mergeRows } from './merging';

// A backup from a newer version is kept though it cannot be read. Its records take their places after the update.

interface Ready {
  /** Under their own keys, and in no list. */
  readonly unlisted: readonly (readonly [key: string, value: unknown])[];
  /** Second copies, which can now be merged with the first. */
  readonly aside: readonly Row[];
}

async function readyIn(source: Source): Promise<Ready> {
  const unlisted: [string, unknown][] = [];
  for (const [marker] of await source.rows({ prefix: UNLISTED_PREFIX })) {
    const key = marker.slice(UNLISTED_PREFIX.length);
    const opened = openRow([key, await source.get(key)]);
    if (opened.kind === 'loaded') unlisted.push([key, opened.value]);
  }
  const aside: Row[] = [];
  for (const row of await source.rows({ prefix: ASIDE_PREFIX })) {
    const home = homeOf(row[0]);
    if (!shelfAt(home)) continue;
    const copies: Row[] = [row, [home, await source.get(home)]];
    if (copies.every((copy) => openRow(copy).kind === 'loaded')) aside.push(row);
  }
  return { unlisted, aside };
}

async function takeIn(draft: StorageDraft): Promise<void> {
  const { unlisted, aside } = await readyIn(draft);
  for (const [key, value] of unlisted) {
    const [shelf, id] = [shelfAt(key), idAt(key)];
    for (const listKey of shelf ? listKeysOf(shelf, id, value as object) : []) draft.put(listKey, id);
    draft.put(UNLISTED_PREFIX + key, undefined);
  }
  for (const [key] of aside) draft.put(key, undefined);
  await mergeRows(
    draft,
    aside.map(([key, stored]) => [homeOf(key), stored]),
  );
}

/** For the start of a visit. It writes only when something has become readable, and a failure waits for the next. */
export async function settle(keeper: Keeper): Promise<void> {
  const { unlisted, aside } = await keeper.view(readyIn);
  if (unlisted.length + aside.length > 0) await keeper.attempt(takeIn);
}
