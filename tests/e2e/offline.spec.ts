import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import sharp from 'sharp';
import { ROUTES } from '../../src/app/shell/routes';
import { heicOf } from '../support/heic';
import { button, choosePhoto, measuringBy, openApp, shotCard, tapPixel } from './support/app';
import { FOLDER, test } from './support/hosted';
import { demoToy } from './support/scenes';
import { laterBuild, openMore, readyForOffline, thisBuild } from './support/static-host';

const HEIC_SIDE_PX = 960;

const tab = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).tap();
const versionOf = (page: Page) => page.locator('html').getAttribute('data-version');

async function tap(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) await button(page, name).last().tap();
}

async function everyScreenOpens(page: Page) {
  for (const { path, title } of ROUTES) {
    await page.evaluate((hash) => location.assign(hash), `#/${path}`);
    const screen = page.getByRole('main', { name: title, exact: true });
    await expect(screen.locator('h1, h2, button').first(), title).toBeAttached();
    await expect(screen).not.toContainText('fell over');
  }
}

async function downloadsPdf(page: Page, name: string) {
  const download = page.waitForEvent('download');
  await tap(page, name);
  expect(await readFile(await (await download).path(), 'latin1')).toMatch(/^%PDF/);
}

const keptFiles = (page: Page, folder: string) =>
  page.evaluate(async (ending) => {
    const name = (await caches.keys()).find((candidate) => candidate.endsWith(ending));
    return (await (await caches.open(name)).keys()).length;
  }, folder);

const lookForUpdate = (page: Page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

test('after one visit to a sub-folder, everything works with the network off', async ({ page, context, host }) => {
  await test.step('a download that breaks off is named, and goes on from where it stopped', async () => {
    host.isCutOff = (path) => path.includes('heic-decode');
    await openApp(page, { welcomed: false }, '.');
    await openMore(page);
    await expect(page.getByRole('alert')).toContainText('not on this device yet');
    host.isCutOff = () => false;
    await tap(page, 'Try again');
    await expect(page.getByText('Ready to play offline')).toBeVisible();
    expect(host.asked.filter((path) => path.endsWith('apple-touch-icon.png'))).toHaveLength(1);
    expect(host.asked.filter((path) => !path.startsWith(FOLDER))).toEqual([]);
  });

  await test.step('the browser would install it, with its icons', async () => {
    const devTools = await context.newCDPSession(page);
    const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    const build = host.folders[FOLDER];
    const { icons } = JSON.parse(build.get('manifest.webmanifest'));
    const apple = await page.locator('link[rel=apple-touch-icon]').getAttribute('href');
    for (const src of [icons.find(({ purpose }) => purpose === 'maskable').src, apple]) {
      expect((await sharp(build.get(src)).stats()).isOpaque, src).toBe(true);
    }
  });

  host.isCutOff = () => true;
  await context.setOffline(true);

  await test.step('the first visit itself goes on: PDFs, the demo and a HEIC photo', async () => {
    await page.getByRole('link', { name: 'Rules' }).tap();
    await downloadsPdf(page, 'Get the A4 page');
    await tab(page, 'Measure');
    await tap(page, 'Print a sheet');
    await downloadsPdf(page, 'A4');
    await page.keyboard.press('Escape');
    await tap(page, 'Try the demo');
    await measuringBy(page, 'Sheet');
    const png = await sharp('fixtures/demo.jpg').resize(HEIC_SIDE_PX).png().toBuffer();
    await choosePhoto(page, 'floor.heic', heicOf(png, HEIC_SIDE_PX, HEIC_SIDE_PX));
    await expect(page.locator(`.picture[data-width="${HEIC_SIDE_PX}"]`)).toBeVisible();
  });

  await test.step('a later one starts, by any link: vision, every screen and the bot', async () => {
    await page.goto('index.html?from=a-friend#/measure');
    await tap(page, 'Demo');
    await measuringBy(page, 'Sheet');
    await tapPixel(page, demoToy('knight').tap);
    await tapPixel(page, demoToy('robot').tap);
    await expect(shotCard(page).getByText('Long', { exact: true })).toBeVisible();
    await everyScreenOpens(page);
    await tab(page, 'Bases');
    const started = page.waitForEvent('worker', (worker) => worker.url().includes('bot-worker'));
    await tap(page, /^Professor/, 'Play', 'Let’s go!', 'Draw');
    await started;
    await expect(page.locator('.duel').getByRole('status')).toContainText('Your turn!');
    await readyForOffline(page);
  });
});

test('an update waits for both games in any tab, keeps the data, and spares an old tab', async ({
  page,
  context,
  host,
}) => {
  const held = page.getByText('waiting for the battle to end');
  await openApp(page, {}, '#/more');
  await readyForOffline(page);
  const fileCount = await keptFiles(page, FOLDER);
  const [fighting, duelling] = [await context.newPage(), await context.newPage()];

  await test.step('a battle in another tab holds it back, even when that tab reloads', async () => {
    await fighting.goto('#/battle');
    await tap(fighting, 'The map');
    const { x, y, width, height } = await fighting.locator('.floor-map').boundingBox();
    await fighting.touchscreen.tap(x + 0.4 * width, y + height / 2);
    await tap(fighting, 'Blue');
    await fighting.touchscreen.tap(x + 0.7 * width, y + height / 2);
    await tap(fighting, 'Fight!', 'Red');
    host.folders[FOLDER] = laterBuild(2);
    host.asked.length = 0;
    await lookForUpdate(page);
    await expect(held).toBeVisible();
    expect(host.asked.filter((path) => /\.(bin|wasm|jpg)$/.test(path))).toEqual([]);
    await fighting.reload();
    expect(await versionOf(fighting)).toBeNull();
    await tap(fighting, 'Resume', 'All are in place');
    await expect(held).toBeVisible();
  });

  await test.step('it is offered when the battle ends, and held again by a base battle', async () => {
    await tap(fighting, 'Menu', 'Blue gave in');
    await expect(button(page, 'Update')).toBeVisible();
    await duelling.goto('#/base-battle');
    await tap(duelling, /^A friend/, 'Play', 'Let’s go!', /^I am /, 'Draw');
    await expect(held).toBeVisible();
    await duelling.close();
  });

  await test.step('one tap takes it, and the saved game is there', async () => {
    await tap(page, 'Update');
    await expect(page.locator('html')).toHaveAttribute('data-version', '2');
    await readyForOffline(page);
    await expect(page.getByText('A new version')).toHaveCount(0);
  });

  await test.step('the old tab still finds its screens, which the host no longer has', async () => {
    await everyScreenOpens(fighting);
    expect(await versionOf(fighting)).toBeNull();
    await openMore(fighting);
    // It has opened the unfinished base battle.
    await expect(fighting.getByText('waiting for the battle to end')).toBeVisible();
    await fighting.close();
  });

  await test.step('the old files go once no tab needs them, and the saved game stays', async () => {
    expect(await keptFiles(page, FOLDER)).toBeGreaterThan(fileCount);
    await page.reload();
    await expect.poll(() => keptFiles(page, FOLDER)).toBe(fileCount);
    await tab(page, 'Bases');
    await expect(page.locator('.duel').getByRole('status')).toContainText(/Pass the phone to .* drew 2 troops/);
  });
});

test('two copies on one host, one above the other, keep their own files, and lost files come back', async ({
  page,
  host,
}) => {
  const copies = { '/': '2', [FOLDER]: null };
  host.folders['/'] = laterBuild(2);
  for (const folder of Object.keys(copies)) {
    await openApp(page, {}, `${folder}#/more`);
    await readyForOffline(page);
  }
  await page.evaluate(async () => caches.delete((await caches.keys()).at(-1)));
  await page.reload();
  await readyForOffline(page);

  host.isCutOff = () => true;
  for (const [folder, version] of Object.entries(copies)) {
    await page.goto(`${folder}#/more`);
    await readyForOffline(page);
    expect(await versionOf(page)).toBe(version);
    // The service worker is the one file that is not in the cache.
    expect(await keptFiles(page, host.origin + folder)).toBe(thisBuild().size - 1);
  }
});
