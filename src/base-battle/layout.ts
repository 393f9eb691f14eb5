import { boxAround, centroidOf, contains, convexHull, nearestOnSegment } from '../geometry/polygon';
import { maxBy } from '../geometry/statistics';
import type { Vec2 } from '../geometry/units';
import { distance2 } from '../geometry/vector';
import { membersOf } from './node-set';
import type { DuelBoard } from './terrain/board';

/** A board fitted to a frame, in pixels. */
export interface BoardLayout {
  readonly nodes: readonly Vec2[];
  /** Of a base. */
  readonly radius: number;
  readonly regions: readonly { readonly outline: readonly Vec2[]; readonly medalsAt: Vec2 }[];
}

/** A base's radius, as a share of the least spacing, which leaves some path showing. */
const RADIUS_SHARE = 0.37;
/** As a share of the frame's shorter side, so that a terrain of few bases does not look swollen. */
const LARGEST_RADIUS = 0.072;
/** In radii: room for badges and glow. */
const MARGIN = 1.45;
/** One axis may be stretched this much more than the other, to fill a phone. */
const MOST_STRETCH = 1.6;
/** A turned board must be this much roomier, so that a squarish frame keeps it upright. */
const TURN_GAIN = 1.08;
/** Medals are tried on a grid of this many half radii either side of a region's middle. */
const SPOT_STEPS = 5;
/** How much clearance a medal gives up for each pixel nearer to the middle. */
const PULL_TO_MIDDLE = 0.3;

function fitted(points: readonly Vec2[], width: number, height: number, margin: number): Vec2[] {
  const [left, top, right, bottom] = boxAround(points);
  const across = (width - 2 * margin) / (right - left);
  const down = (height - 2 * margin) / (bottom - top);
  return points.map(({ x, y }) => ({
    x: width / 2 + (x - (left + right) / 2) * Math.min(across, MOST_STRETCH * down),
    y: height / 2 + (y - (top + bottom) / 2) * Math.min(down, MOST_STRETCH * across),
  }));
}

const spacingOf = (points: readonly Vec2[]): number =>
  Math.min(...points.flatMap((point, index) => points.slice(index + 1).map((other) => distance2(point, other))));

/** The clearest spot near the middle of a region's bases, inside them where they enclose anything. */
function spotAmong(bases: readonly Vec2[], radius: number, clearanceAt: (spot: Vec2) => number): Vec2 {
  const hull = convexHull(bases);
  const middle = centroidOf(hull);
  const offsets = Array.from({ length: 2 * SPOT_STEPS + 1 }, (_, step) => ((step - SPOT_STEPS) * radius) / 2);
  const spots = offsets.flatMap((dx) => offsets.map((dy) => ({ x: middle.x + dx, y: middle.y + dy })));
  const inside = hull.length > 2 ? spots.filter((spot) => contains(hull, spot) && clearanceAt(spot) > 0) : [];
  const merit = (spot: Vec2): number => Math.min(clearanceAt(spot), radius) - PULL_TO_MIDDLE * distance2(spot, middle);
  return maxBy(inside.length ? inside : spots, merit) ?? middle;
}

function regionsOf(board: DuelBoard, nodes: readonly Vec2[], radius: number): BoardLayout['regions'] {
  const placed: Vec2[] = [];
  const clearanceAt = (spot: Vec2): number =>
    Math.min(
      ...[...nodes, ...placed].map((point) => distance2(spot, point) - radius),
      ...board.paths.map(([from, to]) => distance2(spot, nearestOnSegment(nodes[from], nodes[to], spot))),
    );
  return board.regions.map((region) => {
    const bases = membersOf(region.bases).map((node) => nodes[node]);
    const medalsAt = spotAmong(bases, radius, clearanceAt);
    const bearing = ({ x, y }: Vec2): number => Math.atan2(y - medalsAt.y, x - medalsAt.x);
    placed.push(medalsAt);
    return { outline: bases.toSorted((a, b) => bearing(a) - bearing(b)), medalsAt };
  });
}

/** Fills the frame, with the board turned on its side where that is roomier. */
export function layOut(board: DuelBoard, width: number, height: number): BoardLayout {
  const largest = LARGEST_RADIUS * Math.min(width, height);
  const framed = (points: readonly Vec2[], radius: number): Vec2[] => fitted(points, width, height, MARGIN * radius);
  const spacingIn = (points: readonly Vec2[]): number => spacingOf(framed(points, largest));
  const turned = board.nodes.map(({ x, y }) => ({ x: -y, y: x }));
  const isWide = (points: readonly Vec2[]): boolean => {
    const [left, top, right, bottom] = boxAround(points);
    return right - left > bottom - top;
  };
  const turns = isWide(turned) === width > height && spacingIn(turned) > TURN_GAIN * spacingIn(board.nodes);
  const points = turns ? turned : board.nodes;
  const radius = Math.min(largest, RADIUS_SHARE * spacingIn(points));
  const nodes = framed(points, radius);
  return { nodes, radius, regions: regionsOf(board, nodes, radius) };
}
