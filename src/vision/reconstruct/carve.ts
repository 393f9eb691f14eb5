// A silhouette gives a slanting tangent on each bearing, and the footprint needs the upright one. The two differ by
// the slope times the height at which the tangent touches, so a side that the camera looks straight along is exact,
// and the far side is a guess until another view looks along it.
import { BEARINGS } from '../../geometry/compass';
import { mean, sum } from '../../geometry/statistics';
import type { Kind } from '../segment/outline';
import { reachAt, type View } from './view';

interface Length {
  readonly valueCm: number;
  readonly deviationCm: number;
}

export interface FusedEdge extends Length {
  /** The views' mean squared disagreement, in variances: 0 for one view, and about 1 where all is well. */
  readonly misfit: number;
}

export interface Carving {
  /** How far the footprint reaches along each of `BEARINGS`. */
  readonly reaches: readonly FusedEdge[];
  readonly height: FusedEdge;
  readonly misfit: number;
}

function agree(lengths: readonly Length[]): FusedEdge {
  const weights = lengths.map(({ deviationCm }) => deviationCm ** -2);
  const valueCm = sum(lengths.map((length, index) => weights[index] * length.valueCm)) / sum(weights);
  const misfit =
    sum(lengths.map((length, index) => weights[index] * (length.valueCm - valueCm) ** 2)) /
    Math.max(1, lengths.length - 1);
  // Like views err alike, so many of them are no surer than the best one.
  return { valueCm, misfit, deviationCm: Math.sqrt(Math.max(1, misfit) / Math.max(...weights)) };
}

const clearanceOf = (view: View, baseCm: number): number => view.estimate.camera.position.z - baseCm;

function reachSeen(view: View, kind: Kind, bearing: number, baseCm: number): Length {
  const { slope, slopeDeviation } = view.tangents[bearing];
  const touch = view.guesses[kind].touches[bearing];
  const clearanceCm = clearanceOf(view, baseCm);
  return {
    valueCm: reachAt(view, bearing, baseCm + touch.share * clearanceCm),
    deviationCm: clearanceCm * Math.hypot(slopeDeviation, slope * touch.deviation),
  };
}

/** The footprint and height of a toy that stands at `baseCm`, from every view of it. */
export function carve(views: readonly View[], kind: Kind, baseCm: number): Carving {
  const reaches = BEARINGS.map((_, bearing) => agree(views.map((view) => reachSeen(view, kind, bearing, baseCm))));
  const heights = views.map((view) => ({
    valueCm: view.guesses[kind].top.share * clearanceOf(view, baseCm),
    deviationCm: view.guesses[kind].top.deviation * clearanceOf(view, baseCm),
  }));
  return { reaches, height: agree(heights), misfit: mean(reaches.map((reach) => reach.misfit)) };
}
