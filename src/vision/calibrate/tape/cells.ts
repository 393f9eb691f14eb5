import { darknessAt, type Ink } from './ink';
import { polynomialAt } from './regression';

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
export interface Harmonic {
  /** Cycles in a cell. */
  readonly order: number;
  readonly real: Float32Array;
  readonly imaginary: Float32Array;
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

export function summarise(
  order: number,
  real: Float32Array,
  imaginary: Float32Array,
  kept: readonly number[],
): Harmonic {
  let meanReal = 0;
  let meanImaginary = 0;
  let power = 0;
  for (const cell of kept) {
    meanReal += real[cell] / kept.length;
    meanImaginary += imaginary[cell] / kept.length;
    power += (real[cell] ** 2 + imaginary[cell] ** 2) / kept.length;
  }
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

/** The Fourier series of each cell of each row, up to `orders`, summarised over the `kept` cells. */
export function harmonicsOf(ink: Ink, lattice: Lattice, orders: number, kept: readonly number[]): Harmonics {
  const { cells } = lattice;
  const bins = Math.max(2 * orders + 2, Math.ceil(ink.columns / cells));
  const cosines = Float32Array.from({ length: bins }, (_, bin) => (2 / bins) * Math.cos((2 * Math.PI * bin) / bins));
  const sines = Float32Array.from({ length: bins }, (_, bin) => (2 / bins) * Math.sin((2 * Math.PI * bin) / bins));
  const samples = new Float32Array(cells * bins);
  return ink.rows.map((row, index) => {
    for (let at = 0; at < samples.length; at++) {
      samples[at] = darknessAt(row, alongAt(lattice, (2 * at) / samples.length - 1, ink.across[index]));
    }
    return Array.from({ length: orders }, (_, lower) => {
      const order = lower + 1;
      const real = new Float32Array(cells);
      const imaginary = new Float32Array(cells);
      for (let cell = 0; cell < cells; cell++) {
        let even = 0;
        let odd = 0;
        for (let at = cell * bins, turn = 0; at < (cell + 1) * bins; at++) {
          even += samples[at] * cosines[turn];
          odd -= samples[at] * sines[turn];
          turn += turn + order >= bins ? order - bins : order;
        }
        real[cell] = even;
        imaginary[cell] = odd;
      }
      return summarise(order, real, imaginary, kept);
    });
  });
}
