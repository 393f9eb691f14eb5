import { expect, type Page } from '@playwright/test';
import type { Item } from '../../fixtures/items';
import { button, measuringBy, shotCard, tapPixel, test } from './support/app';
import { film } from './support/camera';
import { inspect, SMALL_PHONE, watchMotion } from './support/inspect';
import { link, toysOn, trayCards } from './support/roster';
import { duelWith } from './support/scenes';

const toy = (design: Item['design'], seed: number, x: number, y: number): Item => ({
  design,
  seed,
  at: { x, y },
  scale: design === 'minifigure' ? 1.4 : 1,
});
const RANGERS = [toy('minifigure', 1, -20, 2), toy('minifigure', 4, -10, 22), toy('horse', 5, -23, 34)];
const SQUAD = [toy('minifigure', 7, 19, 3), toy('minifigure', 6, 7, 24), toy('tank', 7, 23, 34)];
/** Twice what it takes to fell a figure. */
const MOST_FIGHT_TAPS = 50;

const referee = (page: Page) => page.getByRole('region', { name: 'The referee' });
const call = (page: Page) => page.getByRole('status', { name: 'The call' });
const tab = (page: Page, name: string) => page.locator('.tabs').getByRole('link', { name });
const token = (page: Page, name: string) => page.locator('.battlefield').getByRole('button', { name, exact: true });

async function tap(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) await button(page, name).last().tap();
}

async function download(page: Page, name: string) {
  const started = page.waitForEvent('download');
  await tap(page, name);
  return (await started).suggestedFilename();
}

test.use({ viewport: SMALL_PHONE });

test('a family prints, measures, photographs, fights, writes, plays on and backs up, in few taps', async ({ page }) => {
  const scene = duelWith({ items: [...RANGERS, ...SQUAD] });
  const tapToy = (index: number) => tapPixel(page, scene.objects[index].tap);
  const names: string[] = [];
  const stage = (title: string, mostTaps: number, play: () => Promise<void>) =>
    test.step(title, async () => {
      await page.evaluate(() => (window.taps = 0));
      await play();
      const taps = await page.evaluate(() => window.taps);
      console.log(`Taps to ${title}: ${taps}.`);
      expect.soft(taps, `taps to ${title}`).toBeLessThanOrEqual(mostTaps);
    });
  film([scene.picture]);
  await watchMotion(page);
  await page.addInitScript(() => addEventListener('pointerdown', () => window.taps++, true));
  await page.goto('/');

  await stage('print the sheet', 2, async () => {
    await button(page, 'Print a sheet').waitFor();
    await inspect(page, '01-welcome');
    await tap(page, 'Print a sheet');
    await button(page, 'A4').waitFor();
    await inspect(page, '02-print');
    expect(await download(page, 'A4')).toMatch(/\.pdf$/);
    await page.keyboard.press('Escape');
  });

  await stage('measure for the first time', 4, async () => {
    await tap(page, 'My toys');
    await measuringBy(page, 'Sheet');
    await inspect(page, '03-ruler');
    await tap(page, 'Yes');
    await tapToy(0);
    await tapToy(3);
    await expect(shotCard(page).getByText('Long', { exact: true })).toBeVisible();
    await inspect(page, '04-band');
  });

  await stage('photograph two armies', 15, async () => {
    await tab(page, 'Roster').tap();
    await button(page, 'Snap a toy').waitFor();
    await inspect(page, '05-empty-shelf');
    for (const army of ['Rug Rangers', 'Sofa Squad']) {
      await tap(page, 'Snap a toy');
      await measuringBy(page, 'Sheet');
      for (const count of [1, 2, 3]) {
        await tapToy(names.length + count - 1);
        await expect(trayCards(page)).toHaveCount(count);
      }
      names.push(...(await trayCards(page).locator('.face > bdi').allInnerTexts()));
      await tap(page, 'Army: none', army);
      if (names.length > 3) await inspect(page, '06-tray');
      await tap(page, 'Keep 3');
      await expect(toysOn(page, army)).toHaveCount(3);
    }
    await inspect(page, '07-shelf');
  });
  // A tap on the foe wakes the nearest toy.
  const [, hero, , foe] = names;

  await stage('set up three against three', 8, async () => {
    await tab(page, 'Battle').tap();
    await button(page, 'My floor').waitFor();
    await inspect(page, '08-lobby');
    await tap(page, 'My floor');
    await expect(page.getByText('Looking for your toys')).toBeVisible();
    await expect(page.getByText('Looking for your toys')).toHaveCount(0);
    while (await button(page, /^It is /).count())
      await button(page, /^It is /)
        .first()
        .tap();
    for (const [index, name] of names.entries()) {
      if (await token(page, name).isVisible()) continue;
      await tapToy(index);
      if (await button(page, `It is ${name}`).isVisible()) await tap(page, `It is ${name}`);
      await expect(token(page, name)).toBeVisible();
    }
    await inspect(page, '09-muster');
    await tap(page, 'Fight!');
    await inspect(page, '10-who-starts');
    await tap(page, 'Red');
  });

  await stage('land a tracked attack', 5, async () => {
    await tapToy(3);
    await button(page, 'Rifle').waitFor();
    await inspect(page, '11-weapon');
    await tap(page, 'Rifle');
    await expect(call(page)).toContainText(/range.*Roll/);
    await inspect(page, '12-roll');
    await tap(page, 'Rolled 6', 'Rolled 1');
    await inspect(page, '13-part');
    await tap(page, /^Spare part/);
    await expect(call(page)).toContainText(`Slide ${foe}`);
    await inspect(page, '14-hit');
  });

  await test.step('a toy falls, and the rest give in', async () => {
    const answers = [/^Spare part/, /^Weapon/, /^Rifle$/, /^Up to /, /^Allow it anyway/, /^Sure hit/];
    // Each hit slides it further, and out of the picture.
    await tap(page, 'Show the map');
    const hasFallen = async () => (await call(page).innerText()).includes(`${foe} is destroyed`);
    for (let taps = 0; !(await hasFallen()); taps++) {
      expect(taps).toBeLessThan(MOST_FIGHT_TAPS);
      const words = await referee(page).innerText();
      const offered = await Promise.all(answers.map((name) => button(page, name).count()));
      const answer = answers[offered.findIndex(Boolean)];
      if (answer) await tap(page, answer);
      else if (await button(page, 'Rolled 6').count())
        await tap(page, /to dodge/.test(words) ? 'Rolled 1' : 'Rolled 6');
      else await token(page, foe).press('Enter');
    }
    await tap(page, 'Show the camera', 'Menu');
    await inspect(page, '15-menu');
    await tap(page, 'Blue gave in');
    await expect(call(page)).toContainText('Red won!');
    await inspect(page, '16-victory');
  });

  await stage('write the diary', 2, async () => {
    await link(page, 'Read the diary').tap();
    await expect(page.locator('.story')).toContainText(`${hero} struck first, and hit ${foe}.`);
    await expect(page.locator('.stamp')).toHaveText('Rug Rangers won!');
    await tap(page, 'Add words');
    await page.keyboard.type('The cat watched.');
    await inspect(page, '17-entry');
  });

  await stage('start the next scene', 8, async () => {
    await link(page, 'Roll the next scene').tap();
    await button(page, 'Roll the dice!').waitFor();
    await inspect(page, '19-dice');
    await tap(page, 'Roll the dice!');
    await page.getByRole('region', { name: 'The scene' }).waitFor();
    await inspect(page, '20-poster');
    await tap(page, 'To battle!');
    await button(page, /^Next/).waitFor();
    await inspect(page, '21-placing');
    while (await button(page, /^Next/).isVisible()) await tap(page, /^Next/);
    await expect(button(page, /^(Fight!|Nobody)$/)).toBeVisible();
    await inspect(page, '22-scene');
  });

  await stage('back up', 3, async () => {
    await tab(page, 'Diary').tap();
    await expect(page.locator('.entry-card')).toHaveCount(1);
    await inspect(page, '23-diary');
    await link(page, 'Backup').tap();
    expect(await download(page, 'Save a backup')).toMatch(/\.zip$/);
    await inspect(page, '24-backup');
  });

  await test.step('the fallen toy rests, and its card says why', async () => {
    await tab(page, 'Roster').tap();
    await expect(page.locator('.toy', { hasText: 'Resting' })).toHaveText([`${foe}Resting`]);
    await inspect(page, '25-resting');
    await link(page, `${foe} Resting`).tap();
    await expect(page.getByText('Retired: it fell last')).toBeVisible();
    await inspect(page, '26-unit');
  });
});
