// Taps that can be taken back, and a diary that can be put right.
import { expect, type Page } from '@playwright/test';
import sharp from 'sharp';
import { unit } from '../combat/campaign/war';
import { heicOf } from '../support/heic';
import { button, openApp, test } from './support/app';
import { inspect, watchMotion } from './support/inspect';
import { link, nameField, toysOn } from './support/roster';
import { readStored, storeUnits } from './support/stored';

async function tap(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) await button(page, name).last().tap();
}

async function openWith(page: Page, address: string, units, pngs?) {
  await openApp(page, {}, '/#/roster');
  await expect(page.getByText('Your toys go here')).toBeVisible();
  await storeUnits(page, units, pngs);
  await page.goto(address);
  await page.reload();
}

test.beforeEach(({ page }) => watchMotion(page));

test('joining two armies, rolling a name and taking a part off can each be undone', async ({ page }) => {
  const [mine, yours] = ['mine', 'yours'].map((picture) => ({ picture, width: 40, height: 40 }));
  const png = (background) =>
    sharp({ create: { width: 40, height: 40, channels: 3, background } })
      .png()
      .toBuffer();
  const rex = unit('rex', 'Dinos', 'figure', {
    portrait: mine,
    otherPortraits: [{ id: 'yours', portrait: yours, spots: {} }],
  });
  await openWith(page, '/#/roster', [rex, unit('bot', 'Robots')], {
    mine: await png('green'),
    yours: await png('orange'),
  });
  await page.getByRole('button', { name: /^Dinos/ }).tap();
  await tap(page, 'Robots');
  await expect(toysOn(page, 'Robots')).toHaveCount(2);
  await inspect(page, 'armies-joined');
  await tap(page, 'Undo');
  await expect(toysOn(page, 'Dinos')).toHaveCount(1);

  await link(page, 'REX').tap();
  for (const _ of [1, 2]) {
    const before = await nameField(page).inputValue();
    await tap(page, 'Roll another name');
    await expect(nameField(page)).not.toHaveValue(before);
  }
  await tap(page, 'Undo');
  await expect(nameField(page)).toHaveValue('REX');

  await tap(page, 'Add a part', /Scope/, /^Scope/i, 'Take it off');
  await expect(page.getByText('Spare parts: 2')).toBeVisible();
  await tap(page, 'Undo');
  await expect(page.getByText('Spare parts: 1')).toBeVisible();
  await tap(page, 'Use this picture');
  await expect.poll(async () => (await readStored(page, 'unit/rex'))[0].portrait).toEqual(yours);
  await inspect(page, 'other-portrait');
});

test('a win that is undone leaves no page in the diary', async ({ page }) => {
  await openApp(page, {}, '/#/battle');
  await tap(page, /^Sparring/, 'The map', 'Lend me toys', 'Fight!', 'Red', 'Menu', 'Blue won');
  await expect.poll(async () => (await readStored(page, 'season/'))[0]?.scenes.length).toBe(1);
  await tap(page, 'Undo');
  await expect.poll(async () => (await readStored(page, 'season/'))[0].scenes).toEqual([]);
  await link(page, 'Diary').tap();
  await expect(link(page, 'Roll the first scene')).toBeVisible();
  await expect(page.getByText('Blue won')).toHaveCount(0);
});

test('a new game of Base battle can be undone', async ({ page }) => {
  const idNow = async () => (await readStored(page, 'base-battle'))[0]?.duel.id;
  await openApp(page, {}, '/#/base-battle');
  await tap(page, 'Play', 'Let’s go!');
  const first = await idNow();
  await tap(page, 'Help and new game', 'New game', 'Play', 'Yes, start a new one', 'Let’s go!');
  await expect.poll(idNow).not.toBe(first);
  await tap(page, 'Undo');
  await expect.poll(idNow).toBe(first);
});

test('the form knows a roster toy by its typed name, takes a HEIC photo, and can be corrected', async ({ page }) => {
  const side = (number: number) => page.getByRole('group', { name: `Side ${number}` });
  const crowd = Array.from({ length: 24 }, (_, at) => unit(`extra-${at}`));
  await openWith(page, '/#/diary/hand', [
    unit('speedy', '', 'figure', { name: 'Speedy Rex' }),
    unit('zoe', '', 'steed', { name: 'Zoë' }),
    ...crowd,
  ]);
  const notchPx = 47;
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: notchPx } });
  await side(1).getByRole('button', { name: 'Toys' }).tap();
  expect((await page.getByRole('dialog').boundingBox()).y).toBeGreaterThanOrEqual(notchPx);
  await page.getByLabel('A toy’s name').fill('zoe ');
  await tap(page, 'Add');
  await page.getByLabel('A toy’s name').fill('Rex');
  await tap(page, 'Done');
  await side(2).getByRole('button', { name: 'Toys' }).tap();
  await page.getByLabel('A toy’s name').fill('Zoë');
  await tap(page, 'Add');
  await expect(page.getByRole('alert')).toContainText('on another side');
  await tap(page, 'Done', 'Put it in the diary', 'Yes, write it');
  await expect(page.locator('.stamp')).toHaveText('It was a draw.');
  const [{ fighters }] = (await readStored(page, 'entry/'))[0].sides;
  expect(fighters.map(({ name, roster }) => [name, roster])).toEqual([
    ['Zoë', 'zoe'],
    ['Rex', undefined],
  ]);

  const chooser = page.waitForEvent('filechooser');
  await tap(page, 'Add a photo');
  const buffer = heicOf(await sharp('fixtures/demo.jpg').resize(320).png().toBuffer(), 320, 320);
  await (await chooser).setFiles({ name: 'photo.heic', mimeType: 'image/heic', buffer });
  await expect(page.locator('.scrap img')).toBeVisible();

  await link(page, 'Correct it').tap();
  await side(1).getByRole('button', { name: 'Won?' }).tap();
  await inspect(page, 'correction');
  await tap(page, 'Put it in the diary', 'Yes, write it');
  await expect(page.locator('.stamp')).toContainText('won');
  await expect(page.locator('.scrap img')).toBeVisible();
  expect(await readStored(page, 'entry/')).toHaveLength(1);
});
