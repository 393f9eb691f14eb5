import { clipPolygon } from './polygon';
import { type FloorPoint, floorPoint, type Vec2 } from './units';

/** Directions 11° apart follow a round footprint to half a percent of its radius. */
const BEARING_COUNT = 32;

/** Evenly spaced directions on the floor. A convex shape is described by how far it reaches along each. */
export const BEARINGS: readonly Vec2[] = Array.from({ length: BEARING_COUNT }, (_, index) => {
  const angle = (2 * Math.PI * index) / BEARING_COUNT;
  return { x: Math.cos(angle), y: Math.sin(angle) };
});

export const along = (direction: Vec2, point: Vec2): number => direction.x * point.x + direction.y * point.y;

export const oppositeBearing = (bearing: number): number => (bearing + BEARING_COUNT / 2) % BEARING_COUNT;

export const nearestBearing = (direction: Vec2): number =>
  (Math.round((Math.atan2(direction.y, direction.x) * BEARING_COUNT) / (2 * Math.PI)) + BEARING_COUNT) % BEARING_COUNT;

export const reachesOf = (polygon: readonly Vec2[]): number[] =>
  BEARINGS.map((bearing) => Math.max(...polygon.map((corner) => along(bearing, corner))));

/** How wide a shape is along each bearing. */
export const widthsOf = (reaches: readonly number[]): number[] =>
  reaches.map((reach, bearing) => reach + reaches[oppositeBearing(bearing)]);

/** A shape's greatest and least width, as a calliper would find them. */
export function extentOf(reaches: readonly number[]): { readonly length: number; readonly width: number } {
  const widths = widthsOf(reaches);
  return { length: Math.max(...widths), width: Math.min(...widths) };
}

/** The largest convex shape that reaches no further along any bearing. Empty if the reaches contradict each other. */
export function polygonWithin(reaches: readonly number[]): FloorPoint[] {
  const far = 2 * Math.max(...reaches.map(Math.abs));
  let polygon: Vec2[] = [
    { x: -far, y: -far },
    { x: far, y: -far },
    { x: far, y: far },
    { x: -far, y: far },
  ];
  for (const [index, bearing] of BEARINGS.entries()) polygon = clipPolygon(polygon, bearing, reaches[index]);
  return polygon.map(({ x, y }) => floorPoint(x, y));
}
