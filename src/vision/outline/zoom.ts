import { boxAround } from '../../geometry/polygon';
import type { Box } from '../../geometry/units';
import type { Network } from '../runtime/network';
import type { Picture } from '../runtime/picture';
import { type Glance, glance } from './glance';
import type { Mend } from './outliner';
import { boxOverlap } from './overlap';
import { squareWindow } from './window';

/** The sides of the network's input for a rough look and for a close one, in pixels. */
const ROUGH_SIDE = 96;
const CLOSE_SIDE = 128;
/** The first looks span these shares of the picture's long side: for a helmet, a tank and a bear. */
const FIRST_SPANS = [0.1, 0.3, 0.9];
/** The share of a close look's side that the thing fills, as it did in training. */
const FILL = 0.7;
/** Enlarging a speck any further shows only its blur. */
const LEAST_SPAN_PX = 48;
/** A thing that ran out of the window is taken to be this many times larger. */
const GROWTH = 1.5;
const MOST_ZOOMS = 3;
/** Two boxes that overlap this much are the same guess. */
const SAME_GUESS = 0.7;

export const longSideOf = ([left, top, right, bottom]: Box): number => Math.max(right - left, bottom - top);

/** Looks closely at what was seen in `box`, again and again until the window fits the thing. */
export function zoomIn(
  network: Network,
  picture: Picture,
  taps: readonly Mend[],
  box: Box,
  cutOff = false,
  side = CLOSE_SIDE,
): Glance | null {
  let guess = { box, cutOff };
  for (let zooms = 1; ; zooms++) {
    const [left, top, right, bottom] = guess.box;
    const around = boxAround([
      { x: left, y: top },
      { x: right, y: bottom },
      ...taps.flatMap(({ at, effect }) => (effect === 'add' ? [at] : [])),
    ]);
    const spanPx = Math.max(LEAST_SPAN_PX, (longSideOf(around) * (guess.cutOff ? GROWTH : 1)) / FILL);
    const middle = { x: (around[0] + around[2]) / 2, y: (around[1] + around[3]) / 2 };
    const seen = glance(network, picture, squareWindow(picture, middle, spanPx, side), taps);
    if (!seen) return null;
    const fill = Math.max(longSideOf(seen.box), LEAST_SPAN_PX * FILL) / spanPx;
    if (zooms === MOST_ZOOMS || (!seen.cutOff && Math.abs(fill - FILL) < 0.17)) return seen;
    guess = seen;
  }
}

/** How much a glance is to be believed. */
export const worthOf = ({ quality, cutOff }: Glance): number => quality * (cutOff ? 0.7 : 1);

/** The thing under the taps, whatever its size: a rough look at three scales, then a close one at each guess. */
export function search(network: Network, picture: Picture, taps: readonly Mend[]): Glance | null {
  const longSide = Math.max(picture.width, picture.height);
  const rough = FIRST_SPANS.flatMap((share) => {
    const window = squareWindow(picture, taps[0].at, Math.max(LEAST_SPAN_PX, share * longSide), ROUGH_SIDE);
    return glance(network, picture, window, taps) ?? [];
  }).sort((a, b) => worthOf(b) - worthOf(a));
  const close: Glance[] = [];
  for (const [index, guess] of rough.entries()) {
    const known = [...rough.slice(0, index), ...close].some(({ box }) => boxOverlap(box, guess.box) > SAME_GUESS);
    const seen = known ? null : zoomIn(network, picture, taps, guess.box, guess.cutOff);
    if (seen) close.push(seen);
  }
  return close.sort((a, b) => worthOf(b) - worthOf(a))[0] ?? null;
}
