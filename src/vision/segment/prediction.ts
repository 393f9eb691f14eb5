import { convexHull } from '../../geometry/polygon';
import { clamp } from '../../geometry/statistics';
import type { Box, ImagePoint, Vec2 } from '../../geometry/units';
import { flood, pixelsNear } from '../image/regions';
import { type Crop, pictureSpotOf, toCrop, toPicture } from './crop';
import type { Click, Kind, Rival } from './outline';

/** Above 0 on the thing, for each of a crop's pixels. */
export interface Logits {
  readonly crop: Crop;
  readonly logits: Float32Array;
}

export interface Extent {
  /** In the picture. */
  readonly box: Box;
  /** Whether it runs into the crop's side, and so may be larger. */
  readonly truncated: boolean;
}

/** What a network makes of the clicks, through one crop. The mask supposes that the first click is on something. */
export interface Prediction extends Logits, Extent {
  readonly colours: Float32Array;
  /** The chance that the first click is on anything at all. */
  readonly presence: number;
  /** The mask's expected IoU with the truth. */
  readonly quality: number;
  readonly looksLike: Record<Kind, number>;
  readonly rivals: readonly Rival[];
  /** Every thing in the crop, clicked or not. Only the pretrained network says. */
  readonly foreground?: Logits;
  /** The largest of the decoder's other masks that is nearly as good. */
  readonly wider?: Logits;
}

/** A click this far outside a thing, in the crop's pixels, still means it. */
const CLICK_SLACK_PX = 2.5;
/** Pieces that are joined by pixels this likely are one thing: a thin barrel often fades on its way to the muzzle. */
const BRIDGE_LOGIT = -2;
export const SURELY_OUTSIDE = -8;

export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

export const logOdds = (chance: number): number => Math.log(chance / (1 - chance));

export function kindsFrom(logits: Float32Array): Record<Kind, number> {
  const [unit, part, terrain] = logits.map(Math.exp);
  const total = unit + part + terrain;
  return { unit: unit / total, part: part / total, terrain: terrain / total };
}

/** The logit between the crop's pixels. */
export function logitAt({ crop: { width, height }, logits }: Logits, { x, y }: Vec2): number {
  if (x < -0.5 || y < -0.5 || x > width - 0.5 || y > height - 0.5) return SURELY_OUTSIDE;
  const column = clamp(Math.floor(x), 0, width - 2);
  const row = clamp(Math.floor(y), 0, height - 2);
  const at = row * width + column;
  const upper = logits[at] + (x - column) * (logits[at + 1] - logits[at]);
  const lower = logits[at + width] + (x - column) * (logits[at + width + 1] - logits[at + width]);
  return upper + (y - row) * (lower - upper);
}

export const holds = (mask: Logits, pixel: ImagePoint): boolean => logitAt(mask, toCrop(mask.crop, pixel)) > 0;

/** Where each of a mask's pixels lies in the picture. */
export function placesIn({ crop, logits }: Logits): ImagePoint[] {
  const places: ImagePoint[] = [];
  for (let pixel = 0; pixel < logits.length; pixel++) if (logits[pixel] > 0) places.push(pictureSpotOf(crop, pixel));
  return places;
}

/** Wipes whatever no adding click is on, and lists the pixels of what is left. */
export function keepClicked({ crop, logits }: Logits, clicks: readonly Click[]): number[] {
  const reached = new Uint8Array(logits.length);
  const kept = clicks.flatMap(({ at, effect }) => {
    const start = pixelsNear(crop, toCrop(crop, at), CLICK_SLACK_PX).find((pixel) => logits[pixel] > 0);
    if (effect === 'remove' || start === undefined) return [];
    return flood(crop, start, (pixel) => logits[pixel] > BRIDGE_LOGIT, reached);
  });
  for (let pixel = 0; pixel < logits.length; pixel++) {
    if (!reached[pixel] && logits[pixel] > BRIDGE_LOGIT) logits[pixel] = SURELY_OUTSIDE;
  }
  return kept.filter((pixel) => logits[pixel] > 0);
}

export function extentOf(crop: Crop, pixels: readonly number[]): Extent {
  let [left, top, right, bottom] = [crop.width, crop.height, 0, 0];
  for (const pixel of pixels) {
    left = Math.min(left, pixel % crop.width);
    right = Math.max(right, pixel % crop.width);
    top = Math.min(top, Math.floor(pixel / crop.width));
    bottom = Math.max(bottom, Math.floor(pixel / crop.width));
  }
  const [first, last] = [toPicture(crop, left - 0.5, top - 0.5), toPicture(crop, right + 0.5, bottom + 0.5)];
  const truncated = Math.min(left, top, crop.width - 1 - right, crop.height - 1 - bottom) <= 1;
  return { box: [first.x, first.y, last.x, last.y], truncated };
}

/** In the picture. Only each row's two ends can be corners of the hull. */
export function hullOf({ crop, logits }: Logits): ImagePoint[] {
  const ends: ImagePoint[] = [];
  for (let start = 0; start < logits.length; start += crop.width) {
    let [first, last] = [start, start + crop.width - 1];
    while (first <= last && logits[first] <= 0) first++;
    while (last > first && logits[last] <= 0) last--;
    if (first <= last) ends.push(pictureSpotOf(crop, first), pictureSpotOf(crop, last));
  }
  return convexHull(ends);
}
