import { spawnSync } from 'node:child_process';
import { expect } from '@playwright/test';
import { sum } from '../../src/geometry/statistics';
import { SEGMENTER_WEIGHTS } from '../../src/hosting/segmenter-weights';
import { button, measuringBy, openApp, shotCard, shownGap, tapPixel, test } from '../e2e/support/app';
import { test as hosted } from '../e2e/support/hosted';
import { demoToy } from '../e2e/support/scenes';
import { readyForOffline, thisBuild } from '../e2e/support/static-host';
import { touchPixel } from '../e2e/support/touch';

const TOYS = ['knight', 'robot'].map((name) => demoToy(name).tap);
const WEIGHTS = `**/${SEGMENTER_WEIGHTS.file}`;

async function shootInDemo(page) {
  await button(page, 'Demo').click();
  await measuringBy(page, 'Sheet');
  for (const tap of TOYS) await tapPixel(page, tap);
  await expect(shotCard(page).getByText('Long', { exact: true })).toBeVisible();
}

function warningsOf(page) {
  const warnings = [];
  page.on(
    'console',
    (message) => message.text().includes('with the embedded network') && warnings.push(message.text()),
  );
  return warnings;
}

test('the whole app is at most 70 MB without the optional detector, and credits Meta', () => {
  const build = thisBuild();
  const own = [...build].filter(([path]) => !/\.tflite$|vision_wasm/.test(path));
  expect(build.get(`assets/${SEGMENTER_WEIGHTS.file}`)).toHaveLength(SEGMENTER_WEIGHTS.bytes);
  expect(sum(own.map(([, bytes]) => bytes.length))).toBeLessThanOrEqual(70e6);
  expect(String(build.get('notices.txt'))).toContain('Meta Platforms');
});

test('a first outline is drawn and then replaced, threads start, and the command agrees', async ({ page, context }) => {
  // As on a phone with four cores, of which the runtime takes half.
  await context.route('**/vision-worker-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: `Object.defineProperty(navigator,'hardwareConcurrency',{value:4});${await response.text()}`,
    });
  });
  const warnings = warningsOf(page);
  await openApp(page);
  await button(page, 'Demo').click();
  await measuringBy(page, 'Sheet');
  await expect.poll(() => page.workers().filter((worker) => worker.url().includes('ort-wasm')).length).toBe(1);
  const first = page.locator('[data-mark=first-outline]');
  await Promise.all([first.waitFor({ state: 'attached' }), touchPixel(page, TOYS[0])]);
  await expect(shotCard(page)).toContainText('Now tap its target');
  await expect(first).toHaveCount(0);
  await tapPixel(page, TOYS[1]);

  const taps = TOYS.flatMap(({ x, y }) => ['--toy', `${x},${y}`]);
  const { stdout } = spawnSync(process.execPath, [
    '--import',
    'tsx',
    'src/cli/main.ts',
    'measure',
    'fixtures/demo.jpg',
    ...taps,
    '--json',
  ]);
  const { segmenter, pairs } = JSON.parse(stdout);
  expect([segmenter, pairs[0].band, warnings]).toEqual(['pretrained', 'long', []]);
  expect(Math.abs((await shownGap(page)).length - pairs[0].gapCm)).toBeLessThan(0.8);
});

test('taps are answered while it downloads, and a damaged download is not used', async ({ page, context }) => {
  const held = {};
  const released = new Promise((resolve) => Object.assign(held, { release: resolve }));
  await context.route(WEIGHTS, (route) =>
    released.then(() => route.fulfill({ body: Buffer.alloc(SEGMENTER_WEIGHTS.bytes) })),
  );
  const warnings = warningsOf(page);
  await openApp(page);
  await shootInDemo(page);
  await expect(page.getByRole('progressbar', { name: 'Putting on my glasses' })).toHaveAttribute(
    'aria-valuenow',
    /^[34]\d$/,
  );
  held.release();
  await expect(page.getByText('My glasses are missing')).toBeVisible();
  expect(warnings).toEqual([expect.stringContaining('is damaged')]);
});

hosted('after one visit to a plain host it runs offline, in an isolated page', async ({ page, context, host }) => {
  await openApp(page, { welcomed: false }, '.');
  await readyForOffline(page);
  host.isCutOff = () => true;
  await context.setOffline(true);
  const warnings = warningsOf(page);
  await page.goto('index.html#/measure');
  await button(page, 'Try the demo').click();
  await measuringBy(page, 'Sheet');
  for (const tap of TOYS) await tapPixel(page, tap);
  await expect(shotCard(page).getByText('Long', { exact: true })).toBeVisible();
  expect([await page.evaluate(() => crossOriginIsolated), warnings]).toEqual([true, []]);
  expect(host.asked.filter((path) => path.endsWith('.weights'))).toHaveLength(1);
});
