import { expect } from '@playwright/test';
import { handle, placeIn, rest } from '../../fixtures/clip-actions';
import { button, measuringBy, openApp, tapPixel, test, toysOf } from './support/app';
import { inspect, SMALL_PHONE, watchMotion } from './support/inspect';
import { play, plugInPacedCamera, show } from './support/paced-camera';
import { link } from './support/roster';
import { floorPixel } from './support/scenes';
import { CAMERA, FOE, floorWith, foe, HERO, hero, PART } from './support/skirmish';
import { readStored } from './support/stored';
import { wordsIn } from './support/words';

const [MOST_TAPS, MOST_WORDS] = [3, 25];

test.use({ viewport: SMALL_PHONE });

test('a first battle on the camera is talked through, and leaves photographed toys and pictures of the action', async ({
  page,
}) => {
  const start = floorWith(foe(4, 26), hero(-12, 26));
  const struck = floorWith(foe(11, 26), hero(-12, 26), PART);
  const referee = page.getByRole('region', { name: 'The referee' });
  const tap = async (...names) => {
    for (const name of names) await button(page, name).tap();
  };
  const spoken = () => page.evaluate(() => window.phone.spoken);
  await page.addInitScript(() => {
    addEventListener('pointerdown', () => window.taps++, true);
    window.buzzes = [];
    navigator.vibrate = (pattern) => window.buzzes.push(pattern);
  });
  await watchMotion(page);
  await plugInPacedCamera(page, CAMERA);
  await openApp(page, {}, '/#/battle');
  await show(page, { still: start });

  await test.step('each toy is cut out and named, and the sides take names', async () => {
    await tap('My floor');
    await measuringBy(page, 'Sheet');
    await expect(referee).toContainText('Look around!');
    await inspect(page, '86-look-around');
    await tapPixel(page, start.objects[HERO - 1].tap);
    await tap('Blue');
    await tapPixel(page, start.objects[FOE - 1].tap);
    await tap('Figure');
    await expect(page.locator('.unit-token img')).toHaveCount(2);
    await expect(toysOf(page, 'Red')).toHaveAccessibleName(/^[A-Z]/);
    await tap("Players' names and help");
    await page.getByLabel('Name for red').fill('Mia');
    await inspect(page, '87-players');
    await tap('Done', 'Fight!', 'Talk to me', 'Mia');
    await play(page, rest(start, 2));
  });

  await test.step('a tap on the floor spends nothing', async () => {
    await expect(page.locator('.odds')).toHaveText('Medium: 4 in 6');
    await tapPixel(page, floorPixel(start, -24, 2));
    await expect(page.locator('.odds')).toHaveText('Long: 3 in 6');
    await inspect(page, '88-what-if');
    await tap('Never mind');
    await expect(page.getByRole('img', { name: 'Actions left: 3' })).toBeVisible();
  });

  await test.step('the camera sees the part come off, and that is the hit', async () => {
    await page.evaluate(() => (window.taps = 0));
    await tapPixel(page, start.objects[FOE - 1].tap);
    await tap('Rifle');
    await expect.poll(spoken).toContain('Medium range: three, four, five or six!');
    await inspect(page, '89-aim');
    await play(page, [...handle(start, struck, placeIn(start, FOE)), ...rest(struck, 2)]);
    await expect(page.getByRole('img', { name: 'Actions left: 2' })).toBeVisible();
    expect(await page.evaluate(() => window.taps)).toBe(2);
    await expect(page.locator('.part-token img')).toBeVisible();
  });

  await test.step('with real dice an attack takes three taps and 25 words', async () => {
    await page.evaluate(() => (window.taps = 0));
    await toysOf(page, 'Blue').tap();
    await button(page, 'Hit').waitFor();
    const aim = await wordsIn(referee);
    await tap('Hit');
    await expect(referee).toContainText('Slide it 7 cm');
    expect([...aim, ...(await wordsIn(referee))].length).toBeLessThanOrEqual(MOST_WORDS);
    await inspect(page, '90-after-the-hit');
    await tap('Done');
    expect(await page.evaluate(() => window.taps)).toBeLessThanOrEqual(MOST_TAPS);
    // The tests ask for reduced motion.
    expect(await page.evaluate(() => window.buzzes)).toEqual([]);
  });

  await test.step('one tap keeps the toys', async () => {
    await play(page, rest(struck, 2));
    await tap('Menu', 'Blue gave in');
    await play(page, rest(struck, 2));
    await expect.poll(async () => (await readStored(page, 'entry/'))[0]?.scraps.at(-1)?.words).toBe('Mia won!');
    await inspect(page, '91-victory');
    await tap('Keep my toys');
    await link(page, 'In the roster').tap();
    await expect(page.locator('.toy img')).toHaveCount(2);
    const units = await readStored(page, 'unit/');
    expect(units.map(({ looks }) => looks.length)).toEqual([1, 1]);
    const fighters = async () => (await readStored(page, 'entry/'))[0].sides.flatMap((side) => side.fighters);
    await expect
      .poll(async () => (await fighters()).map(({ roster }) => roster).sort())
      .toEqual(units.map(({ id }) => id).sort());
  });

  await test.step('the diary shows the photographs, and one that is dropped leaves the device', async () => {
    const [{ id, scraps }] = await readStored(page, 'entry/');
    const pictureCount = async () => (await readStored(page, 'picture/')).length;
    const before = await pictureCount();
    await page.goto(`/#/diary/entry/${id}`);
    expect(scraps.length).toBeGreaterThanOrEqual(2);
    await expect(page.locator('.scrap img')).toHaveCount(scraps.length);
    await inspect(page, '92-entry');
    await button(page, 'Take this photo out').first().tap();
    await expect.poll(pictureCount).toBe(before - 1);
    await tap('Put it back');
    await expect(page.locator('.scrap img')).toHaveCount(scraps.length);
  });

  await test.step('a portrait can be turned', async () => {
    const [{ id, portrait }] = await readStored(page, 'unit/');
    await page.goto(`/#/roster/unit/${id}`);
    await tap('Turn its picture');
    await expect(page.locator('.likeness img')).toHaveJSProperty('naturalWidth', portrait.height);
  });
});
