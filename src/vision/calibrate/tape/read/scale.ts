import { mean, sum } from '../../../../geometry/statistics';
import { CM_PER_INCH, type ImagePoint } from '../../../../geometry/units';
import { pointOn, type Strip } from '../detect/strip';
import { alongAt, harmonicsOf, joinCells, type Lattice, placeOfCell } from './cells';
import { type Divisions, depthOf, divisionsOf, hasFineTicks, TICK_LANE } from './divisions';
import { followTicks } from './follow-ticks';
import { coarsen, type Ink, someRows } from './ink';
import { isClear, LEAST_CELLS, LEAST_EVIDENCE, type Lock, lockOn, slipOf } from './lock';
import { longTickOf } from './long-tick';
import { LETTERING_ORDERS, type RowRhythm, rhythmsOf } from './numerals';
import { beatOfNumerals, boldestMultiple, UNITS_PER_WIDTH } from './pulse';

/** One point of the pattern, seen in one cell. */
export interface TickMark {
  readonly cell: number;
  /** On the strip. */
  readonly along: number;
  readonly pixel: ImagePoint;
  /** Where the cell's longest tick is. */
  readonly tick: ImagePoint;
}

/** The graduations along one half of a strip. */
export interface Scale {
  readonly lattice: Lattice;
  readonly marks: readonly TickMark[];
  /** Where the marks are across the strip. */
  readonly across: number;
  /** And where their `tick` points are. */
  readonly tickAcross: number;
  /** Of each mark, along the tape, in units. */
  readonly deviation: number;
  /** Null where the small ticks are too fine to see. */
  readonly divisions: Divisions | null;
  /** How many times more the busiest row differs from cell to cell than the calmest does. Numerals make it large. */
  readonly lettering: number;
  /** How much the darkness varies from cell to cell in the calmest row. A rug has no calm row. */
  readonly clutter: number;
  readonly rhythms: readonly RowRhythm[];
  /** The evidence of every harmonic of every row together: it is greatest for the lattice that keeps step best. */
  readonly strength: number;
  /** The evidence for the beat of whole units, in the row that shows it best. */
  readonly evidence: number;
}

/**
 * What shows that cells differ in turn: a faint but steady harmonic, as of ticks, or a bold one, as of numerals. Odd
 * and even digits give a faint and unsteady one. `share` is of the boldest harmonic's amplitude.
 */
const LONGER_CELL_SIGNS = [
  { coherence: 0.85, share: 0.2 },
  { coherence: 0.6, share: 0.6 },
];
/** Three samples for each of the most units that fit in a width. */
const NUMERAL_SAMPLES_PER_WIDTH = 3 * UNITS_PER_WIDTH.most;
/** See `Scale`. Real tapes reach 0.07, where ticks and print crowd every row. */
const MOST_CLUTTER = 0.1;
/** Toys make a few long gaps in the marks. Many short ones mean that the cells are the wrong size. */
const MOST_GAPS_SHARE = 0.3;

function varietyOf({ harmonics }: Lock): Pick<Scale, 'lettering' | 'clutter'> {
  const variety = harmonics.map((row) => sum(row.slice(0, LETTERING_ORDERS).map(({ variance }) => variance)));
  return { lettering: Math.max(...variety) / Math.min(...variety), clutter: Math.sqrt(Math.min(...variety)) };
}

/** Half-inch ticks look just like inch ticks, until every second one is seen to differ. */
function lockOnWholeUnits(ink: Ink, lock: Lock | null): Lock | null {
  if (!lock) return null;
  for (const factor of [2, 3]) {
    const longer = joinCells(lock.lattice, factor);
    if (longer.cells < LEAST_CELLS) continue;
    const kept = [...new Set(lock.kept.map((cell) => Math.floor(cell / factor)))].filter((cell) => cell < longer.cells);
    const all = harmonicsOf(ink, longer, 2 * factor + 1, kept).flat();
    const boldest = Math.max(...all.map(({ amplitude }) => amplitude));
    const repeats = all
      .filter((own) => own.order % factor > 0 && isClear(own))
      .some((own) =>
        LONGER_CELL_SIGNS.some(
          ({ coherence, share }) => own.coherence >= coherence && own.amplitude >= share * boldest,
        ),
      );
    if (repeats) return lockOnWholeUnits(ink, lockOn(ink, longer));
  }
  return lock;
}

function describe(ink: Ink, strip: Strip, lock: Lock): Scale {
  const { lattice, harmonics, kept } = lock;
  const clear = harmonics.map((row) => row.filter(isClear));
  const rowWeights = clear.map((row) => slipOf(row, 0).weight);
  const across = sum(rowWeights.map((weight, row) => weight * ink.across[row])) / sum(rowWeights);
  const { row: tickRow, phase: tickPhase } = longTickOf(harmonics);
  const alongOfCell = (cell: number, rowAcross: number): number =>
    alongAt(lattice, placeOfCell(lattice, cell), rowAcross);
  const pixelAt = (cell: number, rowAcross: number): ImagePoint =>
    pointOn(strip, alongOfCell(cell, rowAcross), rowAcross);
  const allClear = clear.flat();
  const slips = kept.map((cell) => slipOf(allClear, cell).cells);
  return {
    lattice,
    marks: kept.map((cell, index) => ({
      cell,
      along: alongOfCell(cell + 0.5, across),
      pixel: pixelAt(cell + 0.5 + slips[index], across),
      tick: pixelAt(cell + tickPhase, ink.across[tickRow]),
    })),
    across,
    tickAcross: ink.across[tickRow],
    deviation: Math.sqrt(mean(slips.map((slip) => slip ** 2))),
    divisions: divisionsOf(ink, lock),
    ...varietyOf(lock),
    rhythms: rhythmsOf(ink, lock),
    strength: sum(allClear.map(({ evidence }) => evidence)),
    evidence: Math.max(...harmonics.map((row) => row[0].evidence)),
  };
}

function scaleOn(ink: Ink, strip: Strip, start: Lattice | null): Scale | null {
  const lock = start && start.cells >= LEAST_CELLS ? lockOnWholeUnits(ink, lockOn(ink, start)) : null;
  const scale = lock && describe(ink, strip, lock);
  if (!scale || scale.evidence < LEAST_EVIDENCE || scale.clutter > MOST_CLUTTER) return null;
  const gaps = scale.marks.filter(({ cell }, index) => index > 0 && cell > scale.marks[index - 1].cell + 1);
  return gaps.length <= MOST_GAPS_SHARE * scale.marks.length ? scale : null;
}

/** Reads the half of a strip that `ink` holds: from its small ticks if they show, and else from its numerals. */
export function readScale(ink: Ink, strip: Strip): Scale | null {
  const coarse = coarsen(ink, NUMERAL_SAMPLES_PER_WIDTH);
  const scaleFrom = (beat: Lattice | null): Scale | null => scaleOn(ink, strip, beat && boldestMultiple(coarse, beat));
  const byTicks = scaleFrom(followTicks(someRows(ink, (across) => depthOf(across) <= TICK_LANE)));
  if (byTicks && hasFineTicks(byTicks)) return byTicks;
  const byNumerals = scaleFrom(beatOfNumerals(someRows(coarse, (across) => depthOf(across) > TICK_LANE)));
  if (!byTicks || !byNumerals) return byTicks ?? byNumerals;
  return hasFineTicks(byNumerals) || byNumerals.evidence > byTicks.evidence ? byNumerals : byTicks;
}

/** Reads a half that is too faint to read alone, at the pace of the other half or of the other unit. */
export function readScaleBeside(ink: Ink, strip: Strip, guide: Scale): Scale | null {
  const same = scaleOn(ink, strip, guide.lattice);
  if (same || !hasFineTicks(guide)) return same;
  return scaleOn(ink, strip, joinCells(guide.lattice, guide.divisions === 'tenths' ? CM_PER_INCH : 1 / CM_PER_INCH));
}

export const endsOf = (marks: readonly TickMark[]): [TickMark, TickMark] => [marks[0], marks[marks.length - 1]];

/** How many cells fit in one unit of `along`, where `other` has marks too. The strip's taper may be a little wrong. */
export function paceOf({ marks }: Scale, other?: Scale): number {
  const [from, to] = endsOf(other?.marks ?? marks);
  const shared = marks.filter(({ along }) => along >= from.along && along <= to.along);
  const [first, last] = endsOf(shared.length >= LEAST_CELLS ? shared : marks);
  return (last.cell - first.cell) / (last.along - first.along);
}
