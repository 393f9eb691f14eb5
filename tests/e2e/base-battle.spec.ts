import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { SAVED_DUEL } from '../../src/archive/base-battle';
import { makeRecord } from '../../src/archive/format';
import { replay } from '../../src/base-battle/duel';
import { parseTerrain } from '../../src/base-battle/terrain/terrain-file';
import { GIANT } from '../../src/base-battle/troops';
import { button, openApp, test } from './support/app';

const bubble = (page: Page) => page.locator('.duel').getByRole('status');
const rack = (page: Page) => page.getByRole('region', { name: 'Your rack' });
const glowing = (page: Page) => button(page, /glowing$/);
const labelsOf = (page: Page, selector: string) =>
  page.locator(selector).evaluateAll((elements) => elements.map((element) => element.ariaLabel));

async function start(page: Page, opponent: RegExp, terrain = 'Play Mat') {
  await button(page, opponent).tap();
  await button(page, terrain).tap();
  await button(page, 'Play').tap();
  await button(page, 'Let’s go!').tap();
}

/** Makes one decision, as a child would: the first thing that glows. False once the game is over. */
async function playOn(page: Page) {
  const curtain = button(page, /^I am /);
  const over = button(page, 'Play again');
  await page.locator('.talk button').or(curtain).or(over).first().waitFor();
  if (await over.isVisible()) return false;
  const usable = page.locator('.rack .usable:not([aria-pressed="true"])');
  for (const choice of [curtain, glowing(page), page.locator('.talk .good'), usable, button(page, 'Draw')]) {
    if ((await choice.count()) === 0) continue;
    await choice.first().tap();
    return true;
  }
  throw new Error(`Nothing to tap at: ${await bubble(page).innerText()}`);
}

/** Every stored record, or the given ones put in their place. */
const stored = (page: Page, replacement?: object) =>
  page.evaluate(async (record) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('toy-rangefinder'));
    const store = database.transaction('saved', 'readwrite').objectStore('saved');
    if (record) await done(store.put(record, 'base-battle'));
    return done(store.getAll());
  }, replacement);

test.beforeEach(({ page }) => openApp(page, {}, '/#/base-battle'));

test('a game against the searching bot, in its worker, is played to its end', async ({ page }) => {
  const worker = page.waitForEvent('worker', (started) => started.url().includes('bot-worker'));
  await start(page, /^Professor/, 'Attic Raid');
  await worker;
  while (await playOn(page));

  await expect(bubble(page)).toContainText(/^(Blue|Professor) wins!/);
  const winner = (await bubble(page).innerText()).startsWith('Blue') ? 'blue' : 'red';
  await expect
    .poll(async () => (await stored(page))[0].data.lastResult)
    .toMatchObject({ terrain: 'Attic Raid', opponent: 'search', winner });

  await button(page, 'Put it in the diary').dblclick();
  await page.goto('/#/diary');
  await expect(page.locator('.entry-card')).toHaveText([/Interlude.*Base battle: Attic Raid.*Professor/]);
  await page.goto('/#/base-battle');
  await expect(button(page, 'Read it in the diary')).toBeVisible();

  await button(page, 'Play again').tap();
  await expect(button(page, /^Blue: 0 of 5 medals/)).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('the curtain hides both racks, and the game survives a reload', async ({ page }) => {
  await start(page, /^A friend/);
  await expect(rack(page)).toHaveCount(0);
  await button(page, /^I am /).tap();
  await expect(rack(page).getByRole('button')).toHaveCount(3);
  await button(page, 'Draw').tap();
  await expect(bubble(page)).toContainText(/Pass the phone to .* drew 2 troops/);
  await expect(rack(page)).toHaveCount(0);

  await button(page, /^I am /).tap();
  do await playOn(page);
  while (await rack(page).isVisible());
  await button(page, /^I am /).tap();
  const before = await labelsOf(page, '.spot, .score, .rack button');
  expect(before.join()).toMatch(/Base \w, (Blue|Red) /);
  const moves = async () => (await stored(page))[0].data.duel.moves.length;
  await expect.poll(moves).toBeGreaterThan(1);

  await page.reload();
  await expect(button(page, /^I am /)).toBeVisible();
  await expect(rack(page)).toHaveCount(0);
  await button(page, /^I am /).tap();
  expect(await labelsOf(page, '.spot, .score, .rack button')).toEqual(before);
});

test('legal places glow, a refused one says why, and every effect is a tap away', async ({ page }) => {
  await start(page, /^A friend/, 'Biscuit Run');
  const colour = (await button(page, /^I am /).innerText()).replace('I am ', '');
  await button(page, /^I am /).tap();
  await button(page, 'Depot c, empty').tap();
  await expect(page.getByRole('dialog')).toContainText('draw one troop');
  await button(page, 'Close').tap();
  await button(page, 'Region with 2 medals').first().tap();
  await expect(bubble(page)).toHaveText('Hold all 4 ringed bases to win 2 medals.');

  const troop = rack(page).getByRole('button').first();
  const [name] = (await troop.getAttribute('aria-label')).split(' ');
  await troop.tap();
  await expect(bubble(page)).toContainText(`${name}:`);
  await expect(glowing(page)).toHaveCount(name === 'Parachutist' ? 12 : 2);
  await button(page, `${colour} headquarters`).tap();
  await expect(bubble(page)).toContainText('your own headquarters');
  await button(page, `${colour === 'Blue' ? 'Red' : 'Blue'} headquarters`).tap();
  await expect(bubble(page)).toContainText('a chain of');

  await glowing(page).first().tap();
  await button(page, new RegExp(`, ${colour} ${name}`)).tap();
  await expect(page.getByRole('dialog')).toContainText(`On top: ${colour} ${name}`);
});

test('a terrain can be saved, changed and loaded, and a bad one names its fault', async ({ page }) => {
  const download = page.waitForEvent('download');
  await button(page, 'Save file').tap();
  const terrain = JSON.parse(readFileSync(await (await download).path(), 'utf8'));
  const load = (changes: object) =>
    page.getByLabel('Terrain file').setInputFiles({
      name: 'mine.json',
      mimeType: 'application/json',
      buffer: Buffer.from(`\ufeff${JSON.stringify({ ...terrain, ...changes })}`),
    });

  await load({ objective: 99 });
  await expect(page.getByRole('alert')).toHaveText(/^Cannot use mine.json: the objective must be from 1 to 9/);
  await load({ name: '<b>Den</b>', objective: 2 });
  await expect(button(page, '<b>Den</b>')).toHaveAttribute('aria-pressed', 'true');
  await expect.poll(async () => (await stored(page)).length).toBe(1);
  await button(page, 'Remove <b>Den</b>').tap();
  await expect(button(page, '<b>Den</b>')).toHaveCount(0);
  await expect.poll(async () => JSON.stringify(await stored(page))).not.toContain('Den');
  await button(page, 'Bring back').tap();
  await expect.poll(async () => JSON.stringify(await stored(page))).toContain('Den');

  await page.reload();
  await start(page, /^Wobbles/, '<b>Den</b>');
  await expect(button(page, /^Blue: 0 of 2 medals/)).toBeVisible();
});

test('a saved game that cannot be read is kept, and moves aside for a new one', async ({ page }) => {
  await button(page, 'Play').waitFor();
  const newer = { format: 'base-battle', version: 99, data: 'precious' };
  await stored(page, newer);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('newer version');
  expect(await stored(page)).toEqual([newer]);

  await start(page, /^A friend/);
  await expect.poll(() => stored(page)).toMatchObject([newer, { version: 1 }]);
});

test('a won medal flies to its taker’s score', async ({ page }) => {
  await button(page, 'Play').waitFor();
  const playMat = parseTerrain(readFileSync('src/base-battle/terrains/play-mat.json')).value;
  const terrain = { ...playMat, objective: 2, regions: [{ bases: ['k', 'l'], medals: 2 }] };
  const duel = { id: 'x', terrain, beginner: false, opponent: 'person', seed: 0, moves: [] };
  const place = (id: string) => ({
    kind: 'place',
    troop: GIANT,
    node: terrain.bases.findIndex((base) => base.id === id),
  });
  // The first deal in which blue starts with two Giants.
  while (!replay({ ...duel, moves: [place('k'), { kind: 'draw' }, place('l')] }).ok) duel.seed++;
  duel.moves = [place('k'), { kind: 'draw' }];
  await stored(page, makeRecord(SAVED_DUEL, { duel, lastResult: null }));
  await page.reload();
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    // Held at its last frame, so that where it lands can be seen.
    Element.prototype.animate = function (frames, timing) {
      return animate.call(this, frames, { ...timing, fill: 'forwards' });
    };
  });
  await button(page, 'I am Blue').tap();
  await button(page, 'Giant 7').first().tap();
  await button(page, /^Base l/).tap();

  await expect(bubble(page)).toHaveText('Blue wins! Blue won enough medals.');
  const [medal, purse] = [page.locator('.medals'), page.locator('.score.blue .purse')];
  const gap = async () => {
    const [from, to] = [await medal.boundingBox(), await purse.boundingBox()];
    return Math.hypot(from.x - to.x, from.y - to.y);
  };
  await expect.poll(gap).toBeLessThan(10);
});
