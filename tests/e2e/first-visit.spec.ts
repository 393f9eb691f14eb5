import { readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { gapBetween } from '../../src/geometry/body';
import { button, measuringBy, openApp, shotCard, shownGap, tapPixel, test } from './support/app';
import { demoToy } from './support/scenes';
import { DIST } from './support/settings';

const MOST_FIRST_SCRIPT_BYTES = 150_000;

test('three pictures, then the demo gives the true band with no camera, and the welcome is not shown again', async ({
  page,
}) => {
  await page.goto('/');
  await expect(page.getByRole('listitem').locator('.scene')).toHaveCount(3);
  const scripts = await page
    .locator('script[src], link[rel=modulepreload]')
    .evaluateAll((tags) => [...new Set(tags.map((tag) => new URL(tag.src ?? tag.href).pathname))]);
  const sizes = await Promise.all(scripts.map(async (path) => gzipSync(await readFile(DIST + path)).length));
  expect(scripts.join()).toContain('measure-screen');
  expect(sizes.reduce((total, size) => total + size)).toBeLessThan(MOST_FIRST_SCRIPT_BYTES);

  await button(page, 'Try the demo').click();
  await measuringBy(page, 'Sheet');
  const [knight, robot] = [demoToy('knight'), demoToy('robot')];
  await tapPixel(page, knight.tap);
  await tapPixel(page, robot.tap);
  await expect(shotCard(page).getByText('Long', { exact: true })).toBeVisible();
  expect(Math.abs((await shownGap(page)).length - gapBetween(knight.body, robot.body).lengthCm)).toBeLessThan(2.5);

  await page.reload();
  await expect(shotCard(page)).toContainText('Tap a toy');
});

test('a failed download is named, and can be tried again', async ({ page, context }) => {
  await context.route('**/*.bin', (route) => route.abort(), { times: 1 });
  await openApp(page);
  await button(page, 'Demo').click();
  await expect(page.getByRole('alert')).toContainText('did not load');
  await button(page, 'Try again').click();
  await measuringBy(page, 'Sheet');
});

test('a crashed worker is replaced, and measures the same picture', async ({ page }) => {
  await openApp(page);
  await button(page, 'Demo').click();
  await measuringBy(page, 'Sheet');
  const replaced = page.waitForEvent('worker');
  await page.workers()[0].evaluate(() =>
    setTimeout(() => {
      throw new Error('crash');
    }),
  );
  await replaced;
  await measuringBy(page, 'Sheet');
  await tapPixel(page, demoToy('knight').tap);
  await expect(shotCard(page)).toContainText('Now tap its target');
});
