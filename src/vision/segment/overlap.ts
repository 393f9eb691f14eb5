import { type Box, type ImagePoint, imagePoint } from '../../geometry/units';
import type { Outline } from './outline';

const HALF_COVERED = 128;

export function covers({ mask }: Pick<Outline, 'mask'>, pixel: ImagePoint): boolean {
  const column = Math.round(pixel.x) - mask.left;
  const row = Math.round(pixel.y) - mask.top;
  return column >= 0 && column < mask.width && mask.coverage[row * mask.width + column] >= HALF_COVERED;
}

/** A pixel well inside an outline: the middle of the covered run that is longest, and nearest to the middle row. */
export function insideOf({ mask }: Pick<Outline, 'mask'>): ImagePoint {
  let best = { worth: -1, x: mask.width / 2, y: mask.height / 2 };
  for (let row = 0; row < mask.height; row++) {
    const central = Math.min(row + 1, mask.height - row);
    for (let column = 0, run = 0; column < mask.width; column++) {
      run = mask.coverage[row * mask.width + column] >= HALF_COVERED ? run + 1 : 0;
      if (run * central > best.worth) best = { worth: run * central, x: column - (run - 1) / 2, y: row };
    }
  }
  return imagePoint(mask.left + best.x, mask.top + best.y);
}

export const boxArea = ([left, top, right, bottom]: Box): number =>
  Math.max(0, right - left + 1) * Math.max(0, bottom - top + 1);

/** Intersection over union: the area that two boxes share, over the area that either covers. */
export function boxIoU(first: Box, second: Box): number {
  const shared = boxArea([
    Math.max(first[0], second[0]),
    Math.max(first[1], second[1]),
    Math.min(first[2], second[2]),
    Math.min(first[3], second[3]),
  ]);
  return shared / (boxArea(first) + boxArea(second) - shared);
}

export const longSideOf = ([left, top, right, bottom]: Box): number => Math.max(right - left, bottom - top);

/** The share of one box that lies inside another. */
export function shareInside(inner: Box, outer: Box): number {
  const along = (axis: number): number =>
    Math.max(0, Math.min(inner[axis + 2], outer[axis + 2]) - Math.max(inner[axis], outer[axis])) /
    (inner[axis + 2] - inner[axis]);
  return along(0) * along(1);
}

export const middleOf = ([left, top, right, bottom]: Box): ImagePoint =>
  imagePoint((left + right) / 2, (top + bottom) / 2);

/** A pixel, and the eight that lie `reachPx` from it. */
export const around = ({ x, y }: ImagePoint, reachPx: number): ImagePoint[] =>
  [-1, 0, 1].flatMap((across) => [-1, 0, 1].map((down) => imagePoint(x + across * reachPx, y + down * reachPx)));

const GRID_SHARES = Array.from({ length: 16 }, (_, step) => (step + 0.5) / 16);

/** Pixels spread evenly over a box. */
export const gridOver = ([left, top, right, bottom]: Box): ImagePoint[] =>
  GRID_SHARES.flatMap((down) =>
    GRID_SHARES.map((across) => imagePoint(left + across * (right - left), top + down * (bottom - top))),
  );
