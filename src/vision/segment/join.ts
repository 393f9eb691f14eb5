// Two finds that touch may be the halves of one toy. A look that frames both says whether they are.

import { boxAround } from '../../geometry/polygon';
import { evenSample, maxBy } from '../../geometry/statistics';
import type { ImagePoint } from '../../geometry/units';
import { boxesMeet } from '../image/regions';
import type { Outline } from './outline';
import { around, covers, gridOver, longSideOf } from './overlap';
import { holds, type Prediction, placesIn } from './prediction';
import type { Verify } from './proposals';

/** Of each half, the share that the look at both must hold; and how good it must be, over the poorer half. */
const JOINED = { share: 0.6, quality: 0.95 };
/** Masks that come this near touch: a share of the new one's size, up to some pixels. */
const TOUCHING = { share: 0.2, mostPx: 8 };
const MOST_SAMPLES = 200;

/** The whole toy, and the earlier find that is its other half. Null if `seen` is a toy by itself. */
export async function joined(
  finds: readonly Outline[],
  seen: Prediction,
  verify: Verify,
): Promise<{ whole: Prediction; half: Outline } | null> {
  const own = evenSample(placesIn(seen), MOST_SAMPLES);
  const reachPx = Math.min(TOUCHING.share * longSideOf(seen.box), TOUCHING.mostPx);
  const seamOf = (find: Outline): ImagePoint[] =>
    boxesMeet(find.box, seen.box, reachPx) && (find.looksLike?.terrain ?? 0) < 0.5
      ? own.filter((pixel) => around(pixel, reachPx).some((near) => covers(find, near)))
      : [];
  const half = maxBy(finds, (find) => seamOf(find).length);
  const seam = half ? seamOf(half) : [];
  const holdsMost = (pixels: readonly ImagePoint[], has: (pixel: ImagePoint) => boolean): boolean =>
    pixels.filter(has).length >= JOINED.share * pixels.length;
  if (!half || seam.length === 0 || seen.looksLike.terrain > 0.5 || holdsMost(own, (pixel) => covers(half, pixel)))
    return null;
  const box = boxAround([...own, ...half.contours.flat()]);
  const whole = await verify({ at: seam[seam.length >> 1], box, likelihood: 1, score: 1 });
  if (!whole || whole.quality < JOINED.quality * Math.min(seen.quality, half.confidence)) return null;
  const theirs = gridOver(half.box).filter((pixel) => covers(half, pixel));
  return [own, theirs].every((pixels) => holdsMost(pixels, (pixel) => holds(whole, pixel))) ? { whole, half } : null;
}
