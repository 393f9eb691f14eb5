import ExifReader from 'exifreader';
import fc from 'fast-check';
import { strToU8, unzipSync } from 'fflate';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { barePicture } from '../../src/archive/backup/bare-picture';
import { Contents } from '../../src/archive/catalogue';
import { makeRecord } from '../../src/archive/format';
import { PICTURES } from '../../src/archive/picture';
import { makePlainText } from '../../src/archive/plain';
import { readBackup, writeBackups } from '../support/backups';
import { SAMPLE_BACKUP } from './samples';
import { zipOf } from './zip-writer';

const FILES = unzipSync(SAMPLE_BACKUP);
const ORIGINAL = await readBackup(SAMPLE_BACKUP);
const [MANIFEST, RECORDS] = ['toy-rangefinder.json', 'records/1.json'];
const PHOTO = Object.keys(FILES).find((path) => path.endsWith('.jpg'));
const NOW = new Date('2030-01-02');

const renamed = (rename) => Object.fromEntries(Object.entries(FILES).map(([path, bytes]) => [rename(path), bytes]));
const junk = strToU8('\0\x05\x16\x07 not JSON');
const BY_MACOS = {
  'Sauvegarde é 2/': new Uint8Array(),
  ...Object.fromEntries(
    Object.keys(FILES).map((path) => [`__MACOSX/Sauvegarde é 2/${path.replace(/[^/]+$/, '._$&')}`, junk]),
  ),
  'Sauvegarde é 2/.DS_Store': junk,
  'Sauvegarde é 2/._toy-rangefinder.json': junk,
  ...renamed((path) => `Sauvegarde é 2/${path}`),
};
const BY_WINDOWS = { 'a\\b\\Thumbs.db': junk, ...renamed((path) => `a/b/${path}`.toUpperCase().replaceAll('/', '\\')) };

test.each([
  ['macOS', BY_MACOS, { descriptors: true }],
  ['Windows', BY_WINDOWS, {}],
  ['zip64', FILES, { zip64: true, comment: 'toys' }],
  ['no packing', BY_MACOS, { stored: true, descriptors: true, zip64: true }],
])('zipped again with %s, it is the same backup', async (_, files, style) => {
  expect(await readBackup(zipOf(files, style))).toEqual(ORIGINAL);
});

const BOMB = { ...FILES, [RECORDS]: new Uint8Array(40e6) };
const NEWER = strToU8(JSON.stringify({ format: 'backup', version: 2, data: {} }));

test.each([
  ['nothing', new Uint8Array(), 'not a Toy Rangefinder backup'],
  ['another zip', zipOf({ 'a.txt': junk }), 'not a Toy Rangefinder backup'],
  ['half a backup', SAMPLE_BACKUP.subarray(0, 2000), 'cut off'],
  ['a damaged manifest', zipOf({ ...FILES, [MANIFEST]: junk }), 'damaged'],
  ['a newer backup', zipOf({ [MANIFEST]: NEWER }), 'newer version'],
  ['two backups', zipOf({ ...FILES, ...BY_MACOS }), 'several'],
  ['a password', zipOf(FILES, { locked: true }), 'password'],
  ['over 1 GB in all', zipOf(FILES, { sizes: { [RECORDS]: 6e8, [PHOTO]: 4e8 } }), 'over 1 GB'],
  ['over 1 GB in zip64', zipOf(FILES, { zip64: true, sizes: { [PHOTO]: 2 ** 32 + 1 } }), 'over 1 GB'],
])('%s is refused', async (_, zip, words) => {
  expect(await readBackup(zip)).toMatchObject({ kind: 'refused', advice: expect.stringContaining(words) });
});

test('a file that holds more than it says is not unpacked, and is reported', async () => {
  expect(await readBackup(zipOf(BOMB, { sizes: { [RECORDS]: 100 } }))).toMatchObject({ lostFiles: [RECORDS] });
});

test('a picture that is missing or has a flipped bit is reported, and the rest opens', async () => {
  const { [PHOTO]: photo, ...others } = FILES;
  const flipped = zipOf(FILES, { stored: true });
  flipped[flipped.indexOf(photo) + 200] ^= 1;
  for (const zip of [zipOf(others), flipped]) {
    expect(await readBackup(zip)).toMatchObject({ lostFiles: [PHOTO], rows: { length: ORIGINAL.rows.length - 1 } });
  }
});

test('whatever bytes are changed or cut off, a backup is refused or gives only true records, and says so', async () => {
  const truths = new Map(ORIGINAL.rows.map(([key, stored]) => [key, makePlainText(stored)]));
  const zips = [SAMPLE_BACKUP, zipOf(BY_MACOS, { descriptors: true, zip64: true })];
  // Half of the changes fall on the directory, which is at the end.
  const flips = fc.array(fc.tuple(fc.oneof(fc.nat(900), fc.nat(1e5)), fc.constantFrom(0, 1, 127, 255)), {
    minLength: 1,
    maxLength: 5,
  });
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...zips),
      flips,
      fc.constantFrom(0, 0, 0, 0, 1, 30),
      async (whole, changes, cut) => {
        const zip = Uint8Array.from(whole.subarray(0, whole.length - cut));
        for (const [back, value] of changes) zip[zip.length - 1 - (back % zip.length)] = value;
        const backup = await readBackup(zip);
        outcomes.add(backup.advice ?? backup.lostFiles.length > 0);
        if (backup.kind === 'refused') return;
        expect(backup.rows.filter(([key, stored]) => truths.get(key) !== makePlainText(stored))).toEqual([]);
        expect(backup.rows.length === truths.size).toBe(backup.lostFiles.length === 0);
      },
    ),
    { seed: 7, numRuns: 600 },
  );
  expect(outcomes.size).toBeGreaterThan(4);
});

test('any records, under any keys, come back as they went in', async () => {
  const keys = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('unit/a', 'picture/../b', 'aside/x', 'paused-battle', '__proto__'),
  );
  const values = fc.oneof(
    fc.jsonValue({ maxDepth: 3 }),
    fc.uint8Array().map((bytes) => ({ bytes: bytes.buffer })),
  );
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(fc.tuple(keys, values), { selector: ([key]) => key }), async (rows) => {
      const back = (await readBackup((await writeBackups(rows, NOW))[0])).rows;
      expect(makePlainText(Object.fromEntries(back))).toBe(makePlainText(Object.fromEntries(rows)));
      expect(new Contents(back).unreadable).toHaveLength(rows.length);
    }),
    { seed: 8, numRuns: 150 },
  );
});

test('a diary that is too large for one file is split into backups that each open', async () => {
  const volumes = await writeBackups(ORIGINAL.rows, NOW, 500);
  expect(volumes.length).toBeGreaterThan(1);
  const backups = await Promise.all(volumes.map(readBackup));
  expect(new Map(backups.flatMap(({ rows }) => rows))).toEqual(new Map(ORIGINAL.rows));
});

test.each([
  ['jpeg', {}],
  ['jpeg', { progressive: true }],
  ['png', {}],
])('a %s %j loses its location and keeps its pixels', async (format, options) => {
  const noise = Uint8Array.from({ length: 3 * 64 * 64 }, (_, at) => (at * at * 31) % 251);
  const located = await sharp(noise, { raw: { width: 64, height: 64, channels: 3 } })
    .withExif({ IFD0: { ImageDescription: 'SECRET' }, IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 0/1' } })
    .withXmp('<x:xmpmeta xmlns:x="adobe:ns:meta/">SECRET</x:xmpmeta>')
    .toFormat(format, options)
    .toBuffer();
  expect(ExifReader.load(located).GPSLatitude.description).toBe(51.5);
  const bytes = Uint8Array.from([...located, ...strToU8('SECRET')]).buffer;
  const [zip] = await writeBackups(
    [['picture/0123456789', makeRecord(PICTURES, { type: `image/${format}`, bytes })]],
    NOW,
  );
  const bare = Buffer.from(Object.values(unzipSync(zip))[0]);
  const { exif, xmp } = await sharp(bare).metadata();
  expect([exif, xmp, bare.includes('SECRET')]).toEqual([undefined, undefined, false]);
  expect((await sharp(bare).raw().toBuffer()).equals(await sharp(located).raw().toBuffer())).toBe(true);
  const record = makePlainText({ 'picture/p': makeRecord(PICTURES, { type: `image/${format}`, bytes }) });
  const { rows } = await readBackup(zipOf({ ...FILES, [RECORDS]: strToU8(record) }));
  expect(Buffer.from(new Contents(rows).get(PICTURES, 'p').bytes).equals(bare)).toBe(true);
});

test('any bytes can be made bare, and then stay as they are', async () => {
  const start = fc.constantFrom([0xff, 0xd8], [...strToU8('\x89PNG\r\n\x1a\n', true)]);
  const rest = fc.array(fc.constantFrom(0, 0, 2, 4, 0xff, 0xff, 0xda, 0xe1, 0xd9, 0xdb), { size: 'medium' });
  await fc.assert(
    fc.asyncProperty(start, rest, async (head, tail) => {
      const bare = barePicture({ type: 'image/jpeg', bytes: Uint8Array.from([...head, ...tail]).buffer });
      expect(new Uint8Array(barePicture(bare).bytes)).toEqual(new Uint8Array(bare.bytes));
    }),
    { seed: 9, numRuns: 1000 },
  );
});
