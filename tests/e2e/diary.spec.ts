import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import sharp from 'sharp';
import { newRosterUnit } from '../../src/combat/campaign/roster';
import { button, openApp, test } from './support/app';
import { link, photographUnits } from './support/roster';
import { duel } from './support/scenes';
import { PHONE } from './support/settings';
import { storedIn, storeUnits } from './support/stored';

const [TANK, KNIGHT] = ['Zoë 🦖', '<script>alert(1)</script>'];
/** Far more taps than the battle takes. */
const MOST_TAPS = 100;

const referee = (page: Page) => page.getByRole('region', { name: 'The referee' });
const heading = (page: Page) => page.getByRole('heading', { level: 1 });
const entryCards = (page: Page) => page.locator('.entry-card');
const tab = (page: Page, name: string) => page.locator('.tabs').getByRole('link', { name });
const expectAccessible = async (page: Page) =>
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

async function tap(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) await button(page, name).last().tap();
}

async function chooseFile(page: Page, name: string, file) {
  const chooser = page.waitForEvent('filechooser');
  await tap(page, name);
  await (await chooser).setFiles(file);
}

async function download(page: Page, name: string): Promise<string> {
  const started = page.waitForEvent('download');
  await tap(page, name);
  const path = test.info().outputPath((await started).suggestedFilename());
  await (await started).saveAs(path);
  return path;
}

async function snapshotFile() {
  const photo = sharp({ create: { width: 2400, height: 1800, channels: 3, background: '#a87' } });
  const buffer = await photo
    .withExif({ IFD0: { ImageDescription: 'Our home address' } })
    .jpeg()
    .toBuffer();
  return { name: 'snap.jpg', mimeType: 'image/jpeg', buffer };
}

/** Red's tank shoots from a typed 10 cm. Blue's knight never dodges, and rests in its own turn. */
async function fightUntil(page: Page, isDone: () => Promise<boolean>) {
  const answers = [/^(?!Using).*Autocannon/, /^Sure hit/, /^Spare part/];
  for (let taps = 0; !(await isDone()); taps++) {
    expect(taps).toBeLessThan(MOST_TAPS);
    const offered = await referee(page)
      .getByRole('button')
      .evaluateAll((all) => all.map((each) => each.ariaLabel ?? each.textContent.trim()));
    const isDodge = (await referee(page).innerText()).includes('to dodge');
    const answer = isDodge ? 'Rolled 1' : answers.find((name) => offered.some((each) => each.match(name)));
    if (answer) await tap(page, answer);
    else if (offered.some((name) => name.startsWith('Distance:'))) {
      await tap(page, /^Distance:/);
      await page.getByLabel('Your tape says').fill('10');
      await tap(page, 'OK');
    } else if ((await page.locator('.banner').innerText()).includes('Blue')) await tap(page, 'Rest');
    else await page.locator('.battlefield').getByRole('button', { name: KNIGHT, exact: true }).tap();
  }
}

const picturesIn = (page: Page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('toy-rangefinder'));
    const store = database.transaction('saved').objectStore('saved');
    const range = IDBKeyRange.bound('picture/', 'picture/~');
    const [keys, records] = await Promise.all([done(store.getAllKeys(range)), done(store.getAll(range))]);
    database.close();
    return records.map(({ data }, index) => [keys[index], data.type, new Uint8Array(data.bytes).join()]);
  });

/** What a screen says, and the sizes of its pictures, once `count` of them have loaded. */
async function screenAt(page: Page, address: string, says: string, count: number) {
  await page.goto(address);
  await page.reload();
  await expect(page.getByRole('main')).toContainText(says);
  const sizes = () =>
    page
      .locator('main img')
      .evaluateAll((all) =>
        all.flatMap((each) => (each.naturalWidth ? `${each.naturalWidth}x${each.naturalHeight}` : [])),
      );
  await expect.poll(sizes).toHaveLength(count);
  return { words: await page.getByRole('main').ariaSnapshot(), pictures: await sizes() };
}

test('two toys are photographed and fight, and their diary moves to another phone with nothing different', async ({
  page,
  browser,
  baseURL,
}) => {
  const scene = duel();
  await openApp(page, {}, '/#/roster');
  await photographUnits(page, scene, [
    { tap: scene.objects[1].tap, name: TANK, army: 'Tanks' },
    { tap: scene.objects[0].tap, name: KNIGHT, army: 'Knights' },
  ]);

  await test.step('they fight, and a reload in the middle loses nothing', async () => {
    await tab(page, 'Battle').tap();
    await tap(page, 'The map', 'Roster', TANK, 'Blue', KNIGHT, 'Done', 'Fight!', 'Red');
    const looseParts = page.locator('.battlefield').getByRole('button', { name: /^loose/ });
    await fightUntil(page, async () => (await looseParts.count()) === 2);
    await expect.poll(async () => JSON.stringify(await storedIn(page)).split('"lose"').length).toBe(3);
    await page.reload();
    await tap(page, 'Resume', 'All are in place');
    await expect(looseParts).toHaveCount(2);
    await fightUntil(page, () => link(page, 'Read the diary').isVisible());
  });

  await test.step('the battle has written its entry, which takes words and a photo, and replays', async () => {
    await link(page, 'Read the diary').tap();
    await expect(page.locator('.story')).toContainText(`${TANK} struck first, and hit ${KNIGHT}.`);
    await expect(link(page, /^Zoë/)).toContainText('5 hits');
    await expect(link(page, /^<script>/)).toContainText('3 parts lost, fell');
    await expect(page.locator('.retired')).toContainText(`${KNIGHT} fell last, and rests until the season ends.`);
    await tap(page, 'Add words');
    await page.keyboard.type('The cat watched.');
    await chooseFile(page, 'Add a photo', await snapshotFile());
    await page.getByLabel('Caption').fill('אחרי הקרב');
    await tap(page, 'Pick another', /landed the first hit/, 'Done');
    await expectAccessible(page);
    await link(page, 'See it').tap();
    await expect(page.locator('.replay')).toContainText(`${TANK} shoots ${KNIGHT}`);
    await page.goBack();
  });
  const entryAddress = page.url();

  await test.step('the next scene follows from it', async () => {
    await link(page, 'Roll the next scene').tap();
    await tap(page, /^Story/, /Revenge/, 'Done', /^Event/, /Wind/, 'Done', 'Roll the dice!');
    const poster = page.getByRole('region', { name: 'The scene' });
    await expect(poster.getByRole('heading')).toHaveText([
      `Revenge for ${KNIGHT}`,
      /Tanks attacking/,
      /Knights defending/,
    ]);
    await expect(poster.getByRole('listitem').filter({ hasText: KNIGHT })).toHaveCount(0);
    await expectAccessible(page);
  });

  await tab(page, 'Diary').tap();
  await link(page, 'Backup').tap();
  const backup = await download(page, 'Save a backup');
  const otherPhone = await browser.newContext({ ...PHONE, baseURL, serviceWorkers: 'block' });
  const other = await otherPhone.newPage();

  await test.step('an empty profile imports the backup, and is the same on disk and on screen', async () => {
    await openApp(other, {}, '/#/diary');
    await chooseFile(other, 'Import a backup', backup);
    await tap(other, 'Add it all', 'Open the diary');
    await expect(entryCards(other)).toHaveCount(1);
    const [records, pictures] = [await storedIn(page), await picturesIn(page)];
    expect(Object.keys(records).filter((key) => /^(unit|season|entry|log)\//.test(key))).toHaveLength(5);
    expect(pictures).toHaveLength(3);
    expect(await storedIn(other)).toEqual(records);
    expect(await picturesIn(other)).toEqual(pictures);

    const knight = Object.values(records).find(({ data }) => data?.name === KNIGHT).data;
    for (const phone of [page, other]) await phone.setViewportSize({ width: 390, height: 2000 });
    for (const [address, says, count] of [
      [entryAddress, 'landed the first hit', 5],
      [`/#/diary/season/${Object.values(records).find(({ format }) => format === 'season').data.id}`, 'scene 1', 3],
      ['/#/diary/next', 'Revenge for', 1],
      [`/#/roster/unit/${knight.id}`, 'Retired: it fell last', 1],
    ]) {
      expect(await screenAt(other, address, says, count)).toEqual(await screenAt(page, address, says, count));
    }
  });

  await test.step('there, the scene sets up its battle, wind and all', async () => {
    await other.goto('/#/diary/next');
    await tap(other, 'To battle!');
    await expect(button(other, /^Next/)).toBeVisible();
    while (await button(other, /^Next/).isVisible()) await tap(other, /^Next/);
    await tap(other, 'Fight!', 'Tanks');
    await expect(referee(other)).toContainText('The wind blows!');
    await tap(other, 'Menu', 'Call it a draw');
    await link(other, 'Read the diary').tap();
    await expect(heading(other)).toHaveText(`Revenge for ${KNIGHT}`);
    await expect(other.getByRole('article')).toContainText('Episode 1, scene 2');
  });
  await otherPhone.close();
});

test('battles told by hand fill a season, which becomes a page of its own', async ({ page, context }) => {
  const names = [KNIGHT, 'التنين الأحمر'];
  const side = (number: number) => page.getByRole('group', { name: `Side ${number}` });
  const tellOne = async () => {
    await page.goto('/#/diary/hand');
    await tap(page, 'Put it in the diary', 'Yes, write it');
    await expect(page.locator('.stamp')).toHaveText('It was a draw.');
  };
  await openApp(page, {}, '/#/diary');
  await expect(heading(page)).toHaveText('War diary');
  await storeUnits(
    page,
    names.map((name, index) => newRosterUnit({ id: `toy-${index}`, name, size: 'figure', addedAt: index })),
  );
  await page.reload();
  await expectAccessible(page);

  await test.step('the form names its faults, and outlives a reload', async () => {
    await link(page, 'Write one').tap();
    for (const [index, name] of names.entries()) {
      await side(index + 1)
        .getByRole('button', { name: 'Toys' })
        .tap();
      await tap(page, name, 'Done');
    }
    await side(1).getByRole('button', { name: 'Won?' }).tap();
    await side(2)
      .getByRole('button', { name: /still standing/ })
      .tap();
    await page.getByLabel('The battle’s name').fill('The <b>Big</b> One');
    await side(1).getByLabel('Its name').fill('');
    await page.reload();
    await tap(page, 'Put it in the diary');
    await expect(page.getByRole('alert')).toHaveText('Give every side a name.');
    await expectAccessible(page);
    await side(1).getByLabel('Its name').fill('Rosé');
    await tap(page, 'Put it in the diary', 'Yes, write it');
    await expect(heading(page)).toHaveText('The <b>Big</b> One');
    await expect(page.locator('.retired')).toContainText(names[1]);
  });

  await test.step('a file that is no photo is refused, and a photo that is taken out can be put back', async () => {
    await chooseFile(page, 'Add a photo', { name: 'notes.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('words') });
    await expect(page.getByRole('alert')).toContainText('That file');
    await chooseFile(page, 'Add a photo', await snapshotFile());
    await tap(page, 'Take this photo out');
    await expect(page.locator('.scrap')).toHaveCount(0);
    await tap(page, 'Put it back');
    await expect(page.locator('.scrap img')).toBeVisible();
  });

  await test.step('the entry reads whole after its unit is deleted', async () => {
    const before = await page.getByRole('article').innerText();
    const address = page.url();
    await link(page, /^<script>/).tap();
    await tap(page, /^Delete/);
    await expect.poll(async () => (await storedIn(page))['unit/toy-0'].data.deletedAt).toBeDefined();
    await page.goto(address);
    await expect.poll(() => page.getByRole('article').innerText()).toBe(before.replace(/That file.*\n+/, ''));
  });

  await test.step('the season is named and shortened, and its last scene brings the retiree back', async () => {
    await tab(page, 'Diary').tap();
    await expect(page.locator('.cover')).toContainText('Resting');
    await link(page, 'Season').tap();
    await page.getByLabel('Name this war').fill('Zoë’s </title> war');
    for (const left of ['2', '1']) {
      await tap(page, 'Fewer episodes in a season');
      await expect(page.locator('output').last()).toHaveText(left);
    }
    await expectAccessible(page);
    await tellOne();
    await tellOne();
    await link(page, 'That ends season 1!').tap();
    await expect(page.locator('.cover')).toHaveText('Rosé won 1 battle and there were 2 draws. The season is over.');
  });

  await test.step('its page holds everything, and asks for nothing', async () => {
    const path = await download(page, 'Make a page to print or share');
    expect(path).toMatch(/season-1-Zoë-s-title-war\.html$/);
    const photo = Buffer.from((await readFile(path, 'utf8')).match(/jpeg;base64,([^"]+)/)[1], 'base64');
    expect(await sharp(photo).metadata()).toMatchObject({ width: 1600 });
    expect(photo.includes('Our home address')).toBe(false);
    const reader = await context.newPage();
    const requests = [];
    reader.on('request', (request) => requests.push(request.url()));
    await reader.goto(pathToFileURL(path).href);
    await expect(heading(reader)).toHaveText('Zoë’s </title> war');
    await expect(reader.getByRole('article').first()).toContainText(KNIGHT);
    await expect(reader.getByRole('img', { name: 'A photo of the battle' })).toHaveJSProperty('naturalWidth', 1600);
    expect(requests.filter((url) => !url.startsWith('data:'))).toEqual([pathToFileURL(path).href]);
    await reader.close();
  });

  await test.step('the diary opens on one page of entries', async () => {
    for (let count = 3; count < 13; count++) await tellOne();
    await tab(page, 'Diary').tap();
    await expect(heading(page)).toContainText('Season 5');
    await expect(entryCards(page)).toHaveCount(12);
    await tap(page, 'Earlier pages');
    await expect(entryCards(page).nth(12)).toContainText('The <b>Big</b> One');
    await page.goto('/#/diary/entry/%nothing');
    await expect(page.getByRole('main')).toContainText('That entry is not here');
  });
});

test('what was typed about a scene is still there after the scene is rolled again', async ({ page }) => {
  const side = page.getByRole('group', { name: 'Side 1' });
  await openApp(page, {}, '/#/diary/next');
  await tap(page, 'Roll the dice!');
  await link(page, 'We fought it without the app').tap();
  await page.getByLabel('What happened?').fill('The cat joined in.');
  await side.getByLabel('Its name').fill('Socks');
  await side.getByRole('button', { name: 'Toys' }).tap();
  await page.getByLabel('A toy’s name').fill('Mittens');
  await tap(page, 'Done');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await page.goto('/#/diary/next');
  await tap(page, 'Roll again', /^Event/, /Fog/, 'Done');
  await link(page, 'We fought it without the app').tap();
  await expect(page.getByLabel('What happened?')).toHaveValue('The cat joined in.');
  await expect(side.getByLabel('Its name')).toHaveValue('Socks');
  await expect(side).toContainText('Mittens');
  await tap(page, 'Put it in the diary', 'Yes, write it');
  await expect(page.locator('.story')).toHaveText('The cat joined in.');
  const entry = Object.values(await storedIn(page)).find(({ format }) => format === 'entry');
  expect(entry.data.scene.event).toBe('fog');
});

test("a season's page is shared; closing the phone's sheet does nothing, and a refusal saves the page", async ({
  page,
}) => {
  const downloads = [];
  page.on('download', (started) => downloads.push(started.suggestedFilename()));
  await page.addInitScript(() => {
    const sheet = { error: null, shared: [] };
    Object.assign(window, { sheet });
    navigator.canShare = ({ files }) => files.length === 1;
    navigator.share = async ({ files: [file] }) => {
      sheet.shared.push(file);
      if (sheet.error) throw new DOMException('Not shared.', sheet.error);
    };
  });
  const share = async (error: string | null) => {
    await page.evaluate((name) => Object.assign(window.sheet, { error: name }), error);
    await tap(page, 'Share');
  };
  await openApp(page, {}, '/#/diary/hand');
  await page.getByLabel('What happened?').fill('The cat joined in.');
  await tap(page, 'Put it in the diary', 'Yes, write it');
  await page.locator('.story').waitFor();
  await tab(page, 'Diary').tap();
  await link(page, 'Season').tap();
  const saved = await readFile(await download(page, 'Make a page to print or share'), 'utf8');
  expect(saved).toContain('The cat joined in.');

  await share(null);
  expect(await page.evaluate(() => window.sheet.shared[0].text())).toBe(saved);
  for (const error of ['AbortError', 'InvalidStateError']) await share(error);
  await expect(page.getByRole('alert')).toHaveCount(0);

  await page.evaluate(() => Object.assign(window.sheet, { error: 'NotAllowedError' }));
  expect(await readFile(await download(page, 'Share'), 'utf8')).toBe(saved);
  await expect(page.getByRole('alert')).toContainText('would not share');
  expect(downloads).toEqual(['season-1.html', 'season-1.html'].map((name) => expect.stringContaining(name)));
});
