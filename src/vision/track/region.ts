import { dropToFloor, type PictureSize, pixelsPerCmAt } from '../../geometry/camera';
import { convexHull } from '../../geometry/polygon';
import { type Box, raise, type Vec2 } from '../../geometry/units';
import { enlarged } from '../image/shrink';
import type { Outline } from '../segment/outline';
import type { Frame, Keyframe } from './frame';

/** Some pixels of a frame's `small` picture, each as its row times the width plus its column. */
export interface Region {
  readonly pixels: readonly number[];
  readonly box: Box;
  readonly centre: Vec2;
}

export const spotOf = (pixel: number, width: number): Vec2 => ({ x: pixel % width, y: Math.floor(pixel / width) });

export function regionOf(pixels: readonly number[], width: number): Region {
  let [left, top, right, bottom, across, down] = [width, Number.POSITIVE_INFINITY, 0, 0, 0, 0];
  for (const pixel of pixels) {
    const x = pixel % width;
    const y = (pixel - x) / width;
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
    across += x;
    down += y;
  }
  return { pixels, box: [left, top, right, bottom], centre: { x: across / pixels.length, y: down / pixels.length } };
}

export function markOf({ width, height }: PictureSize, pixels: readonly number[]): Uint8Array {
  const marks = new Uint8Array(width * height);
  for (const pixel of pixels) marks[pixel] = 1;
  return marks;
}

/** Visits the pixels within `reach` of one, across and down. */
export function visitAround(
  { width, height }: PictureSize,
  pixel: number,
  reach: number,
  visit: (near: number) => void,
): void {
  const x = pixel % width;
  const y = (pixel - x) / width;
  const [left, right] = [Math.max(0, x - reach), Math.min(width - 1, x + reach)];
  for (let row = Math.max(0, y - reach); row <= Math.min(height - 1, y + reach); row++) {
    for (let column = left; column <= right; column++) visit(row * width + column);
  }
}

/** Groups pixels that lie within `reach` of one another. */
export function regionsAmong({ width, height }: PictureSize, pixels: readonly number[], reach = 1): Region[] {
  const waiting = markOf({ width, height }, pixels);
  const regions: Region[] = [];
  for (const first of pixels) {
    if (!waiting[first]) continue;
    waiting[first] = 0;
    const group = [first];
    for (let next = 0; next < group.length; next++) {
      const x = group[next] % width;
      const y = (group[next] - x) / width;
      const left = Math.max(0, x - reach);
      const right = Math.min(width - 1, x + reach);
      for (let row = Math.max(0, y - reach), last = Math.min(height - 1, y + reach); row <= last; row++) {
        for (let near = row * width + left; near <= row * width + right; near++) {
          if (waiting[near]) group.push(near);
          waiting[near] = 0;
        }
      }
    }
    regions.push(regionOf(group, width));
  }
  return regions;
}

/** The pixels outside `pixels` that lie within `reach` of them. */
export function rimOf(size: PictureSize, pixels: readonly number[], reach: number): number[] {
  const taken = markOf(size, pixels);
  const { width } = size;
  const edge = pixels.filter(
    (pixel) => !(taken[pixel - 1] && taken[pixel + 1] && taken[pixel - width] && taken[pixel + width]),
  );
  const rim: number[] = [];
  const take = (near: number): void => {
    if (!taken[near]) rim.push(near);
    taken[near] = 1;
  };
  for (const pixel of edge) visitAround(size, pixel, reach, take);
  return rim;
}

export const pixelsOf = (regions: readonly Region[]): number[] =>
  ([] as number[]).concat(...regions.map(({ pixels }) => pixels));

/** Marks some regions, and all within `reachPx` of them. */
export function grown(size: PictureSize, regions: readonly Region[], reachPx: number): Uint8Array {
  const pixels = pixelsOf(regions);
  return markOf(size, pixels.concat(rimOf(size, pixels, Math.ceil(reachPx))));
}

export const shareOn = (marks: Uint8Array, { pixels }: Region): number =>
  pixels.filter((pixel) => marks[pixel]).length / pixels.length;

export const boxesMeet = (first: Box, second: Box, margin = 0): boolean =>
  Math.max(first[0] - second[2], second[0] - first[2], first[1] - second[3], second[1] - first[3]) <= margin;

/** How many of `small`'s pixels a centimetre spans on the floor at a spot. Next to none above the horizon. */
export function densityAt({ frame, camera }: Keyframe, spot: Vec2): number {
  const place = dropToFloor(camera, enlarged(spot, frame.scale));
  return place ? pixelsPerCmAt(camera, raise(place, 0)) / frame.scale : Number.EPSILON;
}

/** A region's area across the line of sight, in square centimetres. */
export const silhouetteCm2 = (shot: Keyframe, { pixels, centre }: Region): number =>
  pixels.length / densityAt(shot, centre) ** 2;

export const lengthCm = (shot: Keyframe, { box, centre }: Region): number =>
  Math.hypot(box[2] - box[0] + 1, box[3] - box[1] + 1) / densityAt(shot, centre);

/** How well a change outlines the thing that made it: a shadow may cling to it, and a floor-coloured piece be missing. */
const CHANGE_CONFIDENCE = 0.75;

/** A region as an outline in the full picture. Its one contour is its hull. */
export function outlineOf({ small, scale }: Frame, { pixels, box }: Region): Outline {
  const [left, top] = [box[0] * scale, box[1] * scale];
  const [width, height] = [(box[2] + 1) * scale - left, (box[3] + 1) * scale - top];
  const coverage = new Uint8Array(width * height);
  const spots = pixels.map((pixel) => spotOf(pixel, small.width));
  for (const { x, y } of spots) {
    for (let row = y * scale - top; row < (y + 1) * scale - top; row++) {
      coverage.fill(255, row * width + x * scale - left, row * width + (x + 1) * scale - left);
    }
  }
  // A changed pixel at the edge is only partly covered.
  const corners = convexHull(spots).flatMap(({ x, y }) =>
    [-0.25, 0.25].flatMap((right) => [-0.25, 0.25].map((down) => enlarged({ x: x + right, y: y + down }, scale))),
  );
  return {
    mask: { left, top, width, height, coverage },
    box: [left, top, left + width - 1, top + height - 1],
    contours: [convexHull(corners)],
    confidence: CHANGE_CONFIDENCE,
  };
}
