import type { Harmonic } from './cells';
import type { Ink } from './ink';
import type { Lock } from './lock';

/**
 * How the small ticks divide a unit. `sixteenths` is a ladder of two or more halvings, such as eighths and sixteenths.
 * `quarters` is any one of them alone, which two-digit numerals or the dashes of a road can mimic.
 */
export type Divisions = 'tenths' | 'quarters' | 'sixteenths';

/** One size of tick: how many there are to a cell, and the harmonics that theirs must stand above. */
interface Level {
  readonly order: number;
  readonly rivals: readonly number[];
}

/** The small ticks lie within this share of the width from an edge. */
export const TICK_LANE = 0.22;
/** Half-unit ticks raise every even harmonic, so each level has even rivals. */
const TENTHS: Level = { order: 10, rivals: [8, 9, 11, 12, 16] };
/** These mean that a cell is half a centimetre, or five of them. */
const FIFTHS: Level = { order: 5, rivals: [3, 4, 6, 7] };
const HALVINGS: readonly Level[] = [
  { order: 4, rivals: [3, 5, 6, 10] },
  { order: 8, rivals: [6, 7, 9, 10, 12] },
  { order: 16, rivals: [10, 12, 14, 15, 17, 18] },
  { order: 32, rivals: [20, 30, 31, 33, 34] },
];
const LEAST_DIVISION_RATIO = 2;
const LEAST_SHARE_OF_ROW = 0.7;
/** Enough that noise passes in none of the few dozen rows and harmonics that are tried. */
const SURE_EVIDENCE = 9;

export const hasFineTicks = ({ divisions }: { readonly divisions: Divisions | null }): boolean =>
  divisions === 'tenths' || divisions === 'sixteenths';

export const depthOf = (across: number): number => Math.min(across, 1 - across);

function standsOut(row: readonly Harmonic[], order: number, rivals: readonly number[]): boolean {
  if (row.length < order + 2 || row[order - 1].evidence < SURE_EVIDENCE) return false;
  const { amplitude } = row[order - 1];
  return (
    rivals.every((rival) => amplitude >= LEAST_DIVISION_RATIO * (row[rival - 1]?.amplitude ?? 0)) &&
    // The sides of a tile have overtones too, but far fainter than the tile's own beat.
    row.every((other) => other.order % order === 0 || amplitude >= LEAST_SHARE_OF_ROW * other.amplitude) &&
    // Ticks of some other size keep no step with the cells, so they show as variance.
    row.slice(2).every(({ variance }) => variance <= amplitude ** 2)
  );
}

export function divisionsOf(ink: Ink, { harmonics }: Lock): Divisions | null {
  const lane = harmonics.filter((_, row) => depthOf(ink.across[row]) <= TICK_LANE);
  const shows = ({ order, rivals }: Level): boolean => lane.some((row) => standsOut(row, order, rivals));
  const halvings = HALVINGS.filter(shows);
  if (shows(TENTHS)) return shows(FIFTHS) || halvings.some(({ order }) => order > 4) ? null : 'tenths';
  if (halvings.length === 0) return null;
  return halvings.length > 1 ? 'sixteenths' : 'quarters';
}
