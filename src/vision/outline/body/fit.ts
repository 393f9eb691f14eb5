// One view cannot tell a tall, thin toy from a low, deep one. So every height is tried, and weighed by how toy-like
// the body is and by how well the views agree on it; the spread of the answers is the doubt.
import type { Body } from '../../../geometry/body';
import { BEARINGS, extentOf, polygonWithin } from '../../../geometry/compass';
import { sum } from '../../../geometry/statistics';
import { type Cm, cm } from '../../../geometry/units';
import { type Carving, carve, type Stance } from './carve';
import { reachAt, type View } from './view';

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

/** Log-normal proportions: height over the footprint's least width, and that footprint's length over its width. */
export interface Proportions {
  readonly tallness: number;
  readonly tallnessLogDeviation: number;
  readonly slendernessLogDeviation: number;
}

/** From flat aeroplanes, half as tall as they are wide, to figures that are twice as tall. */
export const TOY_PROPORTIONS: Proportions = {
  tallness: 1.1,
  tallnessLogDeviation: 0.55,
  slendernessLogDeviation: 0.55,
};
/** From thin books to mugs. */
export const TERRAIN_PROPORTIONS: Proportions = {
  tallness: 0.4,
  tallnessLogDeviation: 0.9,
  slendernessLogDeviation: 0.5,
};

/** Heights tried, as shares of the silhouette's narrowest width: steps of 15%, from a thin book to a lance. */
const HEIGHT_SHARES = Array.from({ length: 36 }, (_, step) => 0.04 * 1.15 ** step);
/** Neighbouring bearings err together: the whole rim is worth about this many independent measurements. */
const INDEPENDENT_SIDES = 6;
/** No footprint is narrower than this, in centimetres, so a sliver of outline still has a body. */
const LEAST_WIDTH_CM = 0.05;

interface Guess extends Stance, Carving {
  readonly logWeight: number;
}

function guessesAt(views: readonly View[], footing: Footing, proportions: Proportions): Guess[] {
  const { baseCm } = footing;
  const shadowCm = extentOf(BEARINGS.map((_, bearing) => reachAt(views[0], bearing, baseCm))).width;
  return HEIGHT_SHARES.map((share) => {
    const stance = { baseCm, heightCm: share * Math.max(LEAST_WIDTH_CM, shadowCm) };
    const carving = carve(views, stance);
    const extent = extentOf(carving.reachesCm);
    const width = Math.max(LEAST_WIDTH_CM / 10, extent.width);
    const tallness = Math.log(stance.heightCm / width / proportions.tallness) / proportions.tallnessLogDeviation;
    const slenderness = Math.log(Math.max(width, extent.length) / width) / proportions.slendernessLogDeviation;
    const surprise = tallness ** 2 + slenderness ** 2 + INDEPENDENT_SIDES * (views.length - 1) * carving.disagreement;
    return { ...stance, ...carving, logWeight: Math.log(footing.likelihood) - surprise / 2 };
  });
}

/** The upright body that the views show, standing on one of `footings`. */
export function fitBody(
  views: readonly View[],
  footings: readonly Footing[],
  proportions: Proportions = TOY_PROPORTIONS,
): FittedBody {
  const guesses = footings.flatMap((footing) => guessesAt(views, footing, proportions));
  const best = Math.max(...guesses.map((guess) => guess.logWeight));
  const weights = guesses.map((guess) => Math.exp(guess.logWeight - best));
  const expected = (value: (guess: Guess) => number): number =>
    sum(guesses.map((guess, index) => weights[index] * value(guess))) / sum(weights);
  const spread = (value: (guess: Guess) => number): number => {
    const middle = expected(value);
    return Math.sqrt(expected((guess) => (value(guess) - middle) ** 2));
  };
  return {
    footprint: footprintWithin(BEARINGS.map((_, bearing) => expected((guess) => guess.reachesCm[bearing]))),
    baseCm: cm(expected((guess) => guess.baseCm)),
    heightCm: cm(expected((guess) => guess.heightCm)),
    edgeDeviationsCm: BEARINGS.map((_, bearing) =>
      Math.hypot(
        expected((guess) => guess.deviationsCm[bearing]),
        spread((guess) => guess.reachesCm[bearing]),
      ),
    ),
    heightDeviationCm: cm(spread((guess) => guess.heightCm)),
    baseDeviationCm: cm(spread((guess) => guess.baseCm)),
  };
}

/** Views that contradict each other leave nothing inside their reaches, so those are eased until something is. */
function footprintWithin(reachesCm: readonly number[], easedByCm = 0): Body['footprint'] {
  const footprint = polygonWithin(reachesCm.map((reach) => reach + easedByCm));
  if (footprint.length >= 3) return footprint;
  if (!Number.isFinite(easedByCm)) throw new Error(`A footprint needs finite reaches, not ${reachesCm}`);
  return footprintWithin(reachesCm, 2 * easedByCm + LEAST_WIDTH_CM);
}

export const standingAt = (baseCm: number): Footing[] => [{ baseCm, likelihood: 1 }];
