import { expect } from '@playwright/test';
import { carry, rest } from '../../fixtures/clip-actions';
import { randomScene } from '../../fixtures/random-scene';
import { phoneCamera } from '../../fixtures/scene';
import { boxIoU } from '../../src/vision/segment/overlap';
import { livingAmong } from '../../src/vision/track/detect/people';
import { button, measuringBy, openApp, tapPixel, test } from '../e2e/support/app';
import { play, plugInPacedCamera, show } from '../e2e/support/paced-camera';
import { duelWith } from '../e2e/support/scenes';
import { startDetector } from './harness';

const SEEDS = [1, 2, 3, 4, 5, 6];
const FOUND_OVERLAP = 0.5;

const countOn = (things, others) =>
  things.filter(({ box }) => others.some((other) => boxIoU(box, other.box) >= FOUND_OVERLAP)).length;

test('it boxes toys, and takes none for a person or a pet', async ({ page }) => {
  const detect = await startDetector(page);
  let boxed = 0;
  for (const seed of SEEDS) {
    const { picture, camera, objects } = randomScene(seed, { width: 800, height: 600 });
    const detections = await detect(picture);
    const toys = objects.map(({ box }) => box);
    expect(livingAmong(detections, camera, toys)).toEqual([]);
    boxed += countOn(objects, detections);
  }
  expect(boxed).toBeGreaterThanOrEqual(SEEDS.length);
});

for (const { name, blocked, warnings } of [
  { name: 'the app runs it, from its own files alone', blocked: false, warnings: 0 },
  { name: 'the app follows toys though the model does not load', blocked: true, warnings: 1 },
]) {
  test(name, async ({ page, context, baseURL }) => {
    const [addresses, warned] = [[], []];
    context.on('request', (request) => addresses.push(request.url()));
    page.on('console', (message) => message.text().includes('without the detector') && warned.push(message.text()));
    if (blocked) await context.route('**/*.tflite', (route) => route.abort());
    const camera = phoneCamera({
      width: 800,
      height: 880,
      distanceCm: 66,
      elevationDegrees: 58,
      target: { x: 0, y: 12 },
      focalPx: 660,
    });
    const figure = (x, y, seed) => ({ design: 'minifigure', at: { x, y }, seed, scale: 1.4 });
    const [start, lifted, moved] = [[figure(-22, 10, 1)], [], [figure(-18, 26, 1)]].map((heroes) =>
      duelWith({ camera, items: [figure(4, 26, 7), ...heroes] }),
    );
    await plugInPacedCamera(page, camera);
    await openApp(page, { battleCamera: true }, '/#/battle');
    await show(page, { still: start });
    await button(page, 'My floor').tap();
    await measuringBy(page, 'Sheet');
    await tapPixel(page, start.objects[1].tap);
    await button(page, 'Blue').tap();
    await tapPixel(page, start.objects[0].tap);
    for (const name of ['Fight!', 'Red']) await button(page, name).tap();
    await play(page, [...rest(start, 4), ...carry(2, start, lifted, moved, 3), ...rest(moved, 4)]);
    await expect(page.getByRole('region', { name: 'The referee' })).toContainText(/moved \d+ cm/);
    await expect.poll(() => warned.length).toBe(warnings);
    expect(addresses.filter((address) => address.endsWith('.tflite'))).toHaveLength(1);
    expect(addresses.filter((address) => /^https?:/.test(address) && !address.startsWith(baseURL))).toEqual([]);
  });
}
