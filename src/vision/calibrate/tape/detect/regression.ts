import { errorOf, leastSquares, type Sample } from '../../../../geometry/least-squares';
import { median } from '../../../../geometry/statistics';

const REWEIGHTINGS = 3;
/** Tukey's biweight drops a sample at 4.7 standard deviations, which is 7 median errors. */
const OUTLIER_MEDIANS = 7;
/** Keeps the equations solvable with no samples, and the limit above zero with no errors. */
const TINY = 1e-9;

/** The value at `x` of the polynomial with these coefficients, lowest power first. */
export function polynomialAt(coefficients: readonly number[], x: number): number {
  let value = 0;
  for (let power = coefficients.length - 1; power >= 0; power--) value = value * x + coefficients[power];
  return value;
}

/** Weighted least squares that ignores outliers. `ridge` is the weight that holds each coefficient to zero. */
export function fitRobustly(samples: readonly Sample[], ridge: readonly number[]): number[] {
  const held = ridge.map((own) => own + TINY);
  let coefficients = leastSquares(samples, held);
  for (let pass = 0; pass < REWEIGHTINGS; pass++) {
    const errors = samples.map((sample) => Math.abs(errorOf(sample, coefficients)) * Math.sqrt(sample.weight));
    const limit = OUTLIER_MEDIANS * median(errors) + TINY;
    coefficients = leastSquares(samples, held, (_, index) => Math.max(0, 1 - (errors[index] / limit) ** 2) ** 2);
  }
  return coefficients;
}
