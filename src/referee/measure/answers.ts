// The tape's other jobs: how many moves, whether a part is in reach, and where a hit sends things.

import { ahead, freeRun, headingTo } from '../../combat/battle/field';
import { START_APART_CM } from '../../combat/battle/tables';
import { isMachine } from '../../combat/rules/profile';
import { reachOf, scaled } from '../../combat/rules/range';
import { knockbackOf, partFlightOf } from '../../combat/rules/strike';
import { JET, MOVE_TABLE, type Size, TIER_TABLE, type Tier } from '../../combat/rules/tables';
import { type Body, centreOf, pointBody } from '../../geometry/body';
import { sum } from '../../geometry/statistics';
import { type Cm, cm, flatten, raise, type TablePoint } from '../../geometry/units';
import { distance2, distance3 } from '../../geometry/vector';
import type { Reading } from '../../vision/reconstruct/gap-reading';
import { callReach } from './call';

export const PACES = ['walk', 'slow', 'boost', 'jet'] as const;
export type Pace = (typeof PACES)[number];

/** The length of one move (R13). */
export function moveLengthOf(size: Size, pace: Pace, micro: boolean): Cm {
  const row = MOVE_TABLE[isMachine(size) ? 'machine' : 'figure'];
  return scaled({ walk: row.moveCm, slow: row.slowMoveCm, boost: row.boostCm, jet: JET.moveCm }[pace], micro);
}

export interface MoveCall {
  readonly lengthCm: Cm;
  readonly moves: number;
  /** The next count up or down, where the interval holds a move's end. */
  readonly orMoves: number | null;
}

/** A path from centre to centre, climbs included. */
export function callMove(path: readonly TablePoint[], plusMinusCm: number, moveCm: number): MoveCall {
  const lengthCm = cm(sum(path.slice(1).map((point, index) => distance3(path[index], point))));
  const [moves, ...ends] = [0, -plusMinusCm, plusMinusCm].map((offCm) =>
    Math.max(1, Math.ceil((lengthCm + offCm) / moveCm)),
  );
  return { lengthCm, moves, orMoves: ends.find((count) => count !== moves) ?? null };
}

export interface ReachCall {
  readonly reach: ReturnType<typeof callReach>;
  readonly toGoCm: Cm;
}

export const callFetch = (reading: Reading, size: Size, micro: boolean): ReachCall => ({
  reach: callReach(reading, size, micro),
  toGoCm: cm(Math.max(1, Math.ceil(reading.lengthCm - reachOf(size, micro)))),
});

export interface Knockback {
  readonly from: TablePoint;
  readonly slideTo: TablePoint;
  readonly partTo: TablePoint;
  /** Zero for a weapon too light to have a blast (R30). */
  readonly blastCm: Cm;
}

/** R21 and U14: terrain stops both the toy and its part, and other toys stop only the toy. */
export function knockbackFrom(
  shooter: Body,
  target: Body,
  tier: Tier,
  micro: boolean,
  { terrain, toys }: Readonly<Record<'terrain' | 'toys', readonly Body[]>>,
): Knockback {
  const from = centreOf(target);
  const headingDeg = headingTo(centreOf(shooter), from);
  const lengthCm = knockbackOf(tier, micro);
  return {
    from,
    slideTo: ahead(from, headingDeg, freeRun(target, headingDeg, lengthCm, [...terrain, ...toys])),
    partTo: ahead(from, headingDeg, freeRun(pointBody(from), headingDeg, partFlightOf(tier, micro), terrain)),
    blastCm: TIER_TABLE[tier].mostSpecials > 0 ? lengthCm : cm(0),
  };
}

/** A start line is this long, in centimetres: room for nine toys. */
const START_LINE_CM = 100;

export interface StartLines {
  readonly lines: readonly (readonly [TablePoint, TablePoint])[];
  /** Negative where the other army stands too far off. */
  readonly furtherCm: Cm;
}

/** R4: a line through one army, and another 300 cm off towards the other. */
export function startLinesBetween(own: TablePoint, other: TablePoint, micro: boolean): StartLines {
  const [headingDeg, apartCm] = [headingTo(own, other), scaled(START_APART_CM, micro)];
  const lineAt = (awayCm: number): [TablePoint, TablePoint] => {
    const middle = ahead(raise(flatten(own), 0), headingDeg, awayCm);
    return [ahead(middle, headingDeg + 90, START_LINE_CM / 2), ahead(middle, headingDeg - 90, START_LINE_CM / 2)];
  };
  return { lines: [lineAt(0), lineAt(apartCm)], furtherCm: cm(apartCm - distance2(own, other)) };
}
