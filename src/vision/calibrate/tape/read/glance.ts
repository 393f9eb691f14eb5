import { clamp, maxBy, mean } from '../../../../geometry/statistics';
import type { Pyramid } from '../../../image/pyramid';
import type { TapeUnit } from '../../calibration';
import { middleWidthPx, type Strip } from '../detect/strip';
import { numeralLattices } from './chains';
import { type Lattice, latticeIn, resonanceOf, strengthOf } from './lattice';
import { BAND_ROWS, MARK_OUTPUT, STRIDE, type StripOutput, type TapeReader } from './reader';
import { UNIT_CM } from './tape';
import { type Unrolling, unroll } from './unroll';

export interface StripSearch {
  readonly pyramid: Pyramid;
  readonly reader: TapeReader;
}

/** A first look at a strip, which says whether to read it, and at what pitch. */
export interface Glance {
  readonly strip: Strip;
  /** How much of it looks like marks, and the chance that both edges are the tape's. */
  readonly confidence: number;
  readonly fits: number;
  readonly unrolling: Unrolling;
}

/** The pitch that the network knows best. */
const COLUMNS_PER_CM = 16;
/** Two metres, which is all that any picture resolves. */
export const MOST_COLUMNS = 3200;
/** A glance takes in about a dozen centimetres. */
const GLANCE_COLUMNS = 192;

/** The amplitude of a phase that the network is sure of. */
const SURE_AMPLITUDE = 0.8;
/** Fewer marks than this are too few to count, or to set a scale by. */
export const LEAST_MARKS = 4;

export const UNITS = ['cm', 'inch'] as const;

export const meanAtMarks = ({ marks, steps }: StripOutput, lattice: Lattice, output: number): number =>
  mean(lattice.marks.map(({ step }) => marks[clamp(Math.round(step), 0, steps - 1) * MARK_OUTPUT.count + output]));

/** The unit whose phase keeps time with a lattice, and by what share, from 0 to 1, it outdoes the other. */
export function unitByLooks(output: StripOutput, lattice: Lattice): { unit: TapeUnit; margin: number; lag: number } {
  const [cm, inch] = UNITS.map((unit) => ({ unit, ...resonanceOf(output, unit, lattice) }));
  const { unit, lag } = cm.amplitude >= inch.amplitude ? cm : inch;
  return { unit, lag, margin: Math.min(1, Math.abs(cm.amplitude - inch.amplitude) / SURE_AMPLITUDE) };
}

/** Looks at the strip round `middle`, drawn out to `stretch` times the length that it has in the picture. */
export function glanceAt(
  { pyramid, reader }: StripSearch,
  strip: Strip,
  middle: number,
  stretch: number,
): Glance | null {
  const wholeColumns = (stretch * BAND_ROWS * 2 * strip.halfLengthPx) / middleWidthPx(strip);
  const reach = Math.min(1, GLANCE_COLUMNS / wholeColumns);
  const centre = clamp(middle, reach - 1, 1 - reach);
  const output = reader(
    unroll(pyramid, strip, {
      from: centre - reach,
      to: centre + reach,
      columns: Math.ceil(reach * wholeColumns),
      shear: 0,
    }),
  );
  const covered = (own: Lattice): number => (strengthOf(own) * own.pitch) / output.steps;
  const counting = numeralLattices(output).filter(({ marks }) => marks.length >= LEAST_MARKS);
  const lattice =
    counting[0] ??
    maxBy(
      UNITS.flatMap((unit) => latticeIn(output, unit) ?? []),
      covered,
    );
  if (!lattice) return null;
  const zoom = (COLUMNS_PER_CM * UNIT_CM[unitByLooks(output, lattice).unit]) / (STRIDE * lattice.pitch);
  return {
    strip,
    // Numerals that count are worth more than any rhythm.
    confidence: covered(lattice) + Number(counting.length > 0),
    fits: 1 / (1 + Math.exp(-meanAtMarks(output, lattice, MARK_OUTPUT.fits))),
    unrolling: {
      from: -1,
      to: 1,
      columns: Math.min(MOST_COLUMNS, Math.ceil(wholeColumns * zoom)),
      shear: -meanAtMarks(output, lattice, MARK_OUTPUT.shear) * zoom,
    },
  };
}
