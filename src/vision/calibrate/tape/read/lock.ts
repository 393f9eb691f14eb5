import type { Sample } from '../../../../geometry/least-squares';
import { median, sum } from '../../../../geometry/statistics';
import { fitRobustly } from '../detect/regression';
import { everyCell, type Harmonic, type Harmonics, harmonicsOf, type Lattice, placeOfCell, summarise } from './cells';
import type { Ink } from './ink';

/** A lattice that keeps step with the marks, and the marks as it sees them. */
export interface Lock {
  readonly lattice: Lattice;
  readonly harmonics: Harmonics;
  /** The cells that look like the others: not those under a toy, in glare or past the tape's end. */
  readonly kept: readonly number[];
}

/** How far a cell's marks are from where the lattice expects them, in cells, and the inverse of its variance. */
interface Slip {
  readonly cells: number;
  readonly weight: number;
}

/** A harmonic with less evidence than this may be noise, which would only hold the lattice where it is. */
export const LEAST_EVIDENCE = 6;
export const LEAST_CELLS = 4;
/** Thirty-seconds of an inch, and two neighbours to compare them with. */
const MOST_ORDERS = 34;
const MOST_PASSES = 6;
/** In cells: a fiftieth of a millimetre. */
const SETTLED_SLIP = 0.002;
/** A cell with less of the common pattern than this share is hidden, washed out or not on the tape. */
const LEAST_LIKENESS = 0.35;
/** A cell that strays from the common pattern by this many times the usual amount has something lying on it. */
const MOST_STRAYING = 3.5;
/** The spread of a lattice's cubic term and of its fan, as shares of half the strip's length. */
const CUBIC_DEVIATION = 0.004;
const FAN_DEVIATION = 0.03;

export const isClear = (harmonic: Harmonic): boolean => harmonic.evidence >= LEAST_EVIDENCE;

/** The most likely slip of one cell. Sharp ticks outweigh numerals, whose shapes differ from cell to cell. */
export function slipOf(harmonics: readonly Harmonic[], cell: number): Slip {
  let pull = 0;
  let weight = 0;
  for (const { order, real, imaginary, meanReal, meanImaginary, amplitude, variance } of harmonics) {
    const turn = 2 * Math.PI * order;
    pull += (2 * turn * (real[cell] * meanImaginary - imaginary[cell] * meanReal)) / variance;
    weight += (2 * (turn * amplitude) ** 2) / variance;
  }
  return { cells: weight > 0 ? pull / weight : 0, weight };
}

/** How much of the common pattern each cell has, with each harmonic counting for `weightOf` it. */
function likenessOf(clear: readonly Harmonic[], cells: number, weightOf: (harmonic: Harmonic) => number): Float32Array {
  const likeness = new Float32Array(cells);
  const pattern = sum(clear.map((own) => weightOf(own) * own.amplitude ** 2));
  for (const own of clear) {
    const weight = weightOf(own) / pattern;
    for (let cell = 0; cell < cells; cell++) {
      likeness[cell] += weight * (own.real[cell] * own.meanReal + own.imaginary[cell] * own.meanImaginary);
    }
  }
  return likeness;
}

/** How far each cell is from the common pattern, squared. */
function strayingOf(harmonics: readonly Harmonic[], cells: number): Float64Array {
  const straying = new Float64Array(cells);
  for (const { real, imaginary, meanReal, meanImaginary } of harmonics) {
    for (let cell = 0; cell < cells; cell++) {
      straying[cell] += (real[cell] - meanReal) ** 2 + (imaginary[cell] - meanImaginary) ** 2;
    }
  }
  return straying;
}

function likelyCells(harmonics: Harmonics, cells: number): number[] {
  const all = harmonics.flat();
  const clear = all.filter(isClear);
  // Blur takes the ticks from some cells, and a change of lettering takes the numerals from others.
  const byTicks = likenessOf(clear, cells, ({ variance }) => 1 / variance);
  const likeness = likenessOf(clear, cells, ({ order }) => 1 / order).map((own, cell) => Math.max(own, byTicks[cell]));
  const indices = Array.from({ length: cells }, (_, cell) => cell);
  const straying = strayingOf(all, cells);
  const mostStraying =
    MOST_STRAYING * median(indices.filter((cell) => likeness[cell] >= LEAST_LIKENESS).map((cell) => straying[cell]));
  return indices.filter((cell) => likeness[cell] >= LEAST_LIKENESS && straying[cell] <= mostStraying);
}

/** One step of Gauss and Newton's method, and the largest slip that it takes up. */
function follow(ink: Ink, { lattice, harmonics, kept }: Lock): [Lattice, number] {
  const samples = harmonics.flatMap((row, index) => {
    const clear = row.filter(isClear);
    if (clear.length === 0) return [];
    return kept.map((cell): Sample => {
      const place = placeOfCell(lattice, cell + 0.5);
      const { cells, weight } = slipOf(clear, cell);
      const basis = [1, place, place ** 2, place ** 3, place * (ink.across[index] - lattice.across)];
      return { basis, value: cells, weight };
    });
  });
  const cellLength = 2 / lattice.cells;
  const step = fitRobustly(samples, [0, 0, 0, (cellLength / CUBIC_DEVIATION) ** 2, (cellLength / FAN_DEVIATION) ** 2]);
  const curve = lattice.curve.map((coefficient, power) => coefficient + cellLength * step[power]);
  return [{ ...lattice, curve, fan: lattice.fan + cellLength * step[4] }, Math.max(...step.slice(1).map(Math.abs))];
}

/** Moves the lattice until it keeps step with the marks. Finer ticks join in as they come into step. */
export function lockOn(ink: Ink, start: Lattice): Lock | null {
  const pitchPx = Math.min(ink.lengthPx, ink.columns) / start.cells;
  const orders = Math.min(MOST_ORDERS, Math.ceil(pitchPx / 2) + 2);
  let lattice = start;
  let kept = everyCell(start);
  for (let pass = 1; ; pass++) {
    const rough = harmonicsOf(ink, lattice, orders, kept);
    kept = likelyCells(rough, lattice.cells);
    if (kept.length < LEAST_CELLS) return null;
    const harmonics = rough.map((row) => row.map((own) => summarise(own.order, own, kept)));
    const lock = { lattice, harmonics, kept };
    if (!harmonics.flat().some(isClear)) return null;
    const [next, slip] = follow(ink, lock);
    if (pass === MOST_PASSES || slip < SETTLED_SLIP) return lock;
    lattice = next;
  }
}
