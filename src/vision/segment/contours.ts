import { type ImagePoint, imagePoint } from '../../geometry/units';
import { flood } from '../image/regions';
import type { Mask } from './outline';

const HALF = 127.5;
/** Up, right, down and left: clockwise on the screen. */
const STEP_X = [0, 1, 0, -1];
const STEP_Y = [-1, 0, 1, 0];
/** A longer contour is thinned to about this many points, which still follows a toy that fills the picture. */
const MOST_POINTS = 1200;

/** Walks clockwise round the piece whose first pixel is `start`, noting where coverage crosses a half. */
function walkRound({ left, top, width, height, coverage }: Mask, start: number): ImagePoint[] {
  const level = (x: number, y: number): number =>
    x < 0 || y < 0 || x >= width || y >= height ? 0 : coverage[y * width + x];
  const points: ImagePoint[] = [];
  let x = start % width;
  let y = Math.floor(start / width);
  let outward = 0;
  do {
    const share = (level(x, y) - HALF) / (level(x, y) - level(x + STEP_X[outward], y + STEP_Y[outward]));
    points.push(imagePoint(left + x + share * STEP_X[outward], top + y + share * STEP_Y[outward]));
    const ahead = (outward + 1) % 4;
    if (level(x + STEP_X[ahead], y + STEP_Y[ahead]) < HALF) {
      outward = ahead;
      continue;
    }
    x += STEP_X[ahead];
    y += STEP_Y[ahead];
    if (level(x + STEP_X[outward], y + STEP_Y[outward]) < HALF) continue;
    x += STEP_X[outward];
    y += STEP_Y[outward];
    outward = (outward + 3) % 4;
  } while (y * width + x !== start || outward !== 0);
  const every = Math.ceil(points.length / MOST_POINTS);
  return points.filter((_, index) => index % every === 0);
}

/** The outer edge of each piece of a mask, largest first. */
export function contoursOf(mask: Mask): ImagePoint[][] {
  const reached = new Uint8Array(mask.coverage.length);
  const covered = (pixel: number): boolean => mask.coverage[pixel] > HALF;
  const pieces: { start: number; area: number }[] = [];
  for (let start = 0; start < reached.length; start++) {
    if (!reached[start] && covered(start)) pieces.push({ start, area: flood(mask, start, covered, reached).length });
  }
  return pieces.sort((a, b) => b.area - a.area).map(({ start }) => walkRound(mask, start));
}
