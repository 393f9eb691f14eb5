// Rigid moves on the floor.
import { meanPoint } from '../../geometry/polygon';
import { sum } from '../../geometry/statistics';
import { type FloorPoint, floorPoint, type Vec2 } from '../../geometry/units';
import type { Placement } from './calibration';

export const AT_ORIGIN: Placement = { xCm: 0, yCm: 0, turnRadians: 0 };

/** From a page's or a tape's own coordinates to the table's. */
export function placer({ xCm, yCm, turnRadians }: Placement): (point: Vec2) => FloorPoint {
  const cos = Math.cos(turnRadians);
  const sin = Math.sin(turnRadians);
  return ({ x, y }) => floorPoint(xCm + cos * x - sin * y, yCm + sin * x + cos * y);
}

/** A placement relative to `anchor`, in the frame that the anchor lies in. */
export function placeWithin(anchor: Placement, relative: Placement): Placement {
  const { x, y } = placer(anchor)({ x: relative.xCm, y: relative.yCm });
  return { xCm: x, yCm: y, turnRadians: anchor.turnRadians + relative.turnRadians };
}

/** The placement that takes each of `from` nearest to its fellow in `to`. */
export function placementOnto(from: readonly Vec2[], to: readonly Vec2[]): Placement {
  const [start, end] = [meanPoint(from), meanPoint(to)];
  const arms = from.map(({ x, y }) => ({ x: x - start.x, y: y - start.y }));
  const turnRadians = Math.atan2(
    sum(arms.map(({ x, y }, index) => x * to[index].y - y * to[index].x)),
    sum(arms.map(({ x, y }, index) => x * to[index].x + y * to[index].y)),
  );
  const turned = placer({ ...AT_ORIGIN, turnRadians })(start);
  return { xCm: end.x - turned.x, yCm: end.y - turned.y, turnRadians };
}
