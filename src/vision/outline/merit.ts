// Which of several guesses at the thing under a tap to believe.
import { maxBy, sum } from '../../geometry/statistics';
import type { Box } from '../../geometry/units';
import type { Glance } from './glance';
import { boxArea, boxOverlap, longSideOf, shareInside } from './overlap';

/** A rough look is believed this much less than a close one. */
const ROUGH_WORTH = 0.6;
/** From far off, a tap on the floor beside a toy seems half on it. */
export const LEAST_ROUGH = { quality: 0.2, presence: 0.85 };
const LIKE_A_UNIT = 0.8;
/** An exponent. The network leaves out more than it adds, so of two like guesses the larger is the likelier. */
const SIZE_PREFERENCE = 0.12;
/** A thing that still runs out of the window is believed this much less. */
const CUT_OFF_WORTH = 0.7;
/** A guess of this worth is a fair sight of a toy. */
const FAIR_WORTH = 0.38;
/** What a guess loses to a fair one round it, though it looks like a unit itself. */
const WHOLE_PREFERENCE = 0.1;
/** A guess that takes in a smaller toy, seen clearly by itself, is probably two toys. */
const TWO_TOYS_WORTH = 0.75;
/** A toy that only touches another is seen clearly, looks like a unit, and has most of its edge on the floor. */
export const OWN_TOY = { quality: 0.68, unit: 0.6, attached: 0.24 };
/** A toy that is seen less clearly than that, but well enough not to be run together with its neighbour. */
const FAIR_TOY_QUALITY = 0.5;
/** A toy is taken to stand on a guess that is terrain or over three times its size. That guess is worth this much. */
const RIDER = { unit: 0.85, size: 0.3, groundWorth: 0.3 };
/** Two boxes that overlap this much are the same guess. */
export const SAME_GUESS = 0.7;
/** A guess's merit grows with this power of the support that it has from the others, and from this much with none. */
const AGREEMENT = { power: 0.6, alone: 0.3 };
/** Guesses with this share of the best's merit, and boxes that overlap its own this much, tie with it. */
const TIE = { merit: 0.8, overlap: 0.6 };

export interface Guess {
  readonly seen: Glance;
  readonly merit: number;
}

/** How much a glance is to be believed, by itself. */
export const worthOf = ({ quality, cutOff, attached }: Glance): number =>
  quality * (1 - attached / 2) * (cutOff ? CUT_OFF_WORTH : 1);

export const isFairToy = ({ quality, looksLike, attached }: Glance): boolean =>
  quality > FAIR_TOY_QUALITY && looksLike.unit > OWN_TOY.unit && attached < OWN_TOY.attached;

const standsAlone = (seen: Glance): boolean => isFairToy(seen) && seen.quality > OWN_TOY.quality;

/** A book and a large plate look much alike, so this asks only that it be no unit. */
export const isTerrain = ({ looksLike }: Glance): boolean => looksLike.unit < 0.5;

export const isWithin = (inner: Box, outer: Box): boolean =>
  shareInside(inner, outer) > SAME_GUESS && boxOverlap(inner, outer) < SAME_GUESS;

/** From far off, a tap on a knight seems to be on his cushion. Whoever taps him means the knight. */
export const carries = (ground: Glance, toy: Glance): boolean =>
  isFairToy(toy) &&
  toy.looksLike.unit > RIDER.unit &&
  isWithin(toy.box, ground.box) &&
  (isTerrain(ground) || longSideOf(toy.box) < RIDER.size * longSideOf(ground.box));

/** Seen closely, a cockpit or a wheel is a thing too; but players mean the unit that it is a piece of. */
function wholeness(guess: Glance, all: readonly Glance[]): number {
  if (standsAlone(guess)) return 1;
  const sureness = (whole: Glance): number =>
    Math.min(1, worthOf(whole) / FAIR_WORTH) * Math.min(1, whole.looksLike.unit / LIKE_A_UNIT);
  const wholes = all.filter((whole) => isWithin(guess.box, whole.box) && !carries(whole, guess));
  const inUnit = Math.max(0, ...wholes.map(sureness));
  return 1 - inUnit * (1 - (1 - WHOLE_PREFERENCE) * guess.looksLike.unit ** 2);
}

/** A mistake that one window invites is seldom made again through another. */
function agreement(guess: Glance, all: readonly Glance[]): number {
  const others = all.filter((other) => other !== guess);
  const support = sum(others.map(({ quality, box }) => quality * boxOverlap(box, guess.box) ** 2));
  return (AGREEMENT.alone + support) ** AGREEMENT.power;
}

/** Like guesses at one toy differ by the pieces that each leaves out, so the largest wins a tie. */
function withTieBroken(guesses: Guess[]): Guess[] {
  const [best] = guesses;
  const tied = guesses.filter(
    ({ seen, merit }) => merit >= TIE.merit * best.merit && boxOverlap(seen.box, best.seen.box) > TIE.overlap,
  );
  const largest = maxBy(tied, ({ seen }) => boxArea(seen.box));
  return largest ? [{ ...largest, merit: best.merit }, ...guesses.filter((guess) => guess !== largest)] : guesses;
}

/** The guesses worth having, best first. */
export function ranked(close: readonly Glance[], rough: readonly Glance[]): Guess[] {
  const all = [...close, ...rough];
  const holdsAnother = (guess: Glance): boolean =>
    close.some(
      (other) =>
        isWithin(other.box, guess.box) &&
        standsAlone(other) &&
        (other.quality > guess.quality || longSideOf(other.box) < longSideOf(guess.box) / 2),
    );
  const singleness = (guess: Glance): number => {
    if (close.some((toy) => carries(guess, toy))) return RIDER.groundWorth;
    return holdsAnother(guess) ? TWO_TOYS_WORTH : 1;
  };
  const meritOf = (guess: Glance): number =>
    worthOf(guess) *
    wholeness(guess, all) *
    agreement(guess, all) *
    longSideOf(guess.box) ** SIZE_PREFERENCE *
    singleness(guess) *
    (rough.includes(guess) ? ROUGH_WORTH : 1);
  // From close by a flat toy can pass for a pattern in the floor, where from further off it did not.
  const fallbacks = rough.filter(
    ({ cutOff, quality, presence }) => !cutOff && quality > LEAST_ROUGH.quality && presence > LEAST_ROUGH.presence,
  );
  const guesses = [...close, ...fallbacks].map((seen) => ({ seen, merit: meritOf(seen) }));
  return withTieBroken(guesses.sort((a, b) => b.merit - a.merit));
}
