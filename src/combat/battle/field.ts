import { type Body, centreOf } from '../../geometry/body';
import { contains, convexHull, edgesOf, polygonGap } from '../../geometry/polygon';
import {
  type Cm,
  cm,
  floorPoint,
  type TablePoint,
  tablePoint,
  toDegrees,
  toRadians,
  type Vec2,
} from '../../geometry/units';
import type { Shape, Terrain } from './setup/setup';

// The floor's geometry: headings, bodies, heights and what is in the way. Headings are degrees from +x towards +y.

/** Measured heights are no better than this, so a smaller step is level ground. */
const LEVEL_CM = 1;
/** Rounding in sines and square roots stays far below this, and must not push a length over a limit (U2). */
const DUST = 1e-9;

export const withoutDust = (value: number): number => Math.round(value / DUST) / Math.round(1 / DUST) + 0;

export const headingTo = (from: Vec2, to: Vec2): number => toDegrees(Math.atan2(to.y - from.y, to.x - from.x));

/** From −180 to 180, positive to the right of `facingDeg`. */
export function bearingOf(headingDeg: number, facingDeg: number): number {
  const turn = facingDeg - headingDeg;
  return withoutDust(turn - 360 * Math.round(turn / 360));
}

export function turned({ x, y }: Vec2, degrees: number): Vec2 {
  const cos = Math.cos(toRadians(degrees));
  const sin = Math.sin(toRadians(degrees));
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

export function ahead(from: TablePoint, headingDeg: number, lengthCm: number): TablePoint {
  const step = turned({ x: lengthCm, y: 0 }, headingDeg);
  return tablePoint(from.x + step.x, from.y + step.y, from.z);
}

export const boxShape = (lengthCm: number, widthCm: number, heightCm: number): Shape => ({
  footprint: [
    floorPoint(lengthCm / 2, widthCm / 2),
    floorPoint(-lengthCm / 2, widthCm / 2),
    floorPoint(-lengthCm / 2, -widthCm / 2),
    floorPoint(lengthCm / 2, -widthCm / 2),
  ],
  heightCm: cm(heightCm),
});

export const bodyAt = (shape: Shape, at: TablePoint, facingDeg: number): Body => ({
  footprint: shape.footprint.map((corner) => {
    const offset = turned(corner, facingDeg);
    return floorPoint(at.x + offset.x, at.y + offset.y);
  }),
  baseCm: cm(at.z),
  heightCm: shape.heightCm,
});

/** A measured body as a unit's place, facing and shape: the inverse of `bodyAt`. */
export function poseOf(body: Body, facingDeg: number): { at: TablePoint; facingDeg: number; shape: Shape } {
  const at = centreOf(body);
  const footprint = body.footprint.map((corner) => {
    const { x, y } = turned({ x: corner.x - at.x, y: corner.y - at.y }, -facingDeg);
    return floorPoint(x, y);
  });
  return { at, facingDeg, shape: { footprint, heightCm: body.heightCm } };
}

/** How far a shape sticks out from its centre along a heading, counted from its own front. */
export const extentOf = (shape: Shape, headingDeg: number): number =>
  Math.max(...shape.footprint.map((corner) => turned(corner, -headingDeg).x));

export const topOf = (body: Body): number => body.baseCm + body.heightCm;

/** The spot on the floor, or on the highest hill or island there that is no higher than `ceilingCm`. */
export function onGround(terrain: readonly Terrain[], spot: Vec2, ceilingCm = Number.POSITIVE_INFINITY): TablePoint {
  const tops = terrain
    .filter(
      ({ kind, body }) => kind !== 'wall' && topOf(body) <= ceilingCm + LEVEL_CM && contains(body.footprint, spot),
    )
    .map(({ body }) => topOf(body));
  return tablePoint(spot.x, spot.y, Math.max(0, ...tops));
}

/** How far a move of `mostCm` gets over the floor when it also climbs or drops `riseCm` (R13). */
export const levelRunOf = (mostCm: number, riseCm: number): number => Math.sqrt(Math.max(0, mostCm ** 2 - riseCm ** 2));

export const isAloft = (terrain: readonly Terrain[], at: TablePoint): boolean =>
  at.z > onGround(terrain, at).z + LEVEL_CM;

export const isOnIsland = (terrain: readonly Terrain[], body: Body): boolean =>
  terrain.some((piece) => piece.kind !== 'wall' && polygonGap(piece.body.footprint, body.footprint) === 0);

/** How far `points` travel along `direction` before one enters the convex `hull`. */
function runInto(points: readonly Vec2[], direction: Vec2, hull: readonly Vec2[]): number {
  let least = Number.POSITIVE_INFINITY;
  for (const [start, end] of edgesOf(hull)) {
    const edge = { x: end.x - start.x, y: end.y - start.y };
    const approach = direction.x * edge.y - direction.y * edge.x;
    if (approach > -DUST) continue;
    for (const point of points) {
      const offset = { x: start.x - point.x, y: start.y - point.y };
      const run = (offset.x * edge.y - offset.y * edge.x) / approach;
      const share = (offset.x * direction.y - offset.y * direction.x) / approach;
      if (run > -DUST && share > -DUST && share < 1 + DUST) least = Math.min(least, Math.max(0, run));
    }
  }
  return least;
}

const isLevelWith = (body: Body, obstacle: Body): boolean =>
  topOf(obstacle) > body.baseCm + LEVEL_CM && obstacle.baseCm <= topOf(body) + LEVEL_CM;

/** How much of `lengthCm` a body slides before it meets an obstacle. */
export function freeRun(body: Body, headingDeg: number, lengthCm: number, obstacles: readonly Body[]): Cm {
  const inTheWay = obstacles.filter((obstacle) => isLevelWith(body, obstacle));
  if (inTheWay.length === 0) return cm(lengthCm);
  const forward = turned({ x: 1, y: 0 }, headingDeg);
  const backward = { x: -forward.x, y: -forward.y };
  const mine = convexHull(body.footprint);
  const runs = inTheWay.map(({ footprint }) =>
    Math.min(runInto(mine, forward, convexHull(footprint)), runInto(footprint, backward, mine)),
  );
  return cm(Math.min(lengthCm, ...runs));
}

/** Walls and hills: what stops slides and sight. */
export const solidsOf = (terrain: readonly Terrain[]): Body[] =>
  terrain.filter(({ kind }) => kind !== 'island').map(({ body }) => body);
