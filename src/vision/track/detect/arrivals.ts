// A settled blob shows that something differs, but not what: a thing that came, the floor where one was, or a shadow.

import { evenSample } from '../../../geometry/statistics';
import { type Colour, colourAt, contrastOf, isShadeOf } from '../../image/colour';
import type { Picture } from '../../image/picture';
import { markOf, pixelsOf, type Region, regionsAmong, rimOf } from '../../image/regions';
import { type Difference, JOINING_PX, strengthOf } from '../change/difference';
import { pixelsPerCmIn, silhouetteCm2 } from '../region';

export interface Arrival extends Region {
  /** True when it is no more than the floor's own colour, darker or lighter: a shadow's doing, or a grey part. */
  readonly faint: boolean;
  /** True when it stands out from the floor as it did not before, and by more than a shadow or a slip would. */
  readonly distinct: boolean;
}

/** A thing's shadow and blurred edge reach about this far from it, in centimetres. */
const SHADOW_REACH_CM = 2.5;
const FLOOR_RING_PX = 4;
const MOST_FLOOR_SAMPLES = 150;
/** A colour is the floor's when this many of the samples round about have it. */
const LEAST_FLOOR_SAMPLES = 3;
/** A blob with less than this share of plain change in it is taken whole, shade and all. */
const LEAST_SOLID_SHARE = 0.2;
/** The largest part, in square centimetres. */
export const MOST_PART_CM2 = 16;
/** A distinct arrival's edge is this many times sharper than what was there, and it is this many times the threshold. */
const SHARPER = 1.4;
const LEAST_STRENGTH = { plain: 1.9, faint: 2.8 };

/** Tells the colours of the floor round a region, lit or shaded, from others. */
function floorTest(
  { frame: { small }, threshold }: Difference,
  pixels: readonly number[],
  busy: Uint8Array,
): (colour: Colour) => boolean {
  const ring = rimOf(small, pixels, FLOOR_RING_PX + JOINING_PX).filter((pixel) => !busy[pixel]);
  const samples = evenSample(ring, MOST_FLOOR_SAMPLES).map((pixel) => colourAt(small, pixel));
  return (colour) => {
    let alike = 0;
    return samples.some(
      (floor) => (contrastOf(floor, colour) < threshold || isShadeOf(colour, floor)) && ++alike >= LEAST_FLOOR_SAMPLES,
    );
  };
}

/** How sharply a region stands out from what is round it. */
function edgeContrast(picture: Picture, { pixels }: Region, inside: Uint8Array): number {
  let total = 0;
  for (const pixel of pixels) {
    for (const step of [1, -1, picture.width, -picture.width]) {
      if (inside[pixel + step] || inside[pixel + 2 * step]) continue;
      total +=
        contrastOf(
          colourAt(picture, inside[pixel - step] ? pixel - step : pixel),
          colourAt(picture, pixel + 2 * step),
        ) || 0;
    }
  }
  return total;
}

/** How many times more a region stands out than it did: well above 1 where something has come, and below where it has gone. */
export function sharpening({ frame, before }: Difference, region: Region): number {
  const inside = markOf(before, region.pixels);
  return edgeContrast(frame.small, region, inside) / edgeContrast(before, region, inside);
}

function arrivalOf(change: Difference, region: Region, faint: boolean): Arrival {
  const sharper = sharpening(change, region) > SHARPER;
  return {
    ...region,
    faint,
    distinct: sharper && strengthOf(change, region.pixels) >= LEAST_STRENGTH[faint ? 'faint' : 'plain'],
  };
}

/** What has come to a blob far from anything that is known to have moved. */
function arrivalsAt(change: Difference, blob: Region): Arrival[] {
  const { before, frame } = change;
  const solid = blob.pixels.filter((pixel) => !isShadeOf(colourAt(frame.small, pixel), colourAt(before, pixel)));
  const faint = solid.length < LEAST_SOLID_SHARE * blob.pixels.length;
  const pieces = regionsAmong(frame.small, solid, 2 * JOINING_PX).map((region) => arrivalOf(change, region, false));
  // A large faint blob is a shadow, and something may have landed in it.
  const whole = faint && (silhouetteCm2(change, blob) < MOST_PART_CM2 || !pieces.some(({ distinct }) => distinct));
  if (sharpening(change, blob) > 1) return whole ? [arrivalOf(change, blob, true)] : pieces;
  return faint ? pieces.filter(({ distinct }) => distinct) : [];
}

/**
 * The things that now lie in the settled `blobs`. `disturbed` are the places of known things that are no longer as
 * they were: there the old picture says nothing of the floor, so the floor round about stands in for it.
 */
export function arrivalsIn(change: Difference, blobs: readonly Region[], disturbed: readonly Region[]): Arrival[] {
  const { before, frame } = change;
  const { small } = frame;
  const blobPixels = pixelsOf(blobs);

  const oldPixels = pixelsOf(disturbed);
  const reachOf = ({ centre }: Region): number => Math.ceil(SHADOW_REACH_CM * pixelsPerCmIn(change, centre));
  const nearOld = markOf(small, [...oldPixels, ...disturbed.flatMap((old) => rimOf(small, old.pixels, reachOf(old)))]);
  const [near, far] = [true, false].map((wanted) =>
    blobs.filter(({ pixels }) => pixels.some((pixel) => nearOld[pixel]) === wanted),
  );

  const unsure = [...new Set([...pixelsOf(near), ...oldPixels])];
  const busy = markOf(small, [...blobPixels, ...unsure, ...rimOf(small, unsure, JOINING_PX)]);
  const wasCovered = markOf(small, [...oldPixels, ...rimOf(small, oldPixels, 1)]);
  const nearArrivals = regionsAmong(small, unsure, 2 * JOINING_PX).flatMap(({ pixels }) => {
    const isFloor = floorTest(change, pixels, busy);
    const solid = pixels.filter((pixel) => {
      const [now, then] = [colourAt(small, pixel), colourAt(before, pixel)];
      if (wasCovered[pixel]) return !isFloor(now);
      return !isShadeOf(now, then) && !(nearOld[pixel] && isFloor(now));
    });
    return regionsAmong(small, solid, JOINING_PX + 1).map((region) => arrivalOf(change, region, false));
  });
  return [...nearArrivals, ...far.flatMap((blob) => arrivalsAt(change, blob))];
}
