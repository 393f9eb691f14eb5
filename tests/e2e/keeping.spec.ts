import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { makeRecord } from '../../src/archive/format';
import { ENTRIES, SEASONS } from '../../src/archive/shelves';
import { toSharp } from '../../src/cli/picture';
import { SAMPLE_BACKUP } from '../archive/samples';
import { zipOf } from '../archive/zip-writer';
import { War } from '../combat/campaign/war';
import { readBackup, writeBackups } from '../support/backups';
import { button, openApp, tapPixel, test } from './support/app';
import { inspect, SMALL_PHONE, watchMotion } from './support/inspect';
import { link, pickFromGallery, toysOn } from './support/roster';
import { duel } from './support/scenes';
import { putRows, readStored, storedIn, trayDrafts } from './support/stored';

async function chooseBackup(page: Page, buffer: Buffer) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Import a backup').click();
  await (await chooser).setFiles({ name: 'toys.zip', mimeType: 'application/zip', buffer });
}

async function importSample(page: Page) {
  await chooseBackup(page, SAMPLE_BACKUP);
  await button(page, 'Add it all').click();
  await page.getByText('Imported.').waitFor();
}

/** Pictures are compared as text, since a difference beside an ArrayBuffer cannot be printed. */
const rowsIn = async (zip: Buffer) =>
  JSON.parse(
    JSON.stringify(Object.fromEntries((await readBackup(zip)).rows), (_, value) =>
      value instanceof ArrayBuffer ? Buffer.from(value).toString('base64') : value,
    ),
  );

async function saveBackup(page: Page) {
  const download = page.waitForEvent('download');
  await button(page, 'Save a backup').click();
  return rowsIn(readFileSync(await (await download).path()));
}

/** Lets a test fill the disk, refuse storage, or close its connections as Safari does in sleep. */
function breakableStorage() {
  const connections = [];
  const faults = { isFull: false, isRefused: false, drop: () => connections.splice(0).map((open) => open.close()) };
  const [{ put }, { open }] = [IDBObjectStore.prototype, IDBFactory.prototype];
  IDBObjectStore.prototype.put = function (...given) {
    const request = put.apply(this, given);
    if (faults.isFull) throw new DOMException('No room.', 'QuotaExceededError');
    return request;
  };
  IDBFactory.prototype.open = function (...given) {
    if (faults.isRefused) throw new DOMException('Refused.', 'SecurityError');
    const request = open.apply(this, given);
    request.addEventListener('success', () => connections.push(request.result));
    return request;
  };
  Object.assign(window, { faults });
}

const setFaults = (page: Page, change: object) =>
  page.evaluate((given) => void Object.assign(faults, given).drop(), change);
const trouble = (page: Page) => page.locator('.keeping-notice');
const field = (page: Page, name: RegExp) => page.getByRole('textbox', { name });
const [NAME, WORDS] = [/name/i, /words/i];
const storedUnit = async (page: Page) => (await storedIn(page))['unit/k1'].data;
const visit = (page: Page, place: string) => page.goto(`/#/${place}`);

test('an empty diary imports a backup, all or nothing and once, and gives the same backup back', async ({ page }) => {
  await page.addInitScript(breakableStorage);
  await openApp(page, {}, '/#/diary');
  await chooseBackup(page, zipOf({ huge: Buffer.of() }, { sizes: { huge: 2e9 } }));
  await expect(page.getByRole('alert')).toContainText('toys.zip would unpack to over 1 GB');

  await chooseBackup(page, SAMPLE_BACKUP);
  await expect(page.getByRole('list', { name: 'New here' })).toContainText(/2 units.*1 battle.*2 pictures/);
  await setFaults(page, { isFull: true });
  await button(page, 'Add it all').click();
  await expect(page.getByRole('dialog')).toContainText('This device is full: free some space. Nothing was imported.');
  expect(await storedIn(page)).toEqual({});
  await setFaults(page, { isFull: false });
  await button(page, 'Try again').click();
  await page.getByText('Imported.').waitFor();

  const wrapped = Object.entries(unzipSync(SAMPLE_BACKUP)).map(([path, bytes]) => [`Toys\\${path}`, bytes]);
  await chooseBackup(page, zipOf(Object.fromEntries(wrapped), { descriptors: true }));
  await expect(page.getByRole('dialog')).toContainText('nothing new');
  await button(page, 'Done').click();

  await visit(page, 'diary');
  await button(page, 'Back up').click();
  const install = page.getByRole('region', { name: 'Install the app' });
  await expect(page.getByRole('list', { name: 'On this device' })).toContainText('2 units');
  await expect(install).toHaveCount(0);
  const settings = { format: 'settings', version: 2, data: { printScale: 1 } };
  const migrated = await rowsIn(SAMPLE_BACKUP);
  for (const record of Object.values(migrated)) {
    if (['unit', 'season', 'entry', 'log'].includes(record.format)) record.version = 2;
    if (record.format === 'unit') record.data.otherPortraits = [];
  }
  expect(await saveBackup(page)).toEqual({ ...migrated, settings });
  await expect(install).toBeVisible();

  const carried = { ...settings, data: { printScale: 0.94, troopToys: { 'blue-7': 'k1' } } };
  await chooseBackup(page, Buffer.from((await writeBackups([['settings', carried]], new Date()))[0]));
  await expect(page.getByRole('list', { name: 'New here' })).toHaveText('Settings');
  await button(page, 'Add it all').click();
  await page.getByText('Imported.').waitFor();
  expect((await saveBackup(page)).settings.data).toEqual({ ...carried.data, printScale: 1 });
});

test('an import says first which changes give way to later ones', async ({ page }) => {
  await page.setViewportSize(SMALL_PHONE);
  await watchMotion(page);
  await openApp(page, {}, '/#/backup');
  await importSample(page);
  const record = (await storedIn(page))['unit/k1'];
  const changed = (writer, time, army) => ({
    ...record,
    data: { ...record.data, army, portrait: { picture: writer, width: 1, height: 1 } },
    edits: { army: { [writer]: 3 - time }, portrait: { [writer]: time } },
  });
  await putRows(page, [['unit/k1', changed('here', 1, 'Knights')]]);
  await chooseBackup(
    page,
    Buffer.from((await writeBackups([['unit/k1', changed('there', 2, '<b>Robots')]], new Date()))[0]),
  );
  await expect(page.getByRole('list', { name: 'These will go' }).getByRole('listitem')).toHaveText([
    'Zoë 🐉: the backup’s army <b>Robots',
  ]);
  await inspect(page, '77-clashes');
  await button(page, /^Add/).click();
  await page.getByText('Imported.').waitFor();
  expect(await storedUnit(page)).toMatchObject({ portrait: { picture: 'there' }, otherPortraits: [{ id: 'here' }] });
});

test('a toy that is kept only at a second try leaves no draft behind, and keeps it until then', async ({ page }) => {
  const scene = duel();
  const drafts = () => trayDrafts(page);
  await page.addInitScript(breakableStorage);
  await openApp(page, {}, '/#/roster');
  await pickFromGallery(page, 'toys.jpg', await toSharp(scene.picture).jpeg().toBuffer());
  await expect(page.locator('canvas')).toHaveAttribute('width', String(scene.picture.width));
  await tapPixel(page, scene.objects[1].tap);
  await expect.poll(drafts).toHaveLength(1);

  await page.evaluate(() => Object.assign(faults, { isFull: true }));
  await button(page, /^Keep/).click();
  await expect(trouble(page)).toContainText('This device is full');
  await link(page, 'Back to the shelf').click();
  await expect(toysOn(page, 'Toy box')).toHaveCount(1);
  expect(await drafts()).toHaveLength(1);

  await page.evaluate(() => Object.assign(faults, { isFull: false }));
  await expect(trouble(page)).toHaveCount(0);
  await page.reload();
  await expect.poll(drafts).toEqual([]);
  expect(await readStored(page, 'unit/')).toHaveLength(1);
});

test('two tabs share their edits, and work outlasts a dropped connection, a full disk and refusal', async ({
  page,
  context,
}) => {
  await page.addInitScript(breakableStorage);
  await openApp(page, {}, '/#/backup');
  await importSample(page);
  const other = await context.newPage();
  await Promise.all([page, other].map((tab) => visit(tab, 'roster/unit/k1')));
  await field(page, NAME).waitFor();

  await setFaults(page, {});
  await field(page, NAME).fill('Rex');
  await expect(field(other, NAME)).toHaveValue('Rex');
  await expect(trouble(page)).toHaveCount(0);

  await setFaults(page, { isFull: true });
  await field(page, WORDS).fill('Roars.');
  await expect(trouble(page)).toContainText('This device is full');
  await field(other, NAME).fill('Rex II');
  await expect.poll(() => storedUnit(other)).toMatchObject({ name: 'Rex II', words: 'Brave.' });
  await button(page, 'Back up').click();
  expect((await saveBackup(page))['unit/k1'].data).toMatchObject({ name: 'Rex II', words: 'Roars.' });
  await setFaults(page, { isFull: false });
  await expect(trouble(page)).toHaveCount(0);
  expect(await storedUnit(other)).toMatchObject({ name: 'Rex II', words: 'Roars.' });

  await visit(page, 'roster/unit/k1');
  await field(page, WORDS).waitFor();
  await setFaults(page, { isRefused: true });
  await field(page, WORDS).fill('Sleeps.');
  await expect(trouble(page)).toContainText('will not open its storage');
  await button(page, 'Back up').click();
  expect((await saveBackup(page))['unit/k1'].data.words).toBe('Sleeps.');
  await page.getByText('holds only this visit').waitFor();
  await setFaults(page, { isRefused: false });
  await expect(field(other, WORDS)).toHaveValue('Sleeps.');
});

test('damaged and newer records are reported and kept, the rest opens, and a photo loses its place', async ({
  page,
}) => {
  await openApp(page, {}, '/#/backup');
  await importSample(page);
  const planted = {
    'unit/r1': { format: 'unit', version: 1, data: 7 },
    'paused-battle': { format: 'paused-battle', version: 9, data: [] },
  };
  await putRows(page, Object.entries(planted));
  await visit(page, 'roster');
  await expect(trouble(page)).toContainText('A saved unit is damaged');
  await expect(page.getByText('Zoë 🐉')).toBeVisible();

  await visit(page, 'diary/entry/first');
  const buffer = await sharp({ create: { width: 3200, height: 800, channels: 3, background: 'red' } })
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 0/1' } })
    .jpeg()
    .toBuffer();
  await page.locator('input[type=file]').first().setInputFiles({ name: 'a.jpg', mimeType: 'image/jpeg', buffer });
  await expect.poll(async () => (await storedIn(page))['entry/first'].data.scraps).toHaveLength(2);

  await visit(page, 'backup');
  await expect(page.getByRole('region', { name: 'Lost and found' })).toContainText(
    /Paused battle: from a newer.*Unit: damaged/,
  );
  const saved = await saveBackup(page);
  expect(saved).toMatchObject(planted);
  expect(await storedIn(page)).toMatchObject(planted);
  const { photo } = saved['entry/first'].data.scraps.find(({ id }) => id !== 's1');
  const { width, height, exif } = await sharp(Buffer.from(saved[`picture/${photo}`].data.bytes, 'base64')).metadata();
  expect([width, height, exif]).toEqual([400, 1600, undefined]);
});

test('an imported season is carried on, though a trial battle was written here first', async ({ page }) => {
  await watchMotion(page);
  const war = new War();
  const entry = war.tell({}, '2020-01-01T00:00:00.000Z');
  const rows = [
    [`season/${war.season.id}`, makeRecord(SEASONS, { ...war.season, title: 'Old war' })],
    [`entry/${entry.id}`, makeRecord(ENTRIES, entry)],
  ];
  await openApp(page, {}, '/#/diary/hand');
  for (const name of ['Put it in the diary', 'Yes, write it']) await button(page, name).click();
  await expect(page.locator('.stamp')).toBeVisible();
  await page.goto('/#/backup');
  await chooseBackup(page, Buffer.from((await writeBackups(rows, new Date()))[0]));
  for (const name of ['Add it all', 'Open the diary']) await button(page, name).click();
  await link(page, 'Seasons').click();
  await link(page, /Old war/).click();
  await inspect(page, 'carry-on');
  await button(page, 'Carry this season on').click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Old war');
});
