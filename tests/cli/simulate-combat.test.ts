import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { simulateCombat } from '../../src/cli/simulate-combat';
import { rangefinder, scratchFiles } from '../support/command';

const scratch = scratchFiles();
const quick = { games: 6, seed: 7, armies: 'duel' };

function armiesFile(name, contents) {
  writeFileSync(
    scratch(name),
    typeof contents === 'object' && 'armies' in contents ? JSON.stringify(contents) : contents,
  );
  return scratch(name);
}

test('the command plays combat by default, the same for the same seed', async () => {
  const flags = ['--mission', 'Wipe-out', '--variant', 'lava,paper', '--variant', 'hardcore', '--micro', '--coins'];
  const { json } = rangefinder(['simulate', '--games', '6', '--seed', '7', '--armies', 'duel', ...flags, '--json']);
  const request = { ...quick, variant: ['lava', 'paper', 'hardcore'], micro: true, coins: true };
  expect(json.wins[0] + json.wins[1] + json.draws).toBe(6);
  expect((await simulateCombat(request)).json).toEqual(json);
  expect((await simulateCombat({ ...request, seed: 8 })).json).not.toEqual(json);
});

test.each([
  [['--games', '1.5'], '--games must be a whole number'],
  [['--terrain', 'castle'], '--terrain belongs to another game'],
])('%j is refused', (flags, words) => {
  const { status, json } = rangefinder(['simulate', ...flags, '--json']);
  expect([status, json.error]).toEqual([2, { code: 'bad-argument', message: expect.stringContaining(words) }]);
});

test('given armies are played, even from a file with a byte-order mark, and the stronger one wins', async () => {
  const mob = { name: 'Mob', units: Array(5).fill({ size: 'figure' }) };
  const json = JSON.stringify({ armies: [{ units: [{ size: 'figure' }] }, mob] });
  const { text } = await simulateCombat({
    ...quick,
    armies: armiesFile('wide.json', Buffer.from(`\uFEFF${json}`)),
  });
  expect(text).toMatch(/Mob +6 +100\.0%/);
});

const pair = (unit) => ({ armies: [{ units: [unit] }, { units: [{ size: 'titan' }] }] });

test.each([
  ['{"armies": [', 'it is not JSON'],
  [pair({ size: 'huge' }), 'armies[0].units[0].size must be one of'],
  [pair({ size: 'figure', parts: [{ name: 'gun', tier: 5 }] }), 'a figure carries up to tier 4'],
  [pair({ size: 'figure', parts: [] }), 'Red cannot hurt the blue titan'],
])('a bad file names its fault: %j', async (contents, words) => {
  const armies = armiesFile('bad.json', contents);
  await expect(simulateCombat({ ...quick, armies })).rejects.toMatchObject({
    code: 'bad-armies',
    message: expect.stringContaining(words),
  });
});

test.each([
  [{ mission: 'picnic' }, '--mission must be one of wipeOut'],
  [{ variant: ['mud'] }, '--variant must be one of figures'],
  [{ armies: 'pirates' }, '--armies must be a file or one of mixed'],
  [{ armies: 'no/such.json' }, 'there is no such file'],
  [{ armies: 'mixed', variant: ['figures'] }, 'Only figures fight in this variant'],
  [{ bots: 'greedy,random' }, 'add --game base-battle'],
])('%j is refused', async (request, words) => {
  await expect(simulateCombat({ ...quick, ...request })).rejects.toThrow(words);
});
