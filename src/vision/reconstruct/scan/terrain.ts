// Terrain from several views. On the near side a tangent touches it low down, and on the far side high up; for a box,
// a book or a cushion the two heights add up to its own.

import type { Body } from '../../../geometry/body';
import { type Camera, project } from '../../../geometry/camera';
import { BEARINGS } from '../../../geometry/compass';
import { errorOf, leastSquares, type Sample } from '../../../geometry/least-squares';
import { boxAround, centroidOf, contains } from '../../../geometry/polygon';
import { median, sum } from '../../../geometry/statistics';
import { type Box, cm, type ImagePoint, imagePoint, tablePoint, type Vec2 } from '../../../geometry/units';
import { boxesMeet } from '../../image/regions';
import { type FittedBody, footprintWithin } from '../fit';
import type { CalibratedPicture } from '../look';
import { reachAt, type View } from '../view';
import { sweep } from './parallax';

export interface Height {
  readonly valueCm: number;
  readonly deviationCm: number;
}

/** A tangent that misses by this many centimetres counts half: it follows a toy or a shadow. Each round is stricter. */
const HALF_WEIGHT_CM = [4, 2, 1, 0.5, 0.3];
/** The weights that hold the low and the high touch to the floor: most terrain has upright sides, and any height. */
const RIDGES = [0.3, 1e-4];
/** The 32 bearings err together in about this many groups. */
const INDEPENDENT_SIDES = 4;
const LEAST_DEVIATION_CM = 0.3;
/** No book is thinner. */
const LEAST_HEIGHT_CM = 0.4;

/** The body whose edges all the views' tangents touch. */
export function fitTerrain(views: readonly View[]): FittedBody {
  const samples = views.flatMap((view) =>
    view.tangents.map(
      ({ slope, slopeDeviation }, bearing): Sample => ({
        basis: [Math.min(0, slope), Math.max(0, slope), ...BEARINGS.map((_, other) => Number(other === bearing))],
        value: reachAt(view, bearing, 0),
        weight: 1 / (1 + (slopeDeviation * view.estimate.camera.position.z) ** 2),
      }),
    ),
  );
  const ridge = [...RIDGES, ...BEARINGS.map(() => 1e-9)];
  const solution = HALF_WEIGHT_CM.reduce(
    (last, halfCm) => leastSquares(samples, ridge, (sample) => 1 / (1 + (errorOf(sample, last) / halfCm) ** 2)),
    leastSquares(samples, ridge),
  );
  const [lowCm, highCm, ...reachesCm] = solution;
  const strayCm = Math.max(
    LEAST_DEVIATION_CM / 2,
    1.5 * median(samples.map((sample) => Math.abs(errorOf(sample, solution)))),
  );
  const slopeSpread = median(
    BEARINGS.map((_, bearing) => {
      const slopes = views.map(({ tangents }) => tangents[bearing].slope);
      return Math.max(...slopes) - Math.min(...slopes);
    }),
  );
  return {
    footprint: footprintWithin(reachesCm),
    edgeDeviationsCm: BEARINGS.map(() => 2 * strayCm),
    baseCm: cm(0),
    baseDeviationCm: cm(0),
    heightCm: cm(Math.max(LEAST_HEIGHT_CM, Math.max(0, lowCm) + highCm)),
    heightDeviationCm: cm(
      Math.max(LEAST_DEVIATION_CM, (2 * strayCm) / slopeSpread / Math.sqrt(INDEPENDENT_SIDES) + Math.abs(lowCm) / 3),
    ),
  };
}

const STEP_CM = 0.15;
/** The sweep goes this many centimetres either way: further, and a repeating pattern lines up twice. */
const SWEPT_CM = 3;
/** A top with a pattern differs this many times less at its own height than at most. A plain one says nothing. */
const SHARP_RATIO = 1.35;
const SWEPT_DEVIATION_CM = 0.15;
/** Only the middle of a cushion is its top: this share of its width. */
const TOP_SHARE = 0.55;
const TOP_SHARES = Array.from({ length: 26 }, (_, step) => (step + 0.5) / 26);

/** The middle of a top, `share` of its width across, in a picture. */
export function topIn(camera: Camera, footprint: readonly Vec2[], heightCm: number, share: number): ImagePoint[] {
  const centre = centroidOf(footprint);
  return footprint.flatMap(
    ({ x, y }) =>
      project(camera, tablePoint(centre.x + share * (x - centre.x), centre.y + share * (y - centre.y), heightCm)) ?? [],
  );
}

/** The height at which the pattern on a body's top lines up between two views, leaving out the pixels of `riders`. */
export function sweepTop(
  from: CalibratedPicture,
  to: CalibratedPicture,
  body: Body,
  riders: readonly Box[],
): Height | null {
  const top = topIn(from.calibration.camera, body.footprint, body.heightCm, TOP_SHARE);
  const [left, up, right, down] = boxAround(top);
  const pixels = TOP_SHARES.flatMap((row) =>
    TOP_SHARES.map((column) => imagePoint(left + column * (right - left), up + row * (down - up))),
  ).filter((pixel) => contains(top, pixel) && !riders.some((box) => boxesMeet(box, boxAround([pixel]))));
  const heightsCm = Array.from(
    { length: (2 * SWEPT_CM) / STEP_CM },
    (_, step) => body.heightCm - SWEPT_CM + step * STEP_CM,
  );
  const differences = sweep(from, to, pixels, heightsCm);
  const least = Math.min(...differences);
  const best = differences.indexOf(least);
  const isSharp = best > 0 && best < heightsCm.length - 1 && median(differences) > SHARP_RATIO * least;
  return isSharp ? { valueCm: heightsCm[best], deviationCm: SWEPT_DEVIATION_CM } : null;
}

/** The weighted mean. Like measurements err alike, so it is no surer than the best. */
export function fuseHeights(heights: readonly Height[]): Height {
  const weights = heights.map(({ deviationCm }) => deviationCm ** -2);
  return {
    valueCm: sum(heights.map(({ valueCm }, index) => weights[index] * valueCm)) / sum(weights),
    deviationCm: Math.max(...weights) ** -0.5,
  };
}
