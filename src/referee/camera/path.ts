// How far a toy was slid, where terrain lay in its straight way.

import type { Terrain } from '../../combat/battle/setup/setup';
import { contains, convexHull, polygonGap } from '../../geometry/polygon';
import { sum } from '../../geometry/statistics';
import { type Cm, cm, type TablePoint, type Vec2 } from '../../geometry/units';
import { distance2, distance3 } from '../../geometry/vector';
import { NEAR_ENOUGH_CM } from './link';

const lengthOf = (points: readonly Vec2[]): number =>
  sum(points.slice(1).map((point, index) => distance2(points[index], point)));

/** The shorter of the two ways round a footprint that lies across the line. */
function roundCm(from: Vec2, to: Vec2, footprint: readonly Vec2[]): number {
  const hull = convexHull([from, to, ...footprint]);
  const [first, second] = [hull.indexOf(from), hull.indexOf(to)].sort((one, other) => one - other);
  if (first < 0) return distance2(from, to);
  return Math.min(
    lengthOf(hull.slice(first, second + 1)),
    lengthOf([...hull.slice(second), ...hull.slice(0, first + 1)]),
  );
}

/** A wall is always gone round. A hill is, if the toy was seen on its way, off the straight line and never over the hill. */
export function pathCm(from: TablePoint, to: TablePoint, terrain: readonly Terrain[], trail: readonly Vec2[]): Cm {
  const hasSwerved = trail.some((point) => polygonGap([point], [from, to]) > NEAR_ENOUGH_CM);
  const detoursCm = terrain.map(({ kind, body: { footprint } }) => {
    const isAcross = polygonGap(footprint, [from, to]) === 0 && ![from, to].some((end) => contains(footprint, end));
    const wentRound =
      kind === 'wall' || (kind === 'hill' && hasSwerved && !trail.some((point) => contains(footprint, point)));
    return isAcross && wentRound ? roundCm(from, to, footprint) - distance2(from, to) : 0;
  });
  return cm(distance3(from, to) + sum(detoursCm));
}
