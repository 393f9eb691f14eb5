import FFT from 'fft.js';
import { darknessAt } from './ink';

/** How strongly a row repeats at each frequency. */
export interface Spectrum {
  /** The squared amplitude of the darkness. */
  readonly power: Float32Array;
  /** A bin's frequency is its index times this, in cycles over the whole strip. */
  readonly cyclesPerBin: number;
}

/** The noise under a peak is the median of at least this many bins. */
const LEAST_FLOOR_BINS = 24;
/** Rounding to bytes alone gives more power than this, so a flawless drawing has no infinite peaks. */
const LEAST_FLOOR = 1e-8;
/** The share of the row, at each end, that fades out so that its cut ends do not ring. */
const FADE_SHARE = 0.1;

const transforms = new Map<number, { fft: FFT; input: Float64Array; output: Float64Array }>();

function transformOf(size: number): { fft: FFT; input: Float64Array; output: Float64Array } {
  const transform = transforms.get(size) ?? {
    fft: new FFT(size),
    input: new Float64Array(size),
    output: new Float64Array(2 * size),
  };
  transforms.set(size, transform);
  return transform;
}

/** The spectrum of a row, read at t + `bend` × (t² − 1) to undo any perspective that is left in it. */
export function spectrumOf(row: Float32Array, bend = 0): Spectrum {
  // Padding puts a bin near the top of every peak.
  const size = 2 ** Math.ceil(Math.log2(1.5 * row.length));
  const { fft, input, output } = transformOf(size);
  for (let column = 0; column < row.length; column++) {
    const along = (2 * column + 1) / row.length - 1;
    const fade = Math.min(1, (1 - Math.abs(along)) / (2 * FADE_SHARE));
    input[column] = fade * (bend === 0 ? row[column] : darknessAt(row, along + bend * (along * along - 1)));
  }
  input.fill(0, row.length);
  fft.realTransform(output, input);
  const power = new Float32Array(size / 2);
  const gain = (2 / row.length) ** 2;
  for (let bin = 0; bin < power.length; bin++) power[bin] = gain * (output[2 * bin] ** 2 + output[2 * bin + 1] ** 2);
  return { power, cyclesPerBin: row.length / size };
}

/** Evenly overlapping windows of at most `mostColumns` that cover a row. */
export function windowsOver(columns: number, mostColumns: number): { length: number; starts: number[] } {
  const length = Math.min(columns, mostColumns);
  const count = Math.ceil(columns / length);
  const starts = Array.from({ length: count }, (_, index) =>
    Math.round((index * (columns - length)) / Math.max(1, count - 1)),
  );
  return { length, starts };
}

/** The power that each bin would have with no rhythm: medians of ever wider blocks, joined by straight lines. */
export function noiseFloorOf({ power }: Spectrum): Float32Array {
  const floor = new Float32Array(power.length);
  let [lastMiddle, lastLevel] = [0, Number.NaN];
  for (let first = 0; first < power.length; ) {
    const block = power.slice(first, first + Math.max(LEAST_FLOOR_BINS, first >> 2)).sort();
    const level = block[block.length >> 1] / Math.LN2 + LEAST_FLOOR;
    const middle = first + (block.length >> 1);
    const from = Number.isNaN(lastLevel) ? level : lastLevel;
    for (let bin = lastMiddle; bin < middle; bin++) {
      floor[bin] = from + ((level - from) * (bin - lastMiddle)) / (middle - lastMiddle);
    }
    [lastMiddle, lastLevel, first] = [middle, level, first + block.length];
  }
  return floor.fill(lastLevel, lastMiddle);
}
