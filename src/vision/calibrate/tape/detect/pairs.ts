import type { Vec2 } from '../../../../geometry/units';
import { distance2 } from '../../../../geometry/vector';
import type { Picture } from '../../../image/picture';
import { type EdgeLine, findLines } from './lines';
import { middleWidthPx, type Strip } from './strip';

/** The sine of 12°: a wide ruler that runs steeply away converges by less. */
const MOST_CONVERGENCE = 0.21;
/** Numerals on a narrower tape are a smear. */
const LEAST_WIDTH_PX = 8;
/** Edges fewer than this many of their own pixels apart are the two sides of a drawn line. */
const LEAST_WIDTH_GRAINS = 3.5;
/** A close-up must still show about five units. */
const LEAST_LENGTH_WIDTHS = 3.5;
/** Where a tape has tapered to less than this share of its near end's width, it is too far off to add anything. */
const LEAST_TAPER = 0.35;
/** At each grain. A patterned floor has thousands, and every one costs a glance. */
const MOST_PAIRS = 250;

const alongOf = ({ from }: EdgeLine, direction: Vec2, { x, y }: Vec2): number =>
  (x - from.x) * direction.x + (y - from.y) * direction.y;

const offsetOf = ({ from }: EdgeLine, direction: Vec2, { x, y }: Vec2): number =>
  (y - from.y) * direction.x - (x - from.x) * direction.y;

/** The band between two lines, where they run side by side. Null if no tape has that shape. */
function stripBetween(first: EdgeLine, second: EdgeLine): Strip | null {
  const lengthPx = distance2(first.from, first.to);
  const direction = { x: (first.to.x - first.from.x) / lengthPx, y: (first.to.y - first.from.y) / lengthPx };
  const [begin, finish] = [alongOf(first, direction, second.from), alongOf(first, direction, second.to)];
  const firstGap = offsetOf(first, direction, second.from);
  const slope = (offsetOf(first, direction, second.to) - firstGap) / (finish - begin);
  if (!(Math.abs(slope) < MOST_CONVERGENCE)) return null;
  const gapAt = (along: number): number => firstGap + slope * (along - begin);

  const ends = [Math.max(0, Math.min(begin, finish)), Math.min(lengthPx, Math.max(begin, finish))];
  if (ends[1] <= ends[0]) return null;
  const [narrow, wide] = ends.toSorted((a, b) => Math.abs(gapAt(a)) - Math.abs(gapAt(b)));
  const taper = gapAt(narrow) / gapAt(wide);
  const far = taper < LEAST_TAPER ? wide + ((narrow - wide) * (1 - LEAST_TAPER)) / (1 - taper) : narrow;
  const middle = (far + wide) / 2;
  const halfLengthPx = Math.abs(far - wide) / 2;
  const grainPx = Math.max(first.grainPx, second.grainPx);
  const widthPx = Math.abs(gapAt(middle));
  if (!(widthPx >= Math.max(LEAST_WIDTH_PX, LEAST_WIDTH_GRAINS * grainPx))) return null;
  if (2 * halfLengthPx < LEAST_LENGTH_WIDTHS * widthPx) return null;
  const other = [gapAt(middle), slope * halfLengthPx];
  const centre = { x: first.from.x + middle * direction.x, y: first.from.y + middle * direction.y };
  return { centre, direction, halfLengthPx, grainPx, edges: other[0] > 0 ? [[0, 0], other] : [other, [0, 0]] };
}

/** A close-up ruler often runs off the picture, whose side then stands in for its second edge. */
function stripsAtSides(line: EdgeLine, { width, height }: Picture): Strip[] {
  const inset = 2 * line.grainPx;
  const corners = [
    { x: inset, y: inset },
    { x: width - 1 - inset, y: inset },
    { x: width - 1 - inset, y: height - 1 - inset },
    { x: inset, y: height - 1 - inset },
  ];
  return corners.flatMap((from, index) => {
    const strip = stripBetween(line, { ...line, from, to: corners[(index + 1) % corners.length] });
    if (!strip) return [];
    // The picture's side says nothing of perspective, so the strip keeps its narrowest width throughout.
    const [first, second] = strip.edges.map(([offset, slope]) => [offset - Math.sign(offset) * Math.abs(slope), 0]);
    return [{ ...strip, edges: [first, second] as const }];
  });
}

/** Bands between pairs of the picture's straight edges: the long, thin and bold ones. */
export function findStrips(picture: Picture): Strip[] {
  return findLines(picture).flatMap((lines) => {
    const pairs = lines.flatMap((line, index) => [
      ...stripsAtSides(line, picture).map((strip) => ({ strip, strength: line.strength })),
      ...lines.slice(index + 1).flatMap((other) => {
        const strip = stripBetween(line, other);
        return strip ? [{ strip, strength: Math.min(line.strength, other.strength) }] : [];
      }),
    ]);
    return pairs
      .map(({ strip, strength }) => ({
        strip,
        promise: (strength * strip.halfLengthPx) / Math.sqrt(middleWidthPx(strip)),
      }))
      .sort((a, b) => b.promise - a.promise)
      .slice(0, MOST_PAIRS)
      .map(({ strip }) => strip);
  });
}
