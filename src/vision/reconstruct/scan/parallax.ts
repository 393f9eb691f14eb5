// With the cameras known, whatever lies on a level plane lines up between two views, and whatever stands on it does not.

import { transfer } from '../../../geometry/camera';
import { mean, minBy, sum } from '../../../geometry/statistics';
import { type Box, type ImagePoint, imagePoint, type Vec2 } from '../../../geometry/units';
import { type Colour, colourBetween } from '../../image/colour';
import { longSideOf } from '../../segment/overlap';
import type { CalibratedPicture } from '../look';

const CHANNELS = [0, 1, 2];
/** A comparison needs this share of its pixels in both pictures. */
const LEAST_SEEN_SHARE = 0.8;
/** Two views of one floor are out of register by up to this many pixels, from the lens and a rolling shutter. */
const SLIP_PX = 2;
const SLIPS: readonly Vec2[] = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x: SLIP_PX * x, y: SLIP_PX * y })));
/** What noise and compression leave between two pictures of a plain surface, in levels of 255. */
const NOISE_LEVELS = 4;
/** Glare and exposure make a spot up to this many times as bright from another side. */
const MOST_GAIN = 1.25;

const coloursAt = (
  { picture }: CalibratedPicture,
  pixels: readonly (Vec2 | null)[],
  slip = SLIPS[4],
): (Colour | null)[] => pixels.map((pixel) => pixel && colourBetween(picture, pixel.x + slip.x, pixel.y + slip.y));

/** The mean difference in levels, once brightness is matched. NaN where too little is in both pictures. */
function differenceOf(first: readonly (Colour | null)[], second: readonly (Colour | null)[]): number {
  const [own, other]: Colour[][] = [[], []];
  for (const [index, colour] of first.entries()) {
    const twin = second[index];
    if (colour && twin) {
      own.push(colour);
      other.push(twin);
    }
  }
  if (own.length < LEAST_SEEN_SHARE * first.length) return Number.NaN;
  const brightness = (colours: Colour[]): number => 1 + sum(colours.map(sum));
  const gain = Math.min(MOST_GAIN, Math.max(1 / MOST_GAIN, brightness(own) / brightness(other)));
  return mean(own.map((colour, index) => mean(CHANNELS.map((at) => Math.abs(colour[at] - gain * other[index][at])))));
}

const onPlane = (
  from: CalibratedPicture,
  to: CalibratedPicture,
  pixels: readonly ImagePoint[],
  heightCm: number,
): (ImagePoint | null)[] =>
  pixels.map((pixel) => transfer(from.calibration.camera, to.calibration.camera, pixel, heightCm));

/** A plane sweep: for each height, how much these pixels differ from the other view, were they all at that height. */
export function sweep(
  from: CalibratedPicture,
  to: CalibratedPicture,
  pixels: readonly ImagePoint[],
  heightsCm: readonly number[],
): number[] {
  const own = coloursAt(from, pixels);
  return heightsCm.map((heightCm) => differenceOf(own, coloursAt(to, onPlane(from, to, pixels, heightCm))));
}

const PATCH_SHARES = Array.from({ length: 10 }, (_, step) => (step + 0.5) / 10);
/** A patch takes in this many pixels round a box, since a plain thing shows only at its edges. */
const RIM_PX = 3;

function patchOver([left, top, right, bottom]: Box, rimPx: number): ImagePoint[] {
  const between = (least: number, most: number, share: number): number =>
    least - rimPx + share * (most - least + 2 * rimPx);
  return PATCH_SHARES.flatMap((down) =>
    PATCH_SHARES.map((across) => imagePoint(between(left, right, across), between(top, bottom, down))),
  );
}

/** Of some heights, the one at which a box and its surroundings line up best. */
export function planeRound(
  from: CalibratedPicture,
  to: CalibratedPicture,
  box: Box,
  heightsCm: readonly number[],
): number {
  const differences = sweep(from, to, patchOver(box, longSideOf(box) / 2), heightsCm);
  return heightsCm[differences.indexOf(Math.min(...differences.filter(Number.isFinite)))] ?? 0;
}

/**
 * How badly a box fails to line up on a plane, as a share of its own contrast: near 0 for a print or a shadow there,
 * and more for something that stands. NaN where the other view does not show it.
 */
export function parallaxOf(from: CalibratedPicture, to: CalibratedPicture, box: Box, heightCm: number): number {
  const pixels = patchOver(box, RIM_PX);
  const [own, there] = [coloursAt(from, pixels), onPlane(from, to, pixels, heightCm)];
  const least =
    minBy(
      SLIPS.map((slip) => differenceOf(own, coloursAt(to, there, slip))),
      (levels) => levels,
    ) ?? Number.NaN;
  // Against itself half a patch away, it differs as much as two unrelated pictures of it would.
  const contrast = differenceOf(
    own,
    own.map((_, index) => own[(index + 0.45 * own.length) % own.length]),
  );
  return least / (contrast + NOISE_LEVELS);
}

/** Pixels that differ this many times more at a toy's heights than on the floor are on the floor. */
const FLAT_RATIO = 1.5;
const [FLOOR_HEIGHTS_CM, TOY_HEIGHTS_CM] = [
  [-0.3, 0, 0.3],
  [1.2, 1.6, 2, 2.5, 3, 3.5, 4, 5],
];

export function liesFlat(from: CalibratedPicture, to: CalibratedPicture, pixels: readonly ImagePoint[]): boolean {
  const [onFloor, above] = [FLOOR_HEIGHTS_CM, TOY_HEIGHTS_CM].map((heightsCm) =>
    Math.min(...sweep(from, to, pixels, heightsCm)),
  );
  return FLAT_RATIO * onFloor < above;
}
