// A toy in a hand is half hidden, so it is followed by its colours alone, among the pixels that have changed.

import { dropToFloor } from '../../../geometry/camera';
import { meanPoint } from '../../../geometry/polygon';
import { evenSample, maxBy } from '../../../geometry/statistics';
import { raise, type TablePoint, type Vec2 } from '../../../geometry/units';
import { distance2 } from '../../../geometry/vector';
import { colourAt, untinted } from '../../image/colour';
import { enlarged } from '../../image/shrink';
import { BIN_COUNT, isShadeOf, nearestBin } from '../../recognise/histogram';
import type { ChangedFrame } from '../change/change-detector';
import { densityAt, spotOf } from '../region';
import { spotAt, type Template } from './template';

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
/** A toy lies within this radius of its middle, in sides of a square of its own area. */
const RADIUS_PER_SIDE = 0.8;
const MOST_SEEDS = 40;

export function specksOf({ blobs, frame: { small }, before, light }: ChangedFrame): Speck[] {
  const specks: Speck[] = [];
  for (const { pixels } of blobs) {
    for (let index = 0; index < pixels.length; index += STRIDE) {
      const colour = colourAt(small, pixels[index]);
      if (isShadeOf(colour, colourAt(before, pixels[index]))) continue;
      const { x, y } = spotOf(pixels[index], small.width);
      specks.push({ x, y, entry: nearestBin(untinted(colour, light)) });
    }
  }
  return specks;
}

function sharesOf(entries: readonly number[]): Float32Array {
  const shares = new Float32Array(BIN_COUNT);
  for (const entry of entries) shares[entry] += 1 / entries.length;
  return shares;
}

/** Where a toy's middle now is, within `reachCm` of `last`, and the specks that show it. */
export function findCarried(
  watched: ChangedFrame,
  specks: readonly Speck[],
  likeness: Template,
  last: TablePoint,
  reachCm: number,
): { readonly place: TablePoint; readonly specks: readonly Speck[] } | null {
  const from = spotAt(watched, last);
  if (!from) return null;
  const density = densityAt(watched, from);
  const own = sharesOf(likeness.dots.map(({ colour }) => nearestBin(colour)));
  const all = sharesOf(specks.map(({ entry }) => entry));
  const radiusPx = RADIUS_PER_SIDE * Math.sqrt(likeness.areaCm2) * density;
  const reachPx = reachCm * density + radiusPx;
  const wholeCount = (likeness.areaCm2 * density ** 2) / STRIDE;
  // Where the toy is most of the change, its colours cannot be much commoner on it than in the change.
  const factor = Math.min(TELLING_FACTOR, specks.length / wholeCount / 2);
  const telling = specks.filter(
    (speck) => own[speck.entry] > factor * all[speck.entry] && distance2(speck, from) < reachPx,
  );
  const around = (middle: Vec2): Speck[] => telling.filter((speck) => distance2(speck, middle) < radiusPx);
  const worthOf = (group: readonly Speck[]): number =>
    Math.min(wholeCount, group.length) * (1 - distance2(meanPoint(group), from) / (2 * reachPx));
  const groups = evenSample(telling, MOST_SEEDS)
    .map((seed) => around(meanPoint(around(seed))))
    .filter((group) => group.length >= LEAST_SHOWING_SHARE * wholeCount);
  const best = maxBy(groups, worthOf);
  const place = best && dropToFloor(watched.camera, enlarged(meanPoint(best), watched.frame.scale), last.z);
  return best && place ? { place: raise(place, last.z), specks: best } : null;
}
