import { boxAround } from '../../geometry/polygon';
import type { Picture } from '../image/picture';
import { contoursOf } from './contours';
import type { Outline } from './outline';
import type { Prediction } from './prediction';
import { sharpen } from './sharpen';

/** Null if nothing of the mask is left in the picture's own pixels. */
export function toOutline(picture: Picture, seen: Prediction): Outline | null {
  const mask = sharpen(picture, seen);
  const contours = contoursOf(mask);
  if (contours.length === 0) return null;
  const [left, top, right, bottom] = boxAround(contours.flat());
  const box = [Math.ceil(left), Math.ceil(top), Math.floor(right), Math.floor(bottom)] as const;
  return { mask, box, contours, confidence: seen.quality, looksLike: seen.looksLike, rivals: seen.rivals };
}
