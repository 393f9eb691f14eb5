import { expect } from '@playwright/test';
import { handle, placeIn, rest } from '../../fixtures/clip-actions';
import { button, measuringBy, openApp, shotCard, shownGap, tapPixel, test } from './support/app';
import { inspect, SMALL_PHONE, watchMotion } from './support/inspect';
import { play, plugInPacedCamera, show } from './support/paced-camera';
import { floorPixel, trueGap } from './support/scenes';
import { CAMERA, FOE, floorWith, foe, HERO, hero, PART } from './support/skirmish';
import { wordsIn } from './support/words';

const TOLERANCE_CM = 2;
const [MOST_TAPS, MOST_WORDS] = [2, 12];
const FIGURES_REACH_CM = 5;

test.use({ viewport: SMALL_PHONE });

test('a whole turn is played on Measure, each answer in two taps and twelve words', async ({ page }) => {
  const start = floorWith(foe(4, 26), hero(-22, 10));
  const moved = floorWith(foe(4, 26), hero(-18, 26));
  const struck = floorWith(foe(11, 26), hero(-18, 26), PART);
  const fetched = floorWith(foe(21, 12), hero(-18, 26), PART);
  const card = shotCard(page);
  const isNear = async (pattern, trueCm) =>
    expect(Math.abs(Number(pattern.exec(await card.innerText())[1]) - trueCm)).toBeLessThan(TOLERANCE_CM);
  const answer = (title: string, words: string | RegExp, ask: () => Promise<unknown>) =>
    test.step(title, async () => {
      await page.evaluate(() => (window.taps = 0));
      await ask();
      await expect(card).toContainText(words);
      expect(await page.evaluate(() => window.taps)).toBeLessThanOrEqual(MOST_TAPS);
      expect((await wordsIn(card)).length).toBeLessThanOrEqual(MOST_WORDS);
    });
  await page.addInitScript(() => addEventListener('pointerdown', () => window.taps++, true));
  await watchMotion(page);
  await plugInPacedCamera(page, CAMERA);
  await openApp(page);
  await show(page, { still: start });
  await measuringBy(page, 'Sheet');

  await answer('how far to there?', '1 move', async () => {
    await tapPixel(page, start.objects[HERO - 1].tap);
    await tapPixel(page, floorPixel(start, -18, 26));
  });
  await isNear(/(\d+) cm to the ghost/, Math.hypot(4, 16));
  await inspect(page, '80-move');

  await answer('how far did it go?', 'It went', async () => {
    await play(page, [...rest(start, 2), ...handle(start, moved, placeIn(start, HERO)), ...rest(moved, 1)]);
  });
  await isNear(/It went (\d+)/, Math.hypot(4, 16));

  await answer('what hits?', 'Medium', () => tapPixel(page, moved.objects[FOE - 1].tap));
  expect(Math.abs((await shownGap(page)).length - trueGap(moved))).toBeLessThan(TOLERANCE_CM);
  await inspect(page, '81-shot');

  await answer('where does it slide?', 'Slide it 7 cm', async () => {
    for (const name of ['Hit!', 'Rifle']) await button(page, name).tap();
  });
  await inspect(page, '82-hit');
  await answer('is it there?', 'Stop there!', () =>
    play(page, [...handle(moved, struck, placeIn(moved, FOE)), ...rest(struck, 1)]),
  );

  await answer('is the part in reach?', 'to go', async () => {
    await tapPixel(page, struck.objects[FOE - 1].tap);
    await tapPixel(page, struck.objects[2].tap);
  });
  await isNear(/(\d+) cm to go/, trueGap(struck, 0, 2) - FIGURES_REACH_CM);
  await inspect(page, '83-fetch');
  await answer('and now?', 'In reach', () =>
    play(page, [...handle(struck, fetched, placeIn(struck, FOE)), ...rest(fetched, 1)]),
  );
});

test("another game's ranges and a ring are read off the same two taps", async ({ page }) => {
  const scene = floorWith(foe(4, 26), hero(-18, 26));
  const ranges = [
    { name: 'Near', limitCm: 15.24 },
    { name: '<b>Yonder', limitCm: 30.48 },
  ];
  await watchMotion(page);
  await plugInPacedCamera(page, CAMERA);
  await openApp(page, {
    ringCm: 12,
    rangeTable: 'Skirmish',
    rangeTables: [{ name: 'Skirmish', inches: true, fromCentre: true, ranges }],
  });
  await show(page, { still: scene });
  await measuringBy(page, 'Sheet');
  for (const { tap } of scene.objects) await tapPixel(page, tap);
  await expect(shotCard(page).getByRole('heading')).toHaveText('<b>Yonder');
  expect(Math.abs(2.54 * (await shownGap(page)).length - 22)).toBeLessThan(TOLERANCE_CM);
  await button(page, 'Options').tap();
  await inspect(page, '84-options');
  await button(page, 'Change it').tap();
  await page.getByRole('textbox').first().waitFor();
  await inspect(page, '85-ranges');
});
