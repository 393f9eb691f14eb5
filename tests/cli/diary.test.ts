import { readFileSync, writeFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { makeRecord } from '../../src/archive/format';
import { ENTRIES, SEASONS, UNITS } from '../../src/archive/shelves';
import { SAMPLE_BACKUP, samplePath } from '../archive/samples';
import { zipOf } from '../archive/zip-writer';
import { unit, War } from '../combat/campaign/war';
import { writeBackups } from '../support/backups';
import { rangefinder, scratchFiles } from '../support/command';

const file = scratchFiles();
const backupOf = async (rows) => (await writeBackups(rows, new Date('2030-01-02')))[0];
const rowsOf = (shelf, values) => values.map((value) => [`${shelf.name}/${value.id}`, makeRecord(shelf, value)]);

beforeEach(() => void vi.stubEnv('TZ', 'UTC'));

test('a day is the same in the table and on the page, wherever the computer is', async () => {
  vi.stubEnv('TZ', 'America/Los_Angeles');
  const war = new War();
  war.tell();
  const evening = { ...war.entries[0], at: '2030-01-02T02:30:00.000Z', foughtOn: undefined };
  const { stdout } = rangefinder(
    ['diary', '-', '--html', file('west.html')],
    await backupOf(rowsOf(ENTRIES, [evening])),
  );
  expect(stdout).toMatch(/^Backup of 2030-01-01:[\s\S]*1\.1 +2030-01-01 /);
  expect(readFileSync(file('west.html'), 'utf8')).toContain('1 January 2030');
});

test('the sample is printed as JSON, and written as a page with its pictures', async () => {
  const { json } = rangefinder(['diary', samplePath('backup-1.zip'), '--json', '--html', file('sample.html')]);
  expect(json).toMatchObject({
    madeAt: '2030-01-02T00:00:00.000Z',
    units: [
      { id: 'k1', name: 'Zoë 🐉', army: 'Knights', size: 'figure', words: 'Brave.', deleted: false },
      { name: 'תנין' },
    ],
    seasons: [{ number: 1, ended: false }],
    entries: [{ kind: 'battle', day: '2030-01-01', episode: 1, scene: 1, words: ['What a <b>day</b>!'], photos: 1 }],
    pictures: 2,
    terrains: ['Our rug'],
    pausedBattle: true,
    pausedBaseBattle: true,
    unreadable: [],
    lostFiles: [],
  });
  const page = readFileSync(file('sample.html'), 'utf8');
  for (const part of ['Zoë 🐉', 'data:image/jpeg;base64,', 'data:image/png;base64,']) expect(page).toContain(part);
  expect(page).not.toContain('<b>day');
});

test('every season is told, a damaged one too, and users’ text cannot steer the terminal', async () => {
  const war = new War();
  for (let scene = 0; scene < 19; scene++) war.tell();
  const name = 'Rex\x1b[2J\x9b1A\u202e\n<script>';
  const zip = await backupOf([
    ...rowsOf(UNITS, [unit('k1', '', 'figure', { name })]),
    ...rowsOf(
      ENTRIES,
      war.entries.map((entry, index) => ({ ...entry, title: `Fight ${index}.` })),
    ),
    ...rowsOf(SEASONS, war.seasons.slice(0, 2)),
    [`season/${war.seasons[2].id}`, 'junk'],
    ['\x1b]0;title\x07', 1],
  ]);
  const { status, stdout } = rangefinder(['diary', '-', '--html', file('war.html')], zip);
  expect(status).toBe(0);
  expect(stdout).toContain('Backup of 2030-01-02: 1 unit, 3 seasons, 19 battles, 0 pictures.');
  expect(stdout).toMatch(
    /Rex.*<script>.*figure[\s\S]*Season 2[\s\S]*3\.3 .*Fight 17\..*Red[\s\S]*Loose pages[\s\S]*damaged/,
  );
  expect(readFileSync(file('war.html'), 'utf8').match(/Fight \d+\./g)).toHaveLength(19);
  const printed = rangefinder(['diary', '-', '--json'], zip);
  expect(printed.json.units[0].name).toBe(name);
  expect((stdout + printed.stdout).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
});

test('a backup with no season gives a page that says so', async () => {
  expect(rangefinder(['diary', '-', '--html', file('empty.html')], await backupOf([])).stdout).toContain('0 seasons');
  expect(readFileSync(file('empty.html'), 'utf8')).toContain('empty');
});

test.each([
  ['unreadable-file', Buffer.from('hello'), []],
  ['too-large', zipOf({ a: Buffer.of() }, { sizes: { a: 2e9 } }), []],
  ['bad-argument', SAMPLE_BACKUP, ['--html', file('given.zip')]],
])('it fails with %s, and leaves the file alone', (code, bytes, flags) => {
  writeFileSync(file('given.zip'), bytes);
  const run = rangefinder(['diary', file('given.zip'), '--json', ...flags]);
  expect([run.status, run.json.error.code]).toEqual([2, code]);
  expect(readFileSync(file('given.zip')).equals(bytes)).toBe(true);
});
