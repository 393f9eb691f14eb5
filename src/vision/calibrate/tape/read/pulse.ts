import { maxBy } from '../../../../geometry/statistics';
import { everyCell, harmonicsOf, joinCells, type Lattice } from './cells';
import type { Ink } from './ink';
import { noiseFloorOf, type Spectrum, spectrumOf } from './spectrum';

interface Peak {
  /** Over the whole of the row that the spectrum is of. */
  readonly cycles: number;
  /** Its power over the noise. */
  readonly prominence: number;
}

/** How many units fit across a tape in a picture: from a narrow inch tape foreshortened, to a wide ruler end-on. */
export const UNITS_PER_WIDTH = { least: 0.25, most: 5.5 } as const;
export const LEAST_UNITS = 4.5;
/** A peak's power over the noise. Noise alone reaches about 10 somewhere among all the rows, bins and bends. */
const LEAST_PROMINENCE = 13;
/** Enough for a peak at a frequency that was predicted, and not searched for. */
const LEAST_PREDICTED_EVIDENCE = 4;
/** A fainter beat than this share of the brightness is the picture's compression. */
export const LEAST_AMPLITUDE = 0.006;
/** How many of a beat may make one unit: ticks, and the overtones of numerals. */
const BEATS_PER_UNIT = [1, 2, 3, 4, 5, 6, 7, 8, 10, 16, 20, 32];
/** Close together near zero, where a strip with good edges lies, and reaching a taper that is 20% wrong. */
const BENDS = Array.from({ length: 17 }, (_, index) => 0.002 * Math.sign(index - 8) * Math.abs(index - 8) ** 1.55);

function peakCycles({ power, cyclesPerBin }: Spectrum, bin: number): number {
  const [before, top, after] = [bin - 1, bin, bin + 1].map((at) => Math.sqrt(power[at]));
  const curve = 2 * top - before - after;
  return cyclesPerBin * (top >= Math.max(before, after) && curve > 0 ? bin + (after - before) / (2 * curve) : bin);
}

/** The peak that stands out most from the noise within a range of cycles, if any does. */
export function strongestPeak(
  spectrum: Spectrum,
  floor: Float32Array,
  leastCycles: number,
  mostCycles: number,
): Peak | null {
  const { power, cyclesPerBin } = spectrum;
  const last = Math.min(power.length - 2, mostCycles / cyclesPerBin);
  let best = 0;
  let prominence = LEAST_PROMINENCE;
  for (let bin = Math.ceil(leastCycles / cyclesPerBin); bin <= last; bin++) {
    if (power[bin] <= prominence * floor[bin] || power[bin] < LEAST_AMPLITUDE ** 2) continue;
    best = bin;
    prominence = power[bin] / floor[bin];
  }
  return best > 0 ? { cycles: peakCycles(spectrum, best), prominence } : null;
}

/** A lattice with a cell for each beat of the numerals, or of one of their overtones, over the whole strip at once. */
export function beatOfNumerals(ink: Ink): Lattice | null {
  const leastCycles = Math.max(LEAST_UNITS, UNITS_PER_WIDTH.least * ink.widths);
  const peaks = ink.rows.flatMap((row, index) => {
    const floor = noiseFloorOf(spectrumOf(row));
    return BENDS.flatMap((bend) => {
      const peak = strongestPeak(spectrumOf(row, bend), floor, leastCycles, UNITS_PER_WIDTH.most * ink.widths);
      return peak ? [{ ...peak, bend, across: ink.across[index] }] : [];
    });
  });
  const clearest = maxBy(peaks, ({ prominence }) => prominence);
  if (!clearest) return null;
  const { cycles, bend, across } = clearest;
  const cells = Math.floor(cycles);
  const share = cells / cycles;
  return { cells, curve: [-bend, share, bend * share ** 2, 0], fan: 0, across };
}

/** The boldest beat that may be a unit's and of which `beat` is a multiple: the numerals, or the longer ticks. */
export function boldestMultiple(ink: Ink, beat: Lattice): Lattice | null {
  const leastCells = Math.floor(Math.max(LEAST_UNITS, UNITS_PER_WIDTH.least * ink.widths));
  const multiples = BEATS_PER_UNIT.map((beats) => joinCells(beat, beats))
    .filter(({ cells }) => cells >= leastCells && cells <= UNITS_PER_WIDTH.most * ink.widths)
    .map((lattice) => {
      const heard = harmonicsOf(ink, lattice, 1, everyCell(lattice)).filter(
        ([own]) => own.evidence >= LEAST_PREDICTED_EVIDENCE,
      );
      return { lattice, amplitude: Math.max(0, ...heard.map(([own]) => own.amplitude)) };
    });
  const boldest = maxBy(multiples, ({ amplitude }) => amplitude);
  return boldest && boldest.amplitude >= LEAST_AMPLITUDE ? boldest.lattice : null;
}
