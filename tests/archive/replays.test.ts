import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Contents } from '../../src/archive/catalogue';
import { ENTRIES, LOGS } from '../../src/archive/shelves';
import { replay, resultOf } from '../../src/base-battle/duel';
import { eventSchema } from '../../src/combat/battle/events';
import { MISSIONS, VARIANTS, WEATHERS } from '../../src/combat/battle/tables';
import { fightersOf } from '../../src/combat/campaign/entry';
import { reportBattle } from '../../src/combat/campaign/report';
import { readBackup } from '../support/backups';
import { samplePath } from './samples';

// A saved game is its moves, so a change to the rules is a change of format. If one fails here, families' replays and
// paused games would too: keep the old rule for old logs, or migrate them.

const contents = new Contents((await readBackup(readFileSync(samplePath('replays-1.zip')))).rows);
const logs = contents.all(LOGS);

/** What the rules decide. The story's words are free to change. */
const factsOf = (entry) => ({
  won: entry.sides.map(({ won }) => won),
  fighters: fightersOf(entry).map(({ id, hits, partsLost, fell }) => ({ id, hits, partsLost, fell })),
  rounds: entry.rounds,
  ends: entry.sketch.trails.map(({ spots }) => spots.at(-1)),
});

test('the saved games all open, and hold every event, mission, variant and weather', () => {
  const held = logs.flatMap(({ setup, entries }) => [
    ...entries.flat().map(({ type }) => `event ${type}`),
    ...[setup.mission.kind, setup.weather, ...setup.variants],
  ]);
  const events = eventSchema.options.map(({ shape }) => `event ${shape.type.value}`);
  expect([...events, ...MISSIONS, ...VARIANTS, ...WEATHERS].filter((kind) => !held.includes(kind))).toEqual([]);
  expect([contents.unreadable, contents.aside.size]).toEqual([[], 8]);
});

test.each(logs.map((log) => [log.setup.id, log]))('%s replays to the ending in its entry', (id, log) => {
  expect(factsOf(reportBattle(log))).toEqual(factsOf(contents.get(ENTRIES, id)));
});

test('a Base battle game on each terrain replays to its result', () => {
  for (const { duel, lastResult } of contents.aside.values()) {
    expect(resultOf(duel, replay(duel).game, new Date(lastResult.endedAt))).toEqual(lastResult);
  }
});
