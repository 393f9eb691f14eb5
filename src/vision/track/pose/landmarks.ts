import type { Vec2 } from '../../../geometry/units';
import type { GreyPicture } from '../../image/picture';

interface Landmark extends Vec2 {
  /** From 0 to 1: how surely it is texture, and not the sensor's noise on a plain floor. */
  readonly boldness: number;
}

export const PATCH_RADIUS = 5;
/** One landmark for each square of this many pixels, finest level first: about 100, 45, 30 and 30 in all. */
const SPACINGS_PX = [46, 34, 20, 10];
/** An edge fixes one direction of two, so it is worth having where the floor has no corners, as on planks. */
const EDGE_WORTH = 0.05;
/** A patch whose slopes are weaker than this, in grey levels a pixel, is all noise. */
const LEAST_SLOPE = 0.5;
/** About ten times what noise alone is worth. */
const BOLD_WORTH = 6;
const TRIED_SHARES = [0.2, 0.5, 0.8];

/** The mean squared slope in the patch's weakest direction, plus a little of its strongest. */
function worthAt({ width, grey }: GreyPicture, x: number, y: number): number {
  let [xx, xy, yy, count] = [0, 0, 0, 0];
  for (let row = y - PATCH_RADIUS + 1; row < y + PATCH_RADIUS; row += 2) {
    for (let at = row * width + x - PATCH_RADIUS + 1; at < row * width + x + PATCH_RADIUS; at++, count++) {
      const across = (grey[at + 1] - grey[at - 1]) / 2;
      const down = (grey[at + width] - grey[at - width]) / 2;
      xx += across * across;
      xy += across * down;
      yy += down * down;
    }
  }
  if (xx + yy < count * LEAST_SLOPE ** 2) return 0;
  return ((xx + yy) / 2 - Math.sqrt(((xx - yy) / 2) ** 2 + xy * xy) + EDGE_WORTH * (xx + yy)) / count;
}

function pickLandmarks(picture: GreyPicture, spacing: number): Landmark[] {
  const margin = PATCH_RADIUS + 2;
  const [wide, high] = [picture.width - 2 * margin, picture.height - 2 * margin];
  const [columns, rows] = [Math.round(wide / spacing), Math.round(high / spacing)];
  const landmarks: Landmark[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      let best = { worth: 0, x: 0, y: 0 };
      for (const down of TRIED_SHARES) {
        for (const across of TRIED_SHARES) {
          const x = margin + Math.floor(((column + across) * wide) / columns);
          const y = margin + Math.floor(((row + down) * high) / rows);
          const worth = worthAt(picture, x, y);
          if (worth > best.worth) best = { worth, x, y };
        }
      }
      if (best.worth > 0) landmarks.push({ x: best.x, y: best.y, boldness: Math.min(1, best.worth / BOLD_WORTH) ** 2 });
    }
  }
  return landmarks;
}

const picked = new WeakMap<GreyPicture, Landmark[]>();

/** Well-textured spots, spread evenly so that no toy or sheet outvotes the floor. */
export function landmarksOf(picture: GreyPicture, level: number): Landmark[] {
  const landmarks = picked.get(picture) ?? pickLandmarks(picture, SPACINGS_PX[level]);
  picked.set(picture, landmarks);
  return landmarks;
}
