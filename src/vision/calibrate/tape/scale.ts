import { mean, sum } from '../../../geometry/statistics';
import type { ImagePoint } from '../../../geometry/units';
import { alongAt, type Harmonic, harmonicsOf, joinCells, placeOfCell } from './cells';
import { coarsen, type Ink, someRows } from './ink';
import { isClear, LEAST_CELLS, LEAST_EVIDENCE, type Lock, latticeOf, lockOn, slipOf } from './lock';
import { type Pulse, strongestPulse, UNITS_PER_WIDTH, unitPulseOf } from './pulse';
import { pointOn, type Strip } from './strip';

/** One point of the pattern, seen in one cell. */
export interface Mark {
  readonly cell: number;
  readonly pixel: ImagePoint;
  /** Where the cell's longest tick is. */
  readonly tick: ImagePoint;
}

/** How the small ticks divide a unit. `sixteenths` stands for eighths and thirty-seconds too. */
export type Divisions = 'tenths' | 'quarters' | 'sixteenths';

/** The graduations along one half of a strip. */
export interface Scale {
  readonly marks: readonly Mark[];
  /** Where the marks are across the strip. */
  readonly across: number;
  /** And where their `tick` points are. */
  readonly tickAcross: number;
  /** Of each mark, along the tape, in units. */
  readonly deviation: number;
  /** The stretch of the strip, from -1 to 1, that its marks cover. */
  readonly reach: readonly [number, number];
  /** How many units the whole strip is long. */
  readonly units: number;
  /** Null where the small ticks are too fine to see. */
  readonly divisions: Divisions | null;
  /** How many times more the busiest row differs from cell to cell than the calmest does. Numerals make it large. */
  readonly lettering: number;
  /** How much the darkness varies from cell to cell in the calmest row. A rug has no calm row. */
  readonly clutter: number;
  /** The evidence for the beat of whole units, in the row that shows it best. */
  readonly evidence: number;
}

/** The small ticks lie within this share of the width from an edge. */
const TICK_LANE = 0.22;
/** Each way of dividing a unit, and the harmonics that it must stand above. Half-unit ticks raise every even one. */
const DIVISIONS: readonly { name: Divisions; order: number; rivals: readonly number[] }[] = [
  { name: 'tenths', order: 10, rivals: [8, 9, 11, 12, 16] },
  { name: 'quarters', order: 4, rivals: [2, 3, 5, 6, 10] },
  { name: 'sixteenths', order: 8, rivals: [4, 6, 7, 9, 10, 12] },
  { name: 'sixteenths', order: 16, rivals: [10, 12, 14, 15, 17, 18] },
  { name: 'sixteenths', order: 32, rivals: [20, 30, 31, 33, 34] },
];
const LEAST_DIVISION_RATIO = 2;
/** Enough that noise passes in none of the few dozen rows and harmonics that are tried. */
const SURE_EVIDENCE = 9;
/**
 * What shows that cells differ in turn: a faint but steady harmonic, as of ticks, or a bold one, as of numerals. Odd
 * and even digits give a faint and unsteady one. `share` is of the boldest harmonic's amplitude.
 */
const LONGER_CELL_SIGNS = [
  { coherence: 0.85, share: 0.2 },
  { coherence: 0.6, share: 0.6 },
];
/** Numerals' shapes and a camera's sharpening vary in these lowest harmonics. */
const LETTERING_ORDERS = 4;
/** The longest tick is sought this far in from the edge, past the small ticks and short of the numerals. */
const LONG_TICK_DEPTH = 0.2;
/** Three samples for each of the most units that fit in a width. */
const NUMERAL_SAMPLES_PER_WIDTH = 3 * UNITS_PER_WIDTH.most;
const PHASE_STEPS = 100;

const depthOf = (across: number): number => Math.min(across, 1 - across);

function divisionsOf(ink: Ink, { harmonics }: Lock): Divisions | null {
  const lane = harmonics.filter((_, row) => depthOf(ink.across[row]) <= TICK_LANE);
  const standsOut = (row: readonly Harmonic[], order: number, rivals: readonly number[]): boolean =>
    row.length >= order + 2 &&
    row[order - 1].evidence >= SURE_EVIDENCE &&
    rivals.every((rival) => row[order - 1].amplitude >= LEAST_DIVISION_RATIO * (row[rival - 1]?.amplitude ?? 0));
  const seen = DIVISIONS.filter(({ order, rivals }) => lane.some((row) => standsOut(row, order, rivals)));
  const has = (divisions: Divisions): boolean => seen.some(({ name }) => name === divisions);
  // Fifths mean that a cell is half a centimetre, or five of them.
  const hasFifths = lane.some((row) => standsOut(row, 5, [3, 4, 6, 7]));
  if (has('tenths')) return has('sixteenths') || hasFifths ? null : 'tenths';
  return seen.at(-1)?.name ?? null;
}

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

/** Where in a cell the row is darkest, favouring thin lines over broad numerals. */
function darkestPhase(row: readonly Harmonic[]): number {
  const darkness = Array.from({ length: PHASE_STEPS }, (_, step) =>
    sum(
      row.map(({ order, meanReal, meanImaginary, coherence }) => {
        const turn = (2 * Math.PI * order * step) / PHASE_STEPS;
        return coherence * (meanReal * Math.cos(turn) - meanImaginary * Math.sin(turn));
      }),
    ),
  );
  return darkness.indexOf(Math.max(...darkness)) / PHASE_STEPS;
}

function describe(ink: Ink, strip: Strip, lock: Lock): Scale {
  const { lattice, harmonics, kept } = lock;
  const clear = harmonics.map((row) => row.filter(isClear));
  const rowWeights = clear.map((row) => slipOf(row, 0).weight);
  const across = sum(rowWeights.map((weight, row) => weight * ink.across[row])) / sum(rowWeights);
  const offDepth = ink.across.map((own) => Math.abs(depthOf(own) - LONG_TICK_DEPTH));
  const tickRow = offDepth.indexOf(Math.min(...offDepth));
  const tickPhase = darkestPhase(harmonics[tickRow]);
  const alongOfCell = (cell: number, rowAcross: number): number =>
    alongAt(lattice, placeOfCell(lattice, cell), rowAcross);
  const pixelAt = (cell: number, rowAcross: number): ImagePoint =>
    pointOn(strip, alongOfCell(cell, rowAcross), rowAcross);
  const slips = kept.map((cell) => slipOf(clear.flat(), cell).cells);
  return {
    marks: kept.map((cell, index) => ({
      cell,
      pixel: pixelAt(cell + 0.5 + slips[index], across),
      tick: pixelAt(cell + tickPhase, ink.across[tickRow]),
    })),
    across,
    tickAcross: ink.across[tickRow],
    deviation: Math.sqrt(mean(slips.map((slip) => slip ** 2))),
    units: (2 * lattice.cells) / (alongAt(lattice, 1, across) - alongAt(lattice, -1, across)),
    reach: [alongOfCell(kept[0], across), alongOfCell(kept[kept.length - 1] + 1, across)],
    divisions: divisionsOf(ink, lock),
    ...varietyOf(lock),
    evidence: Math.max(...harmonics.map((row) => row[0].evidence)),
  };
}

function scaleFrom(ink: Ink, strip: Strip, pulse: Pulse | null): Scale | null {
  const unit = pulse && unitPulseOf(ink, pulse);
  const lock = unit && lockOnWholeUnits(ink, lockOn(ink, latticeOf(unit)));
  const scale = lock && describe(ink, strip, lock);
  return scale && scale.evidence >= LEAST_EVIDENCE ? scale : null;
}

/** Reads the half of a strip that `ink` holds: from its small ticks if they show, and else from its numerals. */
export function readScale(ink: Ink, strip: Strip): Scale | null {
  const lane = someRows(ink, (across) => depthOf(across) <= TICK_LANE);
  const byTicks = scaleFrom(ink, strip, strongestPulse(lane, Number.POSITIVE_INFINITY));
  if (byTicks?.divisions) return byTicks;
  const inner = coarsen(
    someRows(ink, (across) => depthOf(across) > TICK_LANE),
    NUMERAL_SAMPLES_PER_WIDTH,
  );
  const byNumerals = scaleFrom(ink, strip, strongestPulse(inner, UNITS_PER_WIDTH.most * ink.widths));
  if (!byTicks || !byNumerals) return byTicks ?? byNumerals;
  return byNumerals.divisions || byNumerals.evidence > byTicks.evidence ? byNumerals : byTicks;
}
