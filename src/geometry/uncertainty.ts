import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import type { Camera } from './camera';
import { tablePoint } from './units';
import { multiply, rotationAbout, vec3 } from './vector';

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

/** For each independent way in which the camera may be wrong, the cameras one standard deviation to either side. */
function sigmaCameras({ camera, covariance }: CameraEstimate): [Camera, Camera][] {
  const axes = new EigenvalueDecomposition(new Matrix(covariance.map((row) => [...row])), { assumeSymmetric: true });
  return axes.realEigenvalues.flatMap((variance, index): [Camera, Camera][] => {
    if (!(variance > 0)) return [];
    const axis = axes.eigenvectorMatrix.getColumn(index);
    const along = (sigmas: number): Camera =>
      nudgeCamera(
        camera,
        axis.map((part) => part * sigmas * Math.sqrt(variance)),
      );
    return [[along(-1), along(1)]];
  });
}

/** The standard deviation that the camera's doubt gives a measurement; infinite if a likely camera cannot make it. */
export function deviationOf(estimate: CameraEstimate, measure: (camera: Camera) => number | null): number {
  let variance = 0;
  for (const [lower, upper] of sigmaCameras(estimate)) {
    const low = measure(lower);
    const high = measure(upper);
    if (low === null || high === null) return Number.POSITIVE_INFINITY;
    variance += ((high - low) / 2) ** 2;
  }
  return Math.sqrt(variance);
}
