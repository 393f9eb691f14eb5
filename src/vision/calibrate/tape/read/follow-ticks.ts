import type { Sample } from '../../../../geometry/least-squares';
import { fitRobustly } from '../detect/regression';
import type { Lattice } from './cells';
import type { Ink } from './ink';
import { strongestPeak } from './pulse';
import { noiseFloorOf, type Spectrum, spectrumOf, windowsOver } from './spectrum';

/** Where in a row the small ticks are clearest. */
interface TickSeed {
  readonly row: number;
  readonly column: number;
  readonly cyclesPerColumn: number;
}

/** The count of ticks from the seed, as a real number, at one column. */
interface Count {
  readonly column: number;
  readonly ticks: number;
}

/** In columns: short enough that perspective and sag keep the ticks in step, and long enough to hold dozens. */
const WINDOW = 384;
const LEAST_WINDOW_CYCLES = 8;
/** Ticks are counted in blocks of at least this many columns and ticks. */
const BLOCK = { columns: 48, ticks: 5 } as const;
/** A block whose beat is fainter than this share of the seed's, or further out of step, is coasted over. */
const LEAST_AMPLITUDE_SHARE = 0.25;
const MOST_ERROR_TICKS = 0.33;
/** After this many such blocks in a row, the count may have slipped by a whole tick. */
const MOST_BLIND_BLOCKS = 3;
/** How much of each block's error is put down to a change of pace. */
const PACE_GAIN = 0.6;
/** In blocks' worth of weight: keeps a count over part of the strip from curling beyond it. */
const CURVE_STIFFNESS = [0, 0, 1e-4, 1e-2];

/** Thin ticks have overtones as bold as their own beat, and over less noise. */
function fundamentalOf({ power, cyclesPerBin }: Spectrum, cycles: number): number {
  const powerAt = (own: number): number => power[Math.round(own / cyclesPerBin)];
  const slower = [3, 2].map((overtone) => cycles / overtone);
  return slower.find((own) => own >= LEAST_WINDOW_CYCLES && powerAt(own) > powerAt(cycles)) ?? cycles;
}

function findSeed({ rows, columns }: Ink): TickSeed | null {
  const { length, starts } = windowsOver(columns, WINDOW);
  let best: (TickSeed & { prominence: number }) | null = null;
  for (const start of starts) {
    for (const [row, darkness] of rows.entries()) {
      const spectrum = spectrumOf(darkness.subarray(start, start + length));
      const peak = strongestPeak(spectrum, noiseFloorOf(spectrum), LEAST_WINDOW_CYCLES, length);
      if (!peak || peak.prominence <= (best?.prominence ?? 0)) continue;
      best = {
        row,
        column: start + length / 2,
        cyclesPerColumn: fundamentalOf(spectrum, peak.cycles) / length,
        prominence: peak.prominence,
      };
    }
  }
  return best;
}

/** The beat in the block around `at`: its amplitude, and how many ticks it is ahead of that count. */
function listen(row: Float32Array, at: Count, pace: number, reach: number): { amplitude: number; error: number } {
  let real = 0;
  let imaginary = 0;
  const last = Math.min(row.length - 1, at.column + reach);
  for (let column = Math.max(0, Math.ceil(at.column - reach)); column <= last; column++) {
    const weighted = row[column] * (1 - Math.abs(column - at.column) / reach);
    const turn = 2 * Math.PI * (at.ticks + pace * (column - at.column));
    real += weighted * Math.cos(turn);
    imaginary -= weighted * Math.sin(turn);
  }
  return { amplitude: Math.hypot(real, imaginary), error: Math.atan2(imaginary, real) / (2 * Math.PI) };
}

/** A phase-locked loop, run from the seed towards each end. */
function countTicks(row: Float32Array, seed: TickSeed): Count[] {
  const block = Math.max(BLOCK.columns, BLOCK.ticks / seed.cyclesPerColumn);
  const first = listen(row, { column: seed.column, ticks: 0 }, seed.cyclesPerColumn, block);
  const counts = [{ column: seed.column, ticks: first.error }];
  for (const step of [-block, block]) {
    let [at] = counts;
    let pace = seed.cyclesPerColumn;
    for (let blind = 0; blind <= MOST_BLIND_BLOCKS && at.column + step > 0 && at.column + step < row.length; ) {
      at = { column: at.column + step, ticks: at.ticks + pace * step };
      const { amplitude, error } = listen(row, at, pace, block);
      blind++;
      if (amplitude < LEAST_AMPLITUDE_SHARE * first.amplitude || Math.abs(error) > MOST_ERROR_TICKS) continue;
      at = { column: at.column, ticks: at.ticks + error };
      pace += (PACE_GAIN * error) / (step * blind);
      counts.push(at);
      blind = 0;
    }
  }
  return counts;
}

/** A lattice with a cell for each of the clearest ticks in `lane`, counted one by one so that any warp is followed. */
export function followTicks(lane: Ink): Lattice | null {
  const seed = findSeed(lane);
  const counts = seed ? countTicks(lane.rows[seed.row], seed).sort((a, b) => a.column - b.column) : [];
  if (!seed || counts.length < CURVE_STIFFNESS.length) return null;
  const [first, last] = [counts[0], counts[counts.length - 1]];
  const pace = (last.ticks - first.ticks) / (last.column - first.column);
  const startTicks = first.ticks - pace * first.column;
  const cells = Math.floor(pace * lane.columns);
  const samples = counts.map(({ column, ticks }): Sample => {
    const place = (2 * (ticks - startTicks)) / cells - 1;
    return { basis: [1, place, place ** 2, place ** 3], value: (2 * column + 1) / lane.columns - 1, weight: 1 };
  });
  return { cells, curve: fitRobustly(samples, CURVE_STIFFNESS), fan: 0, across: lane.across[seed.row] };
}
