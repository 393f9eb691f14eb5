import { Matrix, solve } from 'ml-matrix';
import { dotProduct } from './statistics';

/** One observation: `value` should be the sum of `basis` times the unknowns. */
export interface Sample {
  readonly basis: readonly number[];
  readonly value: number;
  readonly weight: number;
}

export const errorOf = ({ basis, value }: Sample, unknowns: readonly number[]): number =>
  value - dotProduct(basis, unknowns);

/**
 * Weighted linear least squares. `ridge` is the weight that holds each unknown to zero. A robust fit calls this
 * again and again with `trustIn`, the share of its weight that each sample keeps.
 */
export function leastSquares(
  samples: readonly Sample[],
  ridge: readonly number[],
  trustIn: (sample: Sample, index: number) => number = () => 1,
): number[] {
  const size = ridge.length;
  const normal = new Float64Array(size * size);
  const right = new Float64Array(size);
  for (let index = 0; index < samples.length; index++) {
    const { basis, value } = samples[index];
    const weight = samples[index].weight * trustIn(samples[index], index);
    for (let row = 0; row < size; row++) {
      const weighted = weight * basis[row];
      right[row] += weighted * value;
      for (let column = 0; column <= row; column++) normal[row * size + column] += weighted * basis[column];
    }
  }
  const symmetric = ridge.map((own, row) =>
    ridge.map((_, column) => normal[Math.max(row, column) * size + Math.min(row, column)] + (row === column ? own : 0)),
  );
  return solve(new Matrix(symmetric), Matrix.columnVector([...right])).getColumn(0);
}
