import fc from 'fast-check';
import { expect, test } from 'vitest';
import { phoneCamera } from '../../../fixtures/scene';
import { Dice } from '../../../src/dice/generator';
import { project } from '../../../src/geometry/camera';
import { imagePoint, raise } from '../../../src/geometry/units';
import { fromRectangle } from '../../../src/vision/calibrate/from-rectangle';
import { cornersAround } from '../../../src/vision/calibrate/sheet-layout';
import { expectMeasures, refusal } from './expectations';
import { floorErrors, percentAt, shareHeld } from './floor-truth';

const A4 = { widthCm: 21, heightCm: 29.7 };
const view = (options = {}) => phoneCamera({ width: 1920, height: 1080, distanceCm: 70, ...options });
const cornersIn = (camera) =>
  cornersAround({ x: 0, y: 0 }, 21, 29.7).map((corner) => project(camera, raise(corner, 0)));
const calibrated = (camera, corners, size = A4) => fromRectangle(camera, { kind: 'rectangle', corners, ...size }, {});

test('exact corners give the floor, from any side and going either way round', () => {
  const views = fc.record({
    azimuthDegrees: fc.integer({ min: 0, max: 359 }),
    elevationDegrees: fc.integer({ min: 20, max: 90 }),
  });
  const orders = fc.constantFrom([0, 1, 2, 3], [1, 0, 3, 2], [2, 3, 0, 1], [3, 2, 1, 0]);
  fc.assert(
    fc.property(views, orders, (options, order) => {
      const camera = view(options);
      const corners = order.map((index) => cornersIn(camera)[index]);
      expectMeasures(calibrated(camera, corners), camera, 0.1);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('with shaky taps and an unknown lens, the intervals hold', () => {
  const dice = new Dice(3);
  const errors = Array.from({ length: 60 }, () => {
    const camera = view({
      focalPx: 1440 * Math.exp(0.1 * dice.normal()),
      k1: 0.02 * dice.normal(),
      azimuthDegrees: dice.between(0, 360),
      elevationDegrees: dice.between(35, 85),
    });
    const taps = cornersIn(camera).map(({ x, y }) => imagePoint(x + 1.5 * dice.normal(), y + 1.5 * dice.normal()));
    return floorErrors(calibrated(camera, taps), camera);
  }).flat();
  expect(percentAt(errors, 0.5)).toBeLessThan(1.5);
  expect(shareHeld(errors)).toBeGreaterThan(0.9);
  expect(shareHeld(errors)).toBeLessThan(0.995);
});

const camera = view({ azimuthDegrees: 25 });
const [a, b, c, d] = cornersIn(camera);
const between = (from, to) => imagePoint((from.x + to.x) / 2, (from.y + to.y) / 2);

test.each([
  ['crossed', [a, b, d, c], A4, refusal('bad-argument', /in order/)],
  ['dented', [a, b, between(a, between(a, c)), d], A4, refusal('bad-argument', /in order/)],
  ['three in a line', [a, between(a, c), c, d], A4, refusal('bad-argument', /in order/)],
  ['tapped twice', [a, a, c, d], A4, refusal('bad-argument', /in order/)],
  ['too few', [a, b, c], A4, refusal('bad-argument', /not 3/)],
  ['outside the picture', [a, b, imagePoint(2500, 900), d], A4, refusal('bad-argument', /outside/)],
  ['begun on the long side', [b, c, d, a], A4, refusal('implausible-size', /next corner/)],
  ['of another shape', [a, b, c, d], { widthCm: 21, heightCm: 90 }, refusal('implausible-size', /do not look like/)],
  ['sized in millimetres', [a, b, c, d], { widthCm: 210, heightCm: 297 }, refusal('implausible-size', /unit/)],
  ['sized in metres', [a, b, c, d], { widthCm: 0.21, heightCm: 0.297 }, refusal('implausible-size', /unit/)],
  ['of no size', [a, b, c, d], { widthCm: 0, heightCm: 29.7 }, refusal('bad-argument', /more than zero/)],
  ['seen too flat', cornersIn(view({ elevationDegrees: 8 })), A4, refusal('too-oblique', /higher/)],
  ['too far away', cornersIn(view({ distanceCm: 3000 })), A4, refusal('too-far', /closer/)],
])('corners that are %s are refused', (_, corners, size, expected) => {
  expect(calibrated(camera, corners, size)).toEqual(expected);
});
