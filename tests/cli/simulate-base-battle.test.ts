import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { simulateBaseBattle } from '../../src/cli/simulate-base-battle';
import { wilsonInterval } from '../../src/geometry/win-rate';
import { ladder } from '../base-battle/support';
import { rangefinder, scratchFiles } from '../support/command';

const scratch = scratchFiles();
const simulate = (request: object) => simulateBaseBattle({ games: 4, seed: 1, ...request });

function terrainFile(data: object): string {
  writeFileSync(scratch('mine.json'), `\ufeff${JSON.stringify(data)}`);
  return scratch('mine.json');
}

test('the command plays on a player’s file, the same for the same seed', async () => {
  const terrain = terrainFile(ladder());
  const flags = '--game base-battle --games 10 --seed 3 --bots search,random --playouts 50 --json'.split(' ');
  const { json } = rangefinder(['simulate', ...flags, '--terrain', terrain]);
  expect(json).toMatchObject({ games: 10, draws: 0, terrains: [{ name: 'Ladder' }] });
  expect(json.wins[0] + json.wins[1]).toBe(10);
  expect(json).toEqual((await simulate({ games: 10, seed: 3, bots: 'search,random', playouts: 50, terrain })).json);
});

test('the table has a row for each terrain played, with intervals', async () => {
  const { text } = await simulate({ bots: 'Greedy, random' });
  expect(text.split('\n').map((line) => line.split('  ')[0])).toEqual(
    expect.arrayContaining(['Play Mat', 'Biscuit Run', 'All']),
  );
  expect(text).toMatch(/All +4 +100.0% \(51.0 to 100.0\) +0.0% \(0.0 to 49.0\)/);
  expect((await simulate({ terrain: 'Bath Time' })).json.terrains).toMatchObject([{ name: 'Bath Time', games: 4 }]);
});

test('the interval is Wilson’s', () => {
  expect(wilsonInterval(50, 100).map((share) => share.toFixed(4))).toEqual(['0.4038', '0.5962']);
});

test('bad bots, names and files are refused with the cause', async () => {
  await expect(simulate({ bots: 'search' })).rejects.toThrow('two of random, greedy, search');
  await expect(simulate({ bots: 'search,clever' })).rejects.toThrow('not "search,clever"');
  await expect(simulate({ terrain: 'moon' })).rejects.toThrow('one of play-mat, biscuit-run');
  await expect(simulate({ terrain: scratch('none.json') })).rejects.toThrow('no such file');
  await expect(simulate({ terrain: terrainFile(ladder({}, { objective: 9 })) })).rejects.toMatchObject({
    code: 'bad-terrain',
    message: expect.stringContaining('the objective must be from 1 to 3'),
  });
});
