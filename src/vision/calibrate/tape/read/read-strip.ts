import { errorOf } from '../../../../geometry/least-squares';
import { clamp, maxBy, mean, sum } from '../../../../geometry/statistics';
import type { Pyramid } from '../../../image/pyramid';
import type { TapeUnit } from '../../calibration';
import { sharpenEdges } from '../detect/edges';
import { fitRobustly } from '../detect/regression';
import { middleWidthPx, pointOn, type Strip } from '../detect/strip';
import { type Lattice, latticeIn, phaseAt, strengthOf } from './lattice';
import { countOf } from './numerals';
import { BAND_ROWS, MARK_OUTPUT, STRIDE, type StripOutput, type TapeReader } from './reader';
import { unitByTicks } from './small-ticks';
import { type Tape, type TapeScale, UNIT_CM } from './tape';
import { alongAt, type Unrolling, unroll } from './unroll';

const UNITS = ['cm', 'inch'] as const;
/** The pitch that the network knows best. */
const COLUMNS_PER_CM = 16;
/** Two metres, which is all that any picture resolves. */
const MOST_COLUMNS = 3200;
/** A glance takes in about a dozen centimetres. */
const GLANCE_COLUMNS = 192;
/** Fewer marks than this are too few to count, or to set a scale by. */
const LEAST_MARKS = 4;
/** Log-odds of about 20,000 to 1: a picture's strips try a few hundred counts between them. */
const LEAST_EVIDENCE = 10;
/** Too blurred to count, a tape is still known by marks that the network is this sure of, this many times over. */
const SURE_MARKS = { confidence: 0.85, count: 15, evidence: 0 } as const;
/** Of their ratio: a dual tape's two scales agree to a fraction of this. */
const PITCH_TOLERANCE = 0.03;
/** The most that the network's word on the unit counts for, as log-odds. It errs about once in twenty. */
const NETWORK_LOG_ODDS = 3;
/** The best of a strip's many tried counts reaches this by chance. */
const CHANCE_EVIDENCE = 5;

export interface StripSearch {
  readonly pyramid: Pyramid;
  readonly reader: TapeReader;
}

/** A first look at a strip, which says whether to read it, and at what pitch. */
export interface Glance {
  readonly strip: Strip;
  /** From 0 to 1. */
  readonly confidence: number;
  readonly fits: number;
  readonly columnsPerCm: number;
  readonly unrolling: Unrolling;
}

const cmPitchOf = ({ unit, pitch }: Lattice): number => (STRIDE * pitch) / UNIT_CM[unit];

const meanAtMarks = ({ marks, steps }: StripOutput, lattice: Lattice, output: number): number =>
  mean(lattice.marks.map(({ step }) => marks[clamp(Math.round(step), 0, steps - 1) * MARK_OUTPUT.count + output]));

const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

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
  const unrolling = { from: centre - reach, to: centre + reach, columns: Math.ceil(reach * wholeColumns), shear: 0 };
  const output = reader(unroll(pyramid, strip, unrolling));
  const covered = (own: Lattice): number => (strengthOf(own) * own.pitch) / output.steps;
  const lattice = maxBy(
    UNITS.flatMap((unit) => latticeIn(output, unit) ?? []),
    covered,
  );
  if (!lattice) return null;
  const columnsPerCm = cmPitchOf(lattice);
  return {
    strip,
    confidence: covered(lattice),
    fits: sigmoid(meanAtMarks(output, lattice, MARK_OUTPUT.fits)),
    columnsPerCm,
    unrolling: {
      from: -1,
      to: 1,
      columns: Math.min(MOST_COLUMNS, Math.ceil((wholeColumns * COLUMNS_PER_CM) / columnsPerCm)),
      shear: (-meanAtMarks(output, lattice, MARK_OUTPUT.shear) * COLUMNS_PER_CM) / columnsPerCm,
    },
  };
}

interface Counted extends Lattice {
  readonly evidence: number;
  readonly output: StripOutput;
  readonly isTurned: boolean;
}

/** Numerals are not read upside down, so a strip may have to be turned half round. */
function countedIn({ reader }: StripSearch, pixels: Float32Array, isTurned: boolean): Counted[] {
  const output = reader(isTurned ? pixels.toReversed() : pixels);
  return UNITS.flatMap((unit) => {
    const lattice = latticeIn(output, unit);
    const counted = lattice && { ...lattice, ...countOf(output, lattice), output, isTurned };
    return counted && counted.marks.length >= LEAST_MARKS ? [counted] : [];
  });
}

const isProven = (scale: Counted): boolean =>
  scale.evidence >= LEAST_EVIDENCE ||
  (scale.evidence >= SURE_MARKS.evidence &&
    scale.marks.filter(({ confidence }) => confidence >= SURE_MARKS.confidence).length >= SURE_MARKS.count);

function rivalShareOf(scale: Counted): number {
  const { output, unit, marks } = scale;
  const agreement = marks.map(({ step }) => {
    const at = clamp(Math.round(step), 0, output.steps - 1);
    const [own, rival] = [unit, unit === 'cm' ? 'inch' : 'cm'].map((each) => phaseAt(output, each as TapeUnit, at));
    return rival.confidence * Math.cos(2 * Math.PI * (rival.reading - own.reading));
  });
  return sum(agreement) / strengthOf(scale);
}

const alongOf = (unrolling: Unrolling, { isTurned }: Counted, step: number): number =>
  alongAt(unrolling, isTurned ? unrolling.columns - 1 - STRIDE * step : STRIDE * step);

/** A mark this many units off an even row has been drawn aside by a toy, a shadow or the strip's end. */
const MOST_STRAY = 0.12;

function scaleOf(strip: Strip, unrolling: Unrolling, counted: Counted): TapeScale {
  const { unit, marks, pitch, isTurned } = counted;
  const samples = marks.map(({ cell, step, confidence }) => ({
    basis: [1, cell / marks.length, (cell / marks.length) ** 2],
    value: step / pitch,
    weight: confidence ** 2,
  }));
  const evenRow = fitRobustly(samples, [0, 0, 0]);
  const errors = samples.map((sample) => errorOf(sample, evenRow));
  const own = marks
    .filter((_, at) => Math.abs(errors[at]) < MOST_STRAY)
    .map(({ cell, step }) => ({
      cell: isTurned ? -cell : cell,
      pixel: pointOn(strip, alongOf(unrolling, counted, step), 0.5),
    }));
  return {
    unit,
    marks: isTurned ? own.toReversed() : own,
    deviation: Math.sqrt(mean(errors.map((error) => error ** 2))),
  };
}

const cellsOf = (unrolling: Unrolling, counted: Counted): [number, number][] =>
  counted.marks.map(({ step }) => [
    alongOf(unrolling, counted, step),
    alongOf(unrolling, counted, step + counted.pitch),
  ]);

/** The tape that a glance promised, if its numerals bear that out. */
export function readStrip(search: StripSearch, { strip: rough, unrolling }: Glance): Tape | null {
  const strip = sharpenEdges(search.pyramid.picture, rough);
  const pixels = unroll(search.pyramid, strip, unrolling);
  const upright = countedIn(search, pixels, false);
  const isSettled = upright.some(({ evidence }) => evidence >= 2 * LEAST_EVIDENCE);
  const readings = isSettled ? upright : [...upright, ...countedIn(search, pixels, true)];
  const lead = maxBy(readings.filter(isProven), ({ evidence }) => evidence);
  (globalThis as any).DBG?.(readings, strip);
  if (!lead) return null;
  const beside = readings.filter(
    (other) =>
      other.unit !== lead.unit &&
      other.evidence > CHANCE_EVIDENCE &&
      other.isTurned === lead.isTurned &&
      Math.abs(cmPitchOf(other) / cmPitchOf(lead) - 1) < PITCH_TOLERANCE,
  );
  const ticked = beside.length === 0 ? unitByTicks(search.pyramid, strip, cellsOf(unrolling, lead)) : null;
  (globalThis as any).LOG?.(
    ` t:${ticked} r${rivalShareOf(lead).toFixed(2)} f${meanAtMarks(lead.output, lead, MARK_OUTPUT.fits).toFixed(1)}`,
  );
  const scales = [{ ...lead, unit: ticked ?? lead.unit }, ...beside].map((scale) => scaleOf(strip, unrolling, scale));
  if (scales[0].marks.length < LEAST_MARKS) return null;
  return {
    strip,
    scales: scales.filter(({ marks }) => marks.length >= LEAST_MARKS),
    hasBothEdges: meanAtMarks(lead.output, lead, MARK_OUTPUT.fits) > 0,
    unitLogOdds:
      beside.length > 0 || ticked
        ? Number.POSITIVE_INFINITY
        : NETWORK_LOG_ODDS * clamp(1 - 2 * rivalShareOf(lead), 0, 1),
    evidence: lead.evidence,
  };
}
