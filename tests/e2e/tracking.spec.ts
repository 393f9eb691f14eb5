import { expect } from '@playwright/test';
import { carry, handle, placeIn, rest } from '../../fixtures/clip-actions';
import { makeFloor } from '../../fixtures/floors';
import { phoneCamera } from '../../fixtures/scene';
import { button, measuringBy, openApp, shotCard, shownGap, tapPixel, test, toysOf } from './support/app';
import { inspect, SMALL_PHONE, watchMotion } from './support/inspect';
import { play, plugInPacedCamera, show } from './support/paced-camera';
import { duelWith, floorPixel, trueGap } from './support/scenes';
import { CAMERA, FOE, floorWith, foe, HERO, hero, PART } from './support/skirmish';

/** What the camera may be out by on a length between two toys that it has seen from one side. */
const TOLERANCE_CM = 2;

const HALF_A_FIGURE_CM = 1.2;

test('a filmed move is spent, a filmed part is pinned, and it can be picked up only within reach', async ({ page }) => {
  const start = floorWith(foe(4, 26), hero(-22, 10));
  const lifted = floorWith(foe(4, 26));
  const moved = floorWith(foe(4, 26), hero(-18, 26));
  const struck = floorWith(foe(11, 26), hero(-18, 26), PART);
  const fetched = floorWith(foe(21, 12), hero(-18, 26), PART);
  const referee = page.getByRole('region', { name: 'The referee' });
  const tap = (name) => button(page, name).tap();
  const numberIn = async (locator, pattern) => Number(pattern.exec(await locator.innerText())[1]);
  const spoken = () => page.evaluate(() => window.phone.spoken.join(' '));
  await watchMotion(page);
  await plugInPacedCamera(page, CAMERA);
  await openApp(page, { battleCamera: true, speak: true }, '/#/battle');
  await show(page, { still: start });

  await test.step('each toy is tapped once', async () => {
    await tap('My floor');
    await measuringBy(page, 'Sheet');
    await expect(page.locator('[data-mark=glimpsed]')).toBeAttached();
    await tapPixel(page, start.objects[HERO - 1].tap);
    await tap('Blue');
    await tapPixel(page, start.objects[FOE - 1].tap);
    await tap('Fight!');
    await tap('Red');
    await play(page, rest(start, 2));
    expect(await page.evaluate(() => window.phone.awake)).toBe(true);
  });

  await test.step('carrying the active toy counts down, and spends an action', async () => {
    const takes = carry(HERO, start, lifted, moved);
    await play(page, takes.slice(0, 2));
    await expect(page.getByText('Waiting for a clear view')).toBeVisible();
    await play(page, takes.slice(2, -3));
    await expect(page.getByRole('timer')).toContainText(/^\d+ cm left/);
    await expect.poll(spoken).toMatch(/\d+ centimetres left/);
    await play(page, [...takes.slice(-3), ...rest(moved, 1)]);
    await expect(referee).toContainText(/moved \d+ cm/);
    expect(Math.abs((await numberIn(referee, /moved (\d+)/)) - Math.hypot(4, 16))).toBeLessThan(TOLERANCE_CM);
    await expect(page.getByRole('img', { name: 'Actions left: 2' })).toBeVisible();
  });

  await test.step('after a hit, the slide is checked and the part is pinned by name', async () => {
    await toysOf(page, 'Blue').tap();
    await tap('Rifle');
    await tap('Rolled 6');
    await tap('Rolled 1');
    await tap(/^(Weapon|Cannon)$/);
    await expect(referee).toContainText('Slide it 7 cm');
    await tap('Done');
    await toysOf(page, 'Blue').tap();
    await expect(page.getByText(/still has 7 cm to slide/)).toBeVisible();
    expect(Math.abs((await numberIn(button(page, /^Distance/), /(\d+)/)) - trueGap(moved))).toBeLessThan(TOLERANCE_CM);
    await inspect(page, '73-not-slid-yet');
    await tap('Never mind');
    await play(page, [...handle(moved, struck, placeIn(moved, FOE)), ...rest(struck, 1)]);
    await expect(button(page, /^Mend: /)).toHaveText('weapon');
    await expect.poll(spoken).toContain('Good slide!');
  });

  await test.step('the part is out of reach where it really lies', async () => {
    await tap('Rest');
    await expect(page.locator('.banner')).toContainText("Blue's turn");
    await tap('Where is my weapon?');
    const answer = page.getByText(/weapon lies \d+ cm from/);
    expect(Math.abs((await numberIn(answer, /lies (\d+)/)) - Math.hypot(11, 18) + HALF_A_FIGURE_CM)).toBeLessThan(
      TOLERANCE_CM,
    );
    await expect(referee).not.toContainText('A part is in reach');
    await tap('loose weapon');
    await expect(referee).toContainText('Too far to pick up');
    await expect(button(page, 'Roll for me')).toHaveCount(0);
    await tap('Never mind');
  });

  await test.step('once the toy has been carried to it, it can be picked up', async () => {
    await play(page, [...handle(struck, fetched, placeIn(struck, FOE)), ...rest(fetched, 1)]);
    await expect(referee).toContainText('A part is in reach');
  });

  await test.step('two taps say that it is no part, and two more where it is', async () => {
    await tap(/^Mend: /);
    await tap('That is no part');
    await expect(referee).not.toContainText('A part is in reach');
    await tap(/^Mend: /);
    await tapPixel(page, floorPixel(fetched, PART.at.x, PART.at.y));
    await expect(referee).toContainText('A part is in reach');
    await tap('loose weapon');
    await tap('Rolled 6');
    await expect(referee).toContainText('Put the weapon back');
  });
});

test('twins that were moved unseen are asked about, between actions', async ({ page }) => {
  const start = floorWith(foe(4, 26), hero(-22, 10), hero(-18, 28));
  const shuffled = floorWith(foe(4, 26), hero(20, 8), hero(22, 28));
  const referee = page.getByRole('region', { name: 'The referee' });
  const ring = page.locator('[data-mark=part-spot]');
  const tap = (name) => button(page, name).tap();
  await page.setViewportSize(SMALL_PHONE);
  await watchMotion(page);
  await plugInPacedCamera(page, CAMERA);
  await openApp(page, { battleCamera: true, speak: true }, '/#/battle');
  await show(page, { still: start });
  await tap('My floor');
  await measuringBy(page, 'Sheet');
  for (const twin of start.objects.slice(1)) await tapPixel(page, twin.tap);
  await tap('Blue');
  await tapPixel(page, start.objects[FOE - 1].tap);
  await tap('Fight!');
  await tap('Red');
  const [twin, otherTwin] = await toysOf(page, 'Red').evaluateAll((tokens) => tokens.map((token) => token.ariaLabel));
  await play(page, [...rest(start, 2), ...rest(shuffled, 2)]);

  await test.step('the card offers both, and is said aloud', async () => {
    const either = new RegExp(`${twin}|${otherTwin}`);
    await expect(referee.getByRole('button')).toHaveText([either, either, 'Nobody']);
    await expect(ring).toHaveCount(1);
    expect(await page.evaluate(() => window.phone.spoken)).toContain('Who is in the ring?');
    await inspect(page, '70-who-is-in-the-ring');
  });

  await test.step('an attack puts the card and its ring away', async () => {
    await tap(twin);
    await toysOf(page, 'Blue').tap();
    await expect(referee).not.toContainText('Who is in the ring?');
    await expect(ring).toHaveCount(0);
    await tap('Never mind');
  });

  await test.step('one answer settles both, and the toy that was named wears its name', async () => {
    await tap(`It is ${twin}`);
    await expect(referee).toContainText(`${twin} moved`);
    await expect(ring).toHaveCount(0);
    await expect(button(page, `That is not ${twin}`)).toBeVisible();
    await inspect(page, '71-answered');
  });
});

test('on Measure the reading follows a toy that is moved, says when it has gone, and is dropped on another floor', async ({
  page,
}) => {
  const [start, lifted, moved] = [[hero(-22, 10)], [], [hero(-12, 26)]].map((heroes) =>
    floorWith(foe(4, 26), ...heroes),
  );
  const isNear = (scene) => async () => Math.abs((await shownGap(page)).length - trueGap(scene)) < TOLERANCE_CM;
  await watchMotion(page);
  await plugInPacedCamera(page, CAMERA);
  await openApp(page);
  await show(page, { still: start });
  await measuringBy(page, 'Sheet');
  for (const { tap } of start.objects) await tapPixel(page, tap);
  await expect.poll(isNear(start)).toBe(true);

  await play(page, [...rest(start, 2), ...handle(start, lifted, placeIn(start, HERO)), ...rest(lifted, 1)]);
  await expect(page.getByText('The target has gone')).toBeVisible();
  await expect(shotCard(page)).not.toContainText('cm');
  await inspect(page, '72-the-target-has-gone');

  await play(page, [...handle(lifted, moved, placeIn(moved, HERO)), ...rest(moved, 1)]);
  await expect(shotCard(page).getByText('Medium', { exact: true })).toBeVisible();
  await expect.poll(isNear(moved)).toBe(true);

  const camera = phoneCamera({ width: 800, height: 880, distanceCm: 75, elevationDegrees: 50, azimuthDegrees: 60 });
  await play(page, [
    { still: moved, gain: [0, 0, 0] },
    { still: duelWith({ camera, items: [], floor: makeFloor('carpet', 4) }) },
  ]);
  await expect(shotCard(page)).toContainText('Tap a toy to wake it');
});
