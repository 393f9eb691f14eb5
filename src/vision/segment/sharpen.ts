import { clamp } from '../../geometry/statistics';
import type { Picture } from '../image/picture';
import type { Mask } from './outline';
import { logitAt, type Prediction, sigmoid } from './prediction';

/** Round the prediction's box, in the crop's pixels: room for the edge to move and to fade. */
const MARGIN_PX = 2;
/** Beyond this the network is sure, and colour has no say. */
const DOUBT_LOGIT = 4;
/** Colours this many levels apart count as different. */
const COLOUR_LEVELS = 22;
/** How much a clear colour match weighs against the network's own logit. */
const COLOUR_LOGIT = 2.5;
/** The crop's pixels, each way, that are searched for a matching colour. */
const REACH_PX = 2;

/** From -1 to 1: whether the crop's pixels near (x, y) that share this pixel's colour are floor or toy. */
function colourVote(
  { crop, colours, logits }: Prediction,
  x: number,
  y: number,
  data: Uint8ClampedArray,
  byte: number,
): number {
  let vote = 0;
  let weights = 0.05;
  for (let row = Math.max(0, y - REACH_PX); row <= Math.min(crop.height - 1, y + REACH_PX); row++) {
    for (let column = Math.max(0, x - REACH_PX); column <= Math.min(crop.width - 1, x + REACH_PX); column++) {
      const pixel = row * crop.width + column;
      let unlike = 0;
      for (let channel = 0; channel < 3; channel++)
        unlike += (colours[3 * pixel + channel] - data[byte + channel]) ** 2;
      const weight = 1 / (1 + unlike / (COLOUR_LEVELS * COLOUR_LEVELS)) ** 2;
      vote += weight * clamp(logits[pixel] / 2, -1, 1);
      weights += weight;
    }
  }
  return vote / weights;
}

/** The prediction at the picture's own resolution. Where the network is in doubt, each pixel joins those of its colour. */
export function sharpen(picture: Picture, seen: Prediction): Mask {
  const { origin, step } = seen.crop;
  const margin = Math.max(1, MARGIN_PX * step);
  const [left, top] = [0, 1].map((side) => Math.max(0, Math.floor(seen.box[side] - margin)));
  const width = Math.max(0, Math.min(picture.width, Math.ceil(seen.box[2] + margin) + 1) - left);
  const height = Math.max(0, Math.min(picture.height, Math.ceil(seen.box[3] + margin) + 1) - top);
  const coverage = new Uint8Array(width * height);
  const colourLogit = COLOUR_LOGIT * clamp(step - 1, 0, 1);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const x = (left + column - origin.x) / step;
      const y = (top + row - origin.y) / step;
      let logit = logitAt(seen, { x, y });
      if (colourLogit > 0 && Math.abs(logit) < DOUBT_LOGIT) {
        const byte = 4 * ((top + row) * picture.width + left + column);
        logit += colourLogit * colourVote(seen, Math.round(x), Math.round(y), picture.data, byte);
      }
      coverage[row * width + column] = Math.round(255 * sigmoid(logit * Math.max(1, step / 2)));
    }
  }
  return { left, top, width, height, coverage };
}
