// Which outlines in different views are of one thing.

import { type Camera, isInView, pixelsPerCmAt, rayThrough, transfer } from '../../../geometry/camera';
import { leastSquares } from '../../../geometry/least-squares';
import { areaOf, boxAround } from '../../../geometry/polygon';
import { mean, sum } from '../../../geometry/statistics';
import { type ImagePoint, imagePoint, type TablePoint, tablePoint } from '../../../geometry/units';
import { cross, dot, length, normalise, subtract, vec3 } from '../../../geometry/vector';
import { type Colour, colourBetween, colourGap } from '../../image/colour';
import type { Outline } from '../../segment/outline';
import { covers, gridOver, insideOf, middleOf } from '../../segment/overlap';
import type { CalibratedPicture } from '../look';
import type { View } from '../view';
import { viewOf } from '../view-of';

/** One thing in one keyframe. It keeps none of the picture. */
export interface Silhouette {
  readonly outline: Outline;
  readonly view: View;
  readonly keyframe: number;
  readonly colour: Colour;
  /** The picture's edge cuts it, so its middle is not the thing's. */
  readonly isCut: boolean;
  /** Its pixels line up on the floor, as a motif's or a shadow's do. */
  readonly isPrint?: boolean;
}

/** A sofa's seat, with a tall toy on it. */
export const HIGHEST_CM = 60;
const CUT_PX = 3;
/** The lines of sight through a thing's middle miss one another by this many centimetres, and by this share of its size. */
const MISS = { cm: 0.5, share: 0.22 };
/** From one side to another, a thing's size changes by up to this factor, and its mean colour by this many levels. */
const SIZE_FACTOR = 1.7;
const COLOUR_LEVELS = 110;
/** Look-alikes in a row can be paired wrongly as things in the air, so the floor gets this much benefit of the doubt. */
const RAISED_COST = 0.25;

export const pixelsIn = (outline: Outline): ImagePoint[] =>
  gridOver(outline.box).filter((pixel) => covers(outline, pixel));

export function silhouetteOf(
  { picture, calibration }: CalibratedPicture,
  keyframe: number,
  outline: Outline,
): Silhouette {
  const colours = [insideOf(outline), ...pixelsIn(outline)].map(
    ({ x, y }): Colour => colourBetween(picture, x, y) ?? [0, 0, 0],
  );
  const [red, green, blue] = [0, 1, 2].map((channel) => mean(colours.map((colour) => colour[channel])));
  const [left, top, right, bottom] = outline.box;
  const isCut = ![imagePoint(left, top), imagePoint(right, bottom)].every((corner) =>
    isInView(picture, corner, CUT_PX),
  );
  const { camera, covariance, isDisputed } = calibration;
  const view = viewOf(outline, { camera, covariance, isDisputed });
  return { outline, view, keyframe, colour: [red, green, blue], isCut };
}

const cameraOf = ({ view }: Silhouette): Camera => view.estimate.camera;

/** Where the lines of sight through the silhouettes' middles come nearest, and by how far the worst misses. */
export function triangulate(silhouettes: readonly Silhouette[]): { at: TablePoint; missCm: number } {
  const rays = silhouettes.map((each) => ({
    from: cameraOf(each).position,
    along: normalise(rayThrough(cameraOf(each), middleOf(boxAround(each.outline.contours.flat())))),
  }));
  const samples = rays.flatMap(({ from, along }) => {
    const across = normalise(cross(along, vec3(1, 0.01, 0)));
    return [across, cross(along, across)].map((normal) => ({
      basis: [normal.x, normal.y, normal.z],
      value: dot(normal, from),
      weight: 1,
    }));
  });
  // The ridge puts a thing that is seen from one spot only on the floor.
  const [x, y, z] = leastSquares(samples, [0, 0, 1e-7]);
  const at = tablePoint(x, y, z);
  return { at, missCm: Math.max(...rays.map(({ from, along }) => length(cross(along, subtract(at, from))))) };
}

export const sizeCmOf = (silhouette: Silhouette, at: TablePoint): number =>
  Math.sqrt(sum(silhouette.outline.contours.map(areaOf))) / pixelsPerCmAt(cameraOf(silhouette), at);

const TRIED_HEIGHTS_CM = Array.from({ length: HIGHEST_CM / 5 }, (_, step) => 5 * step);

/** Where one is cut off, it is enough that both look like terrain, and that at some height each shows the other's middle. */
function cutAffinity(first: Silhouette, second: Silhouette): number {
  const shows = (from: Silhouette, to: Silhouette, heightCm: number): boolean => {
    const pixel = transfer(cameraOf(from), cameraOf(to), insideOf(from.outline), heightCm);
    return pixel !== null && (covers(to.outline, pixel) || (to.isCut && !isInView(cameraOf(to), pixel)));
  };
  const isGround = [first, second].every(({ outline }) => (outline.looksLike?.terrain ?? 0) > 0.5);
  const meets =
    isGround && TRIED_HEIGHTS_CM.some((heightCm) => shows(first, second, heightCm) && shows(second, first, heightCm));
  return meets ? (1 - colourGap(first.colour, second.colour) / COLOUR_LEVELS) / 2 : 0;
}

/** Above 0 where `seen` may be one more view of what `known` shows, and near 1 where all fits. */
export function affinity(known: readonly Silhouette[], seen: Silhouette): number {
  const whole = known.filter(({ isCut }) => !isCut);
  if (seen.isCut || whole.length === 0) return Math.max(...known.map((each) => cutAffinity(each, seen)));
  const { at, missCm } = triangulate([...whole.slice(-2), seen]);
  const [sizeCm, knownCm] = [sizeCmOf(seen, at), mean(whole.map((each) => sizeCmOf(each, at)))];
  if (!(at.z > -MISS.cm - MISS.share * sizeCm && at.z < HIGHEST_CM && sizeCm > 0)) return 0;
  const costs = [
    missCm / (MISS.cm + MISS.share * Math.max(sizeCm, knownCm)),
    Math.log(sizeCm / knownCm) / Math.log(SIZE_FACTOR),
    Math.min(...whole.map(({ colour }) => colourGap(colour, seen.colour))) / COLOUR_LEVELS,
  ];
  return 1 - sum(costs.map((cost) => cost ** 2)) - RAISED_COST * Number(at.z > sizeCm + MISS.cm);
}
