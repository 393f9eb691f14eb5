import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import type { Camera } from '../../geometry/camera';
import { sum } from '../../geometry/statistics';
import { CAMERA_PARAMETERS, type CameraEstimate, DIFFERENCE_STEP, nudgedCameras } from '../../geometry/uncertainty';
import { type TablePoint, tablePoint } from '../../geometry/units';
import { nudgeAbout } from './pivot-step';

/** One piece of evidence, a measurement or a prior. */
export interface Term {
  /** The names of the extra unknowns that it reads; `residuals` gets their values in this order. */
  readonly uses?: readonly string[];
  /** Marks the prior on the lens, which `overLenses` swaps for others. */
  readonly isLensPrior?: boolean;
  /** Errors in standard deviations, always equally many. NaN marks a camera that cannot be. */
  residuals(camera: Camera, values: readonly number[]): readonly number[];
  /** For speed: the residuals' slopes by the first few of `uses`. The other slopes are found by differences. */
  slopes?(camera: Camera, values: readonly number[]): readonly Float64Array[];
}

/** Unknowns besides the camera, by name. Choose units in which they are of order 0.01 to 100. */
export type Extras = Readonly<Record<string, number>>;

export interface FitProblem {
  /** Where the search starts. */
  readonly camera: Camera;
  readonly extras?: Extras;
  readonly terms: readonly Term[];
  /** A point amid the evidence, by default the origin. It changes only how soon the fit settles. */
  readonly pivot?: TablePoint;
}

export interface CameraFit extends CameraEstimate {
  readonly extras: Extras;
  readonly extraDeviations: Extras;
  /** The sum of squared residuals. */
  readonly cost: number;
  /** Of the information matrix over all the unknowns, for comparing models by their evidence. */
  readonly logDeterminant: number;
}

interface FitState {
  readonly pivot: TablePoint;
  readonly camera: Camera;
  readonly values: readonly number[];
}

interface PlacedTerm {
  readonly term: Term;
  /** Where each of its extras is among the state's values. */
  readonly places: readonly number[];
}

interface NormalEquations {
  readonly information: Matrix;
  readonly descent: number[];
}

const CAMERA_SIZE = CAMERA_PARAMETERS.length;
const MOST_STEPS = 60;
/** A gain in cost of this much is a move of a tenth of a standard deviation. */
const SETTLED_GAIN = 0.01;
/** Pose and focal length are so strongly correlated that more damping than this crawls along their valley. */
const FIRST_DAMPING = 1e-8;
const MOST_DAMPING = 1e6;
/** Keeps the equations solvable when no term reads an unknown, which then gets a huge variance. */
const LEAST_INFORMATION = 1e-9;

/** `dotProduct` again, as this innermost loop is fast only while it sees nothing but typed arrays. */
export function productOf(first: Float64Array, second: Float64Array): number {
  let total = 0;
  for (let index = 0; index < first.length; index++) total += first[index] * second[index];
  return total;
}

function slopesBetween(before: Float64Array, after: readonly number[]): Float64Array {
  const slopes = new Float64Array(after);
  for (let index = 0; index < slopes.length; index++) slopes[index] = (slopes[index] - before[index]) / DIFFERENCE_STEP;
  return slopes;
}

function costOf(terms: readonly PlacedTerm[], { camera, values }: FitState): number {
  let cost = 0;
  for (const { term, places } of terms) {
    const own = places.map((place) => values[place]);
    const residuals = new Float64Array(term.residuals(camera, own));
    cost += productOf(residuals, residuals);
  }
  return cost;
}

/** Each term is differentiated only by what it reads, so many separate markers stay cheap. */
function linearise(terms: readonly PlacedTerm[], { camera, values }: FitState): NormalEquations {
  const size = CAMERA_SIZE + values.length;
  const information = Matrix.eye(size, size, LEAST_INFORMATION);
  const descent = new Array<number>(size).fill(0);
  const cameras = nudgedCameras(camera);
  for (const { term, places } of terms) {
    const own = places.map((place) => values[place]);
    const residuals = new Float64Array(term.residuals(camera, own));
    const given = term.slopes?.(camera, own) ?? [];
    const slopes = [
      ...cameras.map((nudged) => slopesBetween(residuals, term.residuals(nudged, own))),
      ...own.map(
        (value, index) =>
          given[index] ?? slopesBetween(residuals, term.residuals(camera, own.with(index, value + DIFFERENCE_STEP))),
      ),
    ];
    const columns = [...CAMERA_PARAMETERS.keys(), ...places.map((place) => CAMERA_SIZE + place)];
    columns.forEach((row, first) => {
      descent[row] -= productOf(slopes[first], residuals);
      for (let second = 0; second <= first; second++) {
        const column = columns[second];
        const total = information.get(row, column) + productOf(slopes[first], slopes[second]);
        information.set(row, column, total).set(column, row, total);
      }
    });
  }
  return { information, descent };
}

function solveDamped(information: Matrix, damping: number, right: Matrix): Matrix | null {
  const damped = information.clone();
  for (let index = 0; index < damped.rows; index++) damped.set(index, index, damped.get(index, index) * (1 + damping));
  if (!Number.isFinite(damped.sum())) return null;
  const factors = new CholeskyDecomposition(damped);
  return factors.isPositiveDefinite() ? factors.solve(right) : null;
}

function stepFrom(state: FitState, { information, descent }: NormalEquations, damping: number): FitState | null {
  const step = solveDamped(information, damping, Matrix.columnVector(descent))?.getColumn(0);
  if (!step) return null;
  return {
    pivot: state.pivot,
    camera: nudgeAbout(state.pivot, state.camera, step),
    values: state.values.map((value, index) => value + step[CAMERA_SIZE + index]),
  };
}

function descend(terms: readonly PlacedTerm[], start: FitState): [FitState, NormalEquations] {
  let state = start;
  let cost = costOf(terms, state);
  let equations = linearise(terms, state);
  let damping = FIRST_DAMPING;
  for (let step = 0; step < MOST_STEPS && damping < MOST_DAMPING; step++) {
    const next = stepFrom(state, equations, damping);
    const gain = next ? cost - costOf(terms, next) : Number.NaN;
    if (Math.abs(gain) < SETTLED_GAIN) break;
    if (next && gain > 0) {
      [state, cost, damping] = [next, cost - gain, damping / 4];
      equations = linearise(terms, state);
    } else damping *= 20;
  }
  return [state, equations];
}

function placeTerm(term: Term, names: readonly string[]): PlacedTerm {
  const places = (term.uses ?? []).map((name) => names.indexOf(name));
  if (places.includes(-1)) throw new Error(`A term uses ${term.uses}, but the extras are ${names}`);
  return { term, places };
}

/**
 * Least squares by Levenberg and Marquardt. The covariance allows for the doubt in the extras.
 * Null if the starting camera is impossible.
 */
export function fitCamera({ camera, extras = {}, terms, pivot = tablePoint(0, 0, 0) }: FitProblem): CameraFit | null {
  const names = Object.keys(extras);
  const placed = terms.map((term) => placeTerm(term, names));
  const start = { pivot, camera, values: Object.values(extras) };
  if (!Number.isFinite(costOf(placed, start))) return null;
  const [state, { information }] = descend(placed, start);
  const inverse = solveDamped(information, Number.EPSILON * information.rows, Matrix.eye(information.rows));
  if (!inverse) return null;
  const byName = (valueAt: (index: number) => number): Extras =>
    Object.fromEntries(names.map((name, index) => [name, valueAt(index)]));
  return {
    camera: state.camera,
    covariance: CAMERA_PARAMETERS.map((_, row) =>
      CAMERA_PARAMETERS.map((_, column) => (inverse.get(row, column) + inverse.get(column, row)) / 2),
    ),
    extras: byName((index) => state.values[index]),
    extraDeviations: byName((index) => Math.sqrt(inverse.get(CAMERA_SIZE + index, CAMERA_SIZE + index))),
    cost: costOf(placed, state),
    logDeterminant: 2 * sum(new CholeskyDecomposition(information).lowerTriangularMatrix.diag().map(Math.log)),
  };
}
