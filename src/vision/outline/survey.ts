import { boxAround } from '../../geometry/polygon';
import { type Box, type ImagePoint, imagePoint } from '../../geometry/units';
import { distance2 } from '../../geometry/vector';
import { CELL, type Network, SIDE_STEP } from '../runtime/network';
import { CELL_OUTPUT } from '../runtime/network-weights';
import type { Picture } from '../runtime/picture';
import { sigmoid } from './glance';
import { boxOverlap, longSideOf } from './overlap';
import { flood } from './regions';
import { coloursIn, inputsFor, REACH_OFFSET_PX, toPicture, type Window } from './window';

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
const PATCH_LIKELIHOOD = 0.6;
/** The cells of a smaller patch give its box better by themselves. */
const LEAST_PATCH_CELLS = 12;
/** Cells whose boxes overlap this much speak of the same thing. */
const SAME_THING = 0.35;

function wholeWindow(picture: Picture, longSide: number): Window {
  const step = Math.max(1, Math.max(picture.width, picture.height) / longSide);
  const [width, height] = [picture.width, picture.height].map(
    (size) => SIDE_STEP * Math.ceil(size / step / SIDE_STEP - 1e-9),
  );
  return { origin: imagePoint(step / 2 - 0.5, step / 2 - 0.5), step, width, height };
}

function middleOfCell(window: Window, cell: number): ImagePoint {
  const columns = window.width / CELL;
  return toPicture(window, ((cell % columns) + 0.5) * CELL - 0.5, (Math.floor(cell / columns) + 0.5) * CELL - 0.5);
}

/** Each cell that lies on a thing, with the box that it gives that thing. Cells near the box's middle count for more. */
function votesIn(window: Window, cells: Float32Array): (Candidate & { rank: number })[] {
  const votes = [];
  for (let cell = 0, at = 0; at < cells.length; cell++, at += CELL_OUTPUT.count) {
    const likelihood = sigmoid(cells[at + CELL_OUTPUT.thing]);
    if (likelihood < LEAST_LIKELIHOOD) continue;
    const tap = middleOfCell(window, cell);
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

/** Each patch of neighbouring cells that lie on things. A cell sees too little of a large toy to give its whole box. */
function patchesIn(window: Window, cells: Float32Array): Candidate[] {
  const grid = { width: window.width / CELL, height: window.height / CELL };
  const likelihoodOf = (cell: number): number => sigmoid(cells[cell * CELL_OUTPUT.count + CELL_OUTPUT.thing]);
  const reached = new Uint8Array(grid.width * grid.height);
  const patches: Candidate[] = [];
  for (let start = 0; start < reached.length; start++) {
    if (reached[start] || likelihoodOf(start) < PATCH_LIKELIHOOD) continue;
    const patch = flood(grid, start, (cell) => likelihoodOf(cell) >= PATCH_LIKELIHOOD, reached);
    if (patch.length < LEAST_PATCH_CELLS) continue;
    const places = patch.map((cell) => middleOfCell(window, cell));
    const [left, top, right, bottom] = boxAround(places);
    const offMiddle = (index: number): number =>
      distance2(places[index], { x: (left + right) / 2, y: (top + bottom) / 2 }) /
      longSideOf([left, top, right, bottom]);
    const best = patch
      .map((cell, index) => likelihoodOf(cell) - offMiddle(index) / 2)
      .reduce((most, worth, index, all) => (worth > all[most] ? index : most), 0);
    const half = (CELL * window.step) / 2;
    patches.push({
      tap: places[best],
      box: [left - half, top - half, right + half, bottom + half],
      likelihood: likelihoodOf(patch[best]),
    });
  }
  return patches;
}

/** Everything that may be a thing. */
export function survey(network: Network, picture: Picture): Candidate[] {
  const levels = LEVELS.map((level) => {
    const window = wholeWindow(picture, level.longSide);
    return {
      ...level,
      window,
      cells: network.survey(inputsFor(window, coloursIn(picture, window), []), window.width, window.height),
    };
  });
  const votes = levels.flatMap(({ window, cells, least, most }) =>
    votesIn(window, cells).filter(
      ({ box }) => longSideOf(box) >= least * window.step && longSideOf(box) <= most * window.step,
    ),
  );
  const candidates = patchesIn(levels[0].window, levels[0].cells);
  for (const vote of votes.sort((a, b) => b.rank - a.rank)) {
    if (candidates.every(({ box }) => boxOverlap(box, vote.box) < SAME_THING)) candidates.push(vote);
  }
  return candidates.filter(({ tap }) => tap.x < picture.width && tap.y < picture.height);
}
