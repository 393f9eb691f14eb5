// Every screen and main sheet that the family's journey does not pass, reached by keyboard alone.
import { expect, type Locator, type Page } from '@playwright/test';
import { button, openApp, test } from './support/app';
import { faultsOf, inspect, SMALL_PHONE, watchMotion } from './support/inspect';
import { press } from './support/keyboard';
import { link, nameField } from './support/roster';

const tab = (page: Page, name: string) => page.locator('.tabs').getByRole('link', { name });
const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name }).first();

async function visit(page: Page, screen: string, landmark: Locator) {
  await landmark.waitFor();
  await inspect(page, screen);
}

/** Opens a sheet and inspects it. Escape closes it, and gives the focus back. */
async function peek(page: Page, screen: string, opener: string | RegExp) {
  await press(page, opener);
  await visit(page, screen, page.getByRole('dialog'));
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect.soft(button(page, opener).last()).toBeFocused();
}

test.use({ viewport: SMALL_PHONE });
test.beforeEach(({ page }) => watchMotion(page));

test('an inspection finds each kind of fault', async ({ page }) => {
  await openApp(page, {}, '/#/more');
  await link(page, 'Rules').evaluate((tile) => {
    const main = tile.closest('main');
    main.append(document.createElement('button'));
    Object.assign(main.lastChild.style, { width: '500px', outline: 'none' });
    main.querySelector('h1').style.color = 'var(--ink)';
    main.animate({ translate: ['0', '1px'] }, 1);
  });
  expect((await faultsOf(page, 'spoilt')).join('\n')).toMatch(
    /color-contrast by night[\s\S]*overflows \(phone\)[\s\S]*button-name[\s\S]*the focus\na script moves$/,
  );
});

test('More and its pages, and the sheets of Measure', async ({ page }) => {
  await openApp(page, {}, '/#/more');
  await visit(page, '30-more', link(page, 'Rules'));
  for (const [name, screen, landmark] of [
    ['Rules', '31-rules', heading(page, 'How to play')],
    ['Backup', '32-no-backup', button(page, 'Import a backup')],
    ['Licences and thanks', '33-licences', page.locator('summary').first()],
  ]) {
    await press(page, link(page, name));
    await visit(page, screen, landmark);
    await page.goBack();
  }
  await press(page, tab(page, 'Measure'));
  await visit(page, '34-no-camera', button(page, 'Demo'));
  await press(page, 'Demo');
  await expect(button(page, /^Measuring by/)).toHaveText('Sheet');
  await peek(page, '35-references', /^Measuring by/);
  await peek(page, '36-pictures', 'Photo or demo');
  await press(page, tab(page, 'More'), link(page, 'Check my phone'));
  await visit(page, '37-check', page.getByRole('region', { name: 'The check' }));
  await page.goto('/#/nowhere');
  await visit(page, '38-nowhere', page.getByText('Nothing lives here'));
});

test('the roster, the diary and a battle on the map', async ({ page }) => {
  await openApp(page, {}, '/#/diary');
  await visit(page, '40-empty-diary', heading(page, 'War diary'));

  await press(page, tab(page, 'Roster'));
  await peek(page, '41-sizes', 'No picture');
  for (const size of [/^Figure /, /^Vehicle /]) {
    await press(page, 'No picture', size);
    await nameField(page).waitFor();
    if (size.test('Figure ')) {
      await peek(page, '42-new-part', 'Add a part');
      await peek(page, '43-army', /^Army: /);
      await press(page, 'Delete', link(page, 'Deleted toys: 1'));
      await visit(page, '44-deleted', button(page, /^Bring back/));
      await press(page, /^Bring back/);
    }
    await press(page, tab(page, 'Roster'));
  }

  await press(page, tab(page, 'Diary'), link(page, 'Write one'));
  await visit(page, '45-by-hand', button(page, 'Put it in the diary'));
  await peek(page, '46-toys', 'Toys');

  await press(page, tab(page, 'Battle'), 'The map', 'Lend me toys');
  await visit(page, '47-map', button(page, 'Fight!'));
  await peek(page, '48-mission', 'Mission');
  await peek(page, '49-scenery', 'Scenery');
  await peek(page, '50-roster', 'Roster');
  await press(page, page.locator('.battlefield').getByRole('button', { name: /^red /i }).first());
  await visit(page, '51-toy', page.getByRole('dialog'));
  await page.keyboard.press('Escape');
  await press(page, 'Fight!', 'Red', page.locator('.battlefield').getByRole('button', { name: /^red /i }).first());
  await visit(page, '52-awake', button(page, 'Rest'));
  await peek(page, '53-actions', 'More');
  await press(page, 'Rest', 'Menu', 'Call it a draw', link(page, 'Read the diary'));

  await page.locator('.story').waitFor();
  await page.goto(`${page.url()}/replay`);
  await visit(page, '54-replay', button(page, 'Step on'));
  await press(page, tab(page, 'Diary'), link(page, 'Season'));
  await visit(page, '55-season', page.getByLabel('Name this war'));
  await page.goto('/#/diary/seasons');
  await visit(page, '56-seasons', heading(page, /easons/));
  await page.goto('/#/diary/next');
  await peek(page, '57-vote', /^Mission/);
  await peek(page, '58-sides', /^Who fights/);
});

test('Base battle, to its victory', async ({ page }) => {
  const [curtain, over] = [button(page, /^I am /), button(page, 'Play again')];
  const troop = page.locator('.rack .usable:not([aria-pressed="true"])');
  await openApp(page, {}, '/#/base-battle');
  await visit(page, '60-bases', button(page, 'Play'));
  await peek(page, '61-guide', 'How to play');
  await peek(page, '62-wardrobe', 'Dress the troops as your toys');
  await press(page, /^A friend/, 'Play');
  await visit(page, '63-basics', button(page, 'Let’s go!'));
  await press(page, 'Let’s go!');
  await visit(page, '64-curtain', curtain);
  await press(page, curtain, troop.first());
  await visit(page, '65-board', button(page, /glowing$/).first());
  await press(page, button(page, /glowing$/).first());
  await expect(page.locator('.spot .standing')).toHaveCount(1);

  // The rest is played from inside the page, which is many times quicker.
  await page.evaluate(async () => {
    const named = (words) =>
      [...document.querySelectorAll('.duel button')].find((each) => words.test(each.textContent));
    const found = (selector) => document.querySelector(selector);
    while (!found('.victory')) {
      const choice = found('.spot.lit, .talk .good') ?? found('.rack .usable:not([aria-pressed="true"])');
      (named(/^I am /) ?? choice ?? named(/Draw|Skip/)).click();
      await new Promise(requestAnimationFrame);
    }
  });
  await visit(page, '66-won', over);
});
