import { endsOf } from '../../../../geometry/statistics';
import { CM_PER_INCH, type ImagePoint } from '../../../../geometry/units';
import type { TapeUnit } from '../../calibration';
import type { Strip } from '../detect/strip';

export interface TickMark {
  /** Counted along the tape, from any start. */
  readonly cell: number;
  /** Where the mark crosses the strip's centre line. */
  readonly pixel: ImagePoint;
}

export interface TapeScale {
  readonly unit: TapeUnit;
  readonly marks: readonly TickMark[];
  /** The scatter of one mark about an even row, in units. */
  readonly deviation: number;
}

/** A straight run of tape whose marks were read. */
export interface Tape {
  readonly strip: Strip;
  /** The surer one comes first. A dual tape has two. */
  readonly scales: readonly TapeScale[];
  /** Whether both of the strip's edges are the tape's own, so that its width can be trusted. */
  readonly hasBothEdges: boolean;
  /** The log-odds for the first scale's unit by its looks. Infinite where small ticks or a second scale settle it. */
  readonly unitLogOdds: number;
  /** The log-odds that its numerals count up. */
  readonly evidence: number;
}

export const UNIT_CM: Readonly<Record<TapeUnit, number>> = { cm: 1, inch: CM_PER_INCH };

export function lengthCmOf({ unit, marks }: TapeScale): number {
  const [first, last] = endsOf(marks);
  return (last.cell - first.cell) * UNIT_CM[unit];
}
