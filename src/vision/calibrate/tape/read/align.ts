// Places each mark to a hundredth of a unit, by sliding its cell over the mean of all cells (Lucas and Kanade).
// Samples count by how little they vary from cell to cell, so ticks lead and numerals follow.
import { clamp, endsOf, mean } from '../../../../geometry/statistics';
import { fitRobustly, polynomialAt } from '../detect/regression';
import { ROWS } from './reader';

/** Samples to a unit in each pass. The first are too coarse for small ticks, which would catch a mark a tick away. */
const PASSES = [10, 10, 20, 40];
/** In the unrolled strip's own variance: what is left in a sample however alike the cells are. */
const LEAST_VARIANCE = 0.02;
/** In samples. */
const MOST_SHIFT = 1;
/** Each power of the curve along the strip needs this many marks. */
const MARKS_PER_POWER = 5;
const MOST_POWER = 4;

export interface AlignedMark {
  readonly cell: number;
  /** In the strip's columns. */
  readonly column: number;
  /** In units, from the smooth curve through all the marks. */
  readonly error: number;
}

/** The column at each cell, as a smooth curve through the marks. */
function curveThrough(cells: readonly number[], columns: readonly number[]): (cell: number) => number {
  const [first, last] = endsOf(cells);
  const powers = [...Array(1 + clamp(Math.floor(cells.length / MARKS_PER_POWER) + 1, 1, MOST_POWER)).keys()];
  const placeOf = (cell: number): number => (2 * cell - first - last) / (last - first);
  const samples = cells.map((cell, at) => ({
    basis: powers.map((power) => placeOf(cell) ** power),
    value: columns[at],
    weight: 1,
  }));
  const coefficients = fitRobustly(
    samples,
    powers.map(() => 0),
  );
  return (cell) => polynomialAt(coefficients, placeOf(cell));
}

/** Running sums along each row, from which a mean over any stretch is two look-ups. */
function integralsOf(pixels: Float32Array): Float64Array[] {
  const columns = pixels.length / ROWS;
  return Array.from({ length: ROWS }, (_, row) => {
    const totals = new Float64Array(columns + 1);
    for (let column = 0; column < columns; column++)
      totals[column + 1] = totals[column] + pixels[row * columns + column];
    return totals;
  });
}

/** One cell, `count` samples to a row, less each row's mean. */
function cellAt(integrals: readonly Float64Array[], from: number, to: number, count: number): Float32Array {
  const samples = new Float32Array(ROWS * count);
  for (const [row, totals] of integrals.entries()) {
    const totalAt = (share: number): number => {
      const place = clamp(from + share * (to - from) + 0.5, 0, totals.length - 1.001);
      const whole = Math.floor(place);
      return totals[whole] + (place - whole) * (totals[whole + 1] - totals[whole]);
    };
    const level = (totalAt(1) - totalAt(0)) / (to - from);
    for (let at = 0; at < count; at++)
      samples[row * count + at] = (count * (totalAt((at + 1) / count) - totalAt(at / count))) / (to - from) - level;
  }
  return samples;
}

/** How many samples further on each cell's pattern lies than the mean one's. */
function shiftsOf(cells: readonly Float32Array[], count: number): number[] {
  const template = cells[0].map((_, at) => mean(cells.map((cell) => cell[at])));
  const weights = template.map(
    (level, at) => 1 / (LEAST_VARIANCE + mean(cells.map((cell) => (cell[at] - level) ** 2))),
  );
  const around = (at: number, by: number): number => template[at - (at % count) + ((at + by + count) % count)];
  const slopes = template.map((_, at) => (around(at, 1) - around(at, -1)) / 2);
  const information = slopes.reduce((total, slope, at) => total + weights[at] * slope ** 2, Number.EPSILON);
  return cells.map((cell) =>
    clamp(
      cell.reduce((total, level, at) => total + weights[at] * slopes[at] * (template[at] - level), 0) / information,
      -MOST_SHIFT,
      MOST_SHIFT,
    ),
  );
}

/** `rough` holds each cell's column in `pixels`, an unrolled strip. */
export function alignMarks(pixels: Float32Array, cells: readonly number[], rough: readonly number[]): AlignedMark[] {
  const integrals = integralsOf(pixels);
  const columns = PASSES.reduce((before, count) => {
    const curve = curveThrough(cells, before);
    const spans = cells.map((cell) => [curve(cell - 0.5), curve(cell + 0.5)]);
    const shifts = shiftsOf(
      spans.map(([from, to]) => cellAt(integrals, from, to, count)),
      count,
    );
    return spans.map(([from, to], at) => (from + to) / 2 + (shifts[at] * (to - from)) / count);
  }, rough);
  const curve = curveThrough(cells, columns);
  return cells.map((cell, at) => ({
    cell,
    column: columns[at],
    error: (columns[at] - curve(cell)) / (curve(cell + 0.5) - curve(cell - 0.5)),
  }));
}
