import { median } from '../../../geometry/statistics';
import { type ImagePoint, imagePoint, type Vec2 } from '../../../geometry/units';
import { brightnessAt, type GreyPicture } from '../../image/picture';
import type { PrintedMarker } from './target';

/** One side of a black cell that borders on white. */
interface CellSide {
  readonly markerId: number;
  /** Part of the marker's outline, and not of its code. */
  readonly outer: boolean;
  /** Its middle, in the target's centimetres. */
  readonly point: Vec2;
  /** From the black cell's centre to the white one's. */
  readonly toWhite: Vec2;
}

/** Where a cell's side was found in the picture. */
export interface Edge extends Omit<CellSide, 'toWhite'> {
  readonly pixel: ImagePoint;
  /** A unit vector across the edge, towards white. */
  readonly normal: Vec2;
  /** The cell's width along `normal`. */
  readonly cellPx: number;
  readonly contrast: number;
}

/** Where a point of the target is expected in the picture. */
export type PredictCorner = (point: Vec2) => ImagePoint | null;

const NEIGHBOURS = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
];

/** A profile runs one cell to either side of the expected edge, in this many steps each way. */
const STEPS_PER_CELL = 12;
const HALF_CELL = STEPS_PER_CELL / 2;
/** The lines that are averaged into a profile, in cells from the side's middle: clear of the blurred corners. */
const LANES = [-0.24, -0.12, 0, 0.12, 0.24];
/** Grey levels. A fainter step is noise. */
const LEAST_CONTRAST = 10;
/** Of the marker's median contrast: low enough for a shadow, and too high for most of a toy's texture. */
const LEAST_CONTRAST_SHARE = 0.3;
/** Of the contrast: how far a cell's middle may fall back from its extreme, as it does after sharpening. */
const MOST_SAG = 0.35;

export function sidesOf({ id, centre, sideCm, black }: PrintedMarker): CellSide[] {
  const cellCm = sideCm / black.length;
  const middle = (black.length - 1) / 2;
  const sidesOfCell = (row: number, column: number): CellSide[] =>
    NEIGHBOURS.filter(([down, right]) => !black[row + down]?.[column + right]).map(([down, right]) => ({
      markerId: id,
      outer: black[row + down]?.[column + right] === undefined,
      point: { x: centre.x + (column + right / 2 - middle) * cellCm, y: centre.y - (row + down / 2 - middle) * cellCm },
      toWhite: { x: right * cellCm, y: -down * cellCm },
    }));
  return black.flatMap((cells, row) => cells.flatMap((isBlack, column) => (isBlack ? sidesOfCell(row, column) : [])));
}

function profileAcross(picture: GreyPicture, middle: Vec2, across: Vec2, along: Vec2): number[] {
  const profile: number[] = [];
  for (let step = -STEPS_PER_CELL; step <= STEPS_PER_CELL; step++) {
    const x = middle.x + (across.x * step) / STEPS_PER_CELL;
    const y = middle.y + (across.y * step) / STEPS_PER_CELL;
    let total = 0;
    for (const lane of LANES) total += brightnessAt(picture, x + lane * along.x, y + lane * along.y);
    profile.push(total / LANES.length);
  }
  return profile;
}

function steepestRise(profile: readonly number[]): number {
  const riseAt = (index: number): number => profile[index + 1] - profile[index - 1];
  let steepest = STEPS_PER_CELL;
  for (let index = HALF_CELL; index <= STEPS_PER_CELL + HALF_CELL; index++) {
    if (riseAt(index) > riseAt(steepest)) steepest = index;
  }
  return steepest;
}

/** Where the profile passes half way from black to white, in cells from its middle; null unless it is a clean step. */
function findStep(profile: readonly number[]): { cells: number; contrast: number } | null {
  const steepest = steepestRise(profile);
  const around = profile.slice(steepest - HALF_CELL, steepest + HALF_CELL + 1);
  const dark = (around[0] + around[1]) / 2;
  const light = (around[STEPS_PER_CELL] + around[STEPS_PER_CELL - 1]) / 2;
  const contrast = light - dark;
  const sag = Math.max(Math.max(...around) - light, dark - Math.min(...around));
  if (!(contrast >= LEAST_CONTRAST && sag <= MOST_SAG * contrast)) return null;
  const half = (dark + light) / 2;
  const above = around.findIndex((level) => level >= half);
  if (above < 1 || around.findLastIndex((level) => level < half) !== above - 1) return null;
  const crossing = above - (around[above] - half) / (around[above] - around[above - 1]);
  return { cells: (steepest - HALF_CELL + crossing - STEPS_PER_CELL) / STEPS_PER_CELL, contrast };
}

function findEdge(picture: GreyPicture, side: CellSide, predict: PredictCorner): Edge | null {
  const { point, toWhite } = side;
  const middle = predict(point);
  const white = predict({ x: point.x + toWhite.x / 2, y: point.y + toWhite.y / 2 });
  const end = predict({ x: point.x - toWhite.y / 2, y: point.y + toWhite.x / 2 });
  if (!middle || !white || !end) return null;
  const across = { x: 2 * (white.x - middle.x), y: 2 * (white.y - middle.y) };
  const along = { x: 2 * (end.x - middle.x), y: 2 * (end.y - middle.y) };
  const step = findStep(profileAcross(picture, middle, across, along));
  if (!step) return null;
  const lengthPx = Math.hypot(along.x, along.y);
  const signedCellPx = (across.x * along.y - across.y * along.x) / lengthPx;
  const sign = Math.sign(signedCellPx);
  return {
    markerId: side.markerId,
    outer: side.outer,
    point,
    pixel: imagePoint(middle.x + step.cells * across.x, middle.y + step.cells * across.y),
    normal: { x: (sign * along.y) / lengthPx, y: (-sign * along.x) / lengthPx },
    cellPx: Math.abs(signedCellPx),
    contrast: step.contrast,
  };
}

/** Every side of the marker's cells that shows within half a cell of where it is expected. */
export function findEdges(picture: GreyPicture, marker: PrintedMarker, predict: PredictCorner): Edge[] {
  const edges = sidesOf(marker).flatMap((side) => findEdge(picture, side, predict) ?? []);
  const least = LEAST_CONTRAST_SHARE * median(edges.map(({ contrast }) => contrast));
  return edges.filter(({ contrast }) => contrast >= least);
}
