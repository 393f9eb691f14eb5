import { copyFileSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readUserFile } from '../../src/cli/files';
import { readLines } from '../../src/cli/lines';
import { rangefinder, scratchFiles } from '../support/command';
import { ENCODINGS, inUtf16 } from '../support/encodings';

const scratch = scratchFiles();

async function linesOf(bytes, chunkBytes, mostCharacters = 100) {
  const chunks = Array.from({ length: Math.ceil(bytes.length / chunkBytes) }, (_, at) =>
    bytes.subarray(at * chunkBytes, (at + 1) * chunkBytes),
  );
  const lines = [];
  for await (const line of readLines(Readable.from(chunks), mostCharacters)) lines.push(line);
  return lines;
}

test('lines survive any encoding, line end, blank line and split into chunks', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.constantFrom('{}', '{"é":"🎲"}', '', ' \t')),
      fc.constantFrom('\n', '\r\n', '\r'),
      fc.constantFrom(...Object.values(ENCODINGS)),
      fc.integer({ min: 1, max: 9 }),
      async (lines, end, encode, chunkBytes) => {
        expect(await linesOf(encode(lines.join(end)), chunkBytes)).toEqual(lines.filter((line) => line.trim()));
      },
    ),
    { seed: 8 },
  );
});

test('a line over the limit is marked, and the next is still read', async () => {
  expect(await linesOf(Buffer.from('12345\n123456789012\nok'), 4, 5)).toEqual(['12345', null, 'ok']);
});

test('a file is read up to its limit, and so is a device that never ends', async () => {
  const path = scratch('armies.json');
  writeFileSync(path, '12345');
  expect(String(await readUserFile(path, 5.5e-6))).toBe('12345');
  await expect(readUserFile(path, 4e-6)).rejects.toMatchObject({ code: 'too-large' });
  await expect(readUserFile('/dev/zero', 1)).rejects.toMatchObject({ code: 'too-large' });
  await expect(readUserFile(scratch('.'), 1)).rejects.toThrow('it is a folder');
});

test.each([
  ['measure', '--annotate'],
  ['outline', '--find', '--out'],
])('%s never writes over its photo, under any name', (command, ...flags) => {
  const [photo, alias] = [scratch(`${command}.jpg`), scratch(`${command}-link.jpg`)];
  copyFileSync('fixtures/demo.jpg', photo);
  symlinkSync(photo, alias);
  const { json } = rangefinder([command, alias, '--json', ...flags, photo]);
  expect(json.error).toEqual({ code: 'bad-argument', message: expect.stringContaining('is the photo itself') });
  expect(readFileSync(photo).equals(readFileSync('fixtures/demo.jpg'))).toBe(true);
});

test('a dash is standard input', () => {
  const armies = { armies: ['Zoë', 'Ünal'].map((name) => ({ name, units: [{ size: 'steed' }] })) };
  const input = ENCODINGS['UTF-8'](JSON.stringify(armies));
  expect(rangefinder(['simulate', '--games=1', '--armies', '-'], input).stdout).toMatch(/^Zoë .*\nÜnal /);
}, 60_000);

test('rangefinder check answers every line in order, past a bad one, and exits with 0', () => {
  const input = ENCODINGS['UTF-8 with a mark'](
    '{"type":"move","unit":{"size":"steed"}}\r\n\r\noops\r\n{"type":"move"}',
  );
  const { stdout, status } = rangefinder(['check'], input);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { allowedCm: 40, slow: false, sidestepCm: null, chance: 'sure' },
    { error: expect.stringMatching(/^json:/) },
    { error: expect.stringMatching(/^unit:/) },
  ]);
  expect(status).toBe(0);
}, 60_000);

test('questions in UTF-16 are refused, and the cure is named', () => {
  const { json, status } = rangefinder(['check', '--json'], inUtf16('{"type":"move"}'));
  expect([status, json.error.message]).toEqual([2, expect.stringMatching(/UTF-16.*save it as UTF-8/)]);
}, 60_000);
