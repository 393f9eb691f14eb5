import { expect, type Page } from '@playwright/test';
import { makeFloor } from '../../fixtures/floors';
import type { Item } from '../../fixtures/items';
import { PHONE_FINISH } from '../../fixtures/render/finish';
import { toSharp } from '../../src/cli/picture';
import { newRosterUnit } from '../../src/combat/campaign/roster';
import { lookOfPortrait } from '../../src/vision/recognise/look';
import { truePortrait } from '../support/portraits';
import { button, measuringBy, openApp, tapPixel, test } from './support/app';
import { film, leaveAndReturn } from './support/camera';
import { press } from './support/keyboard';
import { duelWith } from './support/scenes';
import { storedIn, storeUnits } from './support/stored';

const MOST_ATTACK_TAPS = 5;

const referee = (page: Page) => page.getByRole('region', { name: 'The referee' });
const call = (page: Page) => page.getByRole('status', { name: 'The call' });
const token = (page: Page, name: string) => page.locator('.battlefield').getByRole('button', { name, exact: true });
const marks = (page: Page, name: string) => page.locator(`[data-mark="${name}"]`);
const recordsOf = async (page: Page, shelf: string) =>
  Object.entries(await storedIn(page)).flatMap(([key, { data }]) => (key.startsWith(`${shelf}/`) ? [data] : []));

async function tap(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) await button(page, name).last().tap();
}

const toy = (design: Item['design'], seed: number, x: number, y: number, turnRadians = 0): Item => ({
  design,
  seed,
  at: { x, y },
  turnRadians,
  scale: design === 'minifigure' ? 1.4 : 1,
});
const PARTS = [
  { id: 'gun', kind: 'weapon', name: 'zapper' },
  { id: 'hat', kind: 'plain', name: 'hat' },
  { id: 'cape', kind: 'plain', name: 'cape' },
] as const;

/** The twins are one toy photographed for two units. The tank's unit was deleted. */
async function storeRoster(page: Page) {
  const studio = duelWith({
    items: [
      toy('minifigure', 1, -18, 6),
      toy('horse', 5, 20, 20),
      toy('minifigure', 7, 18, 4),
      toy('tank', 7, -14, 28),
    ],
    floor: makeFloor('plain', 3),
    finish: { ...PHONE_FINISH, gains: [0.7, 0.6, 0.5] },
  });
  const sitters = [
    [0, { id: 'bob', name: 'Sir <b>Bob', army: 'Knights', size: 'figure', parts: PARTS }],
    [1, { id: 'dobbin', name: 'Dobbin', army: 'Knights', size: 'steed' }],
    [2, { id: 'pip', name: 'Pip', army: 'Pirates', size: 'figure', parts: PARTS }],
    [2, { id: 'pop', name: 'Pop', army: 'Pirates', size: 'figure', parts: PARTS }],
    [3, { id: 'gone', name: 'Old Tank', army: 'Pirates', size: 'vehicle', deletedAt: 9 }],
  ];
  const pngs = {};
  const units = [];
  for (const [index, given] of sitters) {
    const cut = truePortrait(studio, index);
    const portrait = { picture: given.id, width: cut.width, height: cut.height };
    pngs[given.id] = await toSharp(cut).png().toBuffer();
    units.push(newRosterUnit({ ...given, addedAt: units.length, portrait, looks: [lookOfPortrait(cut, [])] }));
  }
  await storeUnits(page, units, pngs);
  await page.reload();
}

test('the camera names roster toys, finds them again after a reload, and their battle gets one entry', async ({
  page,
}) => {
  const toys = [
    toy('minifigure', 1, -20, 4, 2),
    toy('horse', 5, -15, 27, 1),
    toy('minifigure', 7, 19, 6, 4),
    toy('tank', 7, 18, 28, 2),
  ];
  const scene = duelWith({ items: toys });
  film([scene.picture]);
  await page.addInitScript(() => addEventListener('pointerdown', () => (window.taps = (window.taps ?? 0) + 1)));
  await openApp(page, {}, '/#/battle');
  await storeRoster(page);

  await test.step('two are named with no tap, and a twin is asked about', async () => {
    await tap(page, 'My floor');
    await expect(token(page, 'Sir <b>Bob')).toHaveAttribute('aria-description', 'Red, 3 parts');
    await expect(token(page, 'Dobbin')).toHaveAttribute('aria-description', /^Red/);
    await expect(token(page, 'Dobbin').locator('img')).toBeVisible();
    await expect(button(page, /^It is /)).toHaveText([/P[io]p/, /P[io]p/]);
  });

  await test.step('the answer joins the other side, and teaches a look', async () => {
    await tap(page, 'It is Pop');
    await expect(token(page, 'Pop')).toHaveAttribute('aria-description', /^Blue/);
    await expect.poll(async () => (await storedIn(page))['unit/pop'].data.looks.length).toBe(2);
  });

  await test.step('a deleted unit is a stranger', async () => {
    // Its colours are near enough to the twins' for a question, which is no wrong name.
    const answer = async (name) => (await button(page, name).isVisible()) && tap(page, name);
    await answer('Nobody');
    await tap(page, 'Blue');
    await tapPixel(page, scene.objects[3].tap);
    await expect(referee(page)).not.toContainText('Old Tank');
    await answer('Another toy');
    await expect(page.locator('.unit-token[aria-description^="Blue"]')).toHaveCount(2);
    await expect.poll(async () => (await storedIn(page)).muster.data.muster.toys.length).toBe(4);
  });

  await test.step('the half-made set-up outlives a reload', async () => {
    await page.reload();
    await expect(page.getByText('4 toys are lining up')).toBeVisible();
  });

  await test.step("a tracked attack takes five taps, even with a weapon's first use", async () => {
    await tap(page, 'Carry on', 'Fight!', 'Red');
    await measuringBy(page, 'Sheet');
    await expect(button(page, 'Find my toys')).toHaveCount(0);
    await page.evaluate(() => (window.taps = 0));
    await tapPixel(page, scene.objects[2].tap);
    await tap(page, 'Rifle', 'Rolled 6', 'Rolled 1', 'Hat');
    await expect(call(page)).toContainText(/hat.*Slide Pop/);
    expect(await page.evaluate(() => window.taps)).toBeLessThanOrEqual(MOST_ATTACK_TAPS);
  });

  await test.step('after a reload, every toy is followed again with no tap on it', async () => {
    await expect.poll(async () => JSON.stringify((await storedIn(page))['paused-battle'])).toContain('"lose"');
    await page.reload();
    await tap(page, 'Resume');
    await measuringBy(page, 'Sheet');
    await tap(page, 'All are in place');
    await expect(page.getByText('Looking for your toys')).toBeVisible();
    await expect(page.getByText('Looking for your toys')).toHaveCount(0);
    await expect(button(page, 'Find my toys')).toHaveCount(0);
  });

  await test.step('a toy where none is expected is asked about', async () => {
    await tap(page, 'Menu', 'Follow the toys', 'Fix the field');
    const moved = duelWith({ items: toys.with(0, toy('minifigure', 1, -17, -9, 2)) });
    film([moved.picture]);
    await leaveAndReturn(page);
    await measuringBy(page, 'Sheet');
    await tapPixel(page, moved.objects[0].tap);
    await expect(page.getByRole('dialog', { name: 'Who is that?' }).locator('img')).toHaveCount(4);
  });

  await test.step('an ending that is undone and played another way rewrites the one entry', async () => {
    const winners = async () => (await recordsOf(page, 'entry')).map(({ sides }) => sides.find(({ won }) => won).army);
    await page.getByRole('dialog').getByRole('button', { name: 'Sir <b>Bob' }).tap();
    await tap(page, 'Menu', 'Red gave in');
    await expect.poll(winners).toEqual(['blue']);
    await tap(page, 'Undo', 'Menu', 'Blue gave in');
    await expect(call(page)).toContainText('Red won!');
    await expect.poll(winners).toEqual(['red']);
    await expect.poll(async () => (await storedIn(page))['unit/bob'].data.parts[0].tier).toBe(2);
  });

  await test.step('the victory card leads to it', async () => {
    const [{ id }] = await recordsOf(page, 'entry');
    await page.getByRole('link', { name: 'Read the diary' }).tap();
    await expect(page).toHaveURL(new RegExp(`#/diary/entry/${id}$`));
  });
});

test('roster units fight on a map of lava, by keyboard and announced, and then in a scene', async ({ page }) => {
  await openApp(page, {}, '/#/battle');
  await storeRoster(page);

  await test.step('the roster offers those that are not deleted', async () => {
    await press(page, 'The map', 'Roster', 'Sir <b>Bob', 'Blue', 'Pip', 'Pop');
    await expect(button(page, 'Pop').last()).toHaveAttribute('aria-pressed', 'true');
    await expect(button(page, 'Old Tank')).toHaveCount(0);
  });

  await test.step('they line up', async () => {
    await press(page, 'Done', 'Mission', 'Floor is lava', 'Done');
    await expect(call(page)).toHaveText('Red: 1. Blue: 2.');
  });

  await test.step('the pointer moves a toy off its rug', async () => {
    await press(page, 'Fight!', 'Red');
    await expect(referee(page)).toBeFocused();
    await button(page, /^The floor\./).focus();
    const { x, width } = await token(page, 'Sir <b>Bob').boundingBox();
    const map = await page.locator('.floor-map').boundingBox();
    // To about 70 cm in front of it, in steps of 8 pixels.
    const steps = (map.x + map.width / 2 - x - width / 2) * (80 / 150) * (1 / 8);
    for (let step = 0; step < steps; step++) await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('Enter');
    await expect(call(page)).toContainText(/Sir <b>Bob moved \d+ cm\. Blue's turn/);
    await press(page, 'End turn');
    await expect(call(page)).toContainText('Is Sir <b>Bob in the lava?');
  });

  await test.step('the lava takes a part', async () => {
    await press(page, 'Ouch!', 'Cape', 'Pip', 'Rifle');
    await expect(call(page)).toContainText('Too far for the rifle');
  });

  await test.step('digits are rolls', async () => {
    await press(page, 'Allow it anyway');
    await expect(call(page)).toContainText(/Far range.*Roll 5 or 6/);
    await page.keyboard.press('2');
    await expect(call(page)).toContainText('A 2. A miss!');
    await press(page, 'Pip');
    for (let moves = 0; moves < 2 && (await button(page, 'Go closer').isVisible()); moves++)
      await press(page, 'Go closer');
    await expect(call(page)).toContainText("Blue's turn");
    await press(page, 'Menu', 'Blue gave in');
    await expect(call(page)).toContainText('Red won!');
  });

  await test.step('a scene asks before it replaces a paused battle', async () => {
    await tap(page, 'Rematch', 'Red');
    await page.goto('/#/diary/next');
    await tap(page, /^Start/, /Far apart/, 'Done', /^Mission/, /Leader/, 'Done');
    await tap(page, /^Forces/, /Help comes/, 'Done', /^Event/, /Wind/, 'Done', 'Roll the dice!', 'To battle!');
    await expect(page.getByRole('dialog', { name: 'Finish the other battle first?' })).toContainText('round 1');
  });

  await test.step('it leads the placing, from where a reload left it', async () => {
    await tap(page, 'Start the scene anyway');
    await expect(button(page, 'Next')).toContainText('1 of');
    await tap(page, 'Next');
    await expect.poll(async () => (await storedIn(page)).muster.data.muster.scene.placed).toBe(1);
    await page.reload();
    await tap(page, 'Carry on');
    await expect(button(page, 'Next')).toContainText('2 of');
  });

  await test.step('its notes come last', async () => {
    while (await button(page, 'Next').isVisible()) await tap(page, 'Next');
    await expect(button(page, 'Twists')).toBeVisible();
  });

  await test.step('the wind blows, and a late toy arrives', async () => {
    await tap(page, 'Fight!', 'Knights');
    await expect(marks(page, 'slide-arrow').first()).toBeAttached();
    for (let turn = 0; turn < 4; turn++) await tap(page, 'More', 'End turn');
    await expect(call(page)).toContainText('arrives!');
  });

  await test.step('its replay steps through the news', async () => {
    await tap(page, 'Menu', 'Call it a draw');
    await page.goto(`/${await page.getByRole('link', { name: 'Read the diary' }).getAttribute('href')}/replay`);
    const replay = page.getByRole('region', { name: 'Replay' });
    await tap(page, 'Step on');
    await expect(replay).toContainText('Round 1. The wind blows!');
    await tap(page, 'Play');
    await expect(replay).toContainText('It is a draw!');
    await tap(page, 'Step back');
    await expect(replay).toContainText('arrives!');
  });
});
