// A toy's dots are turned every way and laid on the picture. Nothing is known of a dot's height, but dots of one colour
// are mostly one piece, so each colour is tried at several heights. Brightness counts for little: the lit side changes.
import { mean, sum } from '../../geometry/statistics';
import { type TablePoint, tablePoint, toRadians, type Vec2 } from '../../geometry/units';
import { add, scale, subtract } from '../../geometry/vector';
import { brightnessOf, type Colour, colourAt, contrastOf, nearestEntry, tinted } from './colour';
import { isInView } from './frame';
import { type Dot, type Likeness, type LitShot, sampled, spotAt } from './likeness';

const TURNS_DEG = Array.from({ length: 36 }, (_, step) => 10 * step);
/** From the toy's middle, as shares of its height. */
const HEIGHT_SHARES = [-0.35, 0, 0.2, 0.4];
/** A silhouette's middle is not quite the same spot of a turned toy. In pixels. */
const SHIFTS = [-2.5, 0, 2.5].flatMap((x) => [-2.5, 0, 2.5].map((y) => ({ x, y })));
/** A side may be this many times brighter or darker once it has been turned. */
const RELIGHTING = 1.5;
/** A dot that is off by this many levels is on something else. */
const WRONG_LEVELS = 35;
/** The best turn must fit this much better than any that is far from it, or the toy looks alike from several sides. */
const CLEAR_SHARE = 0.88;
const FAR_DEG = 40;
/** With fewer dots than this, some turn always fits by chance. */
const LEAST_DOTS = 200;

function misfitAt({ frame: { small }, light }: LitShot, { colour }: Dot, spot: Vec2 | null, shift: Vec2): number {
  const at = spot && { x: Math.round(spot.x + shift.x), y: Math.round(spot.y + shift.y) };
  if (!at || !isInView(small, at)) return 1;
  const seen = colourAt(small, at.y * small.width + at.x);
  const expected: Colour = tinted(colour, light);
  const gain = Math.min(RELIGHTING, Math.max(1 / RELIGHTING, brightnessOf(seen) / (1 + brightnessOf(expected))));
  return Math.min(1, contrastOf(seen, tinted(expected, [gain, gain, gain])) / WRONG_LEVELS);
}

function byColour(dots: readonly Dot[]): Dot[][] {
  const entries = dots.map(({ colour }) => nearestEntry(colour));
  return [...new Set(entries)].map((entry) => dots.filter((_, index) => entries[index] === entry));
}

/** How far a toy has been turned, in degrees from +x towards +y, now that its middle is at `centre`. Null if unclear. */
export function turnOf(shot: LitShot, likeness: Likeness, heightCm: number, centre: TablePoint): number | null {
  if (likeness.dots.length < LEAST_DOTS) return null;
  const pieces = byColour(sampled(likeness.dots));
  const spotOf = ({ place }: Dot, riseCm: number, radians: number): Vec2 | null => {
    const ray = subtract(likeness.seenFrom, place);
    const { x, y } = subtract(add(place, scale(ray, riseCm / ray.z)), likeness.centre);
    const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
    return spotAt(shot, tablePoint(centre.x + cos * x - sin * y, centre.y + sin * x + cos * y, centre.z + riseCm));
  };
  const misfitOf = (degrees: number): number => {
    const spots = pieces.map((dots) =>
      HEIGHT_SHARES.map((share) => dots.map((dot) => spotOf(dot, share * heightCm, toRadians(degrees)))),
    );
    // A rare colour says more of the turn than the body's own.
    const pieceMisfit = (dots: readonly Dot[], piece: number, shift: Vec2): number =>
      Math.sqrt(dots.length) *
      Math.min(
        ...spots[piece].map((tried) => mean(dots.map((dot, index) => misfitAt(shot, dot, tried[index], shift)))),
      );
    return Math.min(...SHIFTS.map((shift) => sum(pieces.map((dots, piece) => pieceMisfit(dots, piece, shift)))));
  };
  const fits = TURNS_DEG.map((degrees) => ({ degrees, misfit: misfitOf(degrees) })).toSorted(
    (a, b) => a.misfit - b.misfit,
  );
  const [best] = fits;
  const rival = fits.find(({ degrees }) => Math.cos(toRadians(degrees - best.degrees)) < Math.cos(toRadians(FAR_DEG)));
  return rival && best.misfit < CLEAR_SHARE * rival.misfit ? best.degrees : null;
}
