import { boxAround } from '../../geometry/polygon';
import type { Box, ImagePoint } from '../../geometry/units';
import type { Network } from '../runtime/network';
import type { Picture } from '../runtime/picture';
import { type Glance, glance } from './glance';
import type { Mend } from './outliner';
import { boxOverlap } from './overlap';
import { insisted } from './second-look';
import { squareWindow, type Window } from './window';

/** The side of the network's input in pixels, as in training. */
const SIDE = 96;
/** The first looks span these shares of the picture's long side: for a helmet, a tank and a bear. */
const FIRST_SPANS = [0.1, 0.3, 0.9];
/** The share of a close look's side that the thing fills, as it did in training. */
const FILL = 0.67;
const FILL_SLACK = 0.17;
/** Enlarging a speck any further shows only its blur. */
const LEAST_SPAN_PX = 48;
/** A thing that ran out of the window is taken to be this many times larger. */
const GROWTH = 1.5;
const MOST_ZOOMS = 3;
/** A rough look is believed this much less than a close one. */
const ROUGH_WORTH = 0.6;
/** From far off, a tap on the floor beside a toy seems half on it. */
const LEAST_ROUGH = { quality: 0.2, presence: 0.85 };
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
/** Two boxes that overlap this much are the same guess. */
const SAME_GUESS = 0.7;
/** A rough look's box is vaguer: at this overlap it is the same thing. */
const SAME_ROUGHLY = 0.4;

export const longSideOf = ([left, top, right, bottom]: Box): number => Math.max(right - left, bottom - top);

/** A close window on a box and on every tap that adds. */
export function windowRound(picture: Picture, box: Box, taps: readonly Mend[], growth = 1): Window {
  const adds = taps.flatMap(({ at, effect }) => (effect === 'add' ? [at] : []));
  const around = boxAround([{ x: box[0], y: box[1] }, { x: box[2], y: box[3] }, ...adds]);
  const middle = { x: (around[0] + around[2]) / 2, y: (around[1] + around[3]) / 2 };
  return squareWindow(picture, middle, Math.max(LEAST_SPAN_PX, (longSideOf(around) * growth) / FILL), SIDE);
}

/** Looks closely at what was seen in `box`, again and again until the window fits the thing. */
export function zoomIn(
  network: Network,
  picture: Picture,
  taps: readonly Mend[],
  box: Box,
  cutOff = false,
): Glance | null {
  let last: Glance | null = null;
  for (let zooms = 0; zooms < MOST_ZOOMS; zooms++) {
    const guess: Pick<Glance, 'box' | 'cutOff'> = last ?? { box, cutOff };
    const window = windowRound(picture, guess.box, taps, guess.cutOff ? GROWTH : 1);
    const seen = glance(network, picture, window, taps);
    if (!seen) break;
    last = seen;
    const fill = Math.max(longSideOf(seen.box), LEAST_SPAN_PX * FILL) / (window.step * SIDE);
    if (!seen.cutOff && Math.abs(fill - FILL) < FILL_SLACK) break;
  }
  return last;
}

/** How much a glance is to be believed, by itself. */
export const worthOf = ({ quality, cutOff, attached }: Glance): number =>
  quality * (1 - attached / 2) * (cutOff ? CUT_OFF_WORTH : 1);

/** The share of one box that lies inside another. */
export function shareInside(inner: Box, outer: Box): number {
  const along = (axis: number): number =>
    Math.max(0, Math.min(inner[axis + 2], outer[axis + 2]) - Math.max(inner[axis], outer[axis])) /
    (inner[axis + 2] - inner[axis]);
  return along(0) * along(1);
}

export const standsAlone = ({ quality, looksLike, attached }: Glance): boolean =>
  quality > OWN_TOY.quality && looksLike.unit > OWN_TOY.unit && attached < OWN_TOY.attached;

export const isWithin = (inner: Box, outer: Box): boolean =>
  shareInside(inner, outer) > SAME_GUESS && boxOverlap(inner, outer) < SAME_GUESS;

/** Seen closely, a cockpit or a wheel is a thing too; but players mean the unit that it is a piece of. */
function wholeness(guess: Glance, all: readonly Glance[]): number {
  if (standsAlone(guess)) return 1;
  const sureness = (whole: Glance): number =>
    Math.min(1, worthOf(whole) / FAIR_WORTH) * Math.min(1, whole.looksLike.unit / LIKE_A_UNIT);
  const inUnit = Math.max(0, ...all.filter(({ box }) => isWithin(guess.box, box)).map(sureness));
  return 1 - inUnit * (1 - (1 - WHOLE_PREFERENCE) * guess.looksLike.unit ** 2);
}

function bestOf(close: readonly Glance[], rough: readonly Glance[]): Glance | null {
  const holdsAnother = (guess: Glance): boolean =>
    close.some(
      (other) =>
        isWithin(other.box, guess.box) &&
        standsAlone(other) &&
        (other.quality > guess.quality || longSideOf(other.box) < longSideOf(guess.box) / 2),
    );
  const merit = (guess: Glance): number =>
    worthOf(guess) *
    wholeness(guess, [...close, ...rough]) *
    longSideOf(guess.box) ** SIZE_PREFERENCE *
    (holdsAnother(guess) ? TWO_TOYS_WORTH : 1) *
    (rough.includes(guess) ? ROUGH_WORTH : 1);
  // From close by a flat toy can pass for a pattern in the floor, where from further off it did not.
  const fallbacks = rough.filter(
    ({ cutOff, quality, presence }) => !cutOff && quality > LEAST_ROUGH.quality && presence > LEAST_ROUGH.presence,
  );
  return [...close, ...fallbacks].sort((a, b) => merit(b) - merit(a))[0] ?? null;
}

function roughLook(network: Network, picture: Picture, taps: readonly Mend[], share: number): Glance | null {
  const spanPx = Math.max(LEAST_SPAN_PX, share * Math.max(picture.width, picture.height));
  return glance(network, picture, squareWindow(picture, taps[0].at, spanPx, SIDE), taps);
}

/** Whether a look from afar finds something under a spot, other than the thing in `box`. */
export const glimpsesOther = (network: Network, picture: Picture, at: ImagePoint, box: Box): boolean =>
  FIRST_SPANS.slice(1).some((share) => {
    const seen = roughLook(network, picture, [{ at, effect: 'add' }], share);
    return seen !== null && seen.quality > LEAST_ROUGH.quality && boxOverlap(seen.box, box) < SAME_ROUGHLY;
  });

/** The thing under the taps, whatever its size: a rough look at three scales, then a close one at each guess. */
export function search(network: Network, picture: Picture, taps: readonly Mend[]): Glance | null {
  const rough = FIRST_SPANS.flatMap((share) => roughLook(network, picture, taps, share) ?? []).sort(
    (a, b) => worthOf(b) - worthOf(a),
  );
  const close: Glance[] = [];
  for (const [index, guess] of rough.entries()) {
    const known = [...rough.slice(0, index), ...close].some(({ box }) => boxOverlap(box, guess.box) > SAME_GUESS);
    const seen = known ? null : zoomIn(network, picture, taps, guess.box, guess.cutOff);
    if (seen) close.push(insisted(network, seen));
  }
  return bestOf(close, rough);
}
