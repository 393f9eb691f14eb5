import { type Box, type ImagePoint, imagePoint } from '../../geometry/units';
import { CELL, type Network, SIDE_STEP } from '../runtime/network';
import { CELL_OUTPUT } from '../runtime/network-weights';
import type { Picture } from '../runtime/picture';
import { sigmoid } from './glance';
import { boxOverlap } from './overlap';
import { coloursIn, inputsFor, REACH_OFFSET_PX, toPicture, type Window } from './window';
import { longSideOf } from './zoom';

/** A place that may hold a thing, before any close look. */
export interface Candidate {
  readonly tap: ImagePoint;
  readonly box: Box;
  readonly likelihood: number;
}

/** The picture is surveyed at these lengths of its long side, each for things of some sizes, in the window's pixels. */
const LEVELS = [
  { longSide: 960, least: 0, most: 72 },
  { longSide: 384, least: 16, most: 80 },
  { longSide: 160, least: 22, most: 160 },
];
const LEAST_LIKELIHOOD = 0.4;
/** Cells whose boxes overlap this much speak of the same thing. */
const SAME_THING = 0.35;

function wholeWindow(picture: Picture, longSide: number): Window {
  const step = Math.max(1, Math.max(picture.width, picture.height) / longSide);
  const [width, height] = [picture.width, picture.height].map(
    (size) => SIDE_STEP * Math.ceil(size / step / SIDE_STEP - 1e-9),
  );
  return { origin: imagePoint(step / 2 - 0.5, step / 2 - 0.5), step, width, height };
}

/** Each cell that lies on a thing, with the box that it gives that thing. Cells near the box's middle count for more. */
function votesIn(window: Window, cells: Float32Array): (Candidate & { rank: number })[] {
  const votes = [];
  for (let cell = 0, at = 0; at < cells.length; cell++, at += CELL_OUTPUT.count) {
    const likelihood = sigmoid(cells[at + CELL_OUTPUT.thing]);
    if (likelihood < LEAST_LIKELIHOOD) continue;
    const columns = window.width / CELL;
    const tap = toPicture(
      window,
      ((cell % columns) + 0.5) * CELL - 0.5,
      (Math.floor(cell / columns) + 0.5) * CELL - 0.5,
    );
    const reaches = cells.subarray(at + CELL_OUTPUT.reach, at + CELL_OUTPUT.reach + 4);
    const [left, up, right, down] = reaches.map(
      (log) => window.step * Math.max(0.5, 4 * CELL * Math.exp(log) - REACH_OFFSET_PX),
    );
    const central = Math.sqrt(
      (Math.min(left, right) * Math.min(up, down)) / (Math.max(left, right) * Math.max(up, down)),
    );
    const box: Box = [tap.x - left, tap.y - up, tap.x + right, tap.y + down];
    votes.push({ tap, box, likelihood, rank: likelihood * (2 + central) });
  }
  return votes;
}

/** Everything that may be a thing, likeliest first. */
export function survey(network: Network, picture: Picture): Candidate[] {
  const votes = LEVELS.flatMap(({ longSide, least, most }) => {
    const window = wholeWindow(picture, longSide);
    const cells = network.survey(inputsFor(window, coloursIn(picture, window), []), window.width, window.height);
    return votesIn(window, cells).filter(({ box, tap }) => {
      const size = longSideOf(box) / window.step;
      return size >= least && size <= most && tap.x < picture.width && tap.y < picture.height;
    });
  });
  const candidates: Candidate[] = [];
  for (const vote of votes.sort((a, b) => b.rank - a.rank)) {
    if (candidates.every(({ box }) => boxOverlap(box, vote.box) < SAME_THING)) candidates.push(vote);
  }
  return candidates;
}
