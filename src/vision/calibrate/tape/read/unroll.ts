import { clamp } from '../../../../geometry/statistics';
import type { ImagePoint } from '../../../../geometry/units';
import type { Pyramid } from '../../../image/pyramid';
import { middleWidthPx, pointOn, type Strip } from '../detect/strip';
import { BAND_ROWS, ROWS } from './reader';

/** A stretch of a strip, and how to lay it out for the network. */
export interface Unrolling {
  readonly from: number;
  readonly to: number;
  readonly columns: number;
  /** How many columns the ticks lean over for each row. Unrolling stands them upright. */
  readonly shear: number;
}

/** Columns to either side: two or three units, so that glare and shadow cancel and the marks do not. */
const BACKGROUND_REACH = 32;
/** In grey levels, so that noise on a blank strip is not stretched into marks. */
const LEAST_SPREAD = 3;
const MOST_SIGMAS = 4;
const MARGIN_ROWS = (ROWS - BAND_ROWS) / 2;

export const alongAt = ({ from, to, columns }: Unrolling, column: number): number =>
  from + ((to - from) * column) / columns;

/** Where a column meets the strip's two edges. */
export const tickEnds = (strip: Strip, unrolling: Unrolling, column: number): ImagePoint[] =>
  [-1, 1].map((side) =>
    pointOn(strip, alongAt(unrolling, column + (side * unrolling.shear * BAND_ROWS) / 2), (1 + side) / 2),
  );

/** Each column against the mean and the spread of the band round it. Mirrors `normalised` in models/tape/examples.py. */
function normalise(levels: Float32Array, columns: number): Float32Array {
  const [sums, squares] = [new Float64Array(columns + 1), new Float64Array(columns + 1)];
  for (let column = 0; column < columns; column++) {
    [sums[column + 1], squares[column + 1]] = [sums[column], squares[column]];
    for (let row = MARGIN_ROWS; row < ROWS - MARGIN_ROWS; row++) {
      sums[column + 1] += levels[row * columns + column];
      squares[column + 1] += levels[row * columns + column] ** 2;
    }
  }
  for (let column = 0; column < columns; column++) {
    const [first, last] = [Math.max(0, column - BACKGROUND_REACH), Math.min(columns, column + BACKGROUND_REACH + 1)];
    const count = BAND_ROWS * (last - first);
    const level = (sums[last] - sums[first]) / count;
    const spread = Math.sqrt(Math.max(0, (squares[last] - squares[first]) / count - level ** 2)) + LEAST_SPREAD;
    for (let at = column; at < levels.length; at += columns)
      levels[at] = clamp((levels[at] - level) / spread, -MOST_SIGMAS, MOST_SIGMAS);
  }
  return levels;
}

/** The network's input. Past the picture's side it repeats the nearest pixel. */
export function unroll(pyramid: Pyramid, strip: Strip, unrolling: Unrolling): Float32Array {
  const { from, to, columns } = unrolling;
  const { width, height } = pyramid.picture;
  const alongPx = ((to - from) * strip.halfLengthPx) / columns;
  const spacingPx = Math.sqrt((alongPx * middleWidthPx(strip)) / BAND_ROWS);
  const sample = pyramid.sampler(spacingPx);
  const inset = 2 * Math.max(1, spacingPx);
  const levels = new Float32Array(ROWS * columns);
  for (let column = 0; column < columns; column++) {
    const [first, second] = tickEnds(strip, unrolling, column);
    for (let row = 0; row < ROWS; row++) {
      const across = (row - MARGIN_ROWS + 0.5) / BAND_ROWS;
      const x = clamp(first.x + across * (second.x - first.x), inset, width - 1 - inset);
      const y = clamp(first.y + across * (second.y - first.y), inset, height - 1 - inset);
      levels[row * columns + column] = sample(x, y) || 0;
    }
  }
  return normalise(levels, columns);
}
