import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import sharp from 'sharp';
import { makeRecord } from '../../src/archive/format';
import { keyOf, listKeysOf } from '../../src/archive/shelf';
import { ENTRIES, PICTURES, UNITS } from '../../src/archive/shelves';
import { toSharp } from '../../src/cli/picture';
import { newRosterUnit } from '../../src/combat/campaign/roster';
import { lengthOf, shapeOf } from '../../src/referee/portrait/shape';
import { button, choosePhoto, measuringBy, openApp, tapPixel, test } from './support/app';
import { film } from './support/camera';
import { drawUnit, joinArmy, link, nameField, pickFromGallery, toysOn, trayCards } from './support/roster';
import { duel, duelWith, floorPixel } from './support/scenes';
import { readStored, trayDrafts } from './support/stored';

const ODD_NAMES = ['<script>alert(1)</script>', 'Zoë 👩‍👩‍👧 & "Co"', 'التنين الأحمر'];

const sheet = (page) => page.getByRole('dialog');
const portrait = (page) => button(page, /^The portrait/);
const refusal = (page) => page.getByRole('alert');
const expectAccessible = async (page) => expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

/** The share of a shown picture's pixels that are opaque, and how many those are. */
const inkOf = (image) =>
  image.evaluate(async (element) => {
    await element.decode();
    const context = new OffscreenCanvas(element.naturalWidth, element.naturalHeight).getContext('2d');
    context.drawImage(element, 0, 0);
    const { data } = context.getImageData(0, 0, element.naturalWidth, element.naturalHeight);
    const pixels = data.filter((level, at) => at % 4 === 3 && level > 127).length;
    return { pixels, share: (4 * pixels) / data.length };
  });

async function tapPortrait(page, across, down) {
  const { width, height } = await portrait(page).boundingBox();
  await portrait(page).tap({ position: { x: across * width, y: down * height } });
}

test('toys are photographed by camera and from the gallery, alone and as an army, and dress the troops', async ({
  page,
}) => {
  const scene = duel();
  const [figure, tank, horse] = scene.objects;
  const areaOf = ({ id }) => scene.mask.filter((owner) => owner === id).length;
  film([scene.picture]);
  await openApp(page, {}, '/#/roster');

  await test.step('one tap on the camera, beside the sheet, gives a measured and named unit', async () => {
    await button(page, 'Snap a toy').click();
    await measuringBy(page, 'Sheet');
    await tapPixel(page, tank.tap);
    await expect(trayCards(page)).toContainText(/Vehicle, \d+ cm/);
    await expectAccessible(page);
    await button(page, 'Keep').click();
    await expect(nameField(page)).toHaveValue(/^\w+ \w+$/);
    const { pixels, share } = await inkOf(portrait(page).locator('img'));
    expect(Math.abs(pixels / areaOf(tank) - 1)).toBeLessThan(0.2);
    expect(share).toBeLessThan(0.9);
    const [{ shape, looks }] = await readStored(page, 'unit/');
    expect(Math.abs(lengthOf(shape) - lengthOf(shapeOf(tank.body)))).toBeLessThan(2.5);
    expect(looks).toHaveLength(1);
    await nameField(page).fill('Rumbler');
  });

  const bare = duelWith({ decals: [] });
  const turned = await toSharp(bare.picture).rotate(270).withMetadata({ orientation: 6 }).jpeg().toBuffer();

  await test.step('a bad file says why, and a turned photo with no reference gives a whole army', async () => {
    await link(page, 'Back to the shelf').click();
    await pickFromGallery(page, 'notes.jpg', Buffer.from('Not a picture at all.'));
    await expect(refusal(page)).toContainText('notes.jpg');
    await choosePhoto(page, 'army.jpg', turned);
    await expect(page.locator('canvas')).toHaveAttribute('height', String(bare.picture.height));
    await button(page, 'Find all').click();
    await expect(trayCards(page).filter({ hasText: '? Tap me' }).first()).toBeVisible();
    await expect(page.getByRole('progressbar')).toHaveCount(0);
    const found = await trayCards(page).count();
    expect(found).toBeGreaterThanOrEqual(3);
    await tapPixel(page, figure.tap);
    await expect(trayCards(page), 'a toy is not found twice').toHaveCount(found);
    for (let left = found; left > 0; left--)
      await button(page, /^Drop /)
        .first()
        .click();
    await tapPixel(page, figure.tap);
    await tapPixel(page, horse.tap);
    await expect(trayCards(page)).toHaveCount(2);
  });

  await test.step('a mend changes the portrait, and can be taken back', async () => {
    const cutOut = trayCards(page).last().locator('img');
    const { pixels } = await inkOf(cutOut);
    await button(page, 'Mend its outline').click();
    await tapPixel(page, { x: horse.box[2] + 6, y: horse.tap.y });
    await expect.poll(async () => (await inkOf(cutOut)).pixels).toBeGreaterThan(pixels);
    await button(page, 'Undo').click();
    await expect.poll(async () => (await inkOf(cutOut)).pixels).toBe(pixels);
    await button(page, 'Done').click();
    await trayCards(page).last().getByRole('button').first().click();
    await button(page, /^Steed Horse/).click();
    await joinArmy(page, 'Night Owls');
  });

  await test.step('the tray outlives its tab, and a kept or dropped toy does not come back', async () => {
    const before = await trayCards(page).allInnerTexts();
    await button(page, 'Army: Night Owls').waitFor();
    const drafts = async () => JSON.stringify(await trayDrafts(page));
    await expect.poll(async () => (await drafts()).match(/Night Owls/g)).toHaveLength(2);
    await link(page, 'Back to the shelf').click();
    await page.reload();
    await expect(page.getByText('2 toys wait in the tray.')).toBeVisible();
    await link(page, 'Show me').click();
    await expect(trayCards(page)).toHaveText(before, { useInnerText: true });
    await button(page, 'Keep 2').click();
    await expect.poll(drafts).toBe('[]');
    await expect(toysOn(page, 'Night Owls').locator('img')).toHaveCount(2);
    expect((await readStored(page, 'unit/')).filter(({ size }) => size === 'steed')).toHaveLength(1);
  });

  await test.step('photographed again where no toy is seen, a unit gets a round portrait and keeps the rest', async () => {
    await link(page, 'Rumbler').click();
    await link(page, 'Photograph it again').click();
    await measuringBy(page, 'Sheet');
    await tapPixel(page, floorPixel(scene, 14, -8));
    await button(page, 'Use it anyway').click();
    await button(page, 'Keep').click();
    await expect(nameField(page)).toHaveValue('Rumbler');
    await expect.poll(async () => (await inkOf(portrait(page).locator('img'))).share).toBeCloseTo(Math.PI / 4, 1);
    await expect(page.getByText(/^About \d+ cm long/)).toBeVisible();
  });

  await test.step('toys that are on the shelf already are left out, unless one is said to be a twin', async () => {
    await link(page, 'Back to the shelf').click();
    await button(page, 'Snap a toy').click();
    await measuringBy(page, 'Sheet');
    await tapPixel(page, figure.tap);
    await tapPixel(page, horse.tap);
    await expect(trayCards(page)).toHaveText([/Already here\?/, /Already here\?/]);
    await expect(button(page, 'Keep')).toBeDisabled();
    await trayCards(page).last().getByRole('button').first().click();
    await expectAccessible(page);
    await button(page, 'New toy').click();
    await joinArmy(page, 'night owls ');
    await button(page, 'Keep').click();
    await link(page, 'Back to the shelf').click();
    await expect(toysOn(page, 'Night Owls')).toHaveCount(3);
  });

  await test.step('troops wear an army, or one toy, and still do after a reload', async () => {
    const worn = page.locator('.troop-token:has(img)');
    await link(page, 'Bases').click();
    await button(page, 'Dress the troops as your toys').click();
    await page.getByRole('group', { name: 'Blue' }).getByRole('button', { name: 'Night Owls' }).click();
    await button(page, 'Red Scout: its drawing').click();
    await button(page, 'Rumbler').click();
    await expect(worn).toHaveText(['5', '6', '7', '1']);
    await expectAccessible(page);
    await page.reload();
    await button(page, 'How to play').click();
    await expect(worn.and(page.locator('.blue')).filter({ hasText: '7' }).first()).toBeVisible();
  });
});

test('with no camera, a unit gets parts within the limits, an odd name, and comes back from deletion', async ({
  page,
}) => {
  await openApp(page, {}, '/#/roster');
  await expect(page.getByText(/backup/i).first()).toBeVisible();
  await expectAccessible(page);
  await drawUnit(page, 'Figure');

  await test.step('R23 and R30 are explained as a weapon is described', async () => {
    await tapPortrait(page, 0.8, 0.3);
    await sheet(page).getByRole('button', { name: 'Weapon' }).click();
    await button(page, 'Doom cannon').click();
    await expect(refusal(page)).toContainText(/Too heavy!.*a figure carries up to tier 4/);
    await button(page, 'Bazooka').click();
    await expect(refusal(page)).toHaveCount(0);
    await button(page, 'Blast').click();
    await button(page, 'Chain').click();
    await expect(refusal(page)).toContainText(/Too tricky!.*allows 1/);
    await button(page, 'On a turret').click();
    await expectAccessible(page);
    await button(page, 'Done').click();
    await expect(button(page, 'Bazooka tier 3, blast')).toBeVisible();
  });

  await test.step('the keyboard points at parts too, until R9 and R26 bite', async () => {
    for (const key of ['ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'Enter']) await portrait(page).press(key);
    await button(page, 'Helmet').press('Enter');
    await button(page, 'Add a part').click();
    await button(page, 'Scope').click();
    await tapPortrait(page, 0.2, 0.8);
    await button(page, 'Pet').click();
    await expect(refusal(page)).toContainText(/No room!.*a figure holds 3/);
    await button(page, 'Super side').click();
    await button(page, 'Front').click();
    await expect(refusal(page)).toContainText(/Too tough!.*a figure may have none/);
    await button(page, 'Weak side').click();
    await button(page, 'Back').click();
    await expect(button(page, /on the portrait$/)).toHaveCount(3);
    await button(page, 'Vehicle').click();
    await button(page, 'One spare part more').click();
    await expect(page.getByText(/^Overloaded!/)).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('typing is saved key by key, and an emptied name comes back whole', async () => {
    await nameField(page).fill(ODD_NAMES[0]);
    await nameField(page).blur();
    await nameField(page).fill('<');
    await nameField(page).press('Backspace');
    await page.getByLabel('A few words about it').pressSequentially('Afraid of <b>cats');
    await expect
      .poll(() => readStored(page, 'unit/'))
      .toMatchObject([
        {
          name: ODD_NAMES[0],
          words: 'Afraid of <b>cats',
          weakSides: ['back'],
          parts: expect.arrayContaining([expect.objectContaining({ tier: 3, mount: 'turret', specials: ['blast'] })]),
          spots: { 'part-1': { x: expect.closeTo(0.8, 1), y: expect.closeTo(0.3, 1) }, 'part-2': { x: 0.5, y: 0.3 } },
        },
      ]);
    await page.reload();
    await expect(page.getByLabel('A few words about it')).toHaveValue('Afraid of <b>cats');
  });

  await test.step('odd names stay text, for units and for armies', async () => {
    for (const name of ODD_NAMES.slice(1)) {
      await link(page, 'Back to the shelf').click();
      await drawUnit(page, 'Steed', name);
    }
    await link(page, 'Back to the shelf').click();
    await button(page, 'Toy box 3').click();
    await page.getByLabel('Or make up a name').pressSequentially('<i>Sofa');
    await button(page, 'Done').click();
    await expect(toysOn(page, '<i>Sofa')).toHaveText(ODD_NAMES);
    await expectAccessible(page);
  });

  await test.step('a deletion is undone at once, or after a reload', async () => {
    const before = await readStored(page, 'unit/');
    for (const name of ODD_NAMES.slice(0, 2)) {
      await link(page, name).click();
      await button(page, 'Delete').click();
    }
    await expect(toysOn(page, '<i>Sofa')).toHaveText([ODD_NAMES[2]]);
    await button(page, 'Undo').click();
    await expect(toysOn(page, '<i>Sofa')).toHaveCount(2);
    await page.reload();
    await link(page, 'Deleted toys: 1').click();
    await button(page, `Bring back ${ODD_NAMES[0]}`).click();
    await expect.poll(() => readStored(page, 'unit/')).toEqual(before);
    await page.goto('/#/roster/unit/%zz');
    await expect(page.getByRole('heading', { name: 'That toy is not here' })).toBeVisible();
  });
});

const rowsOf = (shelf, value) => [
  [keyOf(shelf, value.id), makeRecord(shelf, value)],
  ...listKeysOf(shelf, value.id, value).map((key) => [key, value.id]),
];

function wonBy(roster, number) {
  const fighter = { name: 'Toy', size: 'figure', hits: 2, partsLost: 1, fell: false, recruit: false };
  return {
    id: `battle-${number}`,
    kind: 'hand',
    at: new Date(Date.UTC(2026, 0, number)).toISOString(),
    season: 'season',
    title: `Battle ${number}`,
    sides: [
      { army: 'red', name: 'Red', won: true, fighters: [{ ...fighter, id: 'hero', roster }] },
      { army: 'blue', name: 'Blue', won: false, fighters: [{ ...fighter, id: 'foe' }] },
    ],
    honors: [{ objective: 'firstHit', army: 'red', fighters: ['hero'] }],
    story: [],
    moments: [],
    scraps: [],
  };
}

test("500 units read only the portraits in view, and a unit's page tells its story", async ({ page }) => {
  const png = await sharp({ create: { width: 300, height: 384, channels: 4, background: 'teal' } })
    .png()
    .toBuffer();
  const units = Array.from({ length: 500 }, (_, at) =>
    newRosterUnit({
      id: `toy-${at}`,
      name: `Toy ${at}`,
      size: 'figure',
      army: `Army ${at % 7}`,
      addedAt: at,
      portrait: { picture: 'teal', width: 300, height: 384 },
    }),
  );
  const rows = [
    ...units.flatMap((unit) => rowsOf(UNITS, unit)),
    ...[1, 2].flatMap((number) => rowsOf(ENTRIES, wonBy('toy-496', number))),
    [keyOf(PICTURES, 'teal'), makeRecord(PICTURES, { type: 'image/png', bytes: [...png] })],
  ];
  await openApp(page, {}, '/#/roster');
  await expect(button(page, 'No picture')).toBeVisible();
  await page.evaluate(async (json) => {
    const opening = indexedDB.open('toy-rangefinder');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const writing = opening.result.transaction('saved', 'readwrite');
    const revive = (key, value) => (key === 'bytes' ? new Uint8Array(value).buffer : value);
    for (const [key, value] of JSON.parse(json, revive)) writing.objectStore('saved').put(value, key);
    await new Promise((resolve) => writing.addEventListener('complete', resolve));
  }, JSON.stringify(rows));
  await page.reload();

  const portraits = page.locator('.toy img');
  await expect(page.locator('.toy')).toHaveCount(500);
  await expect(portraits.first()).toBeVisible();
  expect(await portraits.count()).toBeLessThan(40);

  const veteran = page.locator('a[href$="toy-496"]');
  await veteran.click();
  const story = page.getByRole('region', { name: 'Its story' });
  await expect(story.getByRole('definition')).toHaveText(['2', '2', '4', '2']);
  await expect(story.getByRole('list', { name: 'Honors' })).toContainText('×2');
  await expect(link(page, 'Battle 2 Won, 2 hits, 1 part lost')).toHaveAttribute('href', '#/diary/entry/battle-2');
  await page.goBack();
  await expect(veteran.locator('img')).toBeInViewport();

  await page.getByRole('searchbox').fill('toy 49 ARMY 6');
  await expect(page.locator('.toy')).toHaveText(['Toy 349', 'Toy 496']);
});
