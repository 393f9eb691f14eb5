// Pairs the things that left with the things that came. Looks and size say which are possible, and the path that a
// thing was seen to take settles look-alikes. Where two answers stay about as good, there is no answer but a question.
import type { Vec2 } from '../../../geometry/units';
import { distance2 } from '../../../geometry/vector';
import { bhattacharyya, type Histogram } from '../../recognise/histogram';

export interface Appearance {
  readonly palette: Histogram;
  readonly areaCm2: number;
}

export interface Departed {
  readonly looks: readonly Appearance[];
  /** In a hand, or else where it stood. */
  readonly lastSeen: Vec2;
  /** False when it may still be in its place: under something, or out of view. */
  readonly gone: boolean;
}

export interface Arrived extends Appearance {
  readonly place: Vec2;
  /** False when it may be only the floor laid bare, or a thing seen from a new side. */
  readonly distinct: boolean;
}

interface Pairing<Thing, Newcomer> {
  readonly pairs: (readonly [Thing, Newcomer])[];
  /** Arrivals that may be any of several things, or none of them; the likeliest comes first. */
  readonly doubts: (readonly [Newcomer, Thing[]])[];
  readonly strangers: Newcomer[];
}

/** Scores are a resemblance, less what the size differs by. Above these, an arrival is surely, or perhaps, the thing. */
export const SURE_SCORE = 0.8;
const POSSIBLE_SCORE = 0.72;
/** Turning or toppling changes a silhouette by up to this factor; each further factor of e costs this much. */
const FREE_AREA_FACTOR = 1.7;
const AREA_COST = 0.35;
/** What it is worth to have been seen at the spot, fading over this many centimetres. */
const PATH_WORTH = 0.15;
const PATH_CM = 5;
/** An indistinct arrival is believed only where the thing was last seen, or if it looks just like it. */
const INDISTINCT_COST = 0.17;
/** A lead smaller than this is within what light and turning do to one toy. */
const CLEAR_LEAD = 0.06;

export function similarity(first: Appearance, second: Appearance): number {
  const oversize = Math.abs(Math.log(first.areaCm2 / second.areaCm2)) - Math.log(FREE_AREA_FACTOR);
  return bhattacharyya(first.palette, second.palette) - AREA_COST * Math.max(0, oversize);
}

function scoreOf({ looks, lastSeen }: Departed, arrived: Arrived): number {
  const look = Math.max(...looks.map((each) => similarity(each, arrived)));
  return (
    look -
    (arrived.distinct ? 0 : INDISTINCT_COST) +
    PATH_WORTH * Math.exp(-((distance2(lastSeen, arrived.place) / PATH_CM) ** 2))
  );
}

export function associate<Thing extends Departed, Newcomer extends Arrived>(
  departed: readonly Thing[],
  arrived: readonly Newcomer[],
): Pairing<Thing, Newcomer> {
  const all = departed
    .flatMap((thing) => arrived.map((newcomer) => ({ thing, newcomer, score: scoreOf(thing, newcomer) })))
    .filter(({ score }) => score >= POSSIBLE_SCORE)
    .toSorted((a, b) => b.score - a.score);
  type Option = (typeof all)[number];
  const competes = (one: Option, other: Option): boolean =>
    one.thing === other.thing || one.newcomer === other.newcomer;
  const pairs: [Thing, Newcomer][] = [];
  let open = all;
  const isClear = (option: Option): boolean =>
    option.thing.gone &&
    option.score >= SURE_SCORE &&
    open.every(
      (other) =>
        other === option || !competes(option, other) || !other.thing.gone || other.score < option.score - CLEAR_LEAD,
    );
  for (let clear = open.find(isClear); clear; clear = open.find(isClear)) {
    const chosen = clear;
    pairs.push([chosen.thing, chosen.newcomer]);
    open = open.filter((other) => !competes(chosen, other));
  }
  const unpaired = arrived.filter((newcomer) => !pairs.some(([, paired]) => paired === newcomer));
  const candidatesFor = (newcomer: Newcomer): Thing[] =>
    open
      .filter((option) => option.newcomer === newcomer && (option.thing.gone || option.score >= SURE_SCORE))
      .map(({ thing }) => thing);
  return {
    pairs,
    doubts: unpaired
      .map((newcomer) => [newcomer, candidatesFor(newcomer)] as const)
      .filter(([, things]) => things.length > 0),
    strangers: unpaired.filter((newcomer) => candidatesFor(newcomer).length === 0),
  };
}
