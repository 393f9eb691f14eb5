import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import { PDFDocument } from 'pdf-lib';
import { button, openApp, test } from './support/app';
import { inspect, SMALL_PHONE, watchMotion } from './support/inspect';

/** While toys are added, the map shows this much floor across its shorter side. */
const MUSTER_SPAN_CM = 384;
/** Far more taps, or beats of the commander, than any of these battles takes. */
const MOST_STEPS = 400;

const referee = (page: Page) => page.getByRole('region', { name: 'The referee' });
const token = (page: Page, name: string) => page.locator('.battlefield').getByRole('button', { name, exact: true });
const marks = (page: Page, name: string) => page.locator(`[data-mark="${name}"]`);
const actionsLeft = (page: Page, count: number) =>
  expect(page.getByRole('img', { name: `Actions left: ${count}` })).toBeVisible();

async function tap(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) await button(page, name).last().tap();
}

async function centreOf(element: Locator) {
  const { x, y, width, height } = await element.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function drag(page: Page, element: Locator, right: number, down: number) {
  const { x, y } = await centreOf(element);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + right, y + down, { steps: 3 });
  await page.mouse.up();
}

/** A red toy, and a blue one 80 cm to its right. */
async function muster(page: Page, mode: string, [red, blue]: string[], rules: string[] = []) {
  await openApp(page, {}, '/#/battle');
  await tap(page, new RegExp(`^${mode}`), 'The map');
  for (const [side, size, xCm] of [
    ['Red', red, 0],
    ['Blue', blue, 80],
  ]) {
    await tap(page, side, size);
    const map = page.locator('.floor-map');
    const { width, height } = await map.boundingBox();
    const pxPerCm = Math.min(width, height) / MUSTER_SPAN_CM;
    const { x, y } = await centreOf(map);
    await page.touchscreen.tap(x + xCm * pxPerCm, y - 60 * pxPerCm);
    await expect(token(page, `${side} ${size}`.toLowerCase())).toBeVisible();
  }
  if (rules.length > 0) await tap(page, 'Mission', ...rules, 'Done');
  await tap(page, 'Fight!', 'Red');
}

async function typeDistance(page: Page, text: string) {
  await tap(page, /^Distance:/);
  await page.getByLabel('Your tape says').fill(text);
  await tap(page, 'OK');
}

test('a battle against the commander is played to its end with no camera', async ({ page }) => {
  await muster(page, 'Solo', ['Vehicle', 'Figure']);
  await tap(page, 'blue figure', /Autocannon/);
  await expect(referee(page)).toContainText('Long range');
  await tap(page, 'Rolled 1', 'Rest');

  // Whatever the die orders, the players object once to a ring and once to a target. They always roll sixes.
  const objections = new Set(["Can't get there", "Can't see it"]);
  const answers = [/Bazooka/, 'Done', 'Rolled 6', 'Go closer', 'Turn to it', /^Sure hit/, /^Spare part/];
  for (let step = 0; step < MOST_STEPS && !(await button(page, 'Rematch').isVisible()); step++) {
    const offered = await referee(page)
      .getByRole('button')
      .evaluateAll((all) => all.map((each) => each.ariaLabel ?? each.textContent.trim()));
    const objection = offered.find((name) => objections.has(name));
    if (objection) {
      const order = await referee(page).locator('.call').innerText();
      await tap(page, objection);
      await expect(referee(page), order).toContainText('The commander thinks again.');
      objections.delete(objection);
      continue;
    }
    const answer = answers.find((name) => offered.some((each) => each.match(name)));
    // Red holds its fire until the commander has heard both objections.
    await tap(page, answer ?? (objections.size > 0 ? 'Rest' : 'blue figure'));
  }
  expect([...objections]).toEqual([]);
  await expect(referee(page)).toContainText('Red won!');
  await expect(token(page, 'blue figure')).toHaveCount(0);
  await expect(token(page, 'loose part')).toHaveCount(2);

  await tap(page, 'Rematch', 'Red', 'blue figure');
  await expect(button(page, 'Using: Autocannon')).toBeVisible();
});

test('a shot leads through roll, dodge and part, by a typed distance, and is undone', async ({ page }) => {
  await muster(page, 'Sparring', ['Figure', 'Figure']);
  await tap(page, 'blue figure', /Rifle/);
  await expect(referee(page)).toContainText('Far range');
  await typeDistance(page, '120');
  await expect(referee(page)).toContainText('Too far for the rifle');
  await tap(page, 'Allow it anyway');
  await expect(referee(page)).toContainText('Far range');
  await typeDistance(page, '25');
  await expect(referee(page)).toContainText('Medium range');
  await tap(page, 'Rolled 3');
  await expect(referee(page)).toContainText('roll 5 or 6 to dodge');
  await tap(page, 'Rolled 4', /^Spare part/);
  await expect(referee(page)).toContainText('Slide the blue figure by 7 cm');
  await expect(marks(page, 'slide-arrow')).toHaveCount(1);
  await expect(marks(page, 'part-arrow')).toHaveCount(1);
  await expect(token(page, 'loose part')).toBeVisible();

  await tap(page, 'Undo', 'Undo', 'Rolled 5');
  await expect(referee(page)).toContainText('A great dodge');
  await expect(token(page, 'loose part')).toHaveCount(0);
  await actionsLeft(page, 2);
});

test('dragging a unit is its move, and dragging its arrow shows its weak back', async ({ page }) => {
  await muster(page, 'Sparring', ['Figure', 'Vehicle']);
  await expect(marks(page, 'move-area')).toHaveCount(1);
  const [red, blue] = [await centreOf(token(page, 'red figure')), await centreOf(token(page, 'blue vehicle'))];
  await drag(page, token(page, 'red figure'), (blue.x - red.x) / 4, 0);
  await expect(referee(page)).toContainText(/moved (19|20|21) cm/);
  await actionsLeft(page, 2);
  await tap(page, 'blue vehicle', /Bazooka/);
  await expect(referee(page)).toContainText('Bounces off heavy armor: try the back.');
  await tap(page, 'Never mind', 'Rest');

  const arrow = await centreOf(token(page, 'Turn blue vehicle'));
  await drag(
    page,
    token(page, 'Turn blue vehicle'),
    2 * ((await centreOf(token(page, 'blue vehicle'))).x - arrow.x),
    0,
  );
  await actionsLeft(page, 2);
  await tap(page, 'Rest', 'blue vehicle');
  await expect(button(page, 'Strikes: back')).toBeVisible();
  await expect(button(page, 'Rolled 5')).toHaveAttribute('data-succeeds', 'true');
});

test('a lost part is picked up again, and a boost widens the ring', async ({ page }) => {
  await muster(page, 'Sparring', ['Figure', 'Figure']);
  await tap(page, 'About red figure', 'Takes a hit', /^Spare part/);
  await tap(page, 'loose part', 'Rolled 4');
  await expect(referee(page)).toContainText('Put the part back on the red figure.');
  await tap(page, 'More', 'Boost', 'Rolled 3');
  await expect(referee(page)).toContainText('Move the red figure up to 50 cm.');
  const [red, blue] = [await centreOf(token(page, 'red figure')), await centreOf(token(page, 'blue figure'))];
  await drag(page, token(page, 'red figure'), (blue.x - red.x) / 2, 0);
  await expect(referee(page)).toContainText(/moved (39|40|41) cm/);
  await actionsLeft(page, 1);
});

test('coins settle a shot, and a side can give in', async ({ page }) => {
  await muster(page, 'Sparring', ['Figure', 'Figure'], ['Coins, no die']);
  await tap(page, 'blue figure', /Rifle/, 'One head');
  await expect(referee(page)).toContainText('A miss!');
  await tap(page, 'blue figure', 'Two heads');
  await expect(referee(page)).toContainText('toss two coins for two heads to dodge');
  await tap(page, 'Menu', 'Blue gave in');
  await expect(referee(page)).toContainText('Red won!');
});

test('a toy takes as long a name as in the roster, however its sheet is closed', async ({ page }) => {
  const name = 'Sir Reginald Fluffington of Sock Valley!';
  await page.setViewportSize(SMALL_PHONE);
  await watchMotion(page);
  await muster(page, 'Sparring', ['Figure', 'Figure']);
  await tap(page, 'About red figure');
  await page.getByLabel('Give it a name').pressSequentially(`${name} the Third`);
  await page.goBack();
  await expect(token(page, name)).toBeVisible();
  await inspect(page, '75-long-name');
  await tap(page, 'blue figure', /Rifle/, 'Rolled 1', `About ${name}`);
  await inspect(page, '76-long-name-sheet');
});

test('a paused battle survives a reload, guides the toys back, and carries on mid-roll', async ({ page }) => {
  await muster(page, 'Sparring', ['Figure', 'Figure']);
  await tap(page, 'blue figure', /Rifle/, 'Rolled 6', 'Menu', 'Pause');
  await expect.poll(() => savedRolls(page)).toBe(1);
  await page.reload();
  await tap(page, 'Resume');
  await expect(referee(page)).toContainText('Put the red figure in the ring.');
  await tap(page, '1 of 2');
  await expect(referee(page)).toContainText(/(79|80|81) cm from the red figure/);
  await tap(page, '2 of 2');
  await expect(referee(page)).toContainText('roll 5 or 6 to dodge');
  await tap(page, 'Undo');
  await actionsLeft(page, 3);
});

/** How many rolls the battle in IndexedDB holds. */
const savedRolls = (page: Page) =>
  page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await result(indexedDB.open('toy-rangefinder'));
    const record = await result(database.transaction('saved').objectStore('saved').get('paused-battle'));
    return record?.data.entries.flat().filter(({ type }) => type === 'roll').length;
  });

test('a spectated battle plays itself out on the map', async ({ page }) => {
  await page.clock.install();
  await muster(page, 'Spectate', ['Figure', 'Figure'], [/^Hardcore/]);
  await tap(page, 'Let it play itself');
  for (let beat = 0; beat < MOST_STEPS && !(await button(page, 'Rematch').isVisible()); beat++) {
    await page.clock.fastForward(2000);
  }
  await expect(referee(page)).toContainText(/(Red|Blue) won!\s*Nobody else is left standing/);
});

test('the rulebook credits the game, and gives its reference as one A4 page', async ({ page }) => {
  await openApp(page, {}, '/#/battle');
  await page.getByRole('link', { name: 'More' }).tap();
  await page.getByRole('link', { name: /Rules/ }).tap();
  await expect(page.getByRole('article')).toContainText('Reactorcore');
  const download = page.waitForEvent('download');
  await tap(page, 'Get the A4 page');
  const pdf = await PDFDocument.load(await readFile(await (await download).path()));
  expect(pdf.getPages().map((sheet) => [sheet.getWidth(), sheet.getHeight()].map(Math.round))).toEqual([[595, 842]]);
});
