// A toy in a hand is half hidden, so it is followed by its colours alone, among the pixels that have changed.
import { dropToFloor } from '../../geometry/camera';
import { mean } from '../../geometry/statistics';
import { raise, type TablePoint, type Vec2 } from '../../geometry/units';
import { distance2 } from '../../geometry/vector';
import { colourAt, isShadeOf, nearestEntry, PALETTE_SIZE, untinted } from './colour';
import { enlarged } from './frame';
import { type Likeness, spotAt } from './likeness';
import { densityAt, spotOf } from './region';
import type { Watched } from './watcher';

/** A changed pixel that no shadow explains, and the palette entry of its colour. */
export interface Speck extends Vec2 {
  readonly entry: number;
}

/** One pixel in so many is looked at. */
const STRIDE = 3;
/** A colour speaks for the toy when it is this many times commoner on the toy than in the change as a whole. */
const TELLING_FACTOR = 1.5;
/** Of the toy, the share that must show between the fingers. */
const LEAST_SHOWING_SHARE = 0.15;
const MOST_SEEDS = 40;

export function specksOf({ blobs, frame: { small }, before, light }: Watched): Speck[] {
  const specks: Speck[] = [];
  for (const { pixels } of blobs) {
    for (let index = 0; index < pixels.length; index += STRIDE) {
      const colour = colourAt(small, pixels[index]);
      if (isShadeOf(colour, colourAt(before, pixels[index]))) continue;
      const { x, y } = spotOf(pixels[index], small.width);
      specks.push({ x, y, entry: nearestEntry(untinted(colour, light)) });
    }
  }
  return specks;
}

function sharesOf(entries: readonly number[]): Float32Array {
  const shares = new Float32Array(PALETTE_SIZE);
  for (const entry of entries) shares[entry] += 1 / entries.length;
  return shares;
}

/** Where a toy's middle now is, within `reachCm` of `last`, and the specks that show it. */
export function findCarried(
  watched: Watched,
  specks: readonly Speck[],
  likeness: Likeness,
  last: TablePoint,
  reachCm: number,
): { readonly place: TablePoint; readonly specks: readonly Speck[] } | null {
  const from = spotAt(watched, last);
  if (!from) return null;
  const density = densityAt(watched, from);
  const own = sharesOf(likeness.dots.map(({ colour }) => nearestEntry(colour)));
  const all = sharesOf(specks.map(({ entry }) => entry));
  const radiusPx = 0.8 * Math.sqrt(likeness.areaCm2) * density;
  const reachPx = reachCm * density + radiusPx;
  const wholeCount = (likeness.areaCm2 * density ** 2) / STRIDE;
  // Where the toy is most of the change, its colours cannot be much commoner on it than in the change.
  const factor = Math.min(TELLING_FACTOR, specks.length / wholeCount / 2);
  const telling = specks.filter(
    (speck) => own[speck.entry] > factor * all[speck.entry] && distance2(speck, from) < reachPx,
  );
  const around = (middle: Vec2): Speck[] => telling.filter((speck) => distance2(speck, middle) < radiusPx);
  const middleOf = (group: readonly Speck[]): Vec2 => ({
    x: mean(group.map(({ x }) => x)),
    y: mean(group.map(({ y }) => y)),
  });
  const worthOf = (group: readonly Speck[]): number =>
    Math.min(wholeCount, group.length) * (1 - distance2(middleOf(group), from) / (2 * reachPx));
  const [best] = telling
    .filter((_, index) => index % Math.ceil(telling.length / MOST_SEEDS) === 0)
    .map((seed) => around(middleOf(around(seed))))
    .filter((group) => group.length >= LEAST_SHOWING_SHARE * wholeCount)
    .map((group) => ({ group, worth: worthOf(group) }))
    .toSorted((a, b) => b.worth - a.worth);
  const place = best && dropToFloor(watched.camera, enlarged(middleOf(best.group), watched.frame.scale), last.z);
  return place ? { place: raise(place, last.z), specks: best.group } : null;
}
