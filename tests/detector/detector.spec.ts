import { expect } from '@playwright/test';
import { randomScene } from '../../fixtures/random-scene';
import { loadOutliner } from '../../src/cli/weights';
import { livingAmong, withSecondOpinion } from '../../src/referee/watch/detections';
import { boxOverlap } from '../../src/vision/outline/overlap';
import { button, measuringBy, openApp, tapPixel, test } from '../e2e/support/app';
import { demoToy } from '../e2e/support/scenes';
import { startDetector } from './harness';

const SEEDS = [1, 2, 3, 4, 5, 6];
const FOUND_OVERLAP = 0.5;

const countOn = (things, others) =>
  things.filter(({ box }) => others.some((other) => boxOverlap(box, other.box) >= FOUND_OVERLAP)).length;

test('it boxes toys, takes none for a person or a pet, and its opinion loses none', async ({ page }) => {
  const [detect, network] = await Promise.all([startDetector(page), loadOutliner()]);
  const totals = { things: 0, boxed: 0, foundAlone: 0, foundWithIt: 0, falseAlone: 0, falseWithIt: 0 };
  for (const seed of SEEDS) {
    const { picture, camera, objects } = randomScene(seed, { width: 800, height: 600 });
    const detections = await detect(picture);
    const alone = network.findAll(picture);
    const helped = withSecondOpinion({ ...network, findAll: () => alone }, () => detections, camera).findAll(picture);
    expect(
      livingAmong(
        detections,
        camera,
        objects.map(({ box }) => box),
      ),
    ).toEqual([]);
    totals.things += objects.length;
    totals.boxed += countOn(objects, detections);
    totals.foundAlone += countOn(objects, alone);
    totals.foundWithIt += countOn(objects, helped);
    totals.falseAlone += alone.length - countOn(alone, objects);
    totals.falseWithIt += helped.length - countOn(helped, objects);
  }
  console.table(totals);
  expect(totals.boxed).toBeGreaterThanOrEqual(SEEDS.length);
  expect(totals.foundWithIt).toBeGreaterThanOrEqual(totals.foundAlone);
  expect(totals.falseWithIt - totals.falseAlone).toBeLessThanOrEqual(SEEDS.length / 2);
});

for (const { name, blocked, warnings } of [
  { name: 'the app runs it, from its own files alone', blocked: false, warnings: 0 },
  { name: 'the app finds toys though the model does not load', blocked: true, warnings: 1 },
]) {
  test(name, async ({ page, context, baseURL }) => {
    const [addresses, warned] = [[], []];
    context.on('request', (request) => addresses.push(request.url()));
    page.on('console', (message) => message.text().includes('without the detector') && warned.push(message.text()));
    if (blocked) await context.route('**/*.tflite', (route) => route.abort());
    await openApp(page);
    await button(page, 'Demo').click();
    await measuringBy(page, 'Sheet');
    await tapPixel(page, demoToy('knight').tap);
    await expect.poll(() => page.locator('[data-mark=outline]').count()).toBeGreaterThan(2);
    expect(addresses.filter((address) => address.endsWith('.tflite'))).toHaveLength(1);
    expect(addresses.filter((address) => /^https?:/.test(address) && !address.startsWith(baseURL))).toEqual([]);
    expect(warned).toHaveLength(warnings);
  });
}
