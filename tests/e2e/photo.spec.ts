import { expect } from '@playwright/test';
import sharp from 'sharp';
import { bodyOf } from '../../fixtures/items';
import { phoneCamera } from '../../fixtures/scene';
import { toSharp } from '../../src/cli/picture';
import { heicOf } from '../support/heic';
import {
  button,
  choosePhoto,
  measuringBy,
  openApp,
  openScene,
  screenPointOf,
  shotCard,
  shownGap,
  tapPixel,
  test,
  toysOf,
} from './support/app';
import { DUEL, duel, duelWith, floorPixel, measureFloor, trueGap, UPRIGHT } from './support/scenes';

const jpegStored = (orientation, turn) => (picture) => turn(picture).withMetadata({ orientation }).jpeg().toBuffer();

const FORMATS = {
  'turned.jpg': jpegStored(6, (picture) => picture.rotate(270)),
  'upside-down.jpg': jpegStored(3, (picture) => picture.rotate(180)),
  'mirrored.jpg': jpegStored(2, (picture) => picture.flop()),
  'floor.png': (picture) => picture.png().toBuffer(),
  'floor.webp': (picture) => picture.webp({ effort: 0 }).toBuffer(),
  'floor.avif': (picture) => picture.avif({ effort: 0 }).toBuffer(),
  'floor.heic': async (picture, width, height) => heicOf(await picture.png().toBuffer(), width, height),
};

test('every format opens upright, with its sheet found where it lies', async ({ page }) => {
  const scene = duel();
  await openApp(page);
  for (const [index, [name, encode]] of Object.entries(FORMATS).entries()) {
    // Each has a size of its own, by which it is known on the screen.
    const [width, height] = [3, 4].map((side) => side * (160 + 8 * index));
    const resized = sharp(await toSharp(scene.picture).resize(width, height).png({ compressionLevel: 0 }).toBuffer());
    await choosePhoto(page, name, await encode(resized, width, height));
    await expect(page.locator('.picture'), name).toHaveAttribute('data-width', String(width));
    await measuringBy(page, 'Sheet');
    const { x, y } = floorPixel(scene, -10.5, -14.85);
    const shrink = width / scene.picture.width;
    const corner = await screenPointOf(page, { x: x * shrink, y: y * shrink });
    const drawn = await page.locator('[data-mark=reference] path').last().boundingBox();
    expect(Math.hypot(drawn.x - corner.x, drawn.y + drawn.height - corner.y), name).toBeLessThan(12);
  }
});

test('a bad file is refused with its cause, and the shot on the screen stays', async ({ page }) => {
  const scene = duel();
  await openApp(page);
  await openScene(page, scene);
  await measureFloor(page, scene);
  const before = await shownGap(page);

  const jpeg = await toSharp(scene.picture).jpeg().toBuffer();
  const avif = await toSharp(scene.picture).resize(200).avif({ effort: 0 }).toBuffer();
  const giant = await toSharp(scene.picture).resize(8).png().toBuffer();
  giant.writeUInt32BE(20_000, 16);
  giant.writeUInt32BE(10_000, 20);
  for (const [name, bytes, cause] of [
    ['empty.jpg', Buffer.alloc(0), 'is empty'],
    ['half.jpg', jpeg.subarray(0, jpeg.length / 2), 'is cut off'],
    ['half.avif', avif.subarray(0, avif.length - 200), 'is cut off'],
    ['<b>notes.jpg', Buffer.from('Dear diary'), 'is not a picture'],
    ['giant.png', giant, 'has 200 megapixels'],
  ]) {
    await choosePhoto(page, name, bytes);
    await expect(page.getByRole('alert')).toContainText(`${name} ${cause}`);
  }
  expect(await shownGap(page)).toEqual(before);
});

test('a zoomed picture measures the same, a dragged point moves, and a limit is too close to call', async ({
  page,
}) => {
  const scene = duel();
  await openApp(page);
  await openScene(page, scene);
  const unzoomed = await page.locator('.picture').boundingBox();
  await button(page, 'Zoom in').click();
  expect((await page.locator('.picture').boundingBox()).width).toBeGreaterThan(1.5 * unzoomed.width);
  await tapPixel(page, floorPixel(scene, 0, 30));
  await tapPixel(page, floorPixel(scene, 0, 0));
  expect((await shownGap(page)).length).toBeCloseTo(30, 0);
  // Either tap may have missed a toy, so the band is unsure until both are answered for.
  for (const _ of ['shooter', 'target']) {
    await expect(shotCard(page)).toContainText('Long?');
    await button(page, 'The floor').click();
  }
  await expect(shotCard(page).getByText('Long', { exact: true })).toBeVisible();

  const [from, to] = await Promise.all([0, 5].map((yCm) => screenPointOf(page, floorPixel(scene, 0, yCm))));
  const badge = await button(page, 'Target').boundingBox();
  await page.mouse.move(badge.x + 20, badge.y + 20);
  await page.mouse.down();
  await page.mouse.move(badge.x + 20 + to.x - from.x, badge.y + 20 + to.y - from.y, { steps: 4 });
  await page.mouse.up();
  await expect(shotCard(page)).toContainText('Too close to call');
  await expect(shotCard(page)).toContainText(/Medium\?.*Long\?/);
  await expect(page.getByRole('status')).not.toContainText('Step');
});

test('a tap above the horizon is refused', async ({ page }) => {
  const scene = duelWith({ camera: phoneCamera({ ...UPRIGHT, elevationDegrees: 22, distanceCm: 60 }), items: [] });
  await openApp(page);
  await openScene(page, scene);
  await tapPixel(page, { x: 560, y: 150 });
  await expect(page.getByRole('alert')).toContainText('above the horizon');
  await expect(shotCard(page)).toContainText('Tap a toy');
});

test('one more tap mends an outline, and the mend stays through a drag, a new shot and a battle', async ({ page }) => {
  const scene = duel();
  const [figure, tank, horse] = scene.objects;
  await openApp(page);
  await openScene(page, scene);
  await tapPixel(page, tank.tap);
  await tapPixel(page, figure.tap);
  const outlineHeight = async () => (await page.locator('[data-mark=outline] path').last().boundingBox()).height;
  const before = await outlineHeight();
  await button(page, 'Target').click();
  await button(page, 'Mend its outline').click();
  await expect(page.getByText('Tap a missing piece')).toBeVisible();
  await tapPixel(page, scene.objects[3].tap);
  expect(await outlineHeight()).toBeGreaterThan(1.4 * before);
  await button(page, 'Done').click();
  await tapPixel(page, horse.tap);
  await expect(shotCard(page)).toContainText('Now tap its target');
  await tapPixel(page, figure.tap);
  expect(await outlineHeight()).toBeGreaterThan(1.4 * before);

  const mended = await shownGap(page);
  await button(page, 'Target').dragTo(page.locator('.glass'), { targetPosition: { x: 200, y: 400 } });
  expect(await shownGap(page)).not.toEqual(mended);
  await button(page, 'Target').click();
  await button(page, 'On a hill').click();
  await button(page, 'The floor 0 cm').click();
  expect(await shownGap(page)).toEqual(mended);

  // The brick is part of the figure now, so a tap on either is a tap on one toy.
  await page.getByRole('link', { name: 'Battle', exact: true }).tap();
  await button(page, 'My floor').tap();
  for (const { tap } of [scene.objects[3], figure]) await tapPixel(page, tap);
  await expect(toysOf(page, 'Red')).toHaveCount(1);
});

test('in the set-up, a tap on the missed piece of a toy mends it, and enlists no second one', async ({ page }) => {
  const scene = duel();
  const [left, top, right, bottom] = scene.objects[0].box;
  const [near, far] = [0.55, 0.15].map((share) => ({ x: (left + right) / 2, y: top + share * (bottom - top) }));
  const coversFar = async () =>
    page
      .locator('[data-mark=outline] path')
      .last()
      .evaluate(
        (path, { x, y }) => path.isPointInFill(new DOMPoint(x, y).matrixTransform(path.getScreenCTM().inverse())),
        await screenPointOf(page, far),
      );
  await openApp(page);
  await openScene(page, scene);
  await tapPixel(page, near);
  expect(await coversFar()).toBe(true);
  await button(page, 'Shooter').click();
  await button(page, 'Mend its outline').click();
  await tapPixel(page, far);
  expect(await coversFar()).toBe(false);
  await button(page, 'Done').click();

  await page.getByRole('link', { name: 'Battle', exact: true }).tap();
  await button(page, 'My floor').tap();
  for (const pixel of [near, far]) await tapPixel(page, pixel);
  await expect(toysOf(page, 'Red')).toHaveCount(1);
  await page.getByRole('link', { name: 'Measure', exact: true }).tap();
  expect(await coversFar()).toBe(true);
});

test('a toy on a cushion has no sure band until its height is told, and is asked about once', async ({ page }) => {
  const hill = { design: 'cushion', at: { x: 8, y: 36 }, seed: 1 } as const;
  const heightCm = bodyOf(hill).heightCm;
  const scene = duelWith({ items: [DUEL[0], { ...DUEL[0], seed: 7, at: hill.at, baseCm: heightCm }, hill] });
  await openApp(page);
  await openScene(page, scene);
  await tapPixel(page, scene.objects[0].tap);
  await tapPixel(page, scene.objects[1].tap);
  await expect(page.getByRole('dialog', { name: 'What is it standing on?' })).toBeVisible();
  await button(page, 'Close').click();
  await expect(shotCard(page)).toContainText('?');

  await button(page, 'How high?').click();
  await page.getByLabel('Or type its height').fill('150');
  await button(page, 'OK').click();
  await expect(page.getByRole('alert')).toContainText('Check the unit');
  await page.getByLabel('Or type its height').fill(heightCm.toFixed(1).replace('.', ','));
  await button(page, 'OK').click();
  await expect(shotCard(page).getByText('Long', { exact: true })).toBeVisible();
  expect(Math.abs((await shownGap(page)).length - trueGap(scene))).toBeLessThan(2.5);

  await tapPixel(page, scene.objects[1].tap);
  await tapPixel(page, scene.objects[0].tap);
  await expect(shotCard(page).getByText('Long', { exact: true })).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await page.getByRole('link', { name: 'Battle', exact: true }).tap();
  await button(page, 'My floor').tap();
  await tapPixel(page, scene.objects[1].tap);
  await expect(toysOf(page, 'Red')).toHaveCount(1);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
