// This fit runs several times for every frame, so it is linearised once and only reweighted, unlike `fitCamera`.

import { type Camera, project } from '../../../geometry/camera';
import { along } from '../../../geometry/compass';
import { errorOf, leastSquares, type Sample } from '../../../geometry/least-squares';
import { DIFFERENCE_STEP, nudgeCamera, nudgedCameras } from '../../../geometry/uncertainty';
import type { ImagePoint, TablePoint, Vec2 } from '../../../geometry/units';

/** One spot of floor in a keyframe and in a later frame, in the full pictures' pixels. */
export interface FloorMatch {
  readonly from: ImagePoint;
  readonly place: TablePoint;
  readonly to: ImagePoint;
  /** Two directions, each over the standard deviation along it. */
  readonly axes: readonly [Vec2, Vec2];
}

/** How far a phone turns, in radians, and moves, in centimetres, between frames. It settles what few patches leave open. */
const STEP_DEVIATIONS = [0.3, 0.3, 0.3, 4, 4, 4];
const REGULARISATION = STEP_DEVIATIONS.map((deviation) => deviation ** -2);
/** In each round, a match that misses by this many deviations counts half (Cauchy's weights). Hands drop out by degrees. */
const HALF_WEIGHT_SIGMAS = [8, 4, 2.5, 2, 1.5, 1.5];

/** How far a match is from where it was expected, in standard deviations along its two axes. */
export function missOf({ to, axes }: FloorMatch, expected: ImagePoint | null): [number, number] {
  const miss = expected ? { x: expected.x - to.x, y: expected.y - to.y } : { x: Number.NaN, y: Number.NaN };
  return [along(axes[0], miss), along(axes[1], miss)];
}

/** Each miss as what a step in the pose must undo. */
function linearise(guess: Camera, matches: readonly FloorMatch[]): Sample[] {
  const nudged = nudgedCameras(guess).slice(0, STEP_DEVIATIONS.length);
  const samples = matches.flatMap((match) => {
    const moved = nudged.map((camera) => missOf(match, project(camera, match.place)));
    return missOf(match, project(guess, match.place)).map((miss, axis) => ({
      basis: moved.map((misses) => (misses[axis] - miss) / DIFFERENCE_STEP),
      value: -miss,
      weight: 1,
    }));
  });
  return samples.filter(({ basis }) => basis.every(Number.isFinite));
}

/** The pose near `guess` that most matches agree with. The lens stays as it is. */
export function fitPose(guess: Camera, matches: readonly FloorMatch[]): Camera {
  const samples = linearise(guess, matches);
  const step = HALF_WEIGHT_SIGMAS.reduce(
    (last, sigmas) =>
      leastSquares(samples, REGULARISATION, (sample) => 1 / (1 + (errorOf(sample, last) / sigmas) ** 2)),
    STEP_DEVIATIONS.map(() => 0),
  );
  return nudgeCamera(guess, [...step, 0, 0]);
}
