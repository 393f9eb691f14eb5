// Where a plane fails to line up between two views, something stands on it that the network may have overlooked.

import { dropToFloor, pixelsPerCmAt, transfer } from '../../../geometry/camera';
import { boxAround, contains } from '../../../geometry/polygon';
import { evenSample, median, minBy } from '../../../geometry/statistics';
import { type ImagePoint, raise, type Vec2 } from '../../../geometry/units';
import { distance2 } from '../../../geometry/vector';
import { brightnessOf, type Colour, colourAt, colourBetween, contrastOf } from '../../image/colour';
import { regionsAmong, spotOf } from '../../image/regions';
import { enlarged, reduced, shrink } from '../../image/shrink';
import type { CalibratedPicture } from '../look';

interface Plane {
  readonly heightCm: number;
  /** Its edge in the first view. The floor has none. */
  readonly edge?: readonly ImagePoint[];
}

/** The pictures are compared at about this length in pixels, where a figure is still ten across. */
const WORKING_LENGTH_PX = 640;
/** A pixel stands out by this many levels of 255, and by this many times the plane's usual difference. */
const LEAST_LEVELS = 14;
const TIMES_USUAL = 5;
/** In square centimetres: a smaller patch is noise, and a larger one is glare or the room. */
const [LEAST_CM2, MOST_CM2] = [0.6, 60];
const NEIGHBOURS = [
  [0, 0],
  [0.7, 0],
  [-0.7, 0],
  [0, 0.7],
  [0, -0.7],
];

/** The middles of the patches that differ, the largest first. `isKnown` rules out pixels, by where each view has them. */
export function residualSpots(
  from: CalibratedPicture,
  to: CalibratedPicture,
  { heightCm, edge }: Plane,
  isKnown: (here: ImagePoint, there: ImagePoint) => boolean,
): ImagePoint[] {
  const scale = Math.max(1, Math.round(Math.max(from.picture.width, from.picture.height) / WORKING_LENGTH_PX));
  const [own, other] = [from, to].map(({ picture }) => shrink(picture, scale));
  const { camera } = from.calibration;
  const [left, top, right, bottom] = edge
    ? boxAround(edge.map((corner) => reduced(corner, scale))).map(Math.round)
    : [0, 0, own.width, own.height];
  const compared: { pixel: number; here: Colour; spot: Vec2; there: Colour }[] = [];
  for (let y = Math.max(0, top); y < Math.min(own.height, bottom); y++) {
    for (let x = Math.max(0, left); x < Math.min(own.width, right); x++) {
      const at = enlarged({ x, y }, scale);
      const twin = (!edge || contains(edge, at)) && transfer(camera, to.calibration.camera, at, heightCm);
      const spot = twin && !isKnown(at, twin) && reduced(twin, scale);
      const there = spot && colourBetween(other, spot.x, spot.y);
      if (there) compared.push({ pixel: y * own.width + x, here: colourAt(own, y * own.width + x), spot, there });
    }
  }
  const sample = evenSample(compared, 2000);
  const gain = median(sample.map(({ here, there }) => (1 + brightnessOf(here)) / (1 + brightnessOf(there))));
  const threshold = Math.max(
    LEAST_LEVELS,
    TIMES_USUAL * median(sample.map(({ here, there }) => contrastOf(here, there, gain))),
  );
  const differing = compared.filter(({ here, spot, there }) =>
    NEIGHBOURS.every(
      ([x, y]) => contrastOf(here, colourBetween(other, spot.x + x, spot.y + y) ?? there, gain) > threshold,
    ),
  );
  return regionsAmong(
    own,
    differing.map(({ pixel }) => pixel),
    2,
  )
    .flatMap(({ pixels, centre }) => {
      const at = enlarged(
        spotOf(minBy(pixels, (pixel) => distance2(spotOf(pixel, own.width), centre)) ?? 0, own.width),
        scale,
      );
      const place = dropToFloor(camera, at, heightCm);
      const areaCm2 = place ? pixels.length * (scale / pixelsPerCmAt(camera, raise(place, heightCm))) ** 2 : 0;
      return areaCm2 >= LEAST_CM2 && areaCm2 <= MOST_CM2 ? [{ at, areaCm2 }] : [];
    })
    .sort((a, b) => b.areaCm2 - a.areaCm2)
    .map(({ at }) => at);
}
