// What the shape model sees: a silhouette turned to face the camera.
import { along, BEARINGS, polygonWithin } from '../../geometry/compass';
import { boxAround, centroidOf } from '../../geometry/polygon';
import { mean } from '../../geometry/statistics';
import type { Vec2 } from '../../geometry/units';

/** The model speaks of this many sides, starting with the far one. */
export const SIDE_COUNT = 16;
/** Cells along each side of the silhouette's box: enough to show legs, wings and a head. */
const GRID = 10;
const SAMPLES_PER_CELL = 3;

export interface ShapeFeatures {
  /** The hull's reach in each direction, the share of each cell that is covered, and the view's slant. */
  readonly values: readonly number[];
  /** The silhouette's mean radius, for each centimetre that the camera is above the toy's base. */
  readonly radius: number;
  /** Where each of `BEARINGS` falls among the model's sides. */
  readonly sides: readonly number[];
}

/** Where a line at height `y` enters and leaves a polygon, from left to right. */
function crossingsAt(polygon: readonly Vec2[], y: number): number[] {
  const crossings: number[] = [];
  for (let corner = 0; corner < polygon.length; corner++) {
    const [from, to] = [polygon[corner], polygon[(corner + 1) % polygon.length]];
    if (from.y > y !== to.y > y) crossings.push(from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y));
  }
  return crossings.sort((a, b) => a - b);
}

/** From -1 for an empty cell of the pieces' box, to 1 for a full one. */
function coverOf(pieces: readonly (readonly Vec2[])[]): number[] {
  const [left, top, right, bottom] = boxAround(pieces.flat());
  const samples = GRID * SAMPLES_PER_CELL;
  const columnAt = (x: number): number => Math.round((samples * (x - left)) / (right - left));
  const cells = Array<number>(GRID * GRID).fill(-1);
  for (let row = 0; row < samples; row++) {
    const covered = new Uint8Array(samples);
    for (const piece of pieces) {
      const crossings = crossingsAt(piece, top + ((row + 0.5) * (bottom - top)) / samples).map(columnAt);
      for (let enter = 0; enter < crossings.length; enter += 2) covered.fill(1, crossings[enter], crossings[enter + 1]);
    }
    const firstCell = GRID * Math.floor(row / SAMPLES_PER_CELL);
    for (const [column, isCovered] of covered.entries())
      cells[firstCell + Math.floor(column / SAMPLES_PER_CELL)] += (2 * isCovered) / SAMPLES_PER_CELL ** 2;
  }
  return cells;
}

/** `slopes` are the tangents', and `pieces` are the outline's edges as the slopes of their rays. */
export function shapeFeaturesOf(slopes: readonly number[], pieces: readonly (readonly Vec2[])[]): ShapeFeatures {
  const shadow = polygonWithin(slopes);
  const centre = centroidOf(shadow);
  const heading = Math.atan2(centre.y, centre.x);
  const slant = Math.atan(Math.hypot(centre.x, centre.y));
  const [cos, sin, foreshortening] = [Math.cos(heading), Math.sin(heading), Math.cos(slant)];
  const faced = ({ x, y }: Vec2): Vec2 => ({
    x: ((x - centre.x) * cos + (y - centre.y) * sin) * foreshortening,
    y: (y - centre.y) * cos - (x - centre.x) * sin,
  });
  const hull = shadow.map(faced);
  const reaches = BEARINGS.map((bearing) => Math.max(...hull.map((corner) => along(bearing, corner))));
  const radius = mean(reaches);
  const firstSide = SIDE_COUNT * (1 - heading / (2 * Math.PI));
  return {
    values: [...reaches.map((reach) => reach / radius - 1), ...coverOf(pieces.map((piece) => piece.map(faced))), slant],
    radius,
    sides: BEARINGS.map((_, bearing) => (firstSide + (SIDE_COUNT * bearing) / BEARINGS.length) % SIDE_COUNT),
  };
}
