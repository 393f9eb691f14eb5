// This fit runs several times for every frame, so it is linearised once and only reweighted, unlike `fitCamera`.
import { Matrix, solve } from 'ml-matrix';
import { type Camera, project } from '../../geometry/camera';
import { along } from '../../geometry/compass';
import { CAMERA_PARAMETERS, nudgeCamera } from '../../geometry/uncertainty';
import type { ImagePoint, TablePoint, Vec2 } from '../../geometry/units';

/** One spot of floor in a shot and in a later frame, in the full pictures' pixels. */
export interface FloorMatch {
  readonly from: ImagePoint;
  readonly place: TablePoint;
  readonly to: ImagePoint;
  /** Two directions, each over the standard deviation along it. */
  readonly axes: readonly [Vec2, Vec2];
}

/** How far a phone turns, in radians, and moves, in centimetres, between frames. It settles what few patches leave open. */
const STEP_DEVIATIONS = [0.3, 0.3, 0.3, 4, 4, 4];
const POSE_SIZE = STEP_DEVIATIONS.length;
const DIFFERENCE_STEP = 1e-6;
/** In each round, a match that misses by this many deviations counts half (Cauchy's weights). Hands drop out by degrees. */
const HALF_WEIGHT_SIGMAS = [8, 4, 2.5, 2, 1.5, 1.5];

/** How far a match is from where it was expected, in standard deviations along its two axes. */
export function missOf({ to, axes }: FloorMatch, expected: ImagePoint | null): [number, number] {
  const miss = expected ? { x: expected.x - to.x, y: expected.y - to.y } : { x: Number.NaN, y: Number.NaN };
  return [along(axes[0], miss), along(axes[1], miss)];
}

/** Each row is one miss's slope by each of the pose's parameters, and then the miss. */
function linearise(guess: Camera, matches: readonly FloorMatch[]): number[][] {
  const nudged = STEP_DEVIATIONS.map((_, moved) =>
    nudgeCamera(
      guess,
      CAMERA_PARAMETERS.map((_, index) => (index === moved ? DIFFERENCE_STEP : 0)),
    ),
  );
  const rows = matches.flatMap((match) => {
    const moved = nudged.map((camera) => missOf(match, project(camera, match.place)));
    return missOf(match, project(guess, match.place)).map((miss, axis) =>
      moved.map((misses) => (misses[axis] - miss) / DIFFERENCE_STEP).concat(miss),
    );
  });
  return rows.filter((row) => row.every(Number.isFinite));
}

function reweighted(rows: readonly number[][], step: readonly number[], halfWeightSigmas: number): number[] {
  const information = STEP_DEVIATIONS.map((deviation, row) =>
    STEP_DEVIATIONS.map((_, column) => (row === column ? deviation ** -2 : 0)),
  );
  const descent = STEP_DEVIATIONS.map(() => 0);
  for (const row of rows) {
    let miss = row[POSE_SIZE];
    for (let index = 0; index < POSE_SIZE; index++) miss += row[index] * step[index];
    const weight = 1 / (1 + (miss * miss) / (halfWeightSigmas * halfWeightSigmas));
    for (let first = 0; first < POSE_SIZE; first++) {
      descent[first] -= weight * row[first] * row[POSE_SIZE];
      for (let second = 0; second < POSE_SIZE; second++)
        information[first][second] += weight * row[first] * row[second];
    }
  }
  return solve(new Matrix(information), Matrix.columnVector(descent)).getColumn(0);
}

/** The pose near `guess` that most matches agree with. The lens stays as it is. */
export function fitPose(guess: Camera, matches: readonly FloorMatch[]): Camera {
  const rows = linearise(guess, matches);
  const step = HALF_WEIGHT_SIGMAS.reduce(
    (last, sigmas) => reweighted(rows, last, sigmas),
    STEP_DEVIATIONS.map(() => 0),
  );
  return nudgeCamera(guess, [...step, 0, 0]);
}
