import { expect, type Page } from '@playwright/test';
import { button, openApp, test } from './support/app';
import { inspect, SMALL_PHONE, watchMotion } from './support/inspect';

const referee = (page: Page) => page.getByRole('region', { name: 'The referee' });

async function tap(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) await button(page, name).last().tap();
}

async function tapTwice(page: Page, name: string) {
  await button(page, name).tap({ trial: true });
  const { x, y, width, height } = await button(page, name).boundingBox();
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const _ of [1, 2]) {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.clock.runFor(150);
  }
  await page.clock.resume();
}

test.use({ viewport: SMALL_PHONE });

const PROGRESS = {
  'Wipe-out': null,
  Leader: null,
  Nemesis: 'Falls: 0/3',
  Guard: 'Hits: 0/5',
  Escort: 'To go',
  Delivery: 'Home',
  Assembly: 'Home',
  Race: 'To go',
  'Break through': 'To go',
  Hold: 'Held: Red 0/3, Blue 0/3',
};

test('every mission shows how it stands, and is played to its end', async ({ page }) => {
  await watchMotion(page);
  await openApp(page, { isMuted: true }, '/#/battle');
  for (const [mission, progress] of Object.entries(PROGRESS)) {
    await test.step(mission, async () => {
      await tap(page, /^Spectate/, 'The map', 'Lend me toys', 'Mission', mission, 'Done');
      if (mission === 'Assembly') await expect(referee(page)).toContainText('Put a piece on each star');
      await tap(page, 'Fight!', 'Red');
      await expect(page.locator('.mission-progress')).toContainText(progress ? [progress] : []);
      if (mission === 'Hold') await inspect(page, '94-hold');
      // From inside the page, which is many times quicker.
      await referee(page).evaluate(async (card) => {
        while (!card.querySelector('.heroes')) {
          card.querySelector('.armoury button, button.good').click();
          await new Promise((next) => setTimeout(next));
        }
      });
      await expect(referee(page)).toContainText(/won!|draw/);
      await tap(page, 'New battle');
    });
  }
});

test('a double tap answers one question', async ({ page }) => {
  await page.clock.install();
  await openApp(page, {}, '/#/battle');
  await tap(page, 'The map', 'Lend me toys', 'Fight!', 'Red');
  await tapTwice(page, 'End turn');
  await expect(page.locator('.banner')).toContainText("Blue's turn");
});

test('a battle by the tape asks where each toy went, and a helped side needs less', async ({ page }) => {
  await openApp(page, {}, '/#/battle');
  await tap(page, 'The map', 'Lend me toys', "Players' names and help", 'Help Red', 'Done', 'Fight!', 'Red');
  await tap(page, 'red figure 1', 'More');
  await page.getByLabel('Move by the tape, not the map').fill('25');
  await tap(page, 'OK');
  await expect(referee(page)).toContainText('Tap where the red figure 1 is');
  await tap(page, 'Never mind', 'blue figure 1', 'Rifle', /^Distance/);
  await page.getByLabel('Your tape says').fill('40');
  await tap(page, 'OK');
  await expect(referee(page)).toContainText('Long range, help +1');
  await expect(page.locator('[data-succeeds=true]')).toHaveCount(4);
  await tap(page, 'Miss');
  await expect(referee(page)).toContainText('miss');
});

test('with no camera, Fight! on an empty set-up says why not, and the demo is not offered', async ({ page }) => {
  await openApp(page, {}, '/#/battle');
  await tap(page, 'My floor');
  await expect(page.getByText('There is no camera here')).toBeVisible();
  await expect(button(page, 'Demo')).toHaveCount(0);
  await tap(page, 'Fight!');
  await expect(page.getByRole('alert')).toContainText('Red');
});
