import { clamp } from '../../geometry/statistics';
import type { Box, Vec2 } from '../../geometry/units';
import { type Answer, CELL, type Network } from '../runtime/network';
import { CELL_OUTPUT } from '../runtime/network-weights';
import type { Picture } from '../runtime/picture';
import { withColourEvidence } from './colour-evidence';
import type { Kind, Mend } from './outliner';
import { flood, pixelsNear } from './regions';
import { coloursIn, inputsFor, toPicture, toWindow, type Window } from './window';

/** What the network makes of the taps through one window. */
export interface Glance {
  readonly window: Window;
  readonly colours: Float32Array;
  readonly taps: readonly Mend[];
  /** The network's chance that the first tap is on anything at all. */
  readonly presence: number;
  /** Above 0 on the thing, for each of the window's pixels. */
  readonly logits: Float32Array;
  /** As the network gave them, before colour had its say. */
  readonly ownLogits: Float32Array;
  /** The thing's edges, in the picture. */
  readonly box: Box;
  /** Whether it runs into the window's side, and so may be larger. */
  readonly cutOff: boolean;
  /** The network's own guess at its overlap with the truth. */
  readonly quality: number;
  /** How sure the network is, whatever the taps say, that this is a thing and not floor. */
  readonly solidity: number;
  /** The share of its edge that borders on more toy: high for one brick of a tank. */
  readonly attached: number;
  readonly looksLike: Record<Kind, number>;
}

/** A tap this far outside a thing, in the window's pixels, still means it. */
const TAP_SLACK_PX = 2.5;
const UNDER_TAP_PX = 1.2;
/** Pieces that are joined by pixels this likely are one thing: a thin barrel often fades on its way to the muzzle. */
const BRIDGE_LOGIT = -1;
export const SURELY_OUTSIDE = -8;
const LEAST_AREA_PX = 4;
/** The network's chance that a tap is on anything: below the first it sees floor, and above the second it has no doubt. */
const LEAST_PRESENCE = 0.05;
const SURE_PRESENCE = 0.98;
/** Far enough past an edge, in the window's pixels, to be in a cell that the thing does not touch. */
const NEIGHBOUR_PX = 6;

/** Nothing is surer than 99 to 1, so that no one opinion outweighs all others. */
export const logOdds = (share: number): number => -Math.log(1 / clamp(share, 0.01, 0.99) - 1);
export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

/** The logit between the window's pixels. */
export function logitAt(
  { window: { width, height }, logits }: Pick<Glance, 'window' | 'logits'>,
  { x, y }: Vec2,
): number {
  if (x < -0.5 || y < -0.5 || x > width - 0.5 || y > height - 0.5) return SURELY_OUTSIDE;
  const column = clamp(Math.floor(x), 0, width - 2);
  const row = clamp(Math.floor(y), 0, height - 2);
  const at = row * width + column;
  const upper = logits[at] + (x - column) * (logits[at + 1] - logits[at]);
  const lower = logits[at + width] + (x - column) * (logits[at + width + 1] - logits[at + width]);
  return upper + (y - row) * (lower - upper);
}

/** Wipes whatever no adding tap is on, and lists the pixels of what is left. */
export function keepTapped(window: Window, logits: Float32Array, taps: readonly Mend[]): number[] {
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

/** Where the outputs of a pixel's cell start. */
const cellOf = ({ width }: Window, pixel: number): number =>
  CELL_OUTPUT.count * (Math.floor(pixel / width / CELL) * (width / CELL) + Math.floor((pixel % width) / CELL));

function kindsFrom(outputs: Float32Array, start: number): Record<Kind, number> {
  const [unit, part, terrain] = outputs.subarray(start + CELL_OUTPUT.kind, start + CELL_OUTPUT.kind + 3).map(Math.exp);
  const total = unit + part + terrain;
  return { unit: unit / total, part: part / total, terrain: terrain / total };
}

function attachedShare(window: Window, logits: Float32Array, cells: Float32Array, pixels: readonly number[]): number {
  let [toy, edge] = [0, 0];
  for (const pixel of pixels) {
    for (const step of [-1, 1, -window.width, window.width]) {
      const beyond = pixel + NEIGHBOUR_PX * step;
      if (!(logits[pixel + step] <= 0 && logits[beyond] <= 0)) continue;
      const cell = cellOf(window, beyond);
      toy += sigmoid(cells[cell + CELL_OUTPUT.thing]) * (1 - kindsFrom(cells, cell).terrain);
      edge++;
    }
  }
  return toy / Math.max(1, edge);
}

/** The network dims its whole mask when it doubts that the tap is on anything. This is the mask supposing that it is. */
function givenPresence(logits: Float32Array, presence: number): Float32Array {
  if (presence >= SURE_PRESENCE) return logits;
  return logits.map((logit) => {
    const share = SURE_PRESENCE * Math.min(1, sigmoid(logit) / presence);
    return Math.max(2 * SURELY_OUTSIDE, Math.log(share / (1 - share)));
  });
}

/** Reads the network's answer. Null when it sees nothing under the taps. */
export function interpret(
  window: Window,
  colours: Float32Array,
  { mask, cells }: Answer,
  taps: readonly Mend[],
): Glance | null {
  const underTap = pixelsNear(window, toWindow(window, taps[0].at), UNDER_TAP_PX);
  const presence = sigmoid(Math.max(...underTap.map((pixel) => mask[pixel])));
  if (presence < LEAST_PRESENCE) return null;
  const logits = withColourEvidence(givenPresence(mask, presence), colours);
  const pixels = keepTapped(window, logits, taps);
  if (pixels.length < LEAST_AREA_PX) return null;
  const mean = new Float32Array(CELL_OUTPUT.count);
  for (const pixel of pixels) {
    const cell = cellOf(window, pixel);
    for (let output = 0; output < mean.length; output++) mean[output] += cells[cell + output] / pixels.length;
  }
  return {
    window,
    colours,
    logits,
    ownLogits: mask,
    ...extentOf(window, pixels),
    taps,
    presence,
    quality: Math.min(sigmoid(mean[CELL_OUTPUT.quality]), Math.sqrt(presence)),
    solidity: sigmoid(mean[CELL_OUTPUT.thing]),
    attached: attachedShare(window, logits, cells, pixels),
    looksLike: kindsFrom(mean, 0),
  };
}

export function glance(network: Network, picture: Picture, window: Window, taps: readonly Mend[]): Glance | null {
  const colours = coloursIn(picture, window);
  return interpret(window, colours, network.run(inputsFor(window, colours, taps), window.width, window.height), taps);
}
