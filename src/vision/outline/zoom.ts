import { boxAround } from '../../geometry/polygon';
import type { Box } from '../../geometry/units';
import type { Network } from '../runtime/network';
import type { Picture } from '../runtime/picture';
import { type Glance, glance } from './glance';
import type { Mend } from './outliner';
import { boxOverlap } from './overlap';
import { squareWindow, type Window } from './window';

/** The side of the network's input in pixels, as in training. */
const SIDE = 96;
/** The first looks span these shares of the picture's long side: for a helmet, a tank and a bear. */
const FIRST_SPANS = [0.1, 0.3, 0.9];
/** The share of a close look's side that the thing fills, as it did in training. */
const FILL = 0.67;
/** Enlarging a speck any further shows only its blur. */
const LEAST_SPAN_PX = 48;
/** A thing that ran out of the window is taken to be this many times larger. */
const GROWTH = 1.5;
const MOST_ZOOMS = 3;
/** A thing that still runs out of the window is believed this much less. */
const CUT_OFF_WORTH = 0.7;
/** The most that a piece loses to a whole toy that contains it. */
const WHOLE_PREFERENCE = 0.8;
/** Two boxes that overlap this much are the same guess. */
const SAME_GUESS = 0.7;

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
  let guess = { box, cutOff };
  for (let zooms = 1; ; zooms++) {
    const window = windowRound(picture, guess.box, taps, guess.cutOff ? GROWTH : 1);
    const seen = glance(network, picture, window, taps);
    if (!seen) return null;
    const fill = Math.max(longSideOf(seen.box), LEAST_SPAN_PX * FILL) / (window.step * window.width);
    if (zooms === MOST_ZOOMS || (!seen.cutOff && Math.abs(fill - FILL) < 0.17)) return seen;
    guess = seen;
  }
}

/** How much a glance is to be believed, by itself. */
export const worthOf = ({ quality, cutOff, attached }: Glance): number =>
  quality * (1 - attached) * (cutOff ? CUT_OFF_WORTH : 1);

/** Whether one box lies within a clearly larger one. */
export function isWithin(inner: Box, outer: Box): boolean {
  const shared: Box = [
    Math.max(inner[0], outer[0]),
    Math.max(inner[1], outer[1]),
    Math.min(inner[2], outer[2]),
    Math.min(inner[3], outer[3]),
  ];
  return boxOverlap(shared, inner) > SAME_GUESS && boxOverlap(inner, outer) < SAME_GUESS;
}

/** Seen closely, a helmet or a wing is a thing too; but players mean the whole toy, unless that is a book. */
function wholestOf(guesses: readonly Glance[]): Glance | null {
  const worthAmongRest = (guess: Glance): number => {
    const wholes = guesses.filter(({ box }) => isWithin(guess.box, box));
    return (
      worthOf(guess) *
      (1 - WHOLE_PREFERENCE * Math.max(0, ...wholes.map((whole) => worthOf(whole) * (1 - whole.looksLike.terrain))))
    );
  };
  return guesses.toSorted((a, b) => worthAmongRest(b) - worthAmongRest(a))[0] ?? null;
}

/** The thing under the taps, whatever its size: a rough look at three scales, then a close one at each guess. */
export function search(network: Network, picture: Picture, taps: readonly Mend[]): Glance | null {
  const longSide = Math.max(picture.width, picture.height);
  const rough = FIRST_SPANS.flatMap((share) => {
    const window = squareWindow(picture, taps[0].at, Math.max(LEAST_SPAN_PX, share * longSide), SIDE);
    return glance(network, picture, window, taps) ?? [];
  }).sort((a, b) => worthOf(b) - worthOf(a));
  const close: Glance[] = [];
  for (const [index, guess] of rough.entries()) {
    const known = [...rough.slice(0, index), ...close].some(({ box }) => boxOverlap(box, guess.box) > SAME_GUESS);
    const seen = known ? null : zoomIn(network, picture, taps, guess.box, guess.cutOff);
    if (seen) close.push(seen);
  }
  return wholestOf(close);
}
