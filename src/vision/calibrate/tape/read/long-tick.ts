import type { Harmonic, Harmonics } from './cells';

/** Where in each cell the whole unit's tick is: a row that shows it, and its place there as a share of the cell. */
interface LongTick {
  readonly row: number;
  readonly phase: number;
}

const PHASE_STEPS = 100;
const TURNS = Float64Array.from({ length: PHASE_STEPS }, (_, step) => (2 * Math.PI * step) / PHASE_STEPS);
const [COSINES, SINES] = [TURNS.map(Math.cos), TURNS.map(Math.sin)];
/** Harmonics below this order are turned down, since broad numerals have them and thin lines hardly do. */
const THIN_ORDER = 4;
/** A peak within this many steps of another is the same line. */
const LINE_STEPS = 4;

/** The row's steady, thin lines: how dark they make each step through a cell. */
function linesOf(row: readonly Harmonic[]): Float32Array {
  const darkness = new Float32Array(PHASE_STEPS);
  for (const { order, meanReal, meanImaginary, coherence } of row) {
    const weight = coherence ** 4 * Math.min(1, order / THIN_ORDER);
    for (let step = 0; step < PHASE_STEPS; step++) {
      const turn = (order * step) % PHASE_STEPS;
      darkness[step] += weight * (meanReal * COSINES[turn] - meanImaginary * SINES[turn]);
    }
  }
  return darkness;
}

/** The line that most outdoes the others of its row, as the longest tick does where the shorter ones have ended. */
export function longTickOf(harmonics: Harmonics): LongTick {
  const [best] = harmonics
    .map(linesOf)
    .map((darkness, row) => {
      const step = darkness.indexOf(Math.max(...darkness));
      const others = darkness.filter((_, other) => {
        const apart = Math.abs(other - step);
        return Math.min(apart, PHASE_STEPS - apart) > LINE_STEPS;
      });
      return { row, phase: step / PHASE_STEPS, lead: darkness[step] - Math.max(...others) };
    })
    .sort((a, b) => b.lead - a.lead);
  return best;
}
