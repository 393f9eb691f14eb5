// One pass of our own small network.

import { CELL, type Network } from '../image/network';
import { CELL_OUTPUT } from '../image/network-weights';
import type { Picture } from '../image/picture';
import { pixelsNear } from '../image/regions';
import { type Crop, coloursIn, toCrop } from './crop';
import { inputsFor } from './embedded-input';
import type { Click } from './outline';
import { extentOf, keepClicked, kindsFrom, type Prediction, SURELY_OUTSIDE, sigmoid } from './prediction';
import { EMBEDDED_FRAMING } from './settings';

/** In the crop's pixels. */
const UNDER_CLICK_PX = 1.2;
/** Below the first presence the mask is noise, and above the second it is not dimmed. */
const [LEAST_PRESENCE, FULL_PRESENCE] = [0.05, 0.98];

/** The network dims its whole mask when it doubts that the click is on anything. This is the mask supposing that it is. */
function givenPresence(logits: Float32Array, presence: number): Float32Array {
  if (presence >= FULL_PRESENCE) return logits;
  return logits.map((logit) => {
    const share = FULL_PRESENCE * Math.min(1, sigmoid(logit) / presence);
    return Math.max(2 * SURELY_OUTSIDE, Math.log(share / (1 - share)));
  });
}

function meanOver({ width }: Crop, cells: Float32Array, pixels: readonly number[]): Float32Array {
  const mean = new Float32Array(CELL_OUTPUT.count);
  for (const pixel of pixels) {
    const cell = Math.floor(pixel / width / CELL) * (width / CELL) + Math.floor((pixel % width) / CELL);
    for (let output = 0; output < mean.length; output++)
      mean[output] += cells[cell * mean.length + output] / pixels.length;
  }
  return mean;
}

/** Null when it sees nothing under the clicks. */
export function predict(network: Network, picture: Picture, crop: Crop, clicks: readonly Click[]): Prediction | null {
  const colours = coloursIn(picture, crop);
  const { mask, cells } = network.run(inputsFor(crop, colours, clicks), crop.width, crop.height);
  const underClick = pixelsNear(crop, toCrop(crop, clicks[0].at), UNDER_CLICK_PX);
  const presence = sigmoid(Math.max(...underClick.map((pixel) => mask[pixel])));
  if (presence < LEAST_PRESENCE) return null;
  const logits = givenPresence(mask, presence).map((logit) => logit + EMBEDDED_FRAMING.maskBias);
  const pixels = keepClicked({ crop, logits }, clicks);
  if (pixels.length === 0) return null;
  const mean = meanOver(crop, cells, pixels);
  return {
    crop,
    colours,
    logits,
    ...extentOf(crop, pixels),
    presence: presence * sigmoid(mean[CELL_OUTPUT.thing]),
    quality: sigmoid(mean[CELL_OUTPUT.quality]),
    looksLike: kindsFrom(mean.subarray(CELL_OUTPUT.kind, CELL_OUTPUT.kind + 3)),
    rivals: [],
  };
}
