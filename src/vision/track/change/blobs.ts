// Sorts each frame's blobs by how they behave. What is large and moving, or reaches in from the edge, is a hand, a foot,
// or a pet. What has kept its place and size has been put down, or taken away.

import { dropToFloor } from '../../../geometry/camera';
import { evenSample, maxBy } from '../../../geometry/statistics';
import type { Box, FloorPoint, Vec2 } from '../../../geometry/units';
import { distance2 } from '../../../geometry/vector';
import { colourAt, isShadeOf } from '../../image/colour';
import type { Picture } from '../../image/picture';
import { boxesMeet, type Region, regionOf, spotOf } from '../../image/regions';
import { enlarged } from '../../image/shrink';
import { pixelsPerCmIn, silhouetteCm2 } from '../region';
import { type Difference, strengthOf } from './difference';

export interface ChangeBlob extends Region {
  readonly place: FloorPoint;
  readonly areaCm2: number;
  /** When it took this place and size, in seconds. */
  readonly sinceS: number;
  readonly intrudes: boolean;
  readonly isPerson: boolean;
  /** True when it looks like no more than a shadow that has come or gone. */
  readonly shading: boolean;
}

/** A child's hand is larger than this, in square centimetres. */
const LEAST_INTRUDER_CM2 = 20;
/** A blob whose centre stays within this many centimetres, or pixels, and whose area stays within this factor, is at rest. */
const REST_CM = 0.6;
const REST_PX = 1.5;
const REST_AREA_FACTOR = 1.35;
/** The rim of a small blob comes and goes by this many pixels. */
const FLICKER_PIXELS = 8;
/** Seconds at rest after which a blob has been put down. */
export const RESTED_S = 0.25;
/** A shadow at the edge is waited for only this long. */
const SHADOW_S = 0.6;
/** Within this many pixels of the picture's edge, or of floor not seen before, a blob goes on out of sight. */
const EDGE_PX = 3;

/** A blob is shading when this share of it has only changed in brightness, and it is large or weak. */
const SHADING_SHARE = 0.85;
const WEAK_MULTIPLE = 2.5;
const MOST_SAMPLES = 100;
/** An arm has thousands of pixels, and one in so many is enough to find its end. */
const ARM_STRIDE = 3;

function isShading(change: Difference, { pixels }: Region, areaCm2: number): boolean {
  const samples = evenSample(pixels, MOST_SAMPLES);
  const shadedCount = (dark: Picture, lit: Picture): number =>
    samples.filter((pixel) => isShadeOf(colourAt(dark, pixel), colourAt(lit, pixel))).length;
  // All one way: a pale arm on a wooden floor has the floor's hue too, but comes with its own shadow.
  const relit = Math.max(
    shadedCount(change.frame.small, change.before),
    shadedCount(change.before, change.frame.small),
  );
  if (relit < SHADING_SHARE * samples.length) return false;
  return areaCm2 >= LEAST_INTRUDER_CM2 || strengthOf(change, samples) < WEAK_MULTIPLE;
}

function isAtEdge({ before: { width, height, data } }: Difference, pixel: number): boolean {
  const x = pixel % width;
  const y = (pixel - x) / width;
  if (Math.min(x, y, width - 1 - x, height - 1 - y) < EDGE_PX) return true;
  const alpha = 4 * pixel + 3;
  const [across, down] = [4 * EDGE_PX, 4 * EDGE_PX * width];
  return !(data[alpha + across] && data[alpha - across] && data[alpha + down] && data[alpha - down]);
}

/** `ignored` holds boxes round people and pets, in the full picture's pixels. */
export function followBlobs(
  change: Difference,
  earlier: readonly ChangeBlob[],
  ignored: readonly Box[],
  nowS: number,
): ChangeBlob[] {
  const { frame, camera } = change;
  const people = ignored.map(
    ([left, top, right, bottom]): Box => [
      left / frame.scale,
      top / frame.scale,
      right / frame.scale,
      bottom / frame.scale,
    ],
  );
  return change.blobs.flatMap((region) => {
    const place = dropToFloor(camera, enlarged(region.centre, frame.scale));
    if (!place) return [];
    const areaCm2 = silhouetteCm2(change, region);
    const density = pixelsPerCmIn(change, region.centre);
    const slackCm2 = FLICKER_PIXELS / density ** 2;
    const same = earlier.find(
      (other) =>
        distance2(other.place, place) < Math.max(REST_CM, REST_PX / density) &&
        Math.max(areaCm2, other.areaCm2) < REST_AREA_FACTOR * Math.min(areaCm2, other.areaCm2) + slackCm2,
    );
    const restedS = nowS - (same?.sinceS ?? nowS);
    const shading = isShading(change, region, areaCm2);
    const reachesIn = (): boolean => region.pixels.some((pixel) => isAtEdge(change, pixel));
    const restless =
      areaCm2 >= LEAST_INTRUDER_CM2 &&
      ((restedS === 0 && !shading) || ((restedS < SHADOW_S || !shading) && reachesIn()));
    const isPerson = people.some((box) => boxesMeet(box, region.box));
    // A blob at rest keeps its first place, so that a slow slide adds up.
    return [
      {
        ...region,
        place: same?.place ?? place,
        areaCm2,
        sinceS: same?.sinceS ?? nowS,
        intrudes: restless || isPerson,
        isPerson,
        shading,
      },
    ];
  });
}

/** The fingers of an arm that reaches in: its end furthest from where it enters, in `small`'s pixels. */
export function fingertipOf(change: Difference, { pixels }: Region): Vec2 | null {
  const after = change.frame.small;
  const solid = pixels.filter(
    (pixel, index) => index % ARM_STRIDE === 0 && !isShadeOf(colourAt(after, pixel), colourAt(change.before, pixel)),
  );
  const entering = solid.filter((pixel) => isAtEdge(change, pixel));
  if (entering.length === 0) return null;
  const shoulder = regionOf(entering, after.width).centre;
  const spots = solid.map((pixel) => spotOf(pixel, after.width));
  return maxBy(spots, (spot) => distance2(spot, shoulder)) ?? null;
}
