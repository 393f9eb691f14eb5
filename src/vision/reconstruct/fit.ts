import type { Body } from '../../geometry/body';
import { BEARINGS, polygonWithin } from '../../geometry/compass';
import { sum } from '../../geometry/statistics';
import { type Cm, cm } from '../../geometry/units';
import type { Kind } from '../segment/outline';
import { type Carving, carve, type FusedEdge } from './carve';
import type { View } from './view';

export interface FittedBody extends Body {
  /** The standard deviation of the footprint's edge on each of `BEARINGS`, were the camera exact. */
  readonly edgeDeviationsCm: readonly number[];
  readonly heightDeviationCm: Cm;
  readonly baseDeviationCm: Cm;
}

/** A height that the body may stand at, and how likely that was before it was seen. */
export interface Footing {
  readonly baseCm: number;
  readonly likelihood: number;
}

/** Neighbouring bearings err together: the whole rim is worth about this many independent measurements. */
const INDEPENDENT_SIDES = 4;
/** The first step, in centimetres, by which reaches that contradict each other are eased. */
const EASING_CM = 0.05;

interface Trial extends Carving {
  readonly baseCm: number;
  readonly logWeight: number;
}

/**
 * The upright body that the views show. Each footing is tried, and weighed by how well the views agree on it: from
 * the wrong height they place the toy differently, which is how a second view measures a hill.
 */
export function fitBody(views: readonly View[], footings: readonly Footing[], kind: Kind = 'unit'): FittedBody {
  const trials = footings.map(({ baseCm, likelihood }): Trial => {
    const carving = carve(views, kind, baseCm);
    const surprise = INDEPENDENT_SIDES * (views.length - 1) * carving.misfit;
    return { ...carving, baseCm, logWeight: Math.log(likelihood) - surprise / 2 };
  });
  const best = Math.max(...trials.map((trial) => trial.logWeight));
  const weights = trials.map((trial) => Math.exp(trial.logWeight - best));
  const expected = (value: (trial: Trial) => number): number =>
    sum(trials.map((trial, index) => weights[index] * value(trial))) / sum(weights);
  const blend = (length: (trial: Trial) => Omit<FusedEdge, 'misfit'>): [Cm, Cm] => {
    const middle = expected((trial) => length(trial).valueCm);
    const variance = expected((trial) => length(trial).deviationCm ** 2 + (length(trial).valueCm - middle) ** 2);
    return [cm(middle), cm(Math.sqrt(variance))];
  };
  const edges = BEARINGS.map((_, bearing) => blend((trial) => trial.reaches[bearing]));
  const [baseCm, baseDeviationCm] = blend((trial) => ({ valueCm: trial.baseCm, deviationCm: 0 }));
  const [heightCm, heightDeviationCm] = blend((trial) => trial.height);
  return {
    footprint: footprintWithin(edges.map(([reachCm]) => reachCm)),
    edgeDeviationsCm: edges.map(([, deviationCm]) => deviationCm),
    baseCm,
    baseDeviationCm,
    heightCm,
    heightDeviationCm,
  };
}

/** Views that contradict each other leave nothing inside their reaches, so those are eased until something is. */
export function footprintWithin(reachesCm: readonly number[], easedByCm = 0): Body['footprint'] {
  const footprint = polygonWithin(reachesCm.map((reach) => reach + easedByCm));
  if (footprint.length >= 3) return footprint;
  if (!Number.isFinite(easedByCm)) throw new Error(`A footprint needs finite reaches, not ${reachesCm}`);
  return footprintWithin(reachesCm, 2 * easedByCm + EASING_CM);
}

export const standingAt = (baseCm: number): Footing[] => [{ baseCm, likelihood: 1 }];
