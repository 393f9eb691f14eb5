import { mean } from '../../../../geometry/statistics';
import type { Pyramid } from '../../../image/pyramid';
import { type Ink, rowsAcross, someRows, unroll } from '../read/ink';
import { LEAST_AMPLITUDE, LEAST_UNITS, UNITS_PER_WIDTH } from '../read/pulse';
import { type Spectrum, spectrumOf, windowsOver } from '../read/spectrum';
import { edgeContrastsOf, looksOf } from './looks';
import { middleWidthPx, type Strip } from './strip';

const GLANCE_ROWS = [-0.3, ...rowsAcross(6), 1.3];
const GLANCE_SAMPLES_PER_WIDTH = 12;
/** See `rhythmAtAGlance`. */
const LEAST_GLANCE = 2;
/** See `Looks`. A tape with bands of print down its middle is mottled by up to a quarter. */
const MOST_MOTTLING = 0.35;
const LEAST_INKINESS = 0.05;
/** Beyond these a strip is no more like a tape: only tiles beat more clearly. */
const AMPLE = { rhythm: 15, contrast: 0.5, widths: 15 } as const;
/** What the picture's side counts as. */
const SIDE_CONTRAST = 0.1;
/** In samples. Over a window this short, a strip's rough edges still keep its marks in step. */
const GLANCE_WINDOW = 170;
const PEAK_HALF_WIDTH_CYCLES = 2;

/**
 * How clearly a roughly placed strip beats at some unit's pace: about 1 for noise, and tens for a tape. Rows beyond its
 * edges count against it, since stripes and tiles go on beating there.
 */
function rhythmAtAGlance(ink: Ink): number {
  const { length, starts } = windowsOver(ink.columns, GLANCE_WINDOW);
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

/** How likely the strip is to be a tape, between its true edges. 0 if it cannot be. */
export function glanceAt(pyramid: Pyramid, strip: Strip): number {
  const { mottling, inkiness } = looksOf(pyramid.picture, strip);
  if (!(mottling <= MOST_MOTTLING && inkiness >= LEAST_INKINESS)) return 0;
  const spacingPx = Math.max(1, middleWidthPx(strip) / GLANCE_SAMPLES_PER_WIDTH);
  const ink = unroll(pyramid, strip, GLANCE_ROWS, spacingPx);
  const rhythm = Math.min(AMPLE.rhythm, rhythmAtAGlance(ink));
  if (rhythm < LEAST_GLANCE) return 0;
  const edgeContrasts = edgeContrastsOf(pyramid.picture, strip);
  const contrast = Math.min(AMPLE.contrast, ...edgeContrasts.map((own) => (Number.isNaN(own) ? SIDE_CONTRAST : own)));
  const size = Math.sqrt(strip.halfLengthPx * Math.min(AMPLE.widths, ink.widths));
  return Math.log(rhythm / LEAST_GLANCE) * contrast * size * (1 - mottling / MOST_MOTTLING);
}
