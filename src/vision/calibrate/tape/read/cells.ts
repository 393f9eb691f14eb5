import { polynomialAt } from '../detect/regression';
import { CellTransform, type Series } from './fourier';
import { darknessAt, type Ink } from './ink';

/** A strip cut into equal cells, one for each unit. A place on it runs from -1 to 1 over all of the cells. */
export interface Lattice {
  readonly cells: number;
  /** From a place to `along` on the strip: a cubic, for what the taper missed and for the lens's distortion. */
  readonly curve: readonly number[];
  /** How much wider the cells grow from one edge to the other, since one edge is nearer to the camera. */
  readonly fan: number;
  /** The place across the strip at which `curve` holds as it is. */
  readonly across: number;
}

/** One harmonic of one row: a complex amplitude for each cell, and what the cells have in common. */
export interface Harmonic extends Series {
  /** Cycles in a cell. */
  readonly order: number;
  readonly meanReal: number;
  readonly meanImaginary: number;
  readonly amplitude: number;
  /** Of the cells about their mean. */
  readonly variance: number;
  /** The share of the cells' power that is common to them all. */
  readonly coherence: number;
  /** Minus the logarithm of the chance that noise would be as coherent. */
  readonly evidence: number;
}

/** For each row, its harmonics from order 1 up. */
export type Harmonics = readonly (readonly Harmonic[])[];

/** Of darkness squared: what rounding to bytes leaves in even a flawless drawing. */
const LEAST_VARIANCE = 2e-6;

export const alongAt = ({ curve, fan, across }: Lattice, place: number, rowAcross: number): number =>
  polynomialAt(curve, place) + fan * place * (rowAcross - across);

export const placeOfCell = ({ cells }: Lattice, cell: number): number => (2 * cell) / cells - 1;

export const everyCell = ({ cells }: Lattice): number[] => Array.from({ length: cells }, (_, cell) => cell);

/** The same lattice with each `factor` cells joined into one. */
export function joinCells(lattice: Lattice, factor: number): Lattice {
  const cells = Math.floor(lattice.cells / factor);
  const share = (cells * factor) / lattice.cells;
  const curve = lattice.curve.map((coefficient, power) => coefficient * share ** power);
  return { ...lattice, cells, curve, fan: lattice.fan * share };
}

export function summarise(order: number, { real, imaginary }: Series, kept: readonly number[]): Harmonic {
  let realSum = 0;
  let imaginarySum = 0;
  let powerSum = 0;
  for (let index = 0; index < kept.length; index++) {
    const cell = kept[index];
    realSum += real[cell];
    imaginarySum += imaginary[cell];
    powerSum += real[cell] * real[cell] + imaginary[cell] * imaginary[cell];
  }
  const count = Math.max(1, kept.length);
  const meanReal = realSum / count;
  const meanImaginary = imaginarySum / count;
  const power = powerSum / count;
  const common = meanReal ** 2 + meanImaginary ** 2;
  const variance = Math.max(0, power - common) + LEAST_VARIANCE;
  const coherence = common / (common + variance);
  const evidence = -(kept.length - 1) * Math.log(1 - coherence);
  return {
    order,
    real,
    imaginary,
    meanReal,
    meanImaginary,
    amplitude: Math.sqrt(common),
    variance,
    coherence,
    evidence,
  };
}

/** Fills `samples` from a row at even places, as `alongAt` would, given the lattice's `curve` at each. */
function sampleRow(row: Float32Array, curve: Float64Array, fan: number, samples: Float32Array): void {
  const step = 2 / samples.length;
  for (let at = 0; at < samples.length; at++) samples[at] = darknessAt(row, curve[at] + fan * (at * step - 1));
}

/** The Fourier series of each cell of each row, up to `orders`, summarised over the `kept` cells. */
export function harmonicsOf(ink: Ink, lattice: Lattice, orders: number, kept: readonly number[]): Harmonics {
  const { cells } = lattice;
  const bins = 2 * Math.max(orders + 1, Math.ceil(ink.columns / cells / 2));
  const transform = new CellTransform(bins, orders);
  const samples = new Float32Array(cells * bins);
  const curve = new Float64Array(samples.length);
  for (let at = 0; at < curve.length; at++) curve[at] = polynomialAt(lattice.curve, (2 * at) / curve.length - 1);
  return ink.rows.map((row, index) => {
    sampleRow(row, curve, lattice.fan * (ink.across[index] - lattice.across), samples);
    return transform.seriesOf(samples).map((series, lower) => summarise(lower + 1, series, kept));
  });
}
