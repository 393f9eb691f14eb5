import { expect } from '@playwright/test';
import { phoneCamera } from '../../fixtures/scene';
import { tapeDecal } from '../../fixtures/tape';
import { gravityOf } from '../../src/geometry/camera';
import { button, measuringBy, openApp, screenPointOf, shotCard, shownGap, tapPixel, test } from './support/app';
import { fakeGravity, film, leaveAndReturn } from './support/camera';
import { duel, duelWith, trueGap, UPRIGHT } from './support/scenes';

/** Within the unseen far sides of two toys, and well short of the next band. */
const GAP_TOLERANCE_CM = 2.5;

async function expectLongShot(page, scene) {
  await expect(shotCard(page).getByText('Long', { exact: true })).toBeVisible();
  expect(Math.abs((await shownGap(page)).length - trueGap(scene))).toBeLessThan(GAP_TOLERANCE_CM);
}

const savedFocals = (page) => page.evaluate(() => JSON.parse(localStorage['toy-rangefinder/settings']).focals);

test('two taps on the live camera give the true band and the roll, and one tap changes each rule', async ({ page }) => {
  const scene = duel();
  const [figure, tank] = scene.objects;
  film([scene.picture]);
  await openApp(page);
  await measuringBy(page, 'Sheet');

  await tapPixel(page, figure.tap);
  await expect(button(page, 'Aim at this toy: Medium').first()).toBeVisible();
  await expect(button(page, 'Aim at this toy: Long').first()).toBeVisible();
  await expect(page.getByText(/^In reach/).first()).toBeVisible();
  await button(page, 'Freeze').click();
  await expect(page.locator('video')).toHaveCount(0);
  await tapPixel(page, tank.tap);
  await expectLongShot(page, scene);

  const roll = (name) => expect(shotCard(page).getByRole('img', { name })).toBeVisible();
  await roll('Hits on 4 to 6');
  await button(page, 'Scope').click();
  await roll('Hits on 3 to 6');
  const option = async (name) => {
    for (const each of ['Options', name, 'Close']) await button(page, each).click();
  };
  await option('Coins');
  await roll('Hits on either of two heads');
  await button(page, 'Figure').click();
  await expect(shotCard(page)).toContainText('Medium');
  await option('Micro');
  await expect(shotCard(page)).toContainText('Long');
  await option('Inches');
  expect(Math.abs(2.54 * (await shownGap(page)).length - trueGap(scene))).toBeLessThan(GAP_TOLERANCE_CM + 1.3);
});

test('a tape alone, with gravity, gives the true band', async ({ page }) => {
  const camera = phoneCamera({ ...UPRIGHT, width: 1200, height: 1600 });
  const scene = duelWith({ camera, decals: [tapeDecal({ at: { x: 3, y: -2 }, turnRadians: 0.3, lengthCm: 40 })] });
  film([scene.picture]);
  await fakeGravity(page, gravityOf(camera));
  await openApp(page);
  await measuringBy(page, 'Tape, cm');
  await expect(page.locator('[data-mark=ticks]')).toBeAttached();
  await tapPixel(page, scene.objects[0].tap);
  await tapPixel(page, scene.objects[1].tap);
  await expectLongShot(page, scene);
});

test('the marks follow the toys through the background, a step, a turned phone and a new resolution', async ({
  page,
}) => {
  const scene = duel();
  film([scene.picture]);
  await openApp(page);
  await measuringBy(page, 'Sheet');
  await tapPixel(page, scene.objects[0].tap);
  await tapPixel(page, scene.objects[1].tap);
  await expectLongShot(page, scene);

  const view = { ...UPRIGHT, width: 1200, height: 900, azimuthDegrees: 30 };
  const turned = duelWith({ camera: phoneCamera(view) });
  film([turned.picture]);
  await page.setViewportSize({ width: 844, height: 390 });
  await leaveAndReturn(page);
  await expect(page.locator('.picture')).toHaveAttribute('data-width', '1200');
  await expect(async () => {
    const [left, top, right] = turned.objects[1].box;
    const head = await screenPointOf(page, { x: (left + right) / 2, y: top });
    const badge = await button(page, 'Target').boundingBox();
    expect(Math.hypot(badge.x + badge.width / 2 - head.x, badge.y + badge.height - head.y)).toBeLessThan(10);
  }).toPass();
  await expectLongShot(page, scene);
  expect(Object.keys(await savedFocals(page))).toEqual([expect.stringMatching(/1200x900$/)]);

  const coarser = duelWith({ camera: phoneCamera({ ...view, width: 1024, height: 768, focalPx: 900 }) });
  film([coarser.picture]);
  await leaveAndReturn(page);
  await expect.poll(async () => Object.keys(await savedFocals(page))).toHaveLength(2);
  const [learned] = Object.values(await savedFocals(page))[1].views;
  expect(Math.abs(learned.focalPx / 900 - 1)).toBeLessThan(0.05);
  await tapPixel(page, coarser.objects[0].tap);
  await tapPixel(page, coarser.objects[1].tap);
  await expectLongShot(page, coarser);
});

test('a missing camera is named, one that dies is opened again, and one that keeps dying is named', async ({
  page,
}) => {
  await openApp(page);
  await expect(page.getByText('There is no camera here')).toBeVisible();
  film([duel().picture]);
  await page.reload();
  await measuringBy(page, 'Sheet');

  // Both deaths happen inside the page, so that a slow machine cannot put time between them.
  await page.evaluate(async () => {
    const trackNow = () => document.querySelector('video')?.srcObject?.getVideoTracks()[0];
    for (let death = 0; death < 2; death++) {
      while (trackNow()?.readyState !== 'live') await new Promise(requestAnimationFrame);
      const track = trackNow();
      track.stop();
      track.dispatchEvent(new Event('ended'));
    }
  });
  await expect(page.getByText('The camera stopped')).toBeVisible();
  await button(page, 'Try again').click();
  await measuringBy(page, 'Sheet');
});

test.describe('with no permission', () => {
  test.use({ permissions: [] });

  test('a refused camera is named, and works once it is allowed', async ({ page, context }) => {
    film([duel().picture]);
    await openApp(page);
    await expect(page.getByText('The camera is not allowed')).toBeVisible();
    await context.grantPermissions(['camera']);
    await button(page, 'Try again').click();
    await measuringBy(page, 'Sheet');
  });
});
