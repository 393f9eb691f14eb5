// A silhouette gives a slanting tangent on each bearing, and the footprint needs the upright one. The two differ by
// the slope times the height at which the toy is widest, so a side that the camera looks straight along is exact,
// and the far side is a guess until another view looks along it.
import { BEARINGS } from '../../../geometry/compass';
import { sum } from '../../../geometry/statistics';
import { reachAt, type View } from './view';

export interface Stance {
  readonly baseCm: number;
  readonly heightCm: number;
}

export interface Carving {
  /** How far the footprint reaches along each of `BEARINGS`, and the standard deviation of that. */
  readonly reachesCm: readonly number[];
  readonly deviationsCm: readonly number[];
  /** The views' mean squared disagreement, in variances: 0 for one view, and about 1 where the stance is right. */
  readonly disagreement: number;
}

interface Side {
  readonly reachCm: number;
  readonly variance: number;
}

/** Where a tangent touches a toy, as a share of its height: seen from straight above, from behind, and in front. */
export const TOUCH = { upright: 0.35, far: 0.8, near: 0.08, farDeviation: 0.17, nearDeviation: 0.13, easing: 0.3 };

function sideSeen(view: View, bearing: number, { baseCm, heightCm }: Stance): Side {
  const { slope, slopeDeviation } = view.tangents[bearing];
  const slant = Math.abs(slope) / (Math.abs(slope) + TOUCH.easing);
  const [share, shareDeviation] = slope > 0 ? [TOUCH.far, TOUCH.farDeviation] : [TOUCH.near, TOUCH.nearDeviation];
  const touchCm = baseCm + heightCm * (TOUCH.upright + slant * (share - TOUCH.upright));
  const edgeCm = slopeDeviation * (view.estimate.camera.position.z - touchCm);
  return { reachCm: reachAt(view, bearing, touchCm), variance: edgeCm ** 2 + (slope * heightCm * shareDeviation) ** 2 };
}

/** The footprint of a toy of known stance, from every view of it. */
export function carve(views: readonly View[], stance: Stance): Carving {
  const reachesCm: number[] = [];
  const deviationsCm: number[] = [];
  let disagreement = 0;
  for (const bearing of BEARINGS.keys()) {
    const sides = views.map((view) => sideSeen(view, bearing, stance));
    const reachCm =
      sum(sides.map((side) => side.reachCm / side.variance)) / sum(sides.map((side) => 1 / side.variance));
    const misfit =
      sum(sides.map((side) => (side.reachCm - reachCm) ** 2 / side.variance)) / Math.max(1, views.length - 1);
    // Like views err alike, so many of them are no surer than the best one.
    const variance = Math.min(...sides.map((side) => side.variance));
    reachesCm.push(reachCm);
    deviationsCm.push(Math.sqrt(variance * Math.max(1, misfit)));
    disagreement += misfit / BEARINGS.length;
  }
  return { reachesCm, deviationsCm, disagreement };
}
