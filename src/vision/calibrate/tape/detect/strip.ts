import { isInView, type PictureSize } from '../../../../geometry/camera';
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

/** In half-lengths, from the strip's middle: how far it is followed on, and by what steps. */
const [MOST_REACH, REACH_STEP] = [4, 0.1];
/** Where it has tapered to this share of its width, a tape is too far off to add anything. */
const LEAST_WIDTH_SHARE = 0.5;

/** The strip with its edges carried straight on, as far as the picture goes. */
export function lengthened(strip: Strip, size: PictureSize): Strip {
  const lines = strip.edges.map((edge) => [
    (polynomialAt(edge, 1) + polynomialAt(edge, -1) + 2 * edge[0]) / 4,
    (polynomialAt(edge, 1) - polynomialAt(edge, -1)) / 2,
  ]);
  const goesOn = (place: number): boolean => {
    const [first, second] = lines.map((line) => polynomialAt(line, place));
    return (
      Math.abs(place) < MOST_REACH &&
      second - first > LEAST_WIDTH_SHARE * middleWidthPx(strip) &&
      isInView(size, pointOnAxis(strip, place, (first + second) / 2))
    );
  };
  const [from, to] = [-1, 1].map((way) => {
    let place = way;
    while (goesOn(place + way * REACH_STEP)) place += way * REACH_STEP;
    return place;
  });
  const [middle, reach] = [(from + to) / 2, (to - from) / 2];
  const [first, second] = lines.map((line) => [polynomialAt(line, middle), line[1] * reach]);
  return {
    ...strip,
    centre: pointOnAxis(strip, middle, 0),
    halfLengthPx: reach * strip.halfLengthPx,
    edges: [first, second],
    grainPx: reach * strip.grainPx,
  };
}
