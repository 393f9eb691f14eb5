import type { Box } from '../../geometry/units';
import { CELL, type Network } from '../runtime/network';
import { CELL_OUTPUT } from '../runtime/network-weights';
import type { Picture } from '../runtime/picture';
import type { Kind, Mend } from './outliner';
import { flood, pixelsNear } from './regions';
import { coloursIn, inputsFor, toPicture, toWindow, type Window } from './window';

/** What the network makes of the taps through one window. */
export interface Glance {
  readonly window: Window;
  readonly colours: Float32Array;
  /** Above 0 on the thing, for each of the window's pixels. */
  readonly logits: Float32Array;
  /** The thing's edges, in the picture. */
  readonly box: Box;
  /** Whether it runs into the window's side, and so may be larger. */
  readonly cutOff: boolean;
  /** The network's own guess at its overlap with the truth. */
  readonly quality: number;
  /** How sure the network is, whatever the taps say, that this is a thing and not floor. */
  readonly solidity: number;
  readonly looksLike: Record<Kind, number>;
}

/** A tap this far outside a thing, in the window's pixels, still means it. */
const TAP_SLACK_PX = 2.5;
/** Pieces that are joined by pixels this likely are one thing: a thin barrel often fades on its way to the muzzle. */
const BRIDGE_LOGIT = -2;
export const SURELY_OUTSIDE = -8;
const LEAST_AREA_PX = 4;

export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

/** Wipes whatever no adding tap is on, and lists the pixels of what is left. */
function keepTapped(window: Window, logits: Float32Array, taps: readonly Mend[]): number[] {
  const reached = new Uint8Array(logits.length);
  const kept = taps.flatMap(({ at, effect }) => {
    const start = pixelsNear(window, toWindow(window, at), TAP_SLACK_PX).find((pixel) => logits[pixel] > 0);
    if (effect === 'remove' || start === undefined) return [];
    return flood(window, start, (pixel) => logits[pixel] > BRIDGE_LOGIT, reached);
  });
  for (let pixel = 0; pixel < logits.length; pixel++) {
    if (!reached[pixel] && logits[pixel] > BRIDGE_LOGIT) logits[pixel] = SURELY_OUTSIDE;
  }
  return kept.filter((pixel) => logits[pixel] > 0);
}

export function extentOf(window: Window, pixels: readonly number[]): Pick<Glance, 'box' | 'cutOff'> {
  let [left, top, right, bottom] = [window.width, window.height, 0, 0];
  for (const pixel of pixels) {
    left = Math.min(left, pixel % window.width);
    right = Math.max(right, pixel % window.width);
    top = Math.min(top, Math.floor(pixel / window.width));
    bottom = Math.max(bottom, Math.floor(pixel / window.width));
  }
  const [first, last] = [toPicture(window, left - 0.5, top - 0.5), toPicture(window, right + 0.5, bottom + 0.5)];
  const cutOff = Math.min(left, top, window.width - 1 - right, window.height - 1 - bottom) <= 1;
  return { box: [first.x, first.y, last.x, last.y], cutOff };
}

function opinionsOf(
  window: Window,
  cells: Float32Array,
  pixels: readonly number[],
): Pick<Glance, 'quality' | 'solidity' | 'looksLike'> {
  const mean = new Float64Array(CELL_OUTPUT.count);
  for (const pixel of pixels) {
    const cell =
      Math.floor(pixel / window.width / CELL) * (window.width / CELL) + Math.floor((pixel % window.width) / CELL);
    for (let output = 0; output < mean.length; output++)
      mean[output] += cells[cell * mean.length + output] / pixels.length;
  }
  const [unit, part, terrain] = mean.subarray(CELL_OUTPUT.kind, CELL_OUTPUT.kind + 3).map(Math.exp);
  const total = unit + part + terrain;
  return {
    quality: sigmoid(mean[CELL_OUTPUT.quality]),
    solidity: sigmoid(mean[CELL_OUTPUT.thing]),
    looksLike: { unit: unit / total, part: part / total, terrain: terrain / total },
  };
}

/** Null when the network sees nothing under the taps. */
export function glance(network: Network, picture: Picture, window: Window, taps: readonly Mend[]): Glance | null {
  const colours = coloursIn(picture, window);
  const { mask: logits, cells } = network.run(inputsFor(window, colours, taps), window.width, window.height);
  const pixels = keepTapped(window, logits, taps);
  if (pixels.length < LEAST_AREA_PX) return null;
  return { window, colours, logits, ...extentOf(window, pixels), ...opinionsOf(window, cells, pixels) };
}
