// Names the toys in one picture, all together. Scores are log odds against the toy being a stranger.

import { bestAssignment, UNPAIRED } from '../../geometry/assignment';
import type { Body } from '../../geometry/body';
import { BEARINGS } from '../../geometry/compass';
import { sum } from '../../geometry/statistics';
import type { Vec2 } from '../../geometry/units';
import { distance2 } from '../../geometry/vector';
import { type Colouring, colouringOf, colourOdds } from './colouring';
import type { UnitLook } from './look';

type BodyShape = Pick<Body, 'footprint' | 'heightCm'>;

export interface Known {
  readonly looks: readonly UnitLook[];
  readonly shape?: BodyShape;
  /** Where it should stand. */
  readonly at?: Vec2;
}

interface Found {
  readonly look?: UnitLook;
  readonly shape?: BodyShape;
  readonly at?: Vec2;
}

export interface Recognition<Toy> {
  readonly kind: 'sure' | 'doubt' | 'stranger';
  /** One toy when it is sure, those worth asking about in a doubt, and none for a stranger. */
  readonly likeliest: readonly Toy[];
  /** The score of its best likeness, by which the most promising question can come first. */
  readonly odds: number;
}

/** For height, length and width: the log ratio by which two measures of one toy differ, and the nats that this weighs. */
const SIZE_TERMS = [
  { stray: 0.2, weight: 0.15 },
  { stray: 0.15, weight: 0.35 },
  { stray: 0.2, weight: 0.35 },
] as const;
/** What the very same size is worth. */
const SAME_SIZE_ODDS = 1;
/** Added to each length, since half a centimetre is within the camera's doubt. */
const SIZE_SLACK_CM = 0.5;
/** What standing in its place is worth, and the distance within which it does: a child puts a toy back this well. */
const IN_PLACE_ODDS = 4;
const IN_PLACE_CM = 3;
/** The colours' odds were fitted with this many wrong units to each right one. */
const FITTED_RIVALS = 11;
/** Players mostly bring the toys that they have photographed, which is worth this much to each pairing. */
const ROSTER_ODDS = 1.5;
/** However well the others have paired off, the last toy may be a stranger: elimination is worth no more than this. */
const MOST_CROWD_ODDS = 6;
/** A name is sure when the best answer without it is this much worse. */
const SURE_MARGIN = 2.5;
/** Below this score a unit is not worth a question. */
const LEAST_ASKED = -2.5;
const MOST_ASKED = 3;

interface Clues {
  readonly colourings: readonly Colouring[];
  readonly logSizes?: readonly number[];
  readonly at?: Vec2;
}

function logSizesOf({ footprint, heightCm }: BodyShape): number[] {
  const breadths = BEARINGS.map((bearing) => {
    const reaches = footprint.map(({ x, y }) => x * bearing.x + y * bearing.y);
    return Math.max(...reaches) - Math.min(...reaches);
  });
  return [heightCm, Math.max(...breadths), Math.min(...breadths)].map((sizeCm) => Math.log(sizeCm + SIZE_SLACK_CM));
}

const cluesOf = ({ looks, shape, at }: Known): Clues => ({
  colourings: looks.flatMap((look) => colouringOf(look) ?? []),
  logSizes: shape && logSizesOf(shape),
  at,
});

function sizeOdds({ logSizes: known }: Clues, { logSizes: found }: Clues): number {
  if (!known || !found) return 0;
  const costs = SIZE_TERMS.map(
    ({ stray, weight }, axis) => weight * Math.log1p(((known[axis] - found[axis]) / stray) ** 2),
  );
  return SAME_SIZE_ODDS - sum(costs);
}

/** With no colours to compare, only its place can name a toy. */
function scoreOf(known: Clues, found: Clues): number {
  const isInPlace = known.at && found.at && distance2(known.at, found.at) <= IN_PLACE_CM;
  const colours = known.colourings.flatMap((kept) => found.colourings.map((seen) => colourOdds(kept, seen)));
  const byLooks = colours.length > 0 ? Math.max(...colours) : isInPlace ? 0 : Number.NEGATIVE_INFINITY;
  return byLooks + sizeOdds(known, found) + (isInPlace ? IN_PLACE_ODDS : 0);
}

/**
 * What the other toys say of each pairing. Among toys that are nearly all known, a fair likeness is enough; among
 * strangers, or in a long roster, it is chance. It counts the pairs that stand by themselves.
 */
function crowdOdds(scores: readonly (readonly number[])[], knownCount: number): number {
  const pairs = bestAssignment(scores).columns.filter((column) => column !== UNPAIRED).length;
  const others = Math.max(0, pairs - 1);
  const odds = ((others + 1) / (scores.length - others)) * (FITTED_RIVALS / (knownCount - others));
  return Math.min(MOST_CROWD_ODDS, ROSTER_ODDS + Math.log(odds));
}

/** A verdict for each found toy. No known toy is given twice. */
export function recogniseAll<Toy extends Known>(known: readonly Toy[], found: readonly Found[]): Recognition<Toy>[] {
  const kept = known.map(cluesOf);
  const alone = found
    .map(({ look, ...rest }) => cluesOf({ ...rest, looks: look ? [look] : [] }))
    .map((seen) => kept.map((clues) => scoreOf(clues, seen)));
  const crowd = crowdOdds(alone, known.length);
  const scores = alone.map((row) => row.map((score) => score + crowd));
  const best = bestAssignment(scores);
  const isSure = best.columns.map((column, row) => {
    if (column === UNPAIRED) return false;
    return best.total - bestAssignment(scores.with(row, scores[row].with(column, 0))).total >= SURE_MARGIN;
  });
  const taken = best.columns.filter((_, row) => isSure[row]);
  // Questions are paired off too, so that a poor view of a toy is first offered the unit that is left over.
  const hunches = alone.map((row) => row.map((score) => score + Math.max(0, crowd) - LEAST_ASKED));
  const open = hunches.map((row, index) =>
    row.map((hunch, column) => (isSure[index] || taken.includes(column) ? 0 : hunch)),
  );
  const guesses = bestAssignment(open).columns;
  return best.columns.map((paired, row) => {
    const odds = Math.max(...scores[row]);
    if (isSure[row]) return { kind: 'sure', likeliest: [known[paired]], odds };
    const likeliest = [...known.keys()]
      .filter((column) => open[row][column] > 0)
      .sort(
        (one, other) =>
          Number(other === guesses[row]) - Number(one === guesses[row]) || scores[row][other] - scores[row][one],
      )
      .slice(0, MOST_ASKED)
      .map((column) => known[column]);
    return { kind: likeliest.length > 0 ? 'doubt' : 'stranger', likeliest, odds };
  });
}
