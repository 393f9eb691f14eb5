import { reportTelling, tellingFault, tellingOf } from '../../src/combat/campaign/by-hand';
import { hasEnded, nextPlace, retiredIds } from '../../src/combat/campaign/season';
import { add } from '../../src/storage/changes';
import { continueSeason, correctReport, recentSeasons, withdrawReport } from '../../src/storage/diary-changes';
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

const currentOf = async (keeper) => currentSeason(await keeper.view(recentSeasons));

test('a win that is undone leaves no page and takes no scene, and its scraps come back with the next ending', async () => {
  const [keeper] = phone().tabs;
  const scrap = { id: 'note', at: minute(1), words: 'Wow' };
  await keeper.save(
    writing(logOf('a')),
    edit(ENTRIES, 'a', (entry) => withScrap(entry, scrap)),
    withdrawReport('a', minute(2)),
  );
  expect((await keeper.page(ALL_ENTRIES)).items).toEqual([]);
  expect(nextPlace(await currentOf(keeper))).toEqual({ episode: 1, scene: 1 });
  await keeper.save(writing(logOf('b'), 3), writing(logOf('a'), 4));
  expect((await keeper.page(ALL_ENTRIES)).items).toMatchObject([
    { id: 'a', place: { scene: 2 }, scraps: [scrap] },
    { id: 'b' },
  ]);
});

test('a season that an undone win had ended goes on, though the next was rolled', async () => {
  const [keeper] = phone().tabs;
  await keeper.save(...[...Array(9).keys()].map((at) => writing(logOf(`b${at}`), at)));
  const ended = await currentOf(keeper);
  expect(hasEnded(ended)).toBe(true);
  await keeper.save(planScene(new War().roll(1), minute(10)), withdrawReport('b8', minute(11)));
  const current = await currentOf(keeper);
  expect([current.id, hasEnded(current), nextPlace(current)]).toEqual([ended.id, false, { episode: 3, scene: 3 }]);
});

test('any unfinished season can be carried on, however many wars began after it', async () => {
  const [keeper] = phone().tabs;
  const seasons = [...Array(9).keys()].map((at) => {
    const war = new War(undefined, `war${at}`);
    war.tell({}, minute(at));
    return war.season;
  });
  await keeper.save(...seasons.map((season) => add(SEASONS, season.id, season)));
  expect((await currentOf(keeper)).id).toBe(seasons[8].id);
  // The clock is behind the other wars' battles.
  await keeper.save(continueSeason(seasons[0].id, minute(1)), writing(logOf('next'), 2));
  expect(await keeper.get(ENTRIES, 'next')).toMatchObject({ season: seasons[0].id, place: { scene: 2 } });
  expect((await currentOf(keeper)).id).toBe(seasons[0].id);
});

test('an entry by hand can be corrected, and the season follows', async () => {
  const [keeper] = phone().tabs;
  const told = new War().tell({ winner: 'blue', last: ['k1'] });
  await keeper.save(writeReport(told, minute(0)));
  const telling = tellingOf(await keeper.get(ENTRIES, told.id));
  expect(told).toMatchObject(reportTelling(telling));
  const sides = telling.sides.map((side) => ({
    ...side,
    won: !side.won,
    fighters: side.fighters.map((own) => ({ ...own, fate: side.won ? 'last' : 'stood' })),
  }));
  await keeper.save(correctReport(reportTelling({ ...telling, sides })));
  expect((await keeper.page(ALL_ENTRIES)).items).toMatchObject([
    { place: { scene: 1 }, story: expect.arrayContaining([expect.stringMatching(/R1.* fell/)]), retiree: 'r1' },
  ]);
  expect([...retiredIds(await currentOf(keeper))]).toEqual(['r1']);
  expect(tellingFault({ ...telling, foughtOn: '0026-01-01' }, '2030-01-01')).toMatch(/check the year/);
});
