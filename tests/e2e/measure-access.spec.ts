import { expect, type Locator, type Page } from '@playwright/test';
import { phoneCamera } from '../../fixtures/scene';
import { tapeDecal } from '../../fixtures/tape';
import { gravityOf } from '../../src/geometry/camera';
import { button, measuringBy, openApp, screenPointOf, shotCard, shownGap, tapPixel, test } from './support/app';
import { fakeGravity, film } from './support/camera';
import { duel, duelWith, floorPixel } from './support/scenes';

const MOST_TABS = 40;

async function pressOn(page: Page, target: Locator) {
  await target.waitFor();
  const isFocused = () => target.evaluate((element) => element === document.activeElement);
  for (let tabs = 0; tabs < MOST_TABS && !(await isFocused()); tabs++) await page.keyboard.press('Tab');
  await expect(target).toBeFocused();
  await page.keyboard.press('Enter');
}

async function pointAt(page: Page, pixel) {
  await page.locator('.glass').focus();
  const [goal, box] = [await screenPointOf(page, pixel), await page.locator('.pointer').boundingBox()];
  for (const [awayPx, keys] of [
    [goal.x - box.x - box.width / 2, ['ArrowLeft', 'ArrowRight']],
    [goal.y - box.y - box.height / 2, ['ArrowUp', 'ArrowDown']],
  ]) {
    const [steps, key] = [Math.round(Math.abs(awayPx) / 8), keys[Number(awayPx > 0)]];
    for (let leap = 0; leap < Math.floor(steps / 6); leap++) await page.keyboard.press(`Shift+${key}`);
    for (let step = 0; step < steps % 6; step++) await page.keyboard.press(key);
  }
  await page.keyboard.press('Enter');
}

test('from launch a band takes two taps, the first time too, and all of it works by keyboard', async ({ page }) => {
  const scene = duel();
  film([scene.picture]);
  await page.addInitScript(() => {
    window.taps = 0;
    addEventListener('pointerdown', () => window.taps++, true);
  });
  const taps = () => page.evaluate(() => window.taps);
  await page.goto('/');
  await button(page, 'My toys').tap();
  await measuringBy(page, 'Sheet');
  await tapPixel(page, scene.objects[0].tap);
  await expect(button(page, 'Aim at this toy: Long').first()).toBeVisible();
  expect(await taps()).toBe(2);

  await test.step('bands differ by word and by shape', async () => {
    // Finds appear one by one.
    await expect(button(page, /^Aim at this toy: Medium/).first()).toBeVisible();
    const looks = await page
      .locator('.marks .band')
      .evaluateAll((bands) =>
        bands.map((band) => [
          band.dataset.band,
          band.textContent.replace('?', ''),
          band.querySelector('path').getAttribute('d'),
        ]),
      );
    const [bands, words, shapes] = [0, 1, 2].map((cue) => new Set(looks.map((look) => look[cue])).size);
    expect(bands).toBeGreaterThan(1);
    expect([words, shapes]).toEqual([bands, bands]);
  });

  await page.reload();
  await measuringBy(page, 'Sheet');
  await tapPixel(page, scene.objects[0].tap);
  await tapPixel(page, scene.objects[1].tap);
  await expect(shotCard(page).getByText('Long', { exact: true })).toBeVisible();
  await expect(shotCard(page)).toHaveAttribute('aria-live', 'polite');
  expect(await taps()).toBe(2);

  await test.step('the night is dark, and nothing moves for those who ask for stillness', async () => {
    const brightness = () =>
      shotCard(page).evaluate((card) => Math.max(...getComputedStyle(card).backgroundColor.match(/\d+/g)));
    const popping = () => page.locator('.answer').evaluate((answer) => getComputedStyle(answer).animationDuration);
    expect([await brightness(), await popping()]).toEqual([255, '0s']);
    await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'no-preference' });
    expect(await brightness()).toBeLessThan(128);
    expect(await popping()).not.toBe('0s');
  });

  await test.step('toys are chosen from a list, and a sheet gives the focus back', async () => {
    await pressOn(page, button(page, 'Start again'));
    await pressOn(page, button(page, 'Find the toys'));
    await expect(page.getByRole('status').filter({ hasText: /I found \d toys/ })).toBeVisible();
    await pressOn(page, button(page, 'Wake this toy: figure, middle left'));
    await expect(page.locator('.glass')).toBeFocused();
    await pressOn(page, button(page, 'Aim at this toy: Long').first());
    await expect(shotCard(page).getByText('Long', { exact: true })).toBeVisible();
    await pressOn(page, button(page, 'Target'));
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(button(page, 'Target')).toBeFocused();
  });

  await test.step("a page's corners and two spots are tapped with the pointer", async () => {
    await pressOn(page, button(page, /^Measuring by/));
    await pressOn(page, button(page, 'A blank page'));
    await expect(page.getByText('Tap the 4 corners')).toBeVisible();
    for (const [x, y] of [
      [-1, -1],
      [-1, 1],
      [1, 1],
      [1, -1],
    ])
      await pointAt(page, floorPixel(scene, 10.5 * x, 14.85 * y));
    await pressOn(page, button(page, 'Next'));
    await pressOn(page, button(page, 'A4'));
    await measuringBy(page, 'Page');
    await pointAt(page, floorPixel(scene, -12, -10));
    await expect(shotCard(page)).toContainText('Now tap its target');
    await pointAt(page, floorPixel(scene, 12, -10));
    expect(Math.abs((await shownGap(page)).length - 24)).toBeLessThan(3);
  });
  expect(await taps()).toBe(2);
});

test('a tape that could be in either unit is asked about, and the answer is believed', async ({ page }) => {
  const camera = phoneCamera({ width: 960, height: 540, focalPx: 770, distanceCm: 42 });
  const decals = [tapeDecal({ widthCm: 1.3, smallTicks: false, lengthCm: 36 })];
  const scene = duelWith({ camera, decals, floor: () => [110, 92, 80], items: [] });
  film([scene.picture]);
  await fakeGravity(page, gravityOf(camera));
  await openApp(page);
  await expect(page.getByText('Is the tape in centimetres or inches?')).toBeVisible();
  await button(page, 'Centimetres').tap();
  await measuringBy(page, 'Tape, cm');
  for (const xCm of [-10, 10]) await tapPixel(page, floorPixel(scene, xCm, 5));
  expect(Math.abs((await shownGap(page)).length - 20)).toBeLessThan(1);
});
