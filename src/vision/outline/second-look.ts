import { distance2 } from '../../geometry/vector';
import { CELL, type Network } from '../runtime/network';
import { CELL_OUTPUT, INPUTS } from '../runtime/network-weights';
import { type Glance, interpret } from './glance';
import type { Mend } from './outliner';
import { pixelsNear } from './regions';
import { inputsFor, placeOf, toWindow } from './window';

/** With less presence than this, the network half takes the toy for a picture on the floor. */
const DOUBTFUL_PRESENCE = 0.85;
/** A second tap goes this far from the first, in the window's pixels: seen as another, but still on the same toy. */
const SECOND_TAP_PX = { least: 5, most: 9 };

/** Flips rows of `width` places from left to right, keeping the order of each place's `depth` values. */
function mirrored(values: Float32Array, width: number, depth: number): Float32Array {
  return values.map((_, at) => values[at + depth * (width - 1 - 2 * (Math.floor(at / depth) % width))]);
}

/** Looks again in a mirror. The mean of the two looks is nearer the truth than either. */
export function withMirrorLook(network: Network, first: Glance): Glance {
  const { window, colours, taps } = first;
  const answer = network.run(
    mirrored(inputsFor(window, colours, taps), window.width, INPUTS),
    window.width,
    window.height,
  );
  const mask = mirrored(answer.mask, window.width, 1).map((logit, pixel) => (logit + first.ownLogits[pixel]) / 2);
  const cells = mirrored(answer.cells, window.width / CELL, CELL_OUTPUT.count);
  const both = interpret(window, colours, { mask, cells }, taps);
  if (!both) return { ...first, quality: first.quality / 2 };
  return {
    ...both,
    presence: first.presence,
    quality: (first.quality + both.quality) / 2,
    solidity: (first.solidity + both.solidity) / 2,
  };
}

/**
 * A flat toy in flat light leaves the network unsure that anything is there, and its outline suffers. In training, two
 * taps were always on a toy; so a second tap beside the first asks for the outline without that doubt.
 */
export function insisted(network: Network, first: Glance): Glance {
  if (first.presence >= DOUBTFUL_PRESENCE) return first;
  const { window, colours, logits } = first;
  const [{ at }] = first.taps;
  const [best] = pixelsNear(window, toWindow(window, at), SECOND_TAP_PX.most)
    .filter((pixel) => logits[pixel] > 0 && distance2(placeOf(window, pixel), at) >= SECOND_TAP_PX.least * window.step)
    .sort((a, b) => first.ownLogits[b] - first.ownLogits[a]);
  if (best === undefined) return first;
  const taps: Mend[] = [...first.taps, { at: placeOf(window, best), effect: 'add' }];
  const second = interpret(
    window,
    colours,
    network.run(inputsFor(window, colours, taps), window.width, window.height),
    taps,
  );
  return second ? { ...second, presence: first.presence } : first;
}
