// Whether a rhythm is one of numerals, which differ in every cell, or of a brick's studs, which differ only at seams.
import { median, sum } from '../../../../geometry/statistics';
import type { Harmonic } from './cells';
import { depthOf, TICK_LANE } from './divisions';
import type { Ink } from './ink';
import type { Lock } from './lock';

/** One row of a strip, in darkness squared. */
export interface RowRhythm {
  /** Whether it lies between the lanes of ticks, where numerals are printed. */
  readonly isInner: boolean;
  /** What all cells have in common. */
  readonly beat: number;
  /** What changes from one cell to the next: the median, so that seams and a slow change of light do not count. */
  readonly change: number;
}

/** Numerals' shapes and a camera's sharpening vary in these lowest harmonics. */
export const LETTERING_ORDERS = 4;
/** The busiest inner row's change over the calmest row's. Less is the sensor's noise, which is alike in every row. */
const LEAST_CHANGE_RATIO = 4;
/** The inner rows' change over their beat: about 0.25 for numerals, and 0.03 for studs. */
const LEAST_CHANGE_SHARE = 0.06;
/** The product of those two. Numerals can be weak in either, but only studs in both. */
const LEAST_JOINT_CHANGE = 0.6;

function changeBetween(row: readonly Harmonic[], one: number, next: number): number {
  return (
    sum(row.map(({ real, imaginary }) => (real[next] - real[one]) ** 2 + (imaginary[next] - imaginary[one]) ** 2)) / 2
  );
}

export function rhythmsOf(ink: Ink, { harmonics, kept }: Lock): RowRhythm[] {
  return harmonics.map((all, index) => {
    const row = all.slice(0, LETTERING_ORDERS);
    return {
      isInner: depthOf(ink.across[index]) > TICK_LANE,
      beat: sum(row.map(({ amplitude }) => amplitude ** 2)),
      change: median(kept.slice(1).map((cell, before) => changeBetween(row, kept[before], cell))),
    };
  });
}

/** `rows` are those of the strip's whole width, as numerals may stand in one half of it. */
export function showsNumerals(rows: readonly RowRhythm[]): boolean {
  const inner = rows.filter(({ isInner }) => isInner);
  const changes = inner.map(({ change }) => change);
  const ratio = Math.max(...changes) / Math.min(...rows.map(({ change }) => change));
  const share = sum(changes) / sum(inner.map(({ beat }) => beat));
  return ratio >= LEAST_CHANGE_RATIO && share >= LEAST_CHANGE_SHARE && ratio * share >= LEAST_JOINT_CHANGE;
}
