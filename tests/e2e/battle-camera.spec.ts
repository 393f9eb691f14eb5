import { expect } from '@playwright/test';
import { bodyOf, type Item } from '../../fixtures/items';
import { gapBetween } from '../../src/geometry/body';
import { button, measuringBy, openApp, tapPixel, test, toysOf } from './support/app';
import { film, leaveAndReturn } from './support/camera';
import { duelWith, trueGap } from './support/scenes';

const MOST_SET_UP_TAPS = 20;
/** Within the unseen far sides of two toys, and well short of the next band. */
const GAP_TOLERANCE_CM = 2.5;
/** Twice what the toughest toy here can take. */
const MOST_SHOTS = 24;

const figure = (x: number, y: number, seed: number): Item => ({ design: 'minifigure', at: { x, y }, seed, scale: 1.2 });

const hero = figure(-27, 3, 3);
const roughGapCm = gapBetween(bodyOf(hero), bodyOf(figure(20, 3, 7))).lengthCm;
const TOYS: readonly Item[] = [
  hero,
  figure(-12, 24, 4),
  { design: 'horse', at: { x: -24, y: 36 }, seed: 5 },
  // 40 cm from the hero, so that a bazooka knocks it back onto the limit of long range.
  figure(20 + 40 - roughGapCm, 3, 7),
  figure(8, 26, 6),
  { design: 'tank', at: { x: 26, y: 36 }, seed: 2, turnRadians: 1.4 },
];
const [HERO, LEADER] = [0, 3];

test('six toys on the camera are ready in 20 taps, and fight until a leader falls', async ({ page }) => {
  let scene = duelWith({ items: TOYS });
  const referee = page.getByRole('region', { name: 'The referee' });
  const tap = (name) => button(page, name).tap();
  const tapToy = (index) => tapPixel(page, scene.objects[index].tap);
  const shownGap = async () => Number.parseFloat(await button(page, /^Distance/).innerText());
  film([scene.picture]);
  await page.addInitScript(() => {
    addEventListener('pointerdown', () => sessionStorage.setItem('taps', `${Number(sessionStorage.taps ?? 0) + 1}`));
  });
  await openApp(page, { tapsOnly: true });

  await test.step('set up', async () => {
    await page.getByRole('link', { name: 'Battle', exact: true }).tap();
    await tap('My floor');
    await measuringBy(page, 'Sheet');
    for (const index of [0, 1, 2]) await tapToy(index);
    await tap('Blue');
    for (const index of [3, 4, 5]) await tapToy(index);
    await tap('Mission');
    await tap('Leader');
    await tap('Done');
    await tap('Fight!');
    await tap('Red');
    await expect(page.locator('.banner')).toContainText("Red's turn");
    await expect(toysOf(page, 'Red')).toHaveCount(3);
    await expect(toysOf(page, 'Blue')).toHaveCount(3);
    expect(await page.evaluate(() => Number(sessionStorage.taps))).toBeLessThanOrEqual(MOST_SET_UP_TAPS);
  });

  await test.step('two taps give the measured gap, and a hit shows where things go', async () => {
    await tapToy(HERO);
    await tapToy(LEADER);
    await tap('Bazooka');
    expect(Math.abs((await shownGap()) - trueGap(scene, HERO, LEADER))).toBeLessThan(GAP_TOLERANCE_CM);
    await expect(referee).toContainText('Long range');
    await expect(page.locator('[data-succeeds=true]')).toHaveCount(3);
    await tap('Rolled 4');
    await tap('Rolled 4');
    await tap(/^(Weapon|Cannon)$/);
    await expect(referee).toContainText(/Drop its (weapon|cannon) here/);
    await expect(referee).toContainText('Slide it 10 cm');
    await expect(page.locator('.token, .name-tag')).toHaveCount(0);
    await expect(page.locator('[data-mark=slide-arrow], [data-mark=part-arrow]')).toHaveCount(2);
  });

  await test.step('a toy slid onto a limit is too close to call', async () => {
    await tap('Done');
    await toysOf(page, 'Blue').first().tap();
    await expect(button(page, /^Up to 50 cm/)).toContainText('Long');
    await tap(/^Over 50 cm/);
    await expect(referee).toContainText('Far range');
    await tap('Never mind');
  });

  await test.step('a toy that was moved is tapped where it now stands', async () => {
    scene = duelWith({ items: TOYS.with(HERO, figure(-27, -7, 3)) });
    film([scene.picture]);
    await leaveAndReturn(page);
    await measuringBy(page, 'Sheet');
    await tapToy(HERO);
    expect(Math.abs((await shownGap()) - 10)).toBeLessThan(GAP_TOLERANCE_CM);
    await tap('Move!');
    await expect(page.getByRole('img', { name: 'Actions left: 1' })).toBeVisible();
  });

  const victory = referee.getByText('Red won!');
  for (let shot = 0; shot < MOST_SHOTS && !(await victory.isVisible()); shot++) {
    if (await button(page, 'Done').isVisible()) await tap('Done');
    if (await button(page, 'End turn').isVisible()) {
      await tap('End turn');
      await expect(page.locator('.banner')).toContainText("Blue's turn");
      await tap('End turn');
    }
    await tapToy(HERO);
    await tapToy(LEADER);
    await tap('Rolled 6');
    await tap('Rolled 1');
  }
  await expect(victory).toBeVisible();
});
