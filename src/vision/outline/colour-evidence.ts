import { clamp } from '../../geometry/statistics';

/** Levels are grouped in sixteens: coarse enough that noise does not make a colour new. */
const LEVEL_BITS = 4;
export const COLOUR_GROUPS = 1 << (3 * LEVEL_BITS);

export const groupOf = (levels: ArrayLike<number>, start: number): number =>
  ((levels[start] >> (8 - LEVEL_BITS)) << (2 * LEVEL_BITS)) |
  ((levels[start + 1] >> (8 - LEVEL_BITS)) << LEVEL_BITS) |
  (levels[start + 2] >> (8 - LEVEL_BITS));

/** Pixels beyond these logits give the toy's colours and the floor's. */
const TOY_LOGIT = 1;
const FLOOR_LOGIT = -3;
/** The share that every colour is given unseen. Toys are the more colourful, so a new colour leans their way. */
const UNSEEN_ON_TOY = 1 / 1500;
const UNSEEN_ON_FLOOR = 1 / 6000;
/** Colour settles the network's doubts, and cannot overrule it where it is sure. */
const MOST_LOG_ODDS = 2.5;
const WEIGHT = 0.9;

/**
 * The network often hesitates over a wing, a hat or a barrel whose colour is plainly not the floor's. This adds what
 * each pixel's colour says, as learned from the pixels of the same window that the network is sure of.
 */
export function withColourEvidence(logits: Float32Array, colours: Float32Array): Float32Array {
  const [onToy, onFloor] = [new Float32Array(COLOUR_GROUPS), new Float32Array(COLOUR_GROUPS)];
  let [toyPixels, floorPixels] = [1, 1];
  for (let pixel = 0; pixel < logits.length; pixel++) {
    if (logits[pixel] > TOY_LOGIT) {
      onToy[groupOf(colours, 3 * pixel)]++;
      toyPixels++;
    } else if (logits[pixel] < FLOOR_LOGIT) {
      onFloor[groupOf(colours, 3 * pixel)]++;
      floorPixels++;
    }
  }
  const evidence = onToy.map((count, group) => {
    const odds = (count / toyPixels + UNSEEN_ON_TOY) / (onFloor[group] / floorPixels + UNSEEN_ON_FLOOR);
    return WEIGHT * clamp(Math.log(odds), -MOST_LOG_ODDS, MOST_LOG_ODDS);
  });
  return logits.map((logit, pixel) => logit + evidence[groupOf(colours, 3 * pixel)]);
}
