import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { sheetDecal } from '../../../fixtures/decals';
import { FLOOR_NAMES, makeFloor } from '../../../fixtures/floors';
import { phoneCamera, renderScene } from '../../../fixtures/scene';
import { Dice } from '../../../src/dice/generator';
import { gravityOf, project } from '../../../src/geometry/camera';
import { contains } from '../../../src/geometry/polygon';
import { deviationOf } from '../../../src/geometry/uncertainty';
import { raise } from '../../../src/geometry/units';
import { distance3, scale } from '../../../src/geometry/vector';
import { calibrate } from '../../../src/vision/calibrate/calibrate';
import { fitSheets } from '../../../src/vision/calibrate/from-sheet';
import { searchMarkers } from '../../../src/vision/calibrate/markers/detect';
import { cornersAround } from '../../../src/vision/calibrate/sheet-layout';
import { startOpenCv } from '../../../src/vision/image/opencv';
import { toGrey } from '../../../src/vision/image/picture';
import { readers } from '../../support/readers';
import { expectMeasures, refusal } from './expectations';
import { floorErrors, lifted, markerDecal, mirrored, percentAt, shareHeld, wornSheet } from './floor-truth';

const cv = await startOpenCv();
const plain = () => [150, 130, 110];
const view = (options = {}) => phoneCamera({ width: 800, height: 450, distanceCm: 70, ...options });
const shoot = (camera, spec = {}) => renderScene({ camera, floor: plain, ...spec }).picture;

function calibrated(picture, hints = {}) {
  const found = fitSheets(cv, toGrey(picture), hints);
  return found.calibration ?? found;
}

describe('one sheet', () => {
  const camera = view({ azimuthDegrees: 35, focalPx: 650 });
  const picture = shoot(camera);

  test('gives the camera in table coordinates, also in the quick search', () => {
    const calibration = calibrate(readers, picture, { kind: 'auto' }, { quick: true });
    expect(calibration).toMatchObject({ kind: 'sheet', warnings: [] });
    expect(distance3(calibration.camera.position, camera.position)).toBeLessThan(1);
    expect(calibration.focalReading.focalPx / camera.focalPx).toBeCloseTo(1, 1.5);
  });

  test('has a region that covers the page, whichever the paper', () => {
    const [region] = calibrated(picture).regions;
    for (const corner of cornersAround({ x: 0, y: 0 }, 21.59, 29.7)) {
      expect(contains(region, project(camera, raise(corner, 0)))).toBe(true);
    }
    expect(contains(region, project(camera, { x: 13, y: 0, z: 0 }))).toBe(false);
  });

  test('is not misled by gravity of either sign, or by a jolted sensor', () => {
    for (const gravity of [gravityOf(camera), scale(gravityOf(camera), -9.8), { x: 0.5, y: 0.5, z: 0.7 }]) {
      expectMeasures(calibrated(picture, { gravity }), camera, 0.4);
    }
  });

  test('overrules a focal length that was learned through another lens', () => {
    expectMeasures(calibrated(picture, { focal: { focalPx: 1100, logDeviation: 0.015 } }), camera, 0.5);
  });

  test('is found in a photograph of 23 megapixels', async () => {
    const [width, height] = [8 * picture.width, 8 * picture.height];
    const raw = { width: picture.width, height: picture.height, channels: 4 };
    const data = await sharp(picture.data, { raw }).resize(width, height).raw().toBuffer();
    expectMeasures(calibrated({ width, height, data }), { ...camera, width, height, focalPx: 8 * camera.focalPx }, 0.4);
  });

  test('is refused in a mirror', () => {
    expect(calibrated(mirrored(picture))).toEqual(refusal('mirrored', /mirror image/));
  });

  test.each([
    [{ printScale: 0.097 }, refusal('implausible-size', /9\.7 mm.*millimetres/)],
    [{ focal: { focalPx: 26, logDeviation: 0.02 } }, refusal('bad-argument', /in pixels/)],
    [{ gravity: { x: 0, y: 0, z: 0 } }, refusal('bad-argument', /Gravity/)],
  ])('is refused with the hint %j', (hints, expected) => {
    expect(calibrate(readers, picture, { kind: 'auto' }, hints)).toEqual(expected);
  });
});

test('over varied views, lenses and curls, distances are accurate and their intervals hold', () => {
  const dice = new Dice(7);
  const errors = Array.from({ length: 14 }, (_, seed) => {
    const camera = view({
      focalPx: 600 * Math.exp(0.08 * dice.normal()),
      k1: 0.015 * dice.normal(),
      distanceCm: dice.between(50, 75),
      elevationDegrees: dice.between(35, 80),
      azimuthDegrees: dice.between(0, 360),
      target: { x: dice.between(-6, 6), y: dice.between(-6, 6) },
    });
    return floorErrors(calibrated(shoot(camera, { decals: [wornSheet(dice, camera)], seed })), camera);
  }).flat();
  expect(percentAt(errors, 0.5)).toBeLessThan(0.4);
  expect(percentAt(errors, 0.95)).toBeLessThan(1.5);
  expect(shareHeld(errors)).toBeGreaterThan(0.9);
});

test.each([
  ['a ridge', (_, y) => 0.4 * Math.max(0, 1 - Math.abs(y) / 15)],
  ['a valley', (x) => 0.04 * Math.abs(x)],
])('a page that was folded, and lies as %s, is measured within its intervals', (_, liftCmAt) => {
  const camera = view({ azimuthDegrees: 60, distanceCm: 60 });
  const calibration = calibrated(shoot(camera, { decals: [lifted(sheetDecal(), camera, liftCmAt)] }));
  expectMeasures(calibration, camera, 0.25);
  expect(shareHeld(floorErrors(calibration, camera))).toBeGreaterThan(0.9);
});

test('one whole marker is enough when toys stand on the other five', () => {
  const camera = view({ elevationDegrees: 65, distanceCm: 60 });
  const spots = [
    [-8, 9],
    [8, 9],
    [-8, 0],
    [8, 0],
    [8, -9],
  ];
  const picture = shoot(camera, {
    items: spots.map(([x, y], seed) => ({ design: 'brick', at: { x, y }, seed, scale: 1.6 })),
  });
  expect([...searchMarkers(cv, toGrey(picture), 'DICT_4X4_50', true)].flat()).toHaveLength(1);
  expectMeasures(calibrated(picture), camera, 0.4);
});

test('a printer that shrank the page is corrected for', () => {
  const camera = view();
  const picture = shoot(camera, { decals: [sheetDecal({ printScale: 0.94 })] });
  expect(percentAt(floorErrors(calibrated(picture), camera), 0.5)).toBeGreaterThan(5);
  expectMeasures(calibrated(picture, { printScale: 0.94 }), camera, 0.4);
});

describe('awkward views', () => {
  test.each([
    ['very large and turned', { distanceCm: 20, elevationDegrees: 70, azimuthDegrees: 42, target: { x: 4, y: 0 } }],
    ["cut by the picture's edge", { target: { x: 42, y: 0 }, elevationDegrees: 60 }],
    ['through a zoom lens', { focalPx: 1800, distanceCm: 160 }],
    ['through an ultra-wide lens', { focalPx: 310, distanceCm: 40 }],
    ['from low down', { elevationDegrees: 20, distanceCm: 55 }],
  ])('a sheet seen %s is measured', (_, options) => {
    const camera = view(options);
    expectMeasures(calibrated(shoot(camera)), camera, 1);
  });

  test('a sheet trimmed to a millimetre of white on a dark floor is measured', () => {
    const [camera, page] = [view(), sheetDecal()];
    const trimmed = (x, y) => (Math.abs(x) < 8.1 && Math.abs(y) < 12.6 ? page(x, y) : null);
    expectMeasures(calibrated(shoot(camera, { decals: [trimmed], floor: () => [45, 40, 40] })), camera, 0.5);
  });

  test('from straight above, floor distances are sure and only the height is in doubt', () => {
    const camera = view({ elevationDegrees: 90, focalPx: 660 });
    const calibration = calibrated(shoot(camera));
    expectMeasures(calibration, camera, 0.3);
    const heightDoubtCm = deviationOf(calibration, ({ position }) => position.z);
    expect(heightDoubtCm).toBeGreaterThan(3);
    expect(Math.abs(calibration.camera.position.z - camera.position.z)).toBeLessThan(2 * heightDoubtCm);
  });

  test('a view too flat to trust is refused', () => {
    expect(calibrated(shoot(view({ elevationDegrees: 10, distanceCm: 35 })))).toEqual(refusal('too-oblique', /higher/));
  });

  test.each([400, 900])('a sheet %i cm away is refused', (distanceCm) => {
    expect(calibrated(shoot(view({ distanceCm }))).advice).toMatch(/move closer/);
  });
});

describe('no sheet', () => {
  test.each(FLOOR_NAMES)('a floor of %s is no reference', (name) => {
    const picture = shoot(view({ width: 480, height: 270 }), { floor: makeFloor(name, 3), decals: [] });
    expect(calibrated(picture).reason).toBe('no-reference');
  });

  test('black and white mosaic is no reference', () => {
    const dice = new Dice(2);
    const tiles = Array.from({ length: 4096 }, () => (dice.chance(0.55) ? [25, 25, 25] : [235, 235, 235]));
    const floor = (x, y) => tiles[(Math.floor(x / 1.5) & 63) * 64 + (Math.floor(y / 1.5) & 63)];
    expect(calibrated(shoot(view(), { floor, decals: [] })).reason).toBe('no-reference');
  });

  test("a stray marker with one of the sheet's ids, whose size is unknown, is not taken for the sheet", () => {
    const decals = [markerDecal(cv, { dictionary: 'DICT_4X4_50', id: 2, sideCm: 10 })];
    expect(calibrated(shoot(view(), { decals }))).toEqual(refusal('no-reference', /one black square/));
  });

  test("a board with the sheet's ids in another spacing is not taken for it", () => {
    const decals = [0, 1, 2, 3, 4, 5].map((id) => {
      const at = { x: 8 * (id % 2) - 4, y: 8 - 8 * Math.floor(id / 2) };
      return markerDecal(cv, { dictionary: 'DICT_4X4_50', id, sideCm: 7, marginCm: 0.9, at });
    });
    expect(calibrated(shoot(view(), { decals })).reason).toBe('no-reference');
  });

  test('a picture of one pixel is refused', () => {
    expect(calibrated({ width: 1, height: 1, data: new Uint8ClampedArray(4) }).reason).toBe('no-reference');
  });
});

describe('several sheets', () => {
  const camera = view({ target: { x: 20, y: 0 }, distanceCm: 80 });
  const second = { at: { x: 42, y: 6 }, turnRadians: 0.7 };
  const placeOf = ({ sheets }, letter) => sheets.find((sheet) => sheet.letter === letter);
  const closeToSecond = { xCm: expect.closeTo(42, 0), yCm: expect.closeTo(6, 0), turnRadians: expect.closeTo(0.7, 2) };
  const both = calibrated(
    shoot(camera, { decals: [sheetDecal({ letter: 'D', ...second }), sheetDecal({ letter: 'B' })] }),
  );

  test('share one frame, with its origin at the lowest letter', () => {
    expectMeasures(both, camera, 0.2);
    expect(distance3(both.camera.position, camera.position)).toBeLessThan(0.5);
    expect(placeOf(both, 'D')).toMatchObject(closeToSecond);
    expect(both.regions).toHaveLength(2);
  });

  test('keep the frame when the first leaves the view, and say so when they cannot', () => {
    const moved = view({ target: { x: 50, y: 10 }, azimuthDegrees: 80 });
    const picture = shoot(moved, { decals: [sheetDecal({ letter: 'D', ...second })] });
    const kept = calibrated(picture, { sheets: both.sheets });
    expect(kept).toMatchObject({ newFrame: false, sheets: both.sheets });
    expect(distance3(kept.camera.position, moved.position)).toBeLessThan(1);
    const doubts = [kept, calibrated(picture)].map((each) =>
      deviationOf(each, (tried) => distance3(tried.position, raise(each.camera.position, 0))),
    );
    expect(doubts[0]).toBeCloseTo(doubts[1], 2);
    expect(calibrated(picture, { sheets: [placeOf(both, 'B')] }).newFrame).toBe(true);
  });

  test('keep the frame when a lower letter turns up, and follow a sheet that is moved', () => {
    const picture = shoot(camera, { decals: [sheetDecal({ letter: 'A', ...second }), sheetDecal({ letter: 'B' })] });
    const stale = { letter: 'A', xCm: -30, yCm: 0, turnRadians: 0.7, deviationCm: 0.01 };
    expect(placeOf(calibrated(picture, { sheets: [stale, placeOf(both, 'B')] }), 'A')).toMatchObject(closeToSecond);
  });

  test('two copies of one sheet are both used, with a warning', () => {
    const calibration = calibrated(shoot(camera, { decals: [sheetDecal(), sheetDecal({ at: { x: 23, y: 0 } })] }));
    expectMeasures(calibration, camera, 0.3);
    expect(calibration.warnings).toEqual([expect.stringMatching(/Sheet A is on the floor twice/)]);
  });

  test('a sheet on a stool is left out, with a warning', () => {
    const stool = lifted(sheetDecal({ letter: 'B', at: { x: 35, y: 0 } }), camera, () => 8);
    const calibration = calibrated(shoot(camera, { decals: [sheetDecal(), stool] }));
    expectMeasures(calibration, camera, 0.4);
    expect(calibration.warnings).toEqual([expect.stringMatching(/Sheet B disagrees/)]);
  });
});
