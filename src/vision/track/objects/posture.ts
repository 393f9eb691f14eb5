// A toy is taken as a rounded box. Its silhouette is tried standing and lying, turned every way, against the outline.
import { type Body, centreOf } from '../../../geometry/body';
import { type Camera, project } from '../../../geometry/camera';
import { along, BEARINGS, extentOf, reachesOf, widthsOf } from '../../../geometry/compass';
import { mean, sum } from '../../../geometry/statistics';
import { type TablePoint, tablePoint, type Vec2 } from '../../../geometry/units';
import type { Sighting } from '../../reconstruct/sighting';

/** Between a box, at 1, and an egg, at 2. */
const ROUNDNESS = 1.5;
/** Something less than this many times as tall as it is wide looks much the same on its side. */
const LEAST_TALLNESS = 1.2;
/** Lying must fit this many times better than standing, and standing must be off by this share. */
const CLEARLY = 1.6;
const LEAST_MISFIT = 0.08;
/** An outline that is too fat or too thin all round says little of posture, so this share of that is let pass. */
const FORGIVEN_SWELLING = 0.7;
const HALF_COMPASS = BEARINGS.slice(0, BEARINGS.length / 2);

type Sides = readonly [lengthCm: number, widthCm: number, heightCm: number];

function misfitOf(
  camera: Camera,
  at: TablePoint,
  [lengthCm, widthCm, heightCm]: Sides,
  widthsPx: readonly number[],
): number {
  const origin = project(camera, at) ?? { x: 0, y: 0 };
  const seen = (x: number, y: number, z: number): Vec2 => {
    const end = project(camera, tablePoint(at.x + x, at.y + y, at.z + z)) ?? origin;
    return { x: end.x - origin.x, y: end.y - origin.y };
  };
  const misfits = HALF_COMPASS.map(({ x, y }) => {
    const axes = [seen(lengthCm * x, lengthCm * y, 0), seen(-widthCm * y, widthCm * x, 0), seen(0, 0, heightCm)];
    const errors = HALF_COMPASS.map((direction, index) => {
      const widthPx = sum(axes.map((axis) => Math.abs(along(direction, axis)) ** ROUNDNESS)) ** (1 / ROUNDNESS);
      return Math.log(widthsPx[index] / widthPx);
    });
    const swelling = FORGIVEN_SWELLING * mean(errors);
    return Math.sqrt(mean(errors.map((error) => (error - swelling) ** 2)));
  });
  return Math.min(...misfits);
}

/** Whether a toy whose body was `standing` has been knocked over, now that it is seen so. */
export function isToppled(standing: Body, { outline, estimate, body }: Sighting): boolean {
  const { length, width } = extentOf(reachesOf(standing.footprint));
  const height = standing.heightCm;
  if (!outline || height < LEAST_TALLNESS * width) return false;
  const widthsPx = widthsOf(reachesOf(outline.contours.flat()));
  const misfit = (sides: Sides): number => misfitOf(estimate.camera, centreOf(body), sides, widthsPx);
  const upright = misfit([length, width, height]);
  return (
    upright > LEAST_MISFIT &&
    upright > CLEARLY * Math.min(misfit([height, length, width]), misfit([height, width, length]))
  );
}
