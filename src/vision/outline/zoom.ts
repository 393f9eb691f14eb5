import { boxAround } from '../../geometry/polygon';
import type { Box } from '../../geometry/units';
import type { Network } from '../runtime/network';
import type { Picture } from '../runtime/picture';
import { type Glance, glance } from './glance';
import type { Mend } from './outliner';
import { longSideOf } from './overlap';
import { squareWindow, type Window } from './window';

/** The side of the network's input in pixels, as in training. */
export const SIDE = 96;
/** The share of a close look's side that the thing fills, as it did in training. */
const FILL = 0.67;
const FILL_SLACK = 0.17;
/** Enlarging a speck any further shows only its blur. */
export const LEAST_SPAN_PX = 48;
/** A thing that ran out of the window is taken to be this many times larger. */
const GROWTH = 1.5;
const MOST_ZOOMS = 3;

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
