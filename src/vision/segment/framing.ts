import { boxAround } from '../../geometry/polygon';
import type { Box, ImagePoint } from '../../geometry/units';
import type { Picture } from '../image/picture';
import { type Crop, spanOf, squareCrop } from './crop';
import { longSideOf, middleOf } from './overlap';
import type { Extent } from './prediction';
import { type Framing, ZOOM } from './settings';

export const cropAt = (picture: Picture, middle: ImagePoint, spanPx: number, { side, leastSpanPx }: Framing): Crop =>
  squareCrop(picture, middle, Math.max(leastSpanPx, spanPx), side);

/** The crop that shows a thing best, and these pixels with it. */
export function cropRound(
  picture: Picture,
  { box, truncated }: Extent,
  pixels: readonly ImagePoint[],
  framing: Framing,
): Crop {
  const around = boxAround([{ x: box[0], y: box[1] }, { x: box[2], y: box[3] }, ...pixels]);
  const sizePx = longSideOf(around) * (truncated ? ZOOM.truncatedGrowth : 1);
  return cropAt(picture, middleOf(around), sizePx / framing.fill, framing);
}

/** Whether a box is of a size that this crop shows well. A speck counts as large as the closest crop would suit. */
export function suits(crop: Crop, box: Box, { fill, leastFill, mostFill, leastSpanPx }: Framing): boolean {
  const own = Math.max(longSideOf(box), leastSpanPx * fill) / spanOf(crop);
  return own >= leastFill && own <= mostFill;
}

export const isWellFramed = (seen: Extent & { readonly crop: Crop }, framing: Framing): boolean =>
  !seen.truncated && suits(seen.crop, seen.box, framing);
