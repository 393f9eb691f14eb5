import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { button, openApp, test } from './support/app';
import { DIST } from './support/settings';

const MOST_FIRST_SCRIPT_BYTES = 150_000;
const LEAST_TARGET_PX = 44;
const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Safari/604.1';

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const screen = (page: Page, name: string) => page.getByRole('main', { name, exact: true });

async function isAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
}

for (const [visit, welcomed, shown] of [
  ['the first visit', false, 'Try the demo'],
  ['a later visit', true, 'Demo'],
]) {
  test(`${visit} needs at most 150 kB of compressed script, with vision loading behind it`, async ({
    page,
    context,
  }) => {
    await context.route('**/vision-worker-*', () => undefined);
    await openApp(page, { welcomed });
    await expect(button(page, shown)).toBeVisible();
    // All that the page has asked for, however it asked.
    const addresses = await page.evaluate(() => [
      ...performance.getEntriesByType('resource').map(({ name }) => name),
      ...[...document.querySelectorAll('link[rel=modulepreload]')].map(({ href }) => href),
    ]);
    const scripts = [...new Set(addresses)].filter((address) => address.endsWith('.js'));
    const sizes = scripts.map((address) => gzipSync(readFileSync(DIST + new URL(address).pathname)).length);
    const total = sizes.reduce((sum, size) => sum + size);
    console.log(`Script for ${visit}: ${total} bytes.`);
    expect(scripts.join()).toContain('measure-screen');
    expect(total).toBeLessThan(MOST_FIRST_SCRIPT_BYTES);
  });
}

test('the tabs fit a small phone both ways, and links, focus and the back button follow them', async ({ page }) => {
  await openApp(page, {}, '/#/no/such/screen');
  await expect(page.getByText('Nothing lives here')).toBeVisible();
  const tabs = page.getByRole('navigation', { name: 'Screens' }).getByRole('link');
  await expect(tabs).toHaveText(['Measure', 'Battle', 'Roster', 'Diary', 'Bases', 'More']);
  for (const [width, height] of [
    [640, 360],
    [360, 640],
  ]) {
    await page.setViewportSize({ width, height });
    for (const tab of await tabs.all()) {
      await expect(tab).toBeInViewport({ ratio: 0.99 });
      const box = await tab.boundingBox();
      expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(LEAST_TARGET_PX);
    }
  }

  await link(page, 'More').press('Enter');
  await expect(screen(page, 'More')).toBeFocused();
  await expect(link(page, 'Rules')).toBeVisible();
  await isAccessible(page);
  await page.keyboard.press('Tab');
  await expect(link(page, 'Rules')).toBeFocused();
  for (const name of ['Rules', 'Backup', 'Check my phone']) {
    await link(page, name).tap();
    await expect(page).toHaveTitle(`${name} · Toy Rangefinder`);
    await expect(link(page, 'More')).toHaveAttribute('aria-current', 'true');
    await page.goBack();
  }

  await link(page, 'Licences and thanks').tap();
  for (const name of [
    '@opencvjs/web',
    'tfjs-backend-wasm',
    'fredoka',
    'workbox-precaching',
    'react-dom',
    '@zip.js/zip.js',
  ]) {
    await expect(page.locator('summary', { hasText: `${name} ` })).toBeVisible();
  }
  await expect(page.locator('summary', { hasText: 'vitest' })).toHaveCount(0);
  await page.getByText(/^libheif-js .*LGPL/).tap();
  await expect(page.locator('details[open]').getByText('GNU LESSER GENERAL PUBLIC LICENSE')).toBeVisible();
  await isAccessible(page);
});

test('the back button closes a sheet, and is never spent on one that has closed', async ({ page }) => {
  const sheet = page.getByRole('dialog');
  const openSheet = async () => {
    await button(page, 'Photo or demo').tap();
    await expect(sheet).toBeVisible();
  };
  await openApp(page, {}, '/#/more');
  await link(page, 'Measure').tap();
  await openSheet();
  await page.goBack();
  await expect(sheet).toHaveCount(0);
  await expect(page).toHaveURL(/#\/measure$/);

  for (const close of [() => button(page, 'Close').tap(), () => page.keyboard.press('Escape')]) {
    await openSheet();
    await close();
    await expect(sheet).toHaveCount(0);
  }
  await openSheet();
  await button(page, 'Check my phone').tap();
  await expect(page.getByRole('region', { name: 'The check' })).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(/#\/measure$/);
  await page.goBack();
  await expect(screen(page, 'More')).toBeVisible();
});

test('a screen that throws, or does not load, leaves the others and the backup usable', async ({ page, context }) => {
  const broken = 'export default () => { throw new Error("a spring came loose") }';
  await context.route('**/battle-screen-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: broken }),
  );
  await context.route('**/rulebook-screen-*.js', (route) => route.abort());
  await openApp(page, {}, '/#/base-battle');
  for (const name of [/^A friend/, 'Play', 'Let’s go!']) await button(page, name).tap();

  await link(page, 'More').tap();
  await link(page, 'Rules').tap();
  await expect(page.getByRole('alert')).toContainText('This screen fell over');
  await link(page, 'Bases').tap();
  await expect(button(page, /^I am /)).toBeVisible();
  await page.goto('/#/rules');
  await context.unroute('**/rulebook-screen-*.js');
  await button(page, 'Try again').tap();
  await expect(page.getByRole('heading', { name: 'How to play' })).toBeVisible();

  await link(page, 'Battle').tap();
  await expect(page.getByRole('alert')).toContainText(/This screen fell over/);
  await isAccessible(page);
  await button(page, 'Backup').tap();
  const download = page.waitForEvent('download');
  await button(page, /^Save a backup/).tap();
  expect(readFileSync(await (await download).path()).length).toBeGreaterThan(0);
});

test.describe('the offer to install', () => {
  test.use({ serviceWorkers: 'allow', userAgent: IPHONE });

  test("gives an iPhone's steps, or the browser's own question, until the app is installed", async ({ page }) => {
    const offer = page.getByRole('region', { name: 'Install the app' });
    await openApp(page, {}, '/#/more');
    await expect(offer).toContainText(/Share.*Add to Home Screen/);
    await page.evaluate(() => {
      const prompt = async () => dispatchEvent(new Event('appinstalled'));
      dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
    });
    await button(page, 'Install').tap();
    await expect(page.getByText('The app is installed')).toBeVisible();
    await expect(offer).toHaveCount(0);
  });
});
