import { expect, test } from 'vitest';
import { sheetDecal } from '../../../fixtures/decals';
import { phoneCamera, renderScene } from '../../../fixtures/scene';
import { gravityOf } from '../../../src/geometry/camera';
import { distance3 } from '../../../src/geometry/vector';
import { calibrate } from '../../../src/vision/calibrate/calibrate';
import { openDictionary } from '../../../src/vision/calibrate/markers/dictionary';
import { DICTIONARY_NAMES, MARKER_COUNTS } from '../../../src/vision/calibrate/markers/dictionary-names';
import { startOpenCv } from '../../../src/vision/image/opencv';
import { readers } from '../../support/readers';
import { expectMeasures, refusal } from './expectations';
import { floorErrors, markerDecal, mirrored, shareHeld } from './floor-truth';

const cv = await startOpenCv();
const OWN = { dictionary: 'DICT_5X5_50', id: 3, sideCm: 8 };
const view = (options = {}) => phoneCamera({ width: 640, height: 360, distanceCm: 45, azimuthDegrees: 20, ...options });
const shoot = (camera, markers = [{}], floor = () => [150, 130, 110]) =>
  renderScene({ camera, floor, decals: markers.map((marker) => markerDecal(cv, { ...OWN, ...marker })) }).picture;
const calibrated = (picture, request = {}, hints = {}) =>
  calibrate(readers, picture, { kind: 'marker', ...OWN, ...request }, hints);

const camera = view();
const picture = shoot(camera);

test('one marker gives the camera, with the origin at its centre', () => {
  const calibration = calibrated(picture, { dictionary: '5x5_50' });
  expectMeasures(calibration, camera, 1);
  expect(distance3(calibration.camera.position, camera.position)).toBeLessThan(1.5);
});

test.each(DICTIONARY_NAMES)('a marker of %s is read', (dictionary) => {
  const near = view({ width: 240, height: 180, distanceCm: 18 });
  expectMeasures(calibrated(shoot(near, [{ dictionary }]), { dictionary }), near, 2);
});

test('others join where they agree, and those of another size are left out', () => {
  const far = view({ distanceCm: 70, focalPx: 560 });
  const same = [{}, { id: 7, at: { x: -22, y: 5 }, turnRadians: 1 }, { id: 9, at: { x: 8, y: 16 }, turnRadians: 2 }];
  const larger = [-14, 0, 14].map((x, index) => ({ id: 20 + index, at: { x, y: -14 }, sideCm: 9.5 }));
  const [alone, joined] = [[{}], [...same, ...larger]].map((markers) => calibrated(shoot(far, markers)));
  expectMeasures(joined, far, 0.7);
  expect(joined.covariance[6][6]).toBeLessThan(alone.covariance[6][6] / 2);
});

test.each([
  ['very large and turned', { distanceCm: 17, elevationDegrees: 80, azimuthDegrees: 45 }],
  ['seen from straight above', { elevationDegrees: 90 }],
  ['seen from nearly above, where the pose flips', { elevationDegrees: 80, distanceCm: 70 }],
])('a marker %s is measured within its intervals', (_, options) => {
  const awkward = view(options);
  const calibration = calibrated(shoot(awkward));
  expectMeasures(calibration, awkward, 2);
  expect(shareHeld(floorErrors(calibration, awkward))).toBeGreaterThan(0.85);
});

test('gravity steadies a small marker', () => {
  const far = view({ distanceCm: 110, elevationDegrees: 80 });
  const seen = shoot(far);
  const [without, steadied] = [{}, { gravity: gravityOf(far) }].map((hints) => calibrated(seen, {}, hints));
  expectMeasures(steadied, far, 2);
  expect(steadied.covariance[0][0]).toBeLessThan(without.covariance[0][0] / 1.5);
});

test.each([0.2, 0.1])('a marker trimmed to %f cm of white on a dark floor is measured', (marginCm) => {
  const trimmed = shoot(camera, [{ marginCm }], () => [45, 40, 40]);
  expectMeasures(calibrated(trimmed), camera, 1.5);
});

test("a marker cut by the picture's edge is refused", () => {
  const aside = view({ target: { x: 28, y: 0 }, azimuthDegrees: 0 });
  expect(calibrated(shoot(aside))).toEqual(refusal('no-reference', /picture's edge/));
});

test('a mirrored marker is refused', () => {
  expect(calibrated(mirrored(picture))).toEqual(refusal('mirrored', /mirror image/));
});

test.each([
  [{ sideCm: 0.8 }, refusal('implausible-size', /3\.\d cm above the floor.*unit/)],
  [{ sideCm: 203 }, refusal('implausible-size', /unit/)],
  [{ sideCm: 0 }, refusal('bad-argument', /more than zero/)],
  [{ dictionary: 'DICT_9X9_50' }, refusal('bad-argument', /no marker dictionary called "DICT_9X9_50"/)],
  [{ id: 50 }, refusal('bad-argument', /0 to 49/)],
  [{ id: 4 }, refusal('no-reference', /Marker 4 .*\(only 3\)/)],
])('the request %j is refused', (request, expected) => {
  expect(calibrated(picture, request)).toEqual(expected);
});

test('a size that is ten times too large, but not impossible, gets a warning', () => {
  expect(calibrated(picture, { sideCm: 80 }).warnings).toEqual([expect.stringMatching(/3\d\d cm above the floor/)]);
});

test('glare on one corner does not lose a marker', () => {
  const marker = markerDecal(cv, OWN);
  const glared = (x, y) =>
    marker(x, y)?.map((level) => level + (245 - level) * 0.88 * Math.exp(-((x - 4) ** 2 + (y - 4) ** 2) / 16)) ?? null;
  const { picture: veiled } = renderScene({ camera, floor: () => [150, 130, 110], decals: [glared] });
  expect(calibrated(veiled, {}, { quick: true }).reason).toBe('no-reference');
  expectMeasures(calibrated(veiled), camera, 1.5);
});

test("the printed sheet is the sheet, and not the user's marker of another size that has the same code", () => {
  const far = view({ distanceCm: 60 });
  const own = { dictionary: 'DICT_4X4_50', id: 0, sideCm: 5 };
  const sceneOf = (...others) =>
    renderScene({ camera: far, floor: () => [150, 130, 110], decals: [sheetDecal(), ...others] }).picture;
  const [alone, beside] = [sceneOf(), sceneOf(markerDecal(cv, { ...own, at: { x: 21, y: 4 } }))].map((each) =>
    calibrated(each, own),
  );
  expect([alone.kind, beside.kind]).toEqual(['sheet', 'marker']);
  expectMeasures(alone, far, 1);
  expectMeasures(beside, far, 5);
});

test("each dictionary has as many markers as OpenCV's", () => {
  expect(Object.fromEntries(DICTIONARY_NAMES.map((name) => [name, openDictionary(cv, name).bytesList.rows]))).toEqual(
    MARKER_COUNTS,
  );
});
