import type { Page } from '@playwright/test';
import { makeRecord } from '../../../src/archive/format';
import { keyOf, listKeysOf } from '../../../src/archive/shelf';
import { PICTURES, UNITS } from '../../../src/archive/shelves';
import type { RosterUnit } from '../../../src/combat/campaign/roster';

/** Runs in the page. Puts these rows, and answers with every row but the pictures. */
async function putAndList(rows) {
  const result = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const opening = indexedDB.open('toy-rangefinder');
  opening.onupgradeneeded = () => opening.result.createObjectStore('saved');
  const database = await result(opening);
  const store = database.transaction('saved', 'readwrite').objectStore('saved');
  for (const [key, value] of rows) {
    if (value.data?.bytes) value.data.bytes = Uint8Array.from(value.data.bytes).buffer;
    store.put(value, key);
  }
  const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
  database.close();
  return Object.fromEntries(
    keys.map((key, index) => [key, values[index]]).filter(([key]) => !key.startsWith('picture/')),
  );
}

/** The app's records by key, as they are on the disk. */
export const storedIn = (page: Page) => page.evaluate(putAndList, []);

/** Fills the roster with no camera. Each PNG is stored under its key. Reload the app to see them. */
export async function storeUnits(page: Page, units: readonly RosterUnit[], pngs: Record<string, Buffer> = {}) {
  await page.evaluate(putAndList, [
    ...units.map((unit) => [keyOf(UNITS, unit.id), makeRecord(UNITS, unit)]),
    ...units.flatMap((unit) => listKeysOf(UNITS, unit.id, unit).map((key) => [key, unit.id])),
    ...Object.entries(pngs).map(([id, png]) => [
      keyOf(PICTURES, id),
      makeRecord(PICTURES, { type: 'image/png', bytes: [...png] }),
    ]),
  ]);
}

/** Writes records behind the app's back, by key. */
export const putRows = (page: Page, rows: readonly [string, object][]) => page.evaluate(putAndList, rows);

/** The data of each record whose key starts so. */
export const readStored = (page, prefix, databaseName = 'toy-rangefinder', storeName = 'saved') =>
  page.evaluate(
    async ([start, database, name]) => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      const store = (await done(indexedDB.open(database))).transaction(name).objectStore(name);
      return (await done(store.getAll(IDBKeyRange.bound(start, `${start}~`)))).map(({ data }) => data);
    },
    [prefix, databaseName, storeName],
  );

export const trayDrafts = (page: Page) => readStored(page, '', 'toy-rangefinder-tray', 'finds');
