import 'fake-indexeddb/auto';
import { createStore, get, set } from 'idb-keyval';
import { expect, test } from 'vitest';
import { keyOf } from '../../src/archive/shelf';
import { ALL_ENTRIES, ALL_SEASONS, ENTRIES, LOGS, SEASONS } from '../../src/archive/shelves';
import { withScrap } from '../../src/combat/campaign/entry';
import { reportBattle } from '../../src/combat/campaign/report';
import { currentSeason, endSeason, plannedScene } from '../../src/combat/campaign/season';
import { edit } from '../../src/storage/changes';
import { planScene, writeReport } from '../../src/storage/diary-changes';
import { freshId } from '../../src/storage/fresh-id';
import { Keeper } from '../../src/storage/keeper';
import { duel } from '../combat/battle/table';
import { minute, War } from '../combat/campaign/war';

function phone() {
  const store = createStore(freshId(), 'saved');
  return { store, tabs: [new Keeper(() => store), new Keeper(() => store)] };
}

const logOf = (id, army = 'red') => duel(2, 50, {}, { id }).play({ type: 'victory', army }).game.log;
const writing = (log, at = 0, extra = {}) => writeReport({ ...reportBattle(log), ...extra }, minute(at), log);
const seasonOf = async (keeper) => currentSeason((await keeper.page(ALL_SEASONS)).items);

test('two tabs that finish battles at once write two scenes of one season, and each battle once', async () => {
  const { tabs } = phone();
  await Promise.all(['a', 'b', 'b', 'a'].map((id, index) => tabs[index % 2].save(writing(logOf(id)))));
  const { items } = await tabs[0].page(ALL_ENTRIES);
  expect(items.map(({ place }) => place.scene)).toEqual([2, 1]);
  expect((await tabs[0].page(ALL_SEASONS)).items.map(({ scenes }) => scenes.length)).toEqual([2]);
});

test('the same log never rewrites its entry, and another ending keeps what the players added', async () => {
  const [keeper] = phone().tabs;
  const scrap = { id: 'note', at: minute(1), words: 'Wow' };
  await keeper.save(
    writing(logOf('a')),
    edit(ENTRIES, 'a', (entry) => withScrap(entry, scrap)),
  );
  await keeper.save(writing(logOf('a'), 2, { title: 'Told differently' }));
  expect((await keeper.get(ENTRIES, 'a')).title).not.toBe('Told differently');
  await keeper.save(writing(logOf('a', 'blue'), 3));
  expect(await keeper.get(ENTRIES, 'a')).toMatchObject({
    at: minute(0),
    scraps: [scrap],
    sides: [{ won: false }, { won: true }],
  });
  expect(await keeper.get(LOGS, 'a')).toEqual(logOf('a', 'blue'));
  expect((await seasonOf(keeper)).scenes).toMatchObject([{ sides: [{ won: false }, { won: true }] }]);
});

test('the diary goes on past a season that will not open, and leaves it untouched', async () => {
  const {
    store,
    tabs: [keeper],
  } = phone();
  await keeper.save(writing(logOf('a')));
  await keeper.save(
    edit(SEASONS, (await seasonOf(keeper)).id, (season) => endSeason(season, minute(1))),
    writing(logOf('b'), 2),
  );
  const key = keyOf(SEASONS, (await seasonOf(keeper)).id);
  await set(key, 'damaged', store);
  const scene = { ...new War().roll(1), after: 'a' };
  await keeper.save(planScene(scene, minute(3)));
  expect(plannedScene(await seasonOf(keeper))).toEqual(scene);
  await keeper.save(writing(logOf('c'), 4));
  expect([(await seasonOf(keeper)).scenes.map(({ id }) => id), await get(key, store)]).toEqual([['c'], 'damaged']);
});
