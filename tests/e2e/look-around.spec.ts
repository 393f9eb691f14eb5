import { expect } from '@playwright/test';
import { rest } from '../../fixtures/clip-actions';
import { bodyOf, type Item } from '../../fixtures/items';
import { phoneCamera } from '../../fixtures/scene';
import { button, measuringBy, openApp, test, toysOf } from './support/app';
import { inspect, SMALL_PHONE, watchMotion } from './support/inspect';
import { play, plugInPacedCamera, show } from './support/paced-camera';
import { duelWith, trueGap } from './support/scenes';
import { readStored } from './support/stored';

const VIEW = { width: 880, height: 800, distanceCm: 72, elevationDegrees: 50, target: { x: 0, y: 14 } };
const BOOK: Item = { design: 'book', at: { x: 8, y: 33 }, seed: 1 };
const TOP_BOOK: Item = { ...BOOK, seed: 2, scale: 0.9, baseCm: bodyOf(BOOK).heightCm };
const STACK_CM = bodyOf(BOOK).heightCm + bodyOf(TOP_BOOK).heightCm;
const ITEMS: Item[] = [
  { design: 'minifigure', at: { x: -19, y: 6 }, seed: 1, scale: 1.4 },
  { design: 'minifigure', at: BOOK.at, seed: 7, scale: 1.4, baseCm: STACK_CM },
  BOOK,
  TOP_BOOK,
];
const AZIMUTHS_DEGREES = Array.from({ length: 9 }, (_, step) => 5 * step - 20);

test.use({ viewport: SMALL_PHONE });

test('a walk round the field finds the toys and the books, and the toy on top gets its band with no question', async ({
  page,
}) => {
  const walk = AZIMUTHS_DEGREES.map((azimuthDegrees) =>
    duelWith({ camera: phoneCamera({ ...VIEW, azimuthDegrees }), items: ITEMS }),
  );
  await watchMotion(page);
  await plugInPacedCamera(page, VIEW);
  await openApp(page, {}, '/#/battle');
  await show(page, { still: walk[0] });
  await button(page, 'My floor').tap();
  await measuringBy(page, 'Sheet');
  await play(
    page,
    walk.flatMap((scene) => rest(scene, 1)),
  );
  await expect(page.locator('.unit-token')).toHaveCount(2);
  await expect(page.getByRole('progressbar', { name: 'Learning the floor' })).toHaveCount(0);
  await inspect(page, '93-looked-around');

  const [{ muster }] = await readStored(page, 'muster');
  expect(muster.terrain.map(({ kind }) => kind)).toEqual(['hill']);
  expect(Math.abs(Math.max(...muster.toys.map(({ at }) => at.z)) - STACK_CM)).toBeLessThan(1);
  for (const name of ['Fight!', 'Red']) await button(page, name).tap();
  await toysOf(page, 'Blue').tap();
  await button(page, 'Rifle').tap();
  await expect(page.getByRole('region', { name: 'The referee' })).toContainText('Long range');
  const shownCm = Number.parseFloat(await button(page, /^Distance/).innerText());
  expect(Math.abs(shownCm - trueGap(walk[0]))).toBeLessThan(1.5);
});
