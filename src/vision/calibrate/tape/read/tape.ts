import { endsOf } from '../../../../geometry/statistics';
import { CM_PER_INCH, type ImagePoint } from '../../../../geometry/units';
import { distance2 } from '../../../../geometry/vector';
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
  /** Where along the strip the first and the last mark are. */
  readonly reach: readonly [number, number];
  /** The scatter of one mark about an even row, in units. */
  readonly deviation: number;
}

/** A line across the tape, the way that its ticks lean there. */
export interface Crossing {
  readonly ends: readonly ImagePoint[];
  /** Of one end along the tape, against the other, in units. */
  readonly deviation: number;
}

/** A straight run of tape whose marks were read. */
export interface Tape {
  readonly strip: Strip;
  /** The surer one, where a dual tape has two. */
  readonly scale: TapeScale;
  readonly isDual: boolean;
  readonly crossings: readonly Crossing[];
  /** Whether both of the strip's edges are the tape's own, so that its width can be trusted. */
  readonly hasBothEdges: boolean;
  /** The log-odds for the scale's unit by its looks. Infinite where small ticks or a second scale settle it. */
  readonly unitLogOdds: number;
  /** The log-odds that its numerals count up. */
  readonly evidence: number;
}

export const UNIT_CM: Readonly<Record<TapeUnit, number>> = { cm: 1, inch: CM_PER_INCH };

export function lengthCmOf({ unit, marks }: TapeScale): number {
  const [first, last] = endsOf(marks);
  return (last.cell - first.cell) * UNIT_CM[unit];
}

export function spanPxOf({ scale }: Tape): number {
  const [first, last] = endsOf(scale.marks);
  return distance2(first.pixel, last.pixel);
}
