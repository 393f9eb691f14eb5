import { mean } from '../../../geometry/statistics';
import { type Ink, someRows } from './ink';
import { noiseFloorOf, type Spectrum, spectrumOf } from './spectrum';

/** A regular beat of marks along one row of a strip. */
export interface Pulse {
  /** Over the whole strip. */
  readonly cycles: number;
  /** The perspective that the strip's taper missed: see `spectrumOf`. */
  readonly bend: number;
  readonly across: number;
}

/** How many units fit across a tape in a picture: from a narrow inch tape foreshortened, to a wide ruler end-on. */
export const UNITS_PER_WIDTH = { least: 0.25, most: 5.5 } as const;
export const LEAST_UNITS = 4.5;
/** A peak's power over the noise. Noise alone reaches about 10 somewhere among all the rows, bins and bends. */
const LEAST_PROMINENCE = 13;
/** Enough for a peak at a frequency that was predicted, and not searched for. */
const LEAST_PREDICTED_PROMINENCE = 3;
/** A fainter beat than this share of the brightness is the picture's compression. */
const LEAST_AMPLITUDE = 0.006;
/** How many of a beat may make one unit: ticks, and the overtones of numerals. */
const BEATS_PER_UNIT = [1, 2, 3, 4, 5, 6, 7, 8, 10, 16, 20, 32];
/** Close together near zero, where a strip with good edges lies, and reaching a taper that is 20% wrong. */
const BENDS = Array.from({ length: 17 }, (_, index) => 0.002 * Math.sign(index - 8) * Math.abs(index - 8) ** 1.55);
/** In samples. Over a window this short, a strip's rough edges still keep its marks in step. */
const GLANCE_WINDOW = 170;
const PEAK_HALF_WIDTH_CYCLES = 2;

/**
 * How clearly a roughly placed strip beats at some unit's pace: about 1 for noise, and tens for a tape. Rows beyond its
 * edges count against it, since stripes and tiles go on beating there.
 */
export function rhythmAtAGlance(ink: Ink): number {
  const length = Math.min(ink.columns, GLANCE_WINDOW);
  const windows = Math.ceil(ink.columns / length);
  const starts = Array.from({ length: windows }, (_, index) =>
    Math.round((index * (ink.columns - length)) / Math.max(1, windows - 1)),
  );
  const pooled = (keep: (across: number) => boolean): Spectrum =>
    pool(
      someRows(ink, keep).rows.flatMap((row) => starts.map((start) => spectrumOf(row.subarray(start, start + length)))),
    );
  const { power: outside, cyclesPerBin } = pooled((across) => across < 0 || across > 1);
  const reach = Math.round(PEAK_HALF_WIDTH_CYCLES / cyclesPerBin);
  const leastCycles = Math.max(LEAST_UNITS, (UNITS_PER_WIDTH.least * ink.widths * length) / ink.columns);
  const prominenceIn = ({ power }: Spectrum): number => {
    let best = 0;
    for (let bin = Math.ceil(leastCycles / cyclesPerBin); bin < power.length - reach - 1; bin++) {
      const beyond = Math.max(0, outside[bin] - shoulderOf(outside, bin, reach));
      best = Math.max(best, power[bin] / (shoulderOf(power, bin, reach) + beyond + LEAST_AMPLITUDE ** 2));
    }
    return best;
  };
  return mean([0, 0.5].map((from) => prominenceIn(pooled((across) => across > from && across < from + 0.5))));
}

/** The higher of a peak's two shoulders, because the grain of a floor falls steeply with frequency. */
const shoulderOf = (power: Float32Array, bin: number, reach: number): number =>
  Math.max(power[bin - reach] + power[bin - reach - 1], power[bin + reach] + power[bin + reach + 1]) / 2;

function pool(spectra: readonly Spectrum[]): Spectrum {
  const power = new Float32Array(spectra[0].power.length);
  for (const own of spectra) for (let bin = 0; bin < power.length; bin++) power[bin] += own.power[bin] / spectra.length;
  return { power, cyclesPerBin: spectra[0].cyclesPerBin };
}

function peakCycles({ power, cyclesPerBin }: Spectrum, bin: number): number {
  const [before, top, after] = [bin - 1, bin, bin + 1].map((at) => Math.sqrt(power[at]));
  const curve = 2 * top - before - after;
  return cyclesPerBin * (top >= Math.max(before, after) && curve > 0 ? bin + (after - before) / (2 * curve) : bin);
}

/** The beat that stands out most from the noise, in any row, up to `mostCycles`. */
export function strongestPulse(ink: Ink, mostCycles: number): Pulse | null {
  const leastCycles = Math.max(LEAST_UNITS, UNITS_PER_WIDTH.least * ink.widths);
  let best: Pulse | null = null;
  let bestProminence = LEAST_PROMINENCE;
  for (const [index, row] of ink.rows.entries()) {
    const floor = noiseFloorOf(spectrumOf(row));
    for (const bend of BENDS) {
      const spectrum = spectrumOf(row, bend);
      const { power, cyclesPerBin } = spectrum;
      const last = Math.min(power.length - 2, mostCycles / cyclesPerBin);
      for (let bin = Math.ceil(leastCycles / cyclesPerBin); bin <= last; bin++) {
        if (power[bin] <= bestProminence * floor[bin] || power[bin] < LEAST_AMPLITUDE ** 2) continue;
        bestProminence = power[bin] / floor[bin];
        best = { cycles: peakCycles(spectrum, bin), bend, across: ink.across[index] };
      }
    }
  }
  return best;
}

/** The boldest beat that may be a unit's and of which `pulse` is a multiple: the numerals, or the longer ticks. */
export function unitPulseOf(ink: Ink, pulse: Pulse): Pulse | null {
  const spectra = ink.rows.map((row) => spectrumOf(row, pulse.bend));
  const floors = spectra.map(noiseFloorOf);
  const amplitudeAt = (cycles: number): number => {
    const bin = Math.round(cycles / spectra[0].cyclesPerBin);
    const powers = spectra.map(({ power }, row) =>
      power[bin] > LEAST_PREDICTED_PROMINENCE * floors[row][bin] ? power[bin] - floors[row][bin] : 0,
    );
    return Math.sqrt(Math.max(...powers));
  };
  const options = BEATS_PER_UNIT.map((beats) => pulse.cycles / beats)
    .filter((cycles) => cycles >= Math.max(LEAST_UNITS, UNITS_PER_WIDTH.least * ink.widths))
    .filter((cycles) => cycles <= UNITS_PER_WIDTH.most * ink.widths)
    .map((cycles) => ({ cycles, amplitude: amplitudeAt(cycles) }));
  const [boldest] = options.sort((a, b) => b.amplitude - a.amplitude);
  return boldest && boldest.amplitude >= LEAST_AMPLITUDE ? { ...pulse, cycles: boldest.cycles } : null;
}
