// A book or a box shows its own height: its upright edges cut two corners off its silhouette. For each way that it
// may be turned, its reach on every bearing is linear in its place, its sides, its height and its corners' rounding.
import { inverse, Matrix } from 'ml-matrix';
import { along, BEARINGS } from '../../geometry/compass';
import { toRadians } from '../../geometry/units';
import { reachAt, type View } from './view';

export interface BoxHeight {
  readonly heightCm: number;
  readonly deviationCm: number;
}

const TURNS = Array.from({ length: 90 }, (_, degrees) => toRadians(degrees));
/** A shape that strays further than this from the best box, as a share of its size, is no box. */
const MOST_STRAY_SHARE = 0.012;
/** No outline is truer than this, in pixels, however well a box fits it. */
const LEAST_STRAY_PX = 1;
/** A box has only six corners in view, so its 32 bearings err together in fives. */
const BEARINGS_PER_CORNER = BEARINGS.length / 6;
/** Keeps the equations solvable where the box is seen square-on and its height cannot be told from its depth. */
const RIDGE = 1e-6;

interface BoxFit {
  readonly heightCm: number;
  readonly sizeCm: number;
  readonly roundingCm: number;
  readonly strayCm: number;
  /** The height's variance for each square centimetre of stray. */
  readonly leverage: number;
}

function fitTurnedBox(view: View, turn: number): BoxFit {
  const lengthwise = { x: Math.cos(turn), y: Math.sin(turn) };
  const crosswise = { x: -lengthwise.y, y: lengthwise.x };
  const terms = new Matrix(
    BEARINGS.map((bearing, index) => [
      Math.max(0, view.tangents[index].slope),
      Math.abs(along(bearing, lengthwise)) / 2,
      Math.abs(along(bearing, crosswise)) / 2,
      1,
      bearing.x,
      bearing.y,
    ]),
  );
  const reaches = Matrix.columnVector(BEARINGS.map((_, bearing) => reachAt(view, bearing, 0)));
  const spread = inverse(
    terms
      .transpose()
      .mmul(terms)
      .add(Matrix.eye(terms.columns, terms.columns, RIDGE)),
  );
  const solution = spread.mmul(terms.transpose().mmul(reaches));
  const [heightCm, lengthCm, widthCm, roundingCm] = solution.to1DArray();
  const strayCm = terms.mmul(solution).sub(reaches).norm() / Math.sqrt(BEARINGS.length);
  return {
    heightCm,
    sizeCm: Math.min(lengthCm, widthCm) > 0 ? Math.sqrt(lengthCm * widthCm) : 0,
    roundingCm,
    strayCm,
    leverage: spread.get(0, 0),
  };
}

/** The height of something box-shaped that lies on the floor, or null if it is not box-shaped. */
export function boxHeight(view: View): BoxHeight | null {
  const best = TURNS.map((turn) => fitTurnedBox(view, turn)).reduce((a, b) => (b.strayCm < a.strayCm ? b : a));
  if (!(best.heightCm > 0) || best.strayCm > MOST_STRAY_SHARE * best.sizeCm) return null;
  const { position, focalPx } = view.estimate.camera;
  const strayCm = Math.max(best.strayCm, (LEAST_STRAY_PX * position.z) / focalPx);
  // Round corners, such as a cushion's, hide as much of the upright edges as their radius.
  const deviationCm = Math.hypot(strayCm * Math.sqrt(best.leverage * BEARINGS_PER_CORNER), best.roundingCm);
  return { heightCm: best.heightCm, deviationCm };
}
