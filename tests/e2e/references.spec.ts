import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { PDFDocument } from 'pdf-lib';
import { sheetDecal } from '../../fixtures/decals';
import { phoneCamera } from '../../fixtures/scene';
import { tapeDecal } from '../../fixtures/tape';
import { button, measuringBy, openApp, openScene, shownGap, tapPixel, test } from './support/app';
import { inspect, watchMotion } from './support/inspect';
import { duel, duelWith, floorPixel, measureFloor, UPRIGHT } from './support/scenes';

async function choose(page, way: string) {
  await button(page, /^Measuring by/).click();
  await button(page, way).click();
}

async function type(page, label: string, text: string) {
  await page.getByLabel(label).fill(text);
  await button(page, 'OK').click();
}

const shrunkenSheet = sheetDecal({ printScale: 0.9 });

test.beforeEach(({ page }) => watchMotion(page));

test("the sheet's ruler is asked about once, and a shrunken print is corrected", async ({ page }) => {
  const scene = duelWith({ decals: [shrunkenSheet], items: [] });
  await openApp(page, { printScale: null });
  await openScene(page, scene);
  await button(page, 'No').click();
  await type(page, 'It really measures', '9');
  await expect(page.getByRole('alert')).toContainText('Check the unit: this box takes millimetres');
  await type(page, 'It really measures', '90,0');
  await measuringBy(page, 'Sheet');
  expect(await measureFloor(page, scene)).toBeCloseTo(1, 1.5);

  await page.reload();
  await openScene(page, scene);
  await expect(page.getByText("Is the sheet's ruler")).toHaveCount(0);
  expect(await measureFloor(page, scene)).toBeCloseTo(1, 1.5);
});

test('a tape that disagrees with the sheet leaves the band in doubt, until one tap trusts either', async ({ page }) => {
  const camera = phoneCamera({ ...UPRIGHT, width: 1200, height: 1600 });
  const scene = duelWith({
    camera,
    decals: [shrunkenSheet, tapeDecal({ at: { x: 0, y: -16 }, lengthCm: 40 })],
    items: [],
  });
  await openApp(page);
  await openScene(page, scene);
  await expect(page.getByRole('alert')).toContainText('Which shall I trust?');
  await inspect(page, 'trust');
  await button(page, 'The sheet').click();
  await page.reload();
  await openScene(page, scene);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await choose(page, 'Check the print');
  await button(page, 'OK').click();
  await button(page, 'The tape').click();
  await measuringBy(page, 'Sheet + tape, cm');
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(await measureFloor(page, scene)).toBeCloseTo(1, 1.5);
});

test('with no reference the app says so, and a blank page gives the scale', async ({ page }) => {
  const blankA4 = (x, y) => (Math.abs(x) < 10.5 && Math.abs(y) < 14.85 ? [240, 240, 240] : null);
  const scene = duelWith({ decals: [blankA4], items: [] });
  await openApp(page);
  await openScene(page, scene, 'No scale');
  await expect(page.getByRole('status')).toContainText(/sheet|tape/);

  await inspect(page, 'no-scale');
  await button(page, 'Blank page').click();
  // Starting along a long side, which the app must work out.
  for (const [x, y] of [
    [-1, -1],
    [-1, 1],
    [1, 1],
    [1, -1],
  ])
    await tapPixel(page, floorPixel(scene, 10.5 * x, 14.85 * y));
  await expect(page.getByRole('img', { name: 'Magnifier' })).toBeVisible();
  await button(page, 'Next').click();
  await button(page, 'A4').click();
  await measuringBy(page, 'Page');
  expect(await measureFloor(page, scene)).toBeCloseTo(1, 1);
});

test('two marks on a tape give the scale along it', async ({ page }) => {
  const scene = duelWith({ decals: [tapeDecal({ lengthCm: 44 })], items: [] });
  const ends = [-20, 20].map((xCm) => floorPixel(scene, xCm, 0));
  await openApp(page);
  await openScene(page, scene, /./);
  await choose(page, 'Two marks on a tape');
  for (const end of ends) await tapPixel(page, end);
  await button(page, 'Next').click();
  await type(page, 'From 1 to 2', '400');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('unit');
  await type(page, 'From 1 to 2', '40,0');
  await measuringBy(page, 'Two marks');
  for (const xCm of [-15, 15]) await tapPixel(page, floorPixel(scene, xCm, 0));
  expect((await shownGap(page)).length / 30).toBeCloseTo(1, 1.2);
});

test("the players' own markers give the scale", async ({ page }) => {
  const scene = duel();
  await openApp(page);
  await openScene(page, scene);
  await choose(page, 'My own markers');
  await page.getByLabel('Id', { exact: true }).fill('2');
  await type(page, 'Side of the black square', '7');
  await expect(page.getByRole('alert')).toContainText('Check the unit');
  await type(page, 'Side of the black square', '7 cm');
  await measuringBy(page, 'Marker');
  expect(await measureFloor(page, scene)).toBeCloseTo(1, 1.2);
});

test('the chosen sheets download as one PDF on the chosen paper', async ({ page }) => {
  await openApp(page, { welcomed: false });
  await button(page, 'Print a sheet').click();
  await button(page, 'C').click();
  const download = page.waitForEvent('download');
  await button(page, 'US Letter').click();
  const pdf = await PDFDocument.load(await readFile(await (await download).path()));
  expect(pdf.getPages().map((sheet) => Math.round(sheet.getHeight()))).toEqual([792, 792]);
});
