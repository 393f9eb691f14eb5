import { expect, test, vi } from 'vitest';
import { ALL_SEASONS, ALL_UNITS, SEASONS, UNITS } from '../../src/archive/shelves';
import { openSeason } from '../../src/combat/campaign/season';
import { readEverything } from '../../src/storage/backups';
import { add, edit } from '../../src/storage/changes';
import { Keeper } from '../../src/storage/keeper';
import { minute, unit } from '../combat/campaign/war';
import { Phone } from './phone';

const adding = (id, addedAt = 0) => add(UNITS, id, unit(id, '', 'figure', { addedAt }));
const saying = (id, word) => edit(UNITS, id, (old) => ({ ...old, words: old.words + word }));
const idsOf = ({ items }) => items.map(({ id }) => id);

test('lists are read a page at a time, in order, and follow an edit', async () => {
  const { keeper } = new Phone();
  await keeper.save(adding('c', 9), adding('a', 100), adding('b', 10));
  const first = await keeper.page(ALL_UNITS, { limit: 2 });
  expect(idsOf(first)).toEqual(['c', 'b']);
  expect(await keeper.page(ALL_UNITS, { limit: 2, after: first.next })).toMatchObject({
    items: [{ id: 'a' }],
    next: null,
  });
  await keeper.save(edit(UNITS, 'a', (old) => ({ ...old, addedAt: 1 })));
  expect(idsOf(await keeper.page(ALL_UNITS))).toEqual(['a', 'c', 'b']);

  await keeper.save(...['a', 'b', 'a-1', 'é'].map((id) => add(SEASONS, id, { ...openSeason([], minute(0), id), id })));
  expect(idsOf(await keeper.page(ALL_SEASONS))).toEqual(['é', 'b', 'a-1', 'a']);
});

test.each([
  ['full', 'full', true],
  ['refused', 'unavailable', false],
  ['unsure', 'unavailable', true],
])('while storage is %s, work is reported, seen, backed up, and later saved once', async (fault, why, isWhole) => {
  const phone = new Phone();
  const { keeper } = phone;
  await keeper.save(adding('a'));
  phone.fault = () => fault;
  expect(await keeper.save(saying('a', 'x'), adding('b'))).toMatchObject({ kind: 'failed', why });
  expect(keeper.status).toMatchObject({ trouble: { why }, hasUnsaved: true });
  const expected = [{ id: 'a', words: 'x' }, { id: 'b' }];
  expect((await keeper.page(ALL_UNITS)).items).toMatchObject(expected);
  expect((await readEverything(keeper)).isWhole).toBe(isWhole);
  expect((await (await phone.copy()).keeper.page(ALL_UNITS)).items).toMatchObject(expected);

  phone.fault = () => null;
  expect(await keeper.retry()).toEqual({ kind: 'ok' });
  expect(keeper.status).toMatchObject({ trouble: null, hasUnsaved: false });
  expect((await phone.openTab().page(ALL_UNITS)).items).toMatchObject(expected);
});

test('one dropped connection is replaced with no notice', async () => {
  const phone = new Phone();
  const zip = await phone.backup();
  const faults = [null, 'refused', null, 'refused', null, 'refused'];
  phone.fault = () => faults.pop();
  expect(await phone.keeper.save(adding('a'))).toEqual({ kind: 'ok' });
  expect(await phone.import(zip)).toEqual([]);
  expect((await readEverything(phone.keeper)).isWhole).toBe(true);
  expect(phone.connections).toBe(4);
});

test('storage that never answers is given up on', async () => {
  vi.useFakeTimers();
  const written = new Keeper(() => () => new Promise(() => undefined)).save(adding('a'));
  await vi.runAllTimersAsync();
  vi.useRealTimers();
  expect(await written).toMatchObject({ why: 'unavailable' });
});

test('a save that would not open again is turned down whole, and the next goes on', async () => {
  const phone = new Phone();
  const bad = phone.keeper.save(
    adding('a'),
    edit(UNITS, 'a', (old) => ({ ...old, size: 'huge' })),
  );
  const good = phone.keeper.save(adding('b'));
  expect(await bad).toMatchObject({ why: 'invalid', message: expect.stringContaining('size') });
  expect(await good).toEqual({ kind: 'ok' });
  expect(idsOf(await phone.keeper.page(ALL_UNITS))).toEqual(['b']);
});

test('damaged and newer records are reported and left as they are, and the rest opens', async () => {
  const phone = new Phone();
  await phone.keeper.save(adding('a'), adding('b'), adding('c'));
  const planted = { 'unit/a': 'junk', 'unit/b': { format: 'unit', version: 99, data: {} } };
  await phone.plant(planted);
  expect(idsOf(await phone.keeper.page(ALL_UNITS))).toEqual(['c']);
  expect(phone.keeper.status.complaint).toContain('newer version');
  expect(await phone.keeper.save(saying('a', 'x'), adding('b'), saying('c', 'x'))).toMatchObject({ why: 'unreadable' });
  expect(await phone.stored()).toMatchObject({ ...planted, 'unit/c': { data: { words: 'x' } } });
});
