import type { Vec2 } from '../../geometry/units';

export interface Grid {
  readonly width: number;
  readonly height: number;
}

/** Marks in `reached`, and lists, the pixels that `belongs` accepts and that join `start` through their sides. */
export function flood(
  { width, height }: Grid,
  start: number,
  belongs: (pixel: number) => boolean,
  reached: Uint8Array,
): number[] {
  const region: number[] = [];
  const offer = (pixel: number): void => {
    if (reached[pixel] || !belongs(pixel)) return;
    reached[pixel] = 1;
    region.push(pixel);
  };
  offer(start);
  for (let next = 0; next < region.length; next++) {
    const pixel = region[next];
    if (pixel % width > 0) offer(pixel - 1);
    if (pixel % width < width - 1) offer(pixel + 1);
    if (pixel >= width) offer(pixel - width);
    if (pixel < width * (height - 1)) offer(pixel + width);
  }
  return region;
}

/** The pixels within `radius` of a point, nearest first. */
export function pixelsNear({ width, height }: Grid, { x, y }: Vec2, radius: number): number[] {
  const near: { pixel: number; distance: number }[] = [];
  for (let row = Math.max(0, Math.ceil(y - radius)); row <= Math.min(height - 1, y + radius); row++) {
    for (let column = Math.max(0, Math.ceil(x - radius)); column <= Math.min(width - 1, x + radius); column++) {
      const distance = Math.hypot(column - x, row - y);
      if (distance <= radius) near.push({ pixel: row * width + column, distance });
    }
  }
  return near.sort((a, b) => a.distance - b.distance).map(({ pixel }) => pixel);
}
