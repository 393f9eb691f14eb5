import type { PictureSize } from '../../geometry/camera';
import type { Box, Vec2 } from '../../geometry/units';

/** Some pixels of a picture, each as its row times the width plus its column. */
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

/** Marks in `reached`, and lists, the pixels that `belongs` accepts and that join `start`: through their sides, or within `reach`. */
export function flood(
  { width, height }: PictureSize,
  start: number,
  belongs: (pixel: number) => boolean,
  reached: Uint8Array,
  reach = 0,
): number[] {
  if (reached[start] || !belongs(start)) return [];
  const region = [start];
  reached[start] = 1;
  const span = Math.max(1, reach);
  for (let next = 0; next < region.length; next++) {
    const x = region[next] % width;
    const y = (region[next] - x) / width;
    for (let row = Math.max(0, y - span), last = Math.min(height - 1, y + span); row <= last; row++) {
      const across = row === y ? span : reach;
      const end = row * width + Math.min(width - 1, x + across);
      for (let near = row * width + Math.max(0, x - across); near <= end; near++) {
        if (reached[near] || !belongs(near)) continue;
        reached[near] = 1;
        region.push(near);
      }
    }
  }
  return region;
}

/** The connected components of some pixels, where those within `reach` of one another join. */
export function regionsAmong(size: PictureSize, pixels: readonly number[], reach = 1): Region[] {
  const reached = new Uint8Array(size.width * size.height).fill(1);
  for (const pixel of pixels) reached[pixel] = 0;
  const regions: Region[] = [];
  for (const first of pixels)
    if (!reached[first])
      regions.push(
        regionOf(
          flood(size, first, () => true, reached, reach),
          size.width,
        ),
      );
  return regions;
}

/** The pixels outside `pixels` that lie within `reach` of them. */
export function rimOf(size: PictureSize, pixels: readonly number[], reach: number): number[] {
  const taken = markOf(size, pixels);
  const { width, height } = size;
  const edge = pixels.filter(
    (pixel) => !(taken[pixel - 1] && taken[pixel + 1] && taken[pixel - width] && taken[pixel + width]),
  );
  const rim: number[] = [];
  for (const pixel of edge) {
    const x = pixel % width;
    const y = (pixel - x) / width;
    for (let row = Math.max(0, y - reach); row <= Math.min(height - 1, y + reach); row++) {
      for (
        let near = row * width + Math.max(0, x - reach);
        near <= row * width + Math.min(width - 1, x + reach);
        near++
      ) {
        if (!taken[near]) rim.push(near);
        taken[near] = 1;
      }
    }
  }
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

/** The pixels within `radius` of a point, nearest first. */
export function pixelsNear({ width, height }: PictureSize, { x, y }: Vec2, radius: number): number[] {
  const near: { pixel: number; distance: number }[] = [];
  for (let row = Math.max(0, Math.ceil(y - radius)); row <= Math.min(height - 1, y + radius); row++) {
    for (let column = Math.max(0, Math.ceil(x - radius)); column <= Math.min(width - 1, x + radius); column++) {
      const distance = Math.hypot(column - x, row - y);
      if (distance <= radius) near.push({ pixel: row * width + column, distance });
    }
  }
  return near.sort((a, b) => a.distance - b.distance).map(({ pixel }) => pixel);
}
