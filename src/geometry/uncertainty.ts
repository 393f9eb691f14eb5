import type { Camera } from './camera';
import { principalAxes } from './principal-axes';
import { tablePoint } from './units';
import { multiply, rotationAbout, subtract, transpose, vec3 } from './vector';

/** The order of a camera's parameters in a step or a covariance. Turns are radians about the camera's own axes. */
export const CAMERA_PARAMETERS = [
  'turnX',
  'turnY',
  'turnZ',
  'xCm',
  'yCm',
  'zCm',
  'logFocal',
  'k1',
  'shiftX',
  'shiftY',
] as const;

export interface CameraEstimate {
  readonly camera: Camera;
  /** Over `CAMERA_PARAMETERS`. */
  readonly covariance: readonly (readonly number[])[];
  /** Two references disagree on the scale, and the players have not yet said which to trust. */
  readonly isDisputed?: boolean;
}

/** The camera moved by `step`, in the order of `CAMERA_PARAMETERS`. A step of six entries leaves the lens alone. */
export function nudgeCamera(camera: Camera, step: readonly number[]): Camera {
  const [turnX, turnY, turnZ, x, y, z, logFocal = 0, k1 = 0, shiftX = 0, shiftY = 0] = step;
  return {
    ...camera,
    rotation: multiply(rotationAbout(vec3(turnX, turnY, turnZ)), camera.rotation),
    position: tablePoint(camera.position.x + x, camera.position.y + y, camera.position.z + z),
    focalPx: camera.focalPx * Math.exp(logFocal),
    k1: camera.k1 + k1,
    shiftX: camera.shiftX + shiftX,
    shiftY: camera.shiftY + shiftY,
  };
}

/** The step that `nudgeCamera` would take from one camera to a near one. */
export function stepBetween(from: Camera, to: Camera): number[] {
  const [first, second, third] = multiply(to.rotation, transpose(from.rotation));
  const turn = [third.y - second.z, first.z - third.x, second.x - first.y].map((twice) => twice / 2);
  const { x, y, z } = subtract(to.position, from.position);
  const lens = [Math.log(to.focalPx / from.focalPx), to.k1 - from.k1, to.shiftX - from.shiftX, to.shiftY - from.shiftY];
  return [...turn, x, y, z, ...lens];
}

/** For forward differences: far above rounding error and far below any parameter's doubt. */
export const DIFFERENCE_STEP = 1e-6;

const NUDGES = CAMERA_PARAMETERS.map((moved) =>
  CAMERA_PARAMETERS.map((name) => (name === moved ? DIFFERENCE_STEP : 0)),
);

/** The camera moved by `DIFFERENCE_STEP` in each of its parameters in turn. */
export const nudgedCameras = (camera: Camera): Camera[] => NUDGES.map((step) => nudgeCamera(camera, step));

/** A camera with no doubt in it, such as a generated scene's. */
export const exactly = (camera: Camera): CameraEstimate => ({
  camera,
  covariance: CAMERA_PARAMETERS.map(() => CAMERA_PARAMETERS.map(() => 0)),
});

/** One covariance serves many frames and readings. */
const axesOf = new WeakMap<CameraEstimate['covariance'], number[][]>();

/** A step swings the camera along a straight line, and past this many radians that no longer stands for an arc. */
const MOST_TURN = 0.15;

/** The standard deviation that the camera's doubt gives a measurement; infinite if a likely camera cannot make it. */
export function deviationOf(
  { camera, covariance }: CameraEstimate,
  measure: (camera: Camera) => number | null,
): number {
  const axes = axesOf.get(covariance) ?? principalAxes(covariance);
  axesOf.set(covariance, axes);
  let total = 0;
  for (const step of axes) {
    const sigmas = Math.min(1, MOST_TURN / Math.hypot(...step.slice(0, 3)));
    const measureAt = (share: number): number | null =>
      measure(
        nudgeCamera(
          camera,
          step.map((part) => share * part),
        ),
      );
    const [low, high] = [-sigmas, sigmas].map(measureAt);
    if (low === null || high === null || (sigmas < 1 && [-1, 1].map(measureAt).includes(null)))
      return Number.POSITIVE_INFINITY;
    total += ((high - low) / (2 * sigmas)) ** 2;
  }
  return Math.sqrt(total);
}
