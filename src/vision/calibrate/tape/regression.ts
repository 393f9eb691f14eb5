import { Matrix, solve } from 'ml-matrix';
import { median } from '../../../geometry/statistics';

export interface Sample {
  readonly basis: readonly number[];
  readonly value: number;
  readonly weight: number;
}

const REWEIGHTINGS = 3;
/** Tukey's biweight drops a sample at 4.7 standard deviations, which is 7 median errors. */
const OUTLIER_MEDIANS = 7;
const TINY = 1e-9;

export const combine = (coefficients: readonly number[], basis: readonly number[]): number =>
  coefficients.reduce((total, coefficient, index) => total + coefficient * basis[index], 0);

/** The value at `x` of the polynomial with these coefficients, lowest power first. */
export function polynomialAt(coefficients: readonly number[], x: number): number {
  let value = 0;
  for (let power = coefficients.length - 1; power >= 0; power--) value = value * x + coefficients[power];
  return value;
}

function leastSquares(samples: readonly Sample[], stiffness: readonly number[]): number[] {
  const normal = stiffness.map((own, row) => stiffness.map((_, column) => (row === column ? own + TINY : 0)));
  const right = stiffness.map(() => 0);
  for (const { basis, value, weight } of samples) {
    for (let row = 0; row < basis.length; row++) {
      right[row] += weight * basis[row] * value;
      for (let column = 0; column < basis.length; column++) normal[row][column] += weight * basis[row] * basis[column];
    }
  }
  return solve(new Matrix(normal), Matrix.columnVector(right)).getColumn(0);
}

/** Weighted least squares that ignores outliers. `stiffness` is the weight that holds each coefficient to zero. */
export function fitRobustly(samples: readonly Sample[], stiffness: readonly number[]): number[] {
  let coefficients = leastSquares(samples, stiffness);
  for (let pass = 0; pass < REWEIGHTINGS; pass++) {
    const errors = samples.map(
      ({ basis, value, weight }) => Math.abs(value - combine(coefficients, basis)) * weight ** 0.5,
    );
    const limit = OUTLIER_MEDIANS * median(errors) + TINY;
    const trusted = samples.map((sample, index) => ({
      ...sample,
      weight: sample.weight * Math.max(0, 1 - (errors[index] / limit) ** 2) ** 2,
    }));
    coefficients = leastSquares(trusted, stiffness);
  }
  return coefficients;
}
