import { SIGMAS_95 } from '../../geometry/statistics';
import { CAMERA_PARAMETERS, type CameraEstimate, stepBetween } from '../../geometry/uncertainty';
import { toRadians, type Vec3 } from '../../geometry/units';
import { cross, scale, transform, vec3 } from '../../geometry/vector';
import type { FocalPrior } from './calibration';
import type { CameraFit } from './camera-fit';
import { robustResidual, robustSlope } from './priors';

/** What no picture shows: a page resting on carpet or on a ridge is not quite parallel to the floor. */
const TILT_DEVIATION_RADIANS = toRadians(0.1);
/** What is left of a printer's scale error when its ruler looks true, to about a third of a millimetre in 100. */
const SCALE_DEVIATION = 0.0015;
const FOCAL_INDEX = CAMERA_PARAMETERS.indexOf('logFocal');
/** A reading vaguer than this teaches nothing, and is not reliably near-linear. */
const MOST_READING_DEVIATION = 0.1;

/** Adds an independent error whose standard deviation is `step`, in the order of `CAMERA_PARAMETERS`. */
const widen = ({ camera, covariance }: CameraEstimate, step: readonly number[]): CameraEstimate => ({
  camera,
  covariance: covariance.map((row, first) => row.map((value, second) => value + step[first] * step[second])),
});

const poseStep = (turn: Vec3, move: Vec3): number[] => [turn.x, turn.y, turn.z, move.x, move.y, move.z, 0, 0, 0, 0];

/** Adds the errors of a printed reference at the origin that leave no trace in the residuals. */
export function withPaperError(estimate: CameraEstimate, scaleDeviation = SCALE_DEVIATION): CameraEstimate {
  const { rotation, position } = estimate.camera;
  const tilts = [vec3(TILT_DEVIATION_RADIANS, 0, 0), vec3(0, TILT_DEVIATION_RADIANS, 0)].map((axis) =>
    poseStep(scale(transform(rotation, axis), -1), cross(axis, position)),
  );
  return [...tilts, poseStep(vec3(0, 0, 0), scale(position, scaleDeviation))].reduce(widen, estimate);
}

/** The scale may also be `ratio` times what it is taken to be, which the 95% interval then just holds. */
export const withRivalScale = (estimate: CameraEstimate, ratio: number): CameraEstimate =>
  widen(estimate, poseStep(vec3(0, 0, 0), scale(estimate.camera.position, (ratio - 1) / SIGMAS_95)));

/** The same camera, with every standard deviation `factor` times as large. */
export const inflated = <Estimate extends CameraEstimate>(estimate: Estimate, factor: number): Estimate => ({
  ...estimate,
  covariance: estimate.covariance.map((row) => row.map((value) => value * factor ** 2)),
});

/** The best fit, widened towards each rival by how likely that rival is. */
export function withRivalPoses([best, ...rivals]: readonly CameraFit[]): CameraEstimate {
  const steps = rivals.map((rival) => {
    const chance = 1 / (1 + Math.exp((rival.cost - best.cost) / 2));
    return stepBetween(best.camera, rival.camera).map((part) => part * Math.sqrt(chance));
  });
  return steps.reduce(widen, { camera: best.camera, covariance: best.covariance });
}

/** What the picture alone says of the focal length: the fit, with the prior's pull taken out again. */
export function focalReadingOf({ camera, covariance }: CameraEstimate, prior: FocalPrior): FocalPrior | undefined {
  const sigmas = Math.log(camera.focalPx / prior.focalPx) / prior.logDeviation;
  const slope = robustSlope(sigmas) / prior.logDeviation;
  const information = 1 / covariance[FOCAL_INDEX][FOCAL_INDEX] - slope ** 2;
  if (!(information > MOST_READING_DEVIATION ** -2)) return undefined;
  return {
    focalPx: camera.focalPx * Math.exp((slope * robustResidual(sigmas)) / information),
    logDeviation: information ** -0.5,
  };
}
