// Files that are not the whole frame of the lens that was expected.
import { expect, test } from 'vitest';
import { sheetDecal } from '../../../fixtures/decals';
import { phoneCamera, renderScene } from '../../../fixtures/scene';
import { deviationOf } from '../../../src/geometry/uncertainty';
import { contentOf } from '../../../src/vision/calibrate/black-bars';
import { calibrate } from '../../../src/vision/calibrate/calibrate';
import { toGrey } from '../../../src/vision/image/picture';
import { readers } from '../../support/readers';
import { floorErrors, lifted, percentAt, shareHeld } from './floor-truth';

const view = (options = {}) =>
  phoneCamera({ width: 960, height: 720, distanceCm: 60, azimuthDegrees: 25, elevationDegrees: 50, ...options });
const shoot = (camera, decals = [sheetDecal()]) =>
  renderScene({ camera, decals, floor: () => [150, 130, 110] }).picture;
const read = (picture, hints = {}) =>
  calibrate(readers, picture, { kind: 'auto' }, { isFile: true, quick: true, ...hints });

/** Another frame round the same pixels, black where there were none, and the camera that took it. */
function reframed({ data, width: oldWidth, height: oldHeight }, camera, [left, top, width, height]) {
  const pixels = new Uint8ClampedArray(4 * width * height);
  for (let y = Math.max(0, top); y < Math.min(oldHeight, top + height); y++) {
    const [from, to] = [Math.max(0, left), Math.min(oldWidth, left + width)];
    pixels.set(
      data.subarray(4 * (y * oldWidth + from), 4 * (y * oldWidth + to)),
      4 * ((y - top) * width + from - left),
    );
  }
  const [shiftX, shiftY] = [(oldWidth - width) / 2 - left, (oldHeight - height) / 2 - top].map(
    (px) => px / Math.max(width, height),
  );
  return { picture: { width, height, data: pixels }, truth: { ...camera, width, height, shiftX, shiftY } };
}

const camera = view();
const whole = shoot(camera);

test.each([
  ['cropped to a square', [220, 0, 560, 560]],
  ['cropped in the same shape', [0, 180, 720, 540]],
])('a picture that was %s is measured, inside its intervals', (_, frame) => {
  const { picture, truth } = reframed(whole, camera, frame);
  const errors = floorErrors(read(picture), truth);
  expect(percentAt(errors, 0.5)).toBeLessThan(1);
  expect(shareHeld(errors)).toBeGreaterThan(0.9);
});

test('black bars are no picture, wherever they put it', () => {
  const { picture, truth } = reframed(whole, camera, [0, -200, 960, 1700]);
  expect(contentOf(toGrey(picture))).toEqual([0, 200, 960, 920]);
  const { focalPx, shiftY } = read(picture).camera;
  expect(focalPx / truth.focalPx).toBeCloseTo(1, 1);
  expect(Math.abs(shiftY - truth.shiftY)).toBeLessThan(0.01);
});

test('a dark floor is no bar', () => {
  const dark = renderScene({ camera, floor: () => [2, 2, 2] }).picture;
  expect(contentOf(toGrey(dark))).toEqual([0, 0, 960, 720]);
});

test.each([
  ['a zoom', { focalPx: 1900, distanceCm: 150 }, undefined],
  ['a wide lens', { focalPx: 430, k1: -0.04, distanceCm: 40 }, undefined],
  ['stale EXIF', {}, { focalPx: 1700, logDeviation: 0.04 }],
])('the sheet overrules %s', (_, lens, focal) => {
  const truth = view(lens);
  const calibration = read(shoot(truth), { focal });
  expect(Math.abs(Math.log(calibration.camera.focalPx / truth.focalPx))).toBeLessThan(0.1);
  expect(shareHeld(floorErrors(calibration, truth))).toBeGreaterThan(0.9);
});

test('where the reference cannot tell the lens, a file says so and a live frame stays tight', () => {
  const above = shoot(view({ elevationDegrees: 89.5 }));
  const [file, live] = [true, false].map((isFile) =>
    deviationOf(read(above, { isFile }), ({ focalPx }) => Math.log(focalPx)),
  );
  expect(live).toBeLessThan(0.11);
  expect(file).toBeGreaterThan(1.4 * live);
});

test('a crumpled page widens the intervals enough to hold the truth', () => {
  const errors = [0, 1, 2].flatMap((seed) => {
    const dents = (x, y) => 0.25 * (1 + Math.sin(0.55 * x + 2 * seed) * Math.sin(0.45 * y + 0.2 * x + seed));
    return floorErrors(read(shoot(camera, [lifted(sheetDecal(), camera, dents)]), { isFile: false }), camera);
  });
  expect(shareHeld(errors)).toBeGreaterThan(0.9);
});
