// Where the embedded network sees things in a whole picture, before any close look.
import { isInView } from '../../geometry/camera';
import { maxBy } from '../../geometry/statistics';
import { type Box, type ImagePoint, imagePoint } from '../../geometry/units';
import { distance2 } from '../../geometry/vector';
import { CELL, type Network, SIDE_STEP } from '../image/network';
import { CELL_OUTPUT } from '../image/network-weights';
import type { Picture } from '../image/picture';
import { grown, regionOf, regionsAmong } from '../image/regions';
import { type Crop, coloursIn, pictureSpotOf, squareCrop, toPicture } from './crop';
import { inputsFor } from './embedded-input';
import type { Outline } from './outline';
import { longSideOf } from './overlap';
import { extentOf, type Prediction, sigmoid } from './prediction';
import { FINDING } from './settings';

/** One cell's word that it lies on a thing with about this box. A thing has many. */
export interface Proposal {
  readonly at: ImagePoint;
  readonly box: Box;
  /** The chance that the cell is on a thing. */
  readonly likelihood: number;
  /** From 0 to 1: high where the cell is surely on a thing, and near its middle. */
  readonly score: number;
}

/**
 * The picture is scanned at these lengths of its long side, each for things of some sizes in that scan's pixels.
 * The quick scans come first, so that the first finds need not wait for the slow one.
 */
const STAGES = [
  [
    { longSide: 160, least: 22, most: 160 },
    { longSide: 384, least: 16, most: 80 },
  ],
  [{ longSide: 960, least: 0, most: 72 }],
];
/** As in models/examples.py: lets a cell just outside a tiny thing still give its box. */
const REACH_OFFSET_PX = 4;

function wholeCrop(picture: Picture, longSide: number): Crop {
  const step = Math.max(1, Math.max(picture.width, picture.height) / longSide);
  const [width, height] = [picture.width, picture.height].map(
    (size) => SIDE_STEP * Math.ceil(size / step / SIDE_STEP - 1e-9),
  );
  return { origin: imagePoint(step / 2 - 0.5, step / 2 - 0.5), step, width, height };
}

function proposalsIn(crop: Crop, cells: Float32Array): Proposal[] {
  const columns = crop.width / CELL;
  const proposals: Proposal[] = [];
  for (let cell = 0, start = 0; start < cells.length; cell++, start += CELL_OUTPUT.count) {
    const likelihood = sigmoid(cells[start + CELL_OUTPUT.thing]);
    if (likelihood < FINDING.leastProposal) continue;
    const at = toPicture(crop, ((cell % columns) + 0.5) * CELL - 0.5, (Math.floor(cell / columns) + 0.5) * CELL - 0.5);
    const [left, up, right, down] = cells
      .subarray(start + CELL_OUTPUT.reach, start + CELL_OUTPUT.reach + 4)
      .map((log) => crop.step * Math.max(0.5, 4 * CELL * Math.exp(log) - REACH_OFFSET_PX));
    const centreness = Math.sqrt(
      (Math.min(left, right) * Math.min(up, down)) / (Math.max(left, right) * Math.max(up, down)),
    );
    proposals.push({
      at,
      likelihood,
      box: [at.x - left, at.y - up, at.x + right, at.y + down],
      score: (likelihood * (2 + centreness)) / 3,
    });
  }
  return proposals;
}

/** Each stage's proposals, scanned only when they are asked for. */
export function* propose(network: Network, picture: Picture): Generator<Proposal[]> {
  for (const levels of STAGES) {
    yield levels.flatMap(({ longSide, least, most }) => {
      const crop = wholeCrop(picture, longSide);
      const cells = network.survey(inputsFor(crop, coloursIn(picture, crop), []), crop.width, crop.height);
      return proposalsIn(crop, cells).filter(
        ({ at, box }) =>
          isInView(picture, at) && longSideOf(box) >= least * crop.step && longSideOf(box) <= most * crop.step,
      );
    });
  }
}

/** The proposals within `reachPx` of a pixel, at the finest scan's scale. */
export function proposeNear(network: Network, picture: Picture, at: ImagePoint, reachPx: number): Proposal[] {
  const { step } = wholeCrop(picture, STAGES[1][0].longSide);
  const side = SIDE_STEP * Math.ceil(((2 * reachPx) / step + STAGES[1][0].most) / SIDE_STEP);
  const crop = squareCrop(picture, at, side * step, side);
  const cells = network.survey(inputsFor(crop, coloursIn(picture, crop), []), crop.width, crop.height);
  return proposalsIn(crop, cells).filter(
    (proposal) => isInView(picture, proposal.at) && distance2(proposal.at, at) <= reachPx,
  );
}

/** A patch of fewer of the foreground's cells than this is the fringe of a known thing. */
const LEAST_NEIGHBOUR_CELLS = 10;
/** They wait for the scan's sure proposals, which are more often whole toys. */
const NEIGHBOUR_SCORE = 0.5;

/** What else a close look saw in its crop. It shows the members of a squad that the scan could not tell from the floor. */
export function neighboursIn({ foreground }: Prediction, isFound: (pixel: ImagePoint) => boolean): Proposal[] {
  if (!foreground) return [];
  const { crop, logits } = foreground;
  const cells = [...logits.keys()].filter((cell) => logits[cell] > 0);
  const found = regionOf(
    cells.filter((cell) => isFound(pictureSpotOf(crop, cell))),
    crop.width,
  );
  const taken = grown(crop, [found], 1);
  return regionsAmong(
    crop,
    cells.filter((cell) => !taken[cell]),
  )
    .filter(({ pixels }) => pixels.length >= LEAST_NEIGHBOUR_CELLS)
    .map(({ pixels }) => {
      const surest = maxBy(pixels, (cell) => logits[cell]) ?? pixels[0];
      const likelihood = sigmoid(logits[surest]);
      return {
        at: pictureSpotOf(crop, surest),
        box: extentOf(crop, pixels).box,
        likelihood,
        score: NEIGHBOUR_SCORE * likelihood,
      };
    });
}

/** A close look at a proposal. Null where the mask misses it. */
export type Verify = (proposal: Proposal) => Promise<Prediction | null>;

/** Whether other views have settled a proposal, so that it needs no close look. */
export type IsKnown = (proposal: Proposal, finds: readonly Outline[]) => boolean;
