import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { makeRecord, parseRecord } from '../../src/archive/format';
import { PAUSED_BATTLE } from '../../src/archive/paused-battle';
import { replay } from '../../src/combat/battle/log';
import { promptOf } from '../../src/combat/battle/queries/prompt';
import sample from './samples/paused-battle-1.json';

test('a battle saved in version 1 still opens where it stopped', () => {
  const { battle } = replay(parseRecord(PAUSED_BATTLE, sample).value).game;
  expect(promptOf(battle)).toBe('The foe: roll 5 or 6 to dodge.');
  expect(battle.loose).toMatchObject([{ id: 'foe/part-3', at: { x: 36 } }]);
});

test('a well-formed log that does not replay is damaged', () => {
  const data = { ...sample.data, entries: sample.data.entries.slice(1) };
  expect(parseRecord(PAUSED_BATTLE, { ...sample, data })).toMatchObject({ kind: 'unreadable', why: 'damaged' });
});

function pathsIn(value, path = []) {
  if (typeof value !== 'object' || value === null) return [path];
  return [path, ...Object.keys(value).flatMap((key) => pathsIn(value[key], [...path, key]))];
}

test('whatever field is corrupted, the battle is either reported or replays', () => {
  const paths = pathsIn(sample).slice(1);
  fc.assert(
    fc.property(fc.constantFrom(...paths), fc.jsonValue({ maxDepth: 1 }), (path, junk) => {
      const record = structuredClone(sample);
      path.slice(0, -1).reduce((value, key) => value[key], record)[path.at(-1)] = junk;
      const opened = parseRecord(PAUSED_BATTLE, record);
      return opened.kind === 'unreadable' || replay(opened.value).ok;
    }),
    { seed: 4, numRuns: 500 },
  );
});

test('older versions are migrated step by step, and another format is not read', () => {
  const format = {
    name: 'count',
    noun: 'count',
    schema: z.number(),
    migrations: [(text) => [text], ([text]) => +text],
  };
  const read = (version, data, name = 'count') => parseRecord(format, { format: name, version, data });
  expect(makeRecord(format, 7).version).toBe(3);
  expect([read(1, '7'), read(2, ['7']), read(3, 7)].map(({ value }) => value)).toEqual([7, 7, 7]);
  expect([read(2, null), read(3, 7, 'other'), read(4, 7)].map(({ why }) => why)).toEqual([
    'damaged',
    'damaged',
    'newer',
  ]);
});
