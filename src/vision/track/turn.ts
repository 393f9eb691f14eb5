// A toy's dots are turned every way and laid on the picture. Nothing is known of a dot's height, but dots of one colour
// are mostly one piece, so each colour is tried at several heights. Brightness counts for little: the lit side changes.
import { isInView } from '../../geometry/camera';
import { along } from '../../geometry/compass';
import { mean, sum } from '../../geometry/statistics';
import { type TablePoint, tablePoint, toRadians, type Vec2 } from '../../geometry/units';
import { add, scale, subtract } from '../../geometry/vector';
import { brightnessOf, type Colour, colourAt, contrastOf, nearestEntry, tinted } from './colour';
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
/** The best turn must fit this much better than one across it, and, to tell front from back, than its opposite. */
const CLEAR_SHARE = { axis: 0.88, front: 0.62 };
const FAR_DEG = 40;
/** Of a toy's height, the share that its side wall takes; and the grain at which its silhouette is told, in centimetres. */
const SIDE_SHARE = 0.45;
const CELL_CM = 0.5;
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

/** The near side is in view whichever way a toy faces, so it votes for no turn at all. It is the silhouette's near edge. */
function upperDots({ dots, centre, seenFrom }: Likeness, heightCm: number): readonly Dot[] {
  const toCamera = subtract(seenFrom, centre);
  const side = scale(toCamera, (SIDE_SHARE * heightCm) / toCamera.z);
  const cellOf = ({ x, y }: Vec2): string => `${Math.round(x / CELL_CM)},${Math.round(y / CELL_CM)}`;
  const filled = new Set(dots.map(({ place }) => cellOf(place)));
  const nearestCm = Math.max(...dots.map(({ place }) => along(side, place)));
  const upper = dots.filter(
    ({ place }) => filled.has(cellOf(add(place, side))) || along(side, place) < nearestCm - 3 * along(side, side),
  );
  return upper.length > dots.length / 4 ? upper : dots;
}

function byColour(dots: readonly Dot[]): Dot[][] {
  const entries = dots.map(({ colour }) => nearestEntry(colour));
  return [...new Set(entries)].map((entry) => dots.filter((_, index) => entries[index] === entry));
}

/**
 * How far a toy has been turned, in degrees from +x towards +y, now that its middle is at `centre`. Two answers where its
 * front cannot be told from its back, and none where nothing is clear.
 */
export function turnsOf(shot: LitShot, likeness: Likeness, heightCm: number, centre: TablePoint): number[] {
  if (likeness.dots.length < LEAST_DOTS) return [];
  const pieces = byColour(sampled(upperDots(likeness, heightCm)));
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
  const offBy = (degrees: number): number => Math.cos(toRadians(degrees - best.degrees));
  const near = Math.cos(toRadians(FAR_DEG));
  const [across, opposite] = [
    fits.find(({ degrees }) => Math.abs(offBy(degrees)) < near),
    fits.find(({ degrees }) => offBy(degrees) < -near),
  ];
  if (!across || !opposite || best.misfit > CLEAR_SHARE.axis * across.misfit) return [];
  return best.misfit < CLEAR_SHARE.front * opposite.misfit
    ? [best.degrees]
    : [best.degrees, (best.degrees + 180) % 360];
}
