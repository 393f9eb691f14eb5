import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { sheetDecal } from '../../fixtures/decals';
import { button, measuringBy, openApp, tapPixel, test } from './support/app';
import { film } from './support/camera';
import { duelWith, floorPixel } from './support/scenes';

const PRINT_SCALE = 0.9;

test('a shrunken print passes by its own ruler, fails by a known length, and its report measures the same again', async ({
  page,
}, { outputDir }) => {
  const scene = duelWith({ decals: [sheetDecal({ printScale: PRINT_SCALE })], items: [] });
  const card = page.getByRole('region', { name: 'The check' });
  const tapEnds = async (...ends) => {
    for (const [index, [x, y]] of ends.entries()) {
      await tapPixel(page, floorPixel(scene, x, y));
      await expect(button(page, `Mark ${index + 1}`)).toBeVisible();
    }
  };
  film([scene.picture], 10);
  await openApp(page, {}, '/#/check');
  await measuringBy(page, 'Sheet');
  await expect(page.getByText(/I measure [\d.]+ of the camera's [\d.]+ frames a second/)).toBeVisible();

  await tapEnds([9.7 * PRINT_SCALE, 5 * PRINT_SCALE], [9.7 * PRINT_SCALE, -5 * PRINT_SCALE]);
  await expect(card).toContainText('Spot on');
  await expect(card).toContainText('cannot show a wrong print size');

  await button(page, 'Start again').tap();
  await button(page, 'My length').tap();
  await page.getByLabel('It really measures').fill('300 mm');
  await button(page, 'OK').tap();
  await tapEnds([-15, 20], [15, 20]);
  await expect(card).toContainText('That is off');
  await expect(card).toContainText(/1[01]\.\d% too long/);

  const download = page.waitForEvent('download');
  await button(page, 'Save a report').tap();
  const files = unzipSync(readFileSync(await (await download).path()));
  const readings = JSON.parse(strFromU8(files['readings.json']));
  expect(readings).toMatchObject({ version: 1, check: { knownCm: 30, verdict: 'off' }, refusal: null });
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(`${outputDir}/picture.png`, files['picture.png']);
  const rerun = spawnSync(
    process.execPath,
    ['--import', 'tsx', 'src/cli/main.ts', ...readings.arguments.with(1, `${outputDir}/picture.png`), '--json'],
    { encoding: 'utf8' },
  );
  expect(JSON.parse(rerun.stdout).pairs[0].gapCm).toBeCloseTo(readings.check.measuredCm, 0);
});
