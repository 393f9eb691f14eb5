import { expect, test } from 'vitest';
import { phoneCamera, renderScene } from '../../../fixtures/scene';
import { calibrate } from '../../../src/vision/calibrate/calibrate';
import { learnFocal, NO_FOCAL_MEMORY, rememberedFocal } from '../../../src/vision/calibrate/focal-memory';
import { readers } from '../../support/readers';

const frame = (elevationDegrees, focalPx) => ({
  camera: phoneCamera({ elevationDegrees }),
  focalReading: { focalPx, logDeviation: 0.01 },
});
const learnAll = (frames) => frames.reduce(learnFocal, NO_FOCAL_MEMORY);

test('nothing is known at first, and a frame with no reading teaches nothing', () => {
  expect(rememberedFocal(learnFocal(NO_FOCAL_MEMORY, { camera: phoneCamera() }))).toBeUndefined();
});

test('a still camera learns no more from a thousand frames than from one', () => {
  const once = learnAll([frame(50, 1000)]);
  const shaky = Array.from({ length: 1000 }, (_, index) => frame(50 + Math.sin(index), 1000));
  expect(shaky.reduce(learnFocal, once)).toBe(once);
});

test('different views are averaged, and narrow the doubt', () => {
  const one = rememberedFocal(learnAll([frame(50, 1000)]));
  const many = rememberedFocal(learnAll([frame(30, 980), frame(40, 1020), frame(50, 990), frame(60, 1010)]));
  expect(many.focalPx).toBeCloseTo(1000, 0);
  expect(many.logDeviation).toBeLessThan(0.7 * one.logDeviation);
});

test('another lens replaces what was known', () => {
  expect(rememberedFocal(learnAll([frame(30, 1000), frame(40, 1000), frame(50, 2000)])).focalPx).toBeCloseTo(2000);
});

test('a focal length learned from the side gives the height from straight above', async () => {
  let memory = NO_FOCAL_MEMORY;
  const heights = [90, 40, 55, 90].map((elevationDegrees) => {
    const camera = phoneCamera({ width: 640, height: 360, focalPx: 560, distanceCm: 60, elevationDegrees });
    const { picture } = renderScene({ camera, floor: () => [150, 130, 110] });
    const calibration = calibrate(readers, picture, { kind: 'auto' }, { focal: rememberedFocal(memory), quick: true });
    memory = structuredClone(learnFocal(memory, calibration));
    return calibration.camera.position.z;
  });
  expect(Math.abs(heights[0] - 60)).toBeGreaterThan(4);
  expect(Math.abs(heights[3] - 60)).toBeLessThan(1);
});
