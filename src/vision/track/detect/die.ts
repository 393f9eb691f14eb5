import { contains } from '../../../geometry/polygon';
import { median } from '../../../geometry/statistics';
import { brightnessOf, colourAt } from '../../image/colour';
import type { Picture } from '../../image/picture';
import { regionsAmong } from '../../image/regions';
import type { Outline } from '../../segment/outline';

/** A pip is darker or lighter than its face by this many levels, and than all round it by half that. Studs are fainter. */
const PIP_LEVELS = 95;
/** How far round a pip its face is sampled, as a share of the die's width. */
const PIP_REACH_SHARE = 0.12;
/** Two faces are nearly always in view, so even a one shows more than this. */
const LEAST_PIPS = 2;
/** A cube is about as wide as it is tall, from any side. */
const MOST_ASPECT = 1.45;
const COMPASS = [
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
  [0, -1],
  [1, -1],
];

/** Whether a small thing has pips. */
export function isDie(picture: Picture, { box: [left, top, right, bottom], contours: [edge] }: Outline): boolean {
  const size = { width: right - left + 1, height: bottom - top + 1 };
  if (Math.max(size.width, size.height) > MOST_ASPECT * Math.min(size.width, size.height)) return false;
  const reach = Math.max(2, Math.round(PIP_REACH_SHARE * Math.min(size.width, size.height)));
  const brightness = (x: number, y: number): number => brightnessOf(colourAt(picture, y * picture.width + x));
  const inside = Array.from({ length: size.width * size.height }, (_, at) => ({
    at,
    x: left + (at % size.width),
    y: top + Math.floor(at / size.width),
  })).filter((spot) => contains(edge, spot));
  const face = median(inside.map(({ x, y }) => brightness(x, y)));
  const pips = inside.filter(({ x, y }) => {
    const sign = Math.sign(face - brightness(x, y));
    const standsOut = ([across, down]: number[]): boolean =>
      sign * (brightness(x + reach * across, y + reach * down) - brightness(x, y)) > PIP_LEVELS / 2;
    return Math.abs(face - brightness(x, y)) > PIP_LEVELS && COMPASS.filter(standsOut).length >= COMPASS.length - 1;
  });
  return (
    regionsAmong(
      size,
      pips.map(({ at }) => at),
    ).length >= LEAST_PIPS
  );
}
