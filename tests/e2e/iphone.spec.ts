// Against stand-ins that behave as iOS is documented to.
import { expect, type Page } from '@playwright/test';
import { opened, unit } from '../combat/campaign/war';
import { button, measuringBy, openApp, test } from './support/app';
import { film } from './support/camera';
import { inspect, watchMotion } from './support/inspect';
import { link } from './support/roster';
import { duel } from './support/scenes';
import { storeUnits } from './support/stored';

/** Runs in the page: an installed app on iOS 17, whose share sheet ends in each of `outcomes` in turn. */
function installedOnIphone(outcomes: string[]) {
  Object.assign(window, { shared: [], opened: [] });
  const share = async ({ files }) => {
    const outcome = outcomes.shift();
    if (outcome !== 'shared') throw new DOMException('No.', outcome);
    window.shared.push(...files.map(({ name }) => name));
  };
  Object.assign(navigator, { standalone: true, share, canShare: () => true });
  Object.defineProperty(navigator, 'userAgent', { value: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X)' });
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = (wanted) => {
    window.opened.push(window.event?.type ?? 'by itself');
    return open(wanted);
  };
}

const backedUpAt = (page: Page) =>
  page.evaluate(() => JSON.parse(localStorage['toy-rangefinder/backups'] ?? '{}').backedUpAt ?? null);

test.beforeEach(({ page }) => watchMotion(page));

test('files are shared and not downloaded, and a backup counts only once that has been done', async ({ page }) => {
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await page.addInitScript(installedOnIphone, ['AbortError', 'NotAllowedError', 'shared', 'shared']);
  await openApp(page, {}, '/#/backup');
  await expect(page.getByText('nothing to pack')).toBeVisible();
  await storeUnits(page, [unit('k1')]);
  await page.reload();
  await button(page, 'Save a backup').tap();
  await expect(page.getByRole('alert')).toContainText('No backup was saved');
  await button(page, 'Save a backup').tap();
  await expect(button(page, 'Save or send it')).toBeVisible();
  await inspect(page, 'share-prompt');
  expect(await backedUpAt(page)).toBeNull();
  await button(page, 'Save or send it').tap();
  await expect(page.getByText(/Packed!.*where you sent it/)).toBeVisible();
  expect(await backedUpAt(page)).not.toBeNull();

  await page.goto('/#/rules');
  await page.getByRole('button', { name: 'Get the A4 page' }).tap();
  await expect
    .poll(() => page.evaluate(() => shared))
    .toEqual([expect.stringMatching(/\.zip$/), 'toy-battle-reference.pdf']);
  expect(downloads).toEqual([]);
});

test('the camera outlasts a visit to another tab, a tap reopens it after a minute, and a lock that does nothing is owned up to', async ({
  page,
}) => {
  const setHidden = (value, laterMs = 0) =>
    page.evaluate(
      ([state, by]) => {
        const { now } = Date;
        Date.now = () => now() + by;
        Object.defineProperty(document, 'visibilityState', { value: state, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      },
      [value, laterMs],
    );
  film([duel().picture]);
  await page.addInitScript(installedOnIphone, []);
  await openApp(page);
  await measuringBy(page, 'Sheet');
  const track = await page.locator('video').evaluateHandle((video) => video.srcObject.getVideoTracks()[0]);
  await link(page, 'Diary').tap();
  await expect.poll(() => track.evaluate(({ enabled, readyState }) => [enabled, readyState])).toEqual([false, 'live']);
  await link(page, 'Measure').tap();
  await measuringBy(page, 'Sheet');
  expect(await page.evaluate(() => opened)).toHaveLength(1);

  await setHidden('hidden');
  await setHidden('visible', 70_000);
  await button(page, 'Wake it').tap();
  await measuringBy(page, 'Sheet');
  expect(await page.evaluate(() => opened.slice(1))).toEqual(['click']);

  await link(page, 'Battle').tap();
  await button(page, 'My floor').tap();
  await expect(page.getByText('I cannot keep this phone awake')).toBeVisible();
  await inspect(page, 'stay-awake');
});

test('where SIMD gets its sums wrong, the networks start again without it', async ({ page, context }) => {
  const builds = [];
  // The fault cannot be planted in the engine, so the first weights to arrive are spoilt instead.
  await context.route('**/tfjs-backend-wasm*.wasm', (route) => {
    builds.push(route.request().url().includes('simd') ? 'simd' : 'plain');
    return route.continue();
  });
  await context.route(
    '**/outliner-*.bin',
    async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: (await response.body()).fill(0, 0, 600) });
    },
    { times: 1 },
  );
  film([duel().picture]);
  await openApp(page);
  await measuringBy(page, 'Sheet');
  expect(builds.slice(0, 2)).toEqual(['simd', 'plain']);
});
