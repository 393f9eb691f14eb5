import { test as base, expect, type Page } from '@playwright/test';
import type { Scene } from '../../../fixtures/scene';
import type { Settings } from '../../../src/app/settings';
import { toSharp } from '../../../src/cli/picture';
import type { Vec2 } from '../../../src/geometry/units';
import { unplugCamera } from './camera';
import { touchPixel } from './touch';
import { watch } from './watchdog';

export { screenPointOf } from './touch';

/** Runs in the page. The app seeds each of its dice with one random number, and draws several for an id. */
function seedDice(): void {
  const random = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => (array.length === 1 ? array.fill(7) : random(array));
}

/** Each test starts with seeded dice and no camera. It fails if the page throws, or it or a worker breaks the security policy. */
export const test = base.extend({
  watchdog: [
    async ({ context }, use) => {
      const watchdog = await watch(context);
      await use(watchdog);
      expect(watchdog.violations).toEqual([]);
    },
    { auto: true },
  ],
  page: async ({ page }, use) => {
    const thrown: Error[] = [];
    page.on('pageerror', (error) => thrown.push(error));
    unplugCamera();
    await page.addInitScript(seedDice);
    await use(page);
    expect(thrown).toEqual([]);
  },
});

/** Opens the app as someone who has seen the welcome and checked the sheet's ruler. */
export async function openApp(page: Page, settings: Partial<Settings> = {}, address = '/'): Promise<void> {
  await page.addInitScript(
    (initial) => {
      if (!localStorage.getItem('toy-rangefinder/settings')) localStorage.setItem('toy-rangefinder/settings', initial);
    },
    JSON.stringify({ welcomed: true, printScale: 1, ...settings }),
  );
  await page.goto(address);
}

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

export const measuringBy = (page: Page, reference: string | RegExp) =>
  expect(button(page, /^Measuring by/)).toHaveText(reference);

/** Touches a pixel of the picture, and waits for the answer. */
export async function tapPixel(page: Page, pixel: Vec2): Promise<void> {
  await touchPixel(page, pixel);
  await expect(page.getByRole('progressbar', { name: 'Outlining' })).toHaveCount(0);
}

export async function choosePhoto(page: Page, name: string, buffer: Buffer): Promise<void> {
  await page
    .locator('.over-floor')
    .getByRole('button', { name: /^Photo( or demo)?$/ })
    .click();
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'A photo').click();
  await (await chooser).setFiles({ name, mimeType: 'application/octet-stream', buffer });
}

export const shotCard = (page: Page) => page.getByRole('region', { name: 'The shot' });

/** The gap on the screen, in the unit that it is shown in. */
export async function shownGap(page: Page): Promise<{ length: number; plusMinus: number }> {
  const [length, plusMinus] = (await shotCard(page).locator('.gap').innerText()).match(/[\d.]+/g).map(Number);
  return { length, plusMinus };
}

/** Opens a scene as a photo, and waits until it is measured by `reference`. */
export async function openScene(page: Page, { picture }: Scene, reference: string | RegExp = 'Sheet'): Promise<void> {
  await choosePhoto(page, 'floor.jpg', await toSharp(picture).jpeg({ quality: 95 }).toBuffer());
  await measuringBy(page, reference);
}

/** The tokens of a side's toys, whatever silly names they were given. */
export const toysOf = (page: Page, side: string) => page.locator(`.unit-token[aria-description^="${side}"]`);
