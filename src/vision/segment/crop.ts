import { clamp } from '../../geometry/statistics';
import { type Box, type ImagePoint, imagePoint, type Vec2 } from '../../geometry/units';
import type { Picture } from '../image/picture';

/** A part of the picture, resampled for a network. It may reach beyond the picture's edge. */
export interface Crop {
  /** Where the middle of its first pixel lies in the picture. */
  readonly origin: ImagePoint;
  /** The picture's pixels to one of its own. */
  readonly step: number;
  readonly width: number;
  readonly height: number;
}

/** Along each side of a crop's pixel. More would cost time and change nothing that the network sees. */
const MOST_SAMPLES = 4;

export const toPicture = ({ origin, step }: Crop, x: number, y: number): ImagePoint =>
  imagePoint(origin.x + x * step, origin.y + y * step);

/** Where a crop's pixel, counted row by row, lies in the picture. */
export const pictureSpotOf = (crop: Crop, pixel: number): ImagePoint =>
  toPicture(crop, pixel % crop.width, Math.floor(pixel / crop.width));

export const toCrop = ({ origin, step }: Crop, { x, y }: ImagePoint): Vec2 => ({
  x: (x - origin.x) / step,
  y: (y - origin.y) / step,
});

/** A square of `spanPx` in the picture, about `middle` but slid to show as much of the picture as it can. */
export function squareCrop(picture: Picture, middle: Vec2, spanPx: number, side: number): Crop {
  const step = spanPx / side;
  // A little of the void is left in view, so that a thing at the picture's edge is not also at the crop's.
  const overhang = spanPx / 10;
  const start = (centre: number, size: number): number => {
    const [least, most] = [-overhang, size + overhang - spanPx];
    return (least > most ? (size - spanPx) / 2 : clamp(centre + 0.5 - spanPx / 2, least, most)) + step / 2 - 0.5;
  };
  return {
    origin: imagePoint(start(middle.x, picture.width), start(middle.y, picture.height)),
    step,
    width: side,
    height: side,
  };
}

/** For each of a crop's rows or columns, the picture's that it averages and their weights; none beyond the edge. */
function sourcesAlong(origin: number, step: number, count: number, size: number): { at: number; weight: number }[][] {
  const samples = Math.min(MOST_SAMPLES, Math.ceil(step - 0.2) || 1);
  return Array.from({ length: count }, (_, index) => {
    const centre = origin + index * step;
    if (centre < -0.5 || centre > size - 0.5) return [];
    const weights = new Map<number, number>();
    for (let sample = 0; sample < samples; sample++) {
      const place = clamp(centre + ((sample + 0.5) / samples - 0.5) * step, 0, size - 1);
      const before = Math.floor(place);
      weights.set(before, (weights.get(before) ?? 0) + (1 + before - place) / samples);
      if (place > before) weights.set(before + 1, (weights.get(before + 1) ?? 0) + (place - before) / samples);
    }
    return [...weights].map(([at, weight]) => ({ at, weight }));
  });
}

/** The crop's red, green and blue levels. What lies beyond the picture takes the mean colour of the rest. */
export function coloursIn({ width, height, data }: Picture, crop: Crop): Float32Array {
  const rows = sourcesAlong(crop.origin.y, crop.step, crop.height, height);
  const columns = sourcesAlong(crop.origin.x, crop.step, crop.width, width);
  const colours = new Float32Array(3 * crop.width * crop.height);
  const total = new Float64Array(3);
  const beyond: number[] = [];
  let at = 0;
  for (const sourceRows of rows) {
    for (const sourceColumns of columns) {
      if (sourceRows.length === 0 || sourceColumns.length === 0) beyond.push(at);
      let red = 0;
      let green = 0;
      let blue = 0;
      for (const row of sourceRows) {
        for (const column of sourceColumns) {
          const byte = 4 * (row.at * width + column.at);
          const weight = row.weight * column.weight;
          red += weight * data[byte];
          green += weight * data[byte + 1];
          blue += weight * data[byte + 2];
        }
      }
      total[0] += colours[at++] = red;
      total[1] += colours[at++] = green;
      total[2] += colours[at++] = blue;
    }
  }
  const mean = total.map((sum) => sum / Math.max(1, colours.length / 3 - beyond.length));
  for (const start of beyond) for (let channel = 0; channel < 3; channel++) colours[start + channel] = mean[channel];
  return colours;
}

export const spanOf = ({ step, width }: Crop): number => step * width;

/** The crop's own edges, in the picture. */
export function boundsOf(crop: Crop): Box {
  const [first, last] = [toPicture(crop, -0.5, -0.5), toPicture(crop, crop.width - 0.5, crop.height - 0.5)];
  return [first.x, first.y, last.x, last.y];
}
