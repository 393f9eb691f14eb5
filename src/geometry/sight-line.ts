// What terrain hides from a toy that looks from the middle of its top.

import { type Body, centreOf } from './body';
import { centroidOf, convexHull, edgesOf } from './polygon';
import { evenSample } from './statistics';
import { type FloorPoint, floorPoint, type TablePoint, tablePoint, type Vec2 } from './units';
import { distance2 } from './vector';

export type Sight = 'clear' | 'partial' | 'blocked';

/** Of a target: with more than this share in view it is clear, and with no more than that it is hidden. */
const CLEAR_SHARE = 0.72;
const BLOCKED_SHARE = 0.08;
/** The target is sampled at these shares of its height, and this share of the way from its middle to its edge. */
const LEVELS = [0.1, 0.3, 0.5, 0.7, 0.9];
const SPREAD = 0.6;
/** Edges are rounded and measured roughly, so a line that dips less than this many centimetres into a top passes. */
const GRAZE_CM = 0.3;

function eyeOf(body: Body): TablePoint {
  const { x, y, z } = centreOf(body);
  return tablePoint(x, y, z + body.heightCm);
}

/** Whether a line passes through a convex upright body. */
function hides({ footprint, baseCm, heightCm }: Body, from: TablePoint, to: TablePoint): boolean {
  let [enters, leaves] = [0, 1];
  const keepWhere = (start: number, end: number): void => {
    if (start < 0 && end < 0) leaves = -1;
    else if (start < 0) enters = Math.max(enters, start / (start - end));
    else if (end < 0) leaves = Math.min(leaves, start / (start - end));
  };
  const inside = (a: Vec2, b: Vec2, { x, y }: Vec2): number => (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
  for (const [a, b] of edgesOf(convexHull(footprint))) keepWhere(inside(a, b, from), inside(a, b, to));
  const topCm = baseCm + heightCm - GRAZE_CM;
  keepWhere(topCm - from.z, topCm - to.z);
  keepWhere(from.z - baseCm, to.z - baseCm);
  return footprint.length > 2 && enters < leaves;
}

/** The share of a target that terrain leaves in view. */
export function shareInSight(shooter: Body, target: Body, terrain: readonly Body[]): number {
  const [eye, middle] = [eyeOf(shooter), centroidOf(target.footprint)];
  const rim = evenSample(target.footprint, 6).map(({ x, y }) => ({
    x: middle.x + SPREAD * (x - middle.x),
    y: middle.y + SPREAD * (y - middle.y),
  }));
  const spots = [middle, ...rim].flatMap(({ x, y }) =>
    LEVELS.map((level) => tablePoint(x, y, target.baseCm + level * target.heightCm)),
  );
  return spots.filter((spot) => !terrain.some((body) => hides(body, eye, spot))).length / spots.length;
}

export function sightOf(shooter: Body, target: Body, terrain: readonly Body[]): Sight {
  if (terrain.length === 0) return 'clear';
  const share = shareInSight(shooter, target, terrain);
  if (share > CLEAR_SHARE) return 'clear';
  return share > BLOCKED_SHARE ? 'partial' : 'blocked';
}

/** The floor behind a piece of terrain on which a toy of `targetCm` is wholly hidden, out to `mostCm`. Empty for none. */
export function deadGround(shooter: Body, terrain: Body, targetCm: number, mostCm: number): FloorPoint[] {
  const eye = eyeOf(shooter);
  const topCm = terrain.baseCm + terrain.heightCm - GRAZE_CM;
  if (topCm <= targetCm) return [];
  const stretch = eye.z > topCm ? (eye.z - targetCm) / (eye.z - topCm) : Number.POSITIVE_INFINITY;
  const cast = terrain.footprint.map((corner) => {
    const times = Math.max(1, Math.min(stretch, mostCm / distance2(eye, corner)));
    return floorPoint(eye.x + times * (corner.x - eye.x), eye.y + times * (corner.y - eye.y));
  });
  return convexHull([...terrain.footprint, ...cast]);
}
