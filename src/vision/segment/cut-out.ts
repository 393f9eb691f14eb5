import type { Picture } from '../image/picture';
import type { Outline } from './outline';

/** The toy alone, cropped to its box, on a transparent background. */
export function cutOut(picture: Picture, { box, mask }: Outline): Picture {
  const [left, top, right, bottom] = box.map(Math.round);
  const width = right - left + 1;
  const height = bottom - top + 1;
  const data = new Uint8ClampedArray(width * height * 4);
  for (let y = Math.max(top, mask.top); y <= Math.min(bottom, mask.top + mask.height - 1); y++) {
    for (let x = Math.max(left, mask.left); x <= Math.min(right, mask.left + mask.width - 1); x++) {
      const coverage = mask.coverage[(y - mask.top) * mask.width + x - mask.left];
      // A transparent pixel keeps no colour, so that the room cannot be recovered from a portrait.
      if (coverage === 0) continue;
      const from = 4 * (y * picture.width + x);
      const to = 4 * ((y - top) * width + x - left);
      data.set(picture.data.subarray(from, from + 3), to);
      data[to + 3] = coverage;
    }
  }
  return { width, height, data };
}
