import { expect, test } from 'vitest';
import { makeRecord, parseRecord } from '../../src/archive/format';
import { MUSTER } from '../../src/archive/muster';
import { openGame } from '../../src/combat/battle/log';
import { MISSIONS, VARIANTS } from '../../src/combat/battle/tables';
import { newMuster, setupOf, withReadyMade } from '../../src/referee/battle/muster';
import sample from './samples/muster-1.json';

test('a set-up saved in version 1 still opens, and can be fought', () => {
  const { value } = parseRecord(MUSTER, sample);
  expect(value).toEqual(sample.data);
  const { battle } = openGame(setupOf(value.muster)).game;
  expect(battle.units.map(({ name }) => name)).toEqual(['Sir Bob', 'blue steed']);
});

test.each(MISSIONS)('a set-up for %s comes back as it was, empty or full', (kind) => {
  const empty = { ...newMuster('together'), id: 'one', mission: { kind }, variants: VARIANTS };
  for (const muster of [empty, withReadyMade(empty)]) {
    const saved = { muster, isOpen: true };
    expect(parseRecord(MUSTER, structuredClone(makeRecord(MUSTER, saved))).value).toEqual(saved);
  }
});

test('one with no sides is damaged', () => {
  const data = { ...sample.data, muster: { ...sample.data.muster, armies: [] } };
  expect(parseRecord(MUSTER, { ...sample, data })).toMatchObject({ kind: 'unreadable', why: 'damaged' });
});

test("another tab's half-made set-up is never dropped for a different one", () => {
  const theirs = parseRecord(MUSTER, sample).value;
  const ours = { ...theirs, muster: { ...theirs.muster, id: 'ours' } };
  expect(MUSTER.unite(ours, theirs)).toBeNull();
  expect(MUSTER.unite({ ...ours, isOpen: false }, theirs)).toBe(theirs);
  expect(MUSTER.unite(ours, { ...theirs, isOpen: false })).toBe(ours);
});
