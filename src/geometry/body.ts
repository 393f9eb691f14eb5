import { centroidOf, nearestPoints } from './polygon';
import { type Cm, cm, type FloorPoint, floorPoint, type TablePoint, tablePoint } from './units';
import { distance3 } from './vector';

/** An upright prism: a toy's hull seen from above, from what it stands on to its top. */
export interface Body {
  readonly footprint: readonly FloorPoint[];
  readonly baseCm: Cm;
  readonly heightCm: Cm;
}

export interface Gap {
  readonly lengthCm: Cm;
  readonly from: TablePoint;
  readonly to: TablePoint;
}

export const pointBody = (point: TablePoint): Body => ({
  footprint: [floorPoint(point.x, point.y)],
  baseCm: cm(point.z),
  heightCm: cm(0),
});

/** The middle of the footprint, at the height of what the body stands on. */
export function centreOf(body: Body): TablePoint {
  const { x, y } = centroidOf(body.footprint);
  return tablePoint(x, y, body.baseCm);
}

/** The shortest line between two bodies. Height counts only where one is wholly above the other. */
export function gapBetween(first: Body, second: Body): Gap {
  const [near, far] = nearestPoints(first.footprint, second.footprint);
  const higherBase = Math.max(first.baseCm, second.baseCm);
  const from = tablePoint(near.x, near.y, Math.min(higherBase, first.baseCm + first.heightCm));
  const to = tablePoint(far.x, far.y, Math.min(higherBase, second.baseCm + second.heightCm));
  return { lengthCm: cm(distance3(from, to)), from, to };
}
