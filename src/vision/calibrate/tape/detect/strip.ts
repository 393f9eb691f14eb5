import { type ImagePoint, imagePoint, type Vec2 } from '../../../../geometry/units';
import { polynomialAt } from './regression';

/**
 * A band of the picture between two nearly straight edges. A place on it is `along`, from -1 to 1, and `across`, from
 * 0 on one edge to 1 on the other. Equal steps along it are equal on the floor, as far as its taper shows.
 */
export interface Strip {
  readonly centre: Vec2;
  /** A unit vector. */
  readonly direction: Vec2;
  readonly halfLengthPx: number;
  /** Each edge's offset from the axis in pixels, as a polynomial in the place on the axis, from -1 to 1. */
  readonly edges: readonly [readonly number[], readonly number[]];
  /** About how far off the edges may be. */
  readonly grainPx: number;
}

/** The middles of `count` equal stretches from -1 to 1. */
export const spread = (count: number): number[] =>
  Array.from({ length: count }, (_, index) => (2 * index + 1) / count - 1);

const widthOnAxis = ({ edges }: Strip, place: number): number =>
  polynomialAt(edges[1], place) - polynomialAt(edges[0], place);

export const middleWidthPx = (strip: Strip): number => widthOnAxis(strip, 0);

export function pointOnAxis({ centre, direction, halfLengthPx }: Strip, place: number, offsetPx: number): ImagePoint {
  return imagePoint(
    centre.x + place * halfLengthPx * direction.x - offsetPx * direction.y,
    centre.y + place * halfLengthPx * direction.y + offsetPx * direction.x,
  );
}

/** Parallel edges meet at the vanishing point, which gives the x = (an + b) / (cn + 1) of even steps in perspective. */
function placeOnAxis(strip: Strip, along: number): number {
  const taper = (widthOnAxis(strip, 1) - widthOnAxis(strip, -1)) / (widthOnAxis(strip, 1) + widthOnAxis(strip, -1));
  return (along - taper) / (1 - taper * along);
}

/** Where the strip's two edges are at `along`. */
export function crossingAt(strip: Strip, along: number): [ImagePoint, ImagePoint] {
  const place = placeOnAxis(strip, along);
  return [
    pointOnAxis(strip, place, polynomialAt(strip.edges[0], place)),
    pointOnAxis(strip, place, polynomialAt(strip.edges[1], place)),
  ];
}

export function pointOn(strip: Strip, along: number, across: number): ImagePoint {
  const [first, second] = crossingAt(strip, along);
  return imagePoint(first.x + across * (second.x - first.x), first.y + across * (second.y - first.y));
}

/** The strip's outline, with `marginShare` of its width added on each side. */
export function outlineOf(strip: Strip, marginShare = 0): ImagePoint[] {
  const stations = [-1, -0.5, 0, 0.5, 1];
  return [
    ...stations.map((along) => pointOn(strip, along, -marginShare)),
    ...stations.toReversed().map((along) => pointOn(strip, along, 1 + marginShare)),
  ];
}

/** Whether `point` is on the strip, or on its line beyond its ends, give or take half its width. */
export function isInLine(strip: Strip, { x, y }: Vec2): boolean {
  const { centre, direction, halfLengthPx, edges } = strip;
  const place = ((x - centre.x) * direction.x + (y - centre.y) * direction.y) / halfLengthPx;
  const offsetPx = (y - centre.y) * direction.x - (x - centre.x) * direction.y;
  // The edges' bows and ripples mean nothing beyond the strip's ends.
  const [first, second] = edges.map(
    (edge) => ((1 - place) * polynomialAt(edge, -1) + (1 + place) * polynomialAt(edge, 1)) / 2,
  );
  return Math.abs((offsetPx - first) / (second - first) - 0.5) <= 1;
}

/** The part of the strip between two values of `along`. */
export function cropStrip(strip: Strip, from: number, to: number): Strip {
  const [first, last] = [from, to].map((along) => placeOnAxis(strip, along));
  const middle = (first + last) / 2;
  const share = (last - first) / 2;
  const cropped = (edge: readonly number[]): number[] => {
    const [before, at, after] = [first, middle, last].map((place) => polynomialAt(edge, place));
    return [at, (after - before) / 2, (after + before) / 2 - at];
  };
  return {
    ...strip,
    centre: pointOnAxis(strip, middle, 0),
    halfLengthPx: share * strip.halfLengthPx,
    edges: [cropped(strip.edges[0]), cropped(strip.edges[1])],
  };
}
