import { expect, test } from 'vitest';
import { Dice } from '../../../src/dice/generator';
import { lookAt, project } from '../../../src/geometry/camera';
import { mean } from '../../../src/geometry/statistics';
import { nudgeCamera } from '../../../src/geometry/uncertainty';
import { imagePoint, tablePoint } from '../../../src/geometry/units';
import { distance3 } from '../../../src/geometry/vector';
import { fitCamera } from '../../../src/vision/calibrate/camera-fit';
import { lensPriorFor, lensTerm } from '../../../src/vision/calibrate/lens-prior';
import { pointTerm, priorTerm } from '../../../src/vision/calibrate/priors';

const lens = { width: 1280, height: 720, focalPx: 1000, k1: 0, shiftX: 0, shiftY: 0 };
const truth = lookAt(lens, tablePoint(20, -60, 70), tablePoint(0, 0, 0), 0.1);
const grid = [-30, -10, 10, 30].flatMap((x) => [-20, 0, 20].map((y) => tablePoint(x, y, 0)));
const start = nudgeCamera(truth, [0.1, -0.1, 0.1, 8, -8, 8, 0.2, 0]);

/** A plane alone cannot tell the principal point. */
const centred = { residuals: ({ shiftX, shiftY }) => [shiftX / 1e-6, shiftY / 1e-6] };

test('a rough camera is brought to the true one, even far outside the focal prior', () => {
  const zoomed = { ...truth, focalPx: 2200 };
  const seen = grid.map((point) => pointTerm(point, project(zoomed, point), 0.05));
  const fit = fitCamera({ camera: start, terms: [...seen, lensTerm(lensPriorFor(lens, {}))] });
  expect(distance3(fit.camera.position, truth.position)).toBeLessThan(0.01);
  expect(fit.camera.focalPx).toBeCloseTo(2200, 0);
});

test('the covariance matches the scatter of noisy fits', () => {
  const dice = new Dice(1);
  const noisy = ({ x, y }) => imagePoint(x + dice.normal(), y + dice.normal());
  const squaredSigmas = Array.from({ length: 200 }, () => {
    const terms = grid.map((point) => pointTerm(point, noisy(project(truth, point)), 1));
    const { camera, covariance } = fitCamera({ camera: truth, terms: [...terms, centred] });
    return (camera.position.z - truth.position.z) ** 2 / covariance[5][5];
  });
  expect(mean(squaredSigmas)).toBeGreaterThan(0.75);
  expect(mean(squaredSigmas)).toBeLessThan(1.3);
});

test('extra unknowns are fitted, and their doubt reaches the camera', () => {
  const seen = grid.map((point) => ({
    uses: ['lift'],
    residuals: (camera, [lift]) =>
      pointTerm(tablePoint(point.x, point.y, lift), project(truth, point), 0.01).residuals(camera, []),
  }));
  const fit = fitCamera({ camera: start, extras: { lift: 0 }, terms: [...seen, centred, priorTerm('lift', 3, 2)] });
  expect(fit.extras.lift).toBeCloseTo(3, 1);
  expect(fit.extraDeviations.lift).toBeCloseTo(2, 1);
  expect(Math.sqrt(fit.covariance[5][5])).toBeCloseTo(2, 1);
});

test('a start that cannot see the evidence gives no fit', () => {
  const behind = pointTerm(tablePoint(40, -120, 140), imagePoint(0, 0), 1);
  expect(fitCamera({ camera: truth, terms: [behind] })).toBeNull();
});
