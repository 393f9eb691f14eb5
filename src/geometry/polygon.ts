import { clamp, mean, sum } from './statistics';
import type { Box, Vec2 } from './units';
import { distance2 } from './vector';

/** Twice the area of the triangle, positive when it runs from +x towards +y. */
const turn = (a: Vec2, b: Vec2, c: Vec2): number => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

export const edgesOf = <P extends Vec2>(polygon: readonly P[]): [P, P][] =>
  polygon.map((corner, index) => [corner, polygon[(index + 1) % polygon.length]]);

/** The convex hull, running from +x towards +y (Andrew's monotone chain). */
export function convexHull<P extends Vec2>(points: readonly P[]): P[] {
  if (points.length < 3) return [...points];
  const sorted = points.toSorted((a, b) => a.x - b.x || a.y - b.y);
  const chain = (ordered: readonly P[]): P[] => {
    const kept: P[] = [];
    for (const point of ordered) {
      while (kept.length > 1 && turn(kept[kept.length - 2], kept[kept.length - 1], point) <= 0) kept.pop();
      kept.push(point);
    }
    return kept.slice(0, -1);
  };
  return [...chain(sorted), ...chain(sorted.toReversed())];
}

export const areaOf = (polygon: readonly Vec2[]): number =>
  Math.abs(sum(edgesOf(polygon).map(([a, b]) => turn(polygon[0], a, b)))) / 2;

/** Below this area, in squared units, a polygon is a line or a point and its centroid's formula divides by noise. */
const FLAT_AREA = 1e-9;

export function centroidOf(polygon: readonly Vec2[]): Vec2 {
  const [origin] = polygon;
  let weight = 0;
  let x = 0;
  let y = 0;
  for (const [a, b] of edgesOf(polygon)) {
    const area = turn(origin, a, b);
    weight += area;
    x += (area * (origin.x + a.x + b.x)) / 3;
    y += (area * (origin.y + a.y + b.y)) / 3;
  }
  if (Math.abs(weight) > FLAT_AREA) return { x: x / weight, y: y / weight };
  const [left, top, right, bottom] = boxAround(polygon);
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

export const meanPoint = (points: readonly Vec2[]): Vec2 => ({
  x: mean(points.map(({ x }) => x)),
  y: mean(points.map(({ y }) => y)),
});

export function boxAround(points: readonly Vec2[]): Box {
  const xs = points.map((point) => point.x);
  const ys = points.map((point) => point.y);
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

export function contains(polygon: readonly Vec2[], point: Vec2): boolean {
  let inside = false;
  for (const [a, b] of edgesOf(polygon)) {
    if (a.y > point.y !== b.y > point.y && point.x < a.x + ((point.y - a.y) * (b.x - a.x)) / (b.y - a.y))
      inside = !inside;
  }
  return inside;
}

export function nearestOnSegment(a: Vec2, b: Vec2, point: Vec2): Vec2 {
  const lengthSquared = (b.x - a.x) ** 2 + (b.y - a.y) ** 2;
  if (lengthSquared === 0) return a;
  const along = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / lengthSquared;
  const share = clamp(along, 0, 1);
  return { x: a.x + share * (b.x - a.x), y: a.y + share * (b.y - a.y) };
}

function crossing([a, b]: [Vec2, Vec2], [c, d]: [Vec2, Vec2]): Vec2 | null {
  const before = turn(c, d, a);
  const after = turn(c, d, b);
  if (before * after >= 0 || turn(a, b, c) * turn(a, b, d) >= 0) return null;
  const share = before / (before - after);
  return { x: a.x + share * (b.x - a.x), y: a.y + share * (b.y - a.y) };
}

/** The closest point of each polygon to the other; the same point twice where they overlap. One corner is a point. */
export function nearestPoints(first: readonly Vec2[], second: readonly Vec2[]): [Vec2, Vec2] {
  if (contains(second, first[0])) return [first[0], first[0]];
  if (contains(first, second[0])) return [second[0], second[0]];
  let best: [Vec2, Vec2] = [first[0], second[0]];
  let least = distance2(...best);
  const offer = (from: Vec2, to: Vec2): void => {
    const apart = distance2(from, to);
    if (apart < least) [least, best] = [apart, [from, to]];
  };
  const secondEdges = edgesOf(second);
  for (const mine of edgesOf(first)) {
    for (const theirs of secondEdges) {
      const shared = crossing(mine, theirs);
      if (shared) return [shared, shared];
      offer(mine[0], nearestOnSegment(...theirs, mine[0]));
      offer(nearestOnSegment(...mine, theirs[0]), theirs[0]);
    }
  }
  return best;
}

export const polygonGap = (first: readonly Vec2[], second: readonly Vec2[]): number =>
  distance2(...nearestPoints(first, second));

/** The part of a convex polygon where normal · p ≤ limit. */
export function clipPolygon(polygon: readonly Vec2[], normal: Vec2, limit: number): Vec2[] {
  const beyond = (point: Vec2): number => normal.x * point.x + normal.y * point.y - limit;
  return edgesOf(polygon).flatMap(([a, b]) => {
    const kept = beyond(a) <= 0 ? [a] : [];
    if (beyond(a) * beyond(b) >= 0) return kept;
    const share = beyond(a) / (beyond(a) - beyond(b));
    return [...kept, { x: a.x + share * (b.x - a.x), y: a.y + share * (b.y - a.y) }];
  });
}
