// Two views of one floor are fitted together. The uncertainty of the first passes to the second and grows, while the
// movement between them teaches the focal length, the distortion and the floor's tilt, which one view hardly shows.

import { CholeskyDecomposition, inverse, Matrix } from 'ml-matrix';
import { type Camera, dropToFloor, intrinsicsOf, transfer } from '../../../geometry/camera';
import { dotProduct } from '../../../geometry/statistics';
import {
  CAMERA_PARAMETERS,
  type CameraEstimate,
  deviationOf,
  nudgeCamera,
  stepBetween,
} from '../../../geometry/uncertainty';
import type { ImagePoint } from '../../../geometry/units';
import { distance3 } from '../../../geometry/vector';
import { fitCamera, type Term } from '../../calibrate/camera-fit';
import { robustResidual } from '../../calibrate/priors';
import type { Alignment } from './align';
import { missOf } from './pose-fit';

const POSE = CAMERA_PARAMETERS.slice(0, 6);
/** A rolling shutter and a stabiliser make matches err together, so each counts for less than it claims. */
const MATCH_INFLATION = 2;
/** What each link adds to the deviation of `CAMERA_PARAMETERS` unseen: a floor that is not flat, a lens that refocuses. */
const LINK_DEVIATIONS = [2e-4, 2e-4, 2e-4, 0.02, 0.02, 0.02, 3e-4, 2e-4, 1e-5, 1e-5];

/** Matches between two unlike views are biased alike, by about this share of the way that the camera has come. */
const DRIFT_SHARE = 0.01;

/** Gives how far a camera is from an estimate, in independent standard deviations. */
function sigmasFrom({ camera, covariance }: CameraEstimate, travelCm = 0): (other: Camera) => number[] {
  const driftCm = DRIFT_SHARE * travelCm;
  const drifts = POSE.map((name) => (name.startsWith('turn') ? driftCm / camera.position.z : driftCm));
  const widened = new Matrix(covariance.map((row) => [...row])).add(
    Matrix.diag(LINK_DEVIATIONS.map((each, at) => each ** 2 + (drifts[at] ?? 0) ** 2)),
  );
  const whitening = inverse(
    new CholeskyDecomposition(widened.add(widened.transpose()).div(2)).lowerTriangularMatrix,
  ).to2DArray();
  return (other) => {
    const step = stepBetween(camera, other);
    return whitening.map((row) => dotProduct(row, step));
  };
}

/** The camera of an aligned frame, with its uncertainty. `reading` is what the reference says of the same frame. */
export function link(
  earlier: CameraEstimate,
  { camera, matches }: Alignment,
  reading?: CameraEstimate,
): CameraEstimate {
  const fromEarlier = sigmasFrom(earlier, distance3(earlier.camera.position, camera.position));
  const floor: Term = {
    uses: POSE,
    residuals(later, step) {
      const first = { ...nudgeCamera(earlier.camera, step), ...intrinsicsOf(later) };
      const residuals = fromEarlier(first);
      for (const match of matches) {
        const [strong, weak] = missOf(match, transfer(first, later, match.from));
        residuals.push(robustResidual(strong) / MATCH_INFLATION, robustResidual(weak) / MATCH_INFLATION);
      }
      return residuals;
    },
  };
  const fromReading = reading && sigmasFrom(reading);
  const terms: Term[] = fromReading
    ? [floor, { residuals: (later) => fromReading(later).map(robustResidual) }]
    : [floor];
  const fit = fitCamera({ camera, extras: Object.fromEntries(POSE.map((name) => [name, 0])), terms });
  return fit ? { camera: fit.camera, covariance: fit.covariance } : { camera, covariance: earlier.covariance };
}

/** The standard deviation, in centimetres, of the place on the floor under a pixel. */
export const placeDeviation = (estimate: CameraEstimate, pixel: ImagePoint): number =>
  Math.hypot(
    ...(['x', 'y'] as const).map((axis) =>
      deviationOf(estimate, (camera) => dropToFloor(camera, pixel)?.[axis] ?? null),
    ),
  );
