import { mean } from '../../../../geometry/statistics';
import { CM_PER_INCH } from '../../../../geometry/units';
import { sharpenEdges } from '../detect/edges';
import { lengthened, middleWidthPx, pointOn, type Strip } from '../detect/strip';
import { soundReading } from '../fit/sound';
import { alignMarks } from './align';
import { numeralLattices } from './chains';
import { type Glance, LEAST_MARKS, MOST_COLUMNS, meanAtMarks, type StripSearch, UNITS, unitByLooks } from './glance';
import { type Lattice, latticeIn } from './lattice';
import { countOf } from './numerals';
import { BAND_ROWS, MARK_OUTPUT, STRIDE, type StripOutput } from './reader';
import { unitByTicks } from './small-ticks';
import { type Crossing, spanPxOf, type Tape, type TapeScale } from './tape';
import { alongAt, tickEnds, type Unrolling, unroll } from './unroll';

/** Log-odds of about 160,000 to 1: a picture's strips try thousands of counts between them. */
const LEAST_EVIDENCE = 12;
/** The best of a strip's many tried counts reaches this by chance. */
const CHANCE_EVIDENCE = 6;
/** A chain's marks were picked because they count, so each is worth this much less. */
const CHOSEN_MARK_COST = 0.5;
/** What small ticks add, and what the network adds by being this sure of so many marks, as on a tape that is too blurred to count. */
const [TICKS_EVIDENCE, SURE_MARKS] = [4, { confidence: 0.85, count: 15, evidence: 5 }] as const;
/** A second scale must stand well above chance, as any of a strip's stray counts may have its pitch. */
const BESIDE_EVIDENCE = 8;
/** The network's log-odds that both edges are the tape's. Strips that take in some floor reach 2. */
const BOTH_EDGES_LOG_ODDS = 2.5;
/** Of their ratio: a dual tape's two scales agree to a fraction of this. */
const PITCH_TOLERANCE = 0.04;
/** The most that the network's word on the unit counts for, as log-odds. It errs about once in twenty. */
const NETWORK_LOG_ODDS = 3;
/** Marks are aligned on this many columns to each of the network's. */
const FINE = 2;
/** A mark this many units off an even row has been drawn aside by a toy, a shadow or the strip's end. */
const MOST_STRAY = 0.08;

/** The ticks' lean is taken at this many places, and at each is good to this many columns a row. */
const [CROSSINGS, SHEAR_DEVIATION] = [3, 0.06];
/** Blur hides the lean: on a tape this many pixels wide it is good only to a column a row. */
const SHEAR_BLIND_PX = 8;

interface Counted extends Lattice {
  readonly evidence: number;
  readonly output: StripOutput;
  readonly isTurned: boolean;
}

/** Numerals are not read upside down, so a strip may have to be turned half round. */
function countedIn({ reader }: StripSearch, pixels: Float32Array, isTurned: boolean): Counted[] {
  const output = reader(isTurned ? pixels.toReversed() : pixels);
  const counted = (lattice: Lattice, costPerMark: number): Counted => {
    const { evidence, marks } = countOf(output, lattice);
    return { ...lattice, marks, evidence: evidence - costPerMark * lattice.marks.length, output, isTurned };
  };
  return [
    ...UNITS.flatMap((unit) => latticeIn(output, unit) ?? []).map((lattice) => counted(lattice, 0)),
    ...numeralLattices(output).map((lattice) => counted(lattice, CHOSEN_MARK_COST)),
  ].filter(({ marks, evidence }) => marks.length >= LEAST_MARKS && evidence > CHANCE_EVIDENCE);
}

interface Row {
  readonly scale: TapeScale;
  /** Where along the strip each whole unit starts and ends. */
  readonly cells: readonly [number, number][];
}

function alignedRow(fine: Float32Array, strip: Strip, unrolling: Unrolling, counted: Counted): Row {
  const { output, pitch, isTurned } = counted;
  const { unit, lag } = unitByLooks(output, counted);
  const way = isTurned ? -1 : 1;
  const marks = isTurned ? counted.marks.toReversed() : counted.marks;
  const columns = marks.map(
    ({ step }) => FINE * (Number(isTurned) * (unrolling.columns - 1) + way * STRIDE * (step + lag * pitch)),
  );
  const aligned = alignMarks(
    fine,
    marks.map(({ cell }) => way * cell),
    columns,
  );
  const kept = aligned.filter(({ error }) => Math.abs(error) < MOST_STRAY);
  const alongOf = (column: number): number => alongAt(unrolling, column / FINE);
  return {
    scale: {
      unit,
      marks: kept.map(({ cell, column }) => ({ cell, pixel: pointOn(strip, alongOf(column), 0.5) })),
      reach: [alongOf(aligned[0].column), alongOf(aligned[aligned.length - 1].column)],
      deviation: Math.sqrt(mean(aligned.map(({ error }) => error ** 2))),
    },
    cells: kept
      .slice(1)
      .flatMap((next, at): [number, number][] =>
        next.cell === kept[at].cell + 1 ? [[alongOf(kept[at].column), alongOf(next.column)]] : [],
      ),
  };
}

function crossingsOf(strip: Strip, unrolling: Unrolling, counted: Counted): Crossing[] {
  const { marks, output, pitch, isTurned } = counted;
  const size = Math.ceil(marks.length / CROSSINGS);
  return [...Array(Math.ceil(marks.length / size)).keys()].map((group) => {
    const own = marks.slice(group * size, (group + 1) * size);
    const seen = STRIDE * mean(own.map(({ step }) => step));
    const column = isTurned ? unrolling.columns - 1 - seen : seen;
    const shear = unrolling.shear - meanAtMarks(output, { marks: own, pitch }, MARK_OUTPUT.shear);
    return {
      ends: tickEnds(strip, { ...unrolling, shear }, column),
      deviation: (Math.hypot(SHEAR_DEVIATION, SHEAR_BLIND_PX / middleWidthPx(strip)) * BAND_ROWS) / (STRIDE * pitch),
    };
  });
}

function readOnce(search: StripSearch, rough: Strip, unrolling: Unrolling): Tape | null {
  const strip = sharpenEdges(search.pyramid.picture, rough);
  const pixels = unroll(search.pyramid, strip, unrolling);
  const upright = countedIn(search, pixels, false);
  const isSettled = upright.some(({ evidence }) => evidence >= 2 * LEAST_EVIDENCE);
  const readings = [...upright, ...(isSettled ? [] : countedIn(search, pixels, true))].sort(
    (a, b) => b.evidence - a.evidence,
  );
  const [lead] = readings;
  if (!lead) return null;
  const beside = readings.find(
    ({ pitch, evidence }) =>
      evidence >= BESIDE_EVIDENCE &&
      Math.abs(Math.abs(Math.log(pitch / lead.pitch)) - Math.log(CM_PER_INCH)) < PITCH_TOLERANCE,
  );
  const fine = unroll(search.pyramid, strip, {
    ...unrolling,
    columns: FINE * unrolling.columns,
    shear: FINE * unrolling.shear,
  });
  const first = alignedRow(fine, strip, unrolling, lead);
  const settled = beside
    ? lead.pitch < beside.pitch
      ? 'cm'
      : 'inch'
    : unitByTicks(search.pyramid, strip, first.cells);
  const isSure = lead.marks.filter(({ confidence }) => confidence >= SURE_MARKS.confidence).length >= SURE_MARKS.count;
  const evidence = lead.evidence + (settled ? TICKS_EVIDENCE : 0) + (isSure ? SURE_MARKS.evidence : 0);
  if (evidence < LEAST_EVIDENCE || first.scale.marks.length < LEAST_MARKS) return null;
  const unit = settled ?? first.scale.unit;
  return {
    strip,
    scale: { ...first.scale, unit },
    crossings: crossingsOf(strip, unrolling, lead),
    isDual: beside !== undefined,
    hasBothEdges: meanAtMarks(lead.output, lead, MARK_OUTPUT.fits) > BOTH_EDGES_LOG_ODDS,
    unitLogOdds: settled ? Number.POSITIVE_INFINITY : NETWORK_LOG_ODDS * unitByLooks(lead.output, lead).margin,
    evidence,
  };
}

/** A strip that grows by less than this ratio has nothing more to show. */
const LEAST_GROWTH = 1.3;

const slenderness = (strip: Strip): number => strip.halfLengthPx / middleWidthPx(strip);

/** The tape that a glance promised, if its numerals bear that out. Glare or a toy may have cut its edges short, so it is followed on. */
export function readStrip(search: StripSearch, { strip, unrolling }: Glance): Tape | null {
  const { picture } = search.pyramid;
  const tape = soundReading(picture, readOnce(search, strip, unrolling));
  if (!tape) return null;
  const longer = lengthened(tape.strip, picture);
  const growth = slenderness(longer) / slenderness(strip);
  if (growth < LEAST_GROWTH) return tape;
  const columns = Math.min(MOST_COLUMNS, Math.ceil(growth * unrolling.columns));
  const whole = soundReading(picture, readOnce(search, longer, { ...unrolling, columns }));
  return whole && spanPxOf(whole) > LEAST_GROWTH * spanPxOf(tape) && whole.evidence > tape.evidence
    ? { ...whole, hasBothEdges: whole.hasBothEdges && tape.hasBothEdges }
    : tape;
}
