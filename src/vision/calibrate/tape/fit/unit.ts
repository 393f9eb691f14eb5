import { CM_PER_INCH } from '../../../../geometry/units';
import type { TapeUnit } from '../../calibration';
import { showsItsUnit, type Tape } from '../read/tape';

/** The tape and the camera, measured in the tape's own unit. */
interface Proportions {
  readonly width: number;
  /** The standard deviation of the width's logarithm, which is large when the floor's slant is unknown. */
  readonly widthDeviation: number;
  readonly cameraHeight: number;
}

/** `implausible` means that no tape in either unit looks like this. */
export type UnitVerdict = TapeUnit | 'doubtful' | 'implausible';

export const isKnown = (verdict?: UnitVerdict): verdict is TapeUnit => verdict === 'cm' || verdict === 'inch';

export const UNIT_CM: Readonly<Record<TapeUnit, number>> = { cm: 1, inch: CM_PER_INCH };

/** Tapes are sold 13, 16, 19, 25 and 32 mm wide. Deviations are of the logarithm. */
const USUAL_WIDTH = { cm: 1.95, deviation: 0.25 } as const;
/** From a phone held over a table to one held by someone standing. */
const USUAL_HEIGHT = { cm: 75, deviation: 0.5 } as const;
/** In its own units, for a ruler whose small ticks show. A wider one in inches may be a narrow one in half-inches. */
const RULER_WIDTHS = { cm: { least: 0.7, most: 6 }, inch: { least: 0.3, most: 1.55 } } as const;
/** The logarithm of the odds, about 30 to 1, at which a unit is taken without asking. */
const SURE_LOG_ODDS = 3.4;
/** Quarter ticks mean inches, but two-digit numerals can mimic them. */
const QUARTERS_LOG_ODDS = 3;
/** A width further than this many deviations from a tape's means that the cells are not units at all. */
const MOST_WIDTH_SIGMAS = 2.6;
/** An engineer's rule in tenths of an inch is up to this many units wide; a metric one is seldom so narrow. */
const WIDEST_DECIMAL_INCH_RULE = 1.15;

const widthSigmas = ({ width, widthDeviation }: Proportions, unit: TapeUnit): number =>
  Math.log((width * UNIT_CM[unit]) / USUAL_WIDTH.cm) / Math.hypot(USUAL_WIDTH.deviation, widthDeviation);

function logLikelihood(proportions: Proportions, unit: TapeUnit): number {
  const heightSigmas = Math.log((proportions.cameraHeight * UNIT_CM[unit]) / USUAL_HEIGHT.cm) / USUAL_HEIGHT.deviation;
  return -(widthSigmas(proportions, unit) ** 2 + heightSigmas ** 2) / 2;
}

function byProportions(tape: Tape, proportions: Proportions, told?: TapeUnit): UnitVerdict {
  const fits = (unit: TapeUnit): boolean => Math.abs(widthSigmas(proportions, unit)) <= MOST_WIDTH_SIGMAS;
  const quarters = tape.divisions === 'quarters' ? QUARTERS_LOG_ODDS : 0;
  const inchLogOdds = logLikelihood(proportions, 'inch') - logLikelihood(proportions, 'cm') + quarters;
  const likelier = inchLogOdds > 0 ? 'inch' : 'cm';
  if (told && fits(told)) return told;
  if (!fits('cm') && !fits('inch')) return 'implausible';
  // One lane of a metric tape is as narrow, in its own units, as a whole tape in inches.
  if (likelier === 'inch' && tape.isLopsided && !quarters) return told ?? 'doubtful';
  return Math.abs(inchLogOdds) >= SURE_LOG_ODDS && fits(likelier) ? likelier : 'doubtful';
}

function byTicks(tape: Tape, { width }: Proportions, told?: TapeUnit): UnitVerdict {
  if (tape.isDual) return 'cm';
  if (tape.divisions === 'sixteenths') return 'inch';
  const mayBeInches = tape.hasBothEdges && width <= WIDEST_DECIMAL_INCH_RULE;
  return mayBeInches ? (told ?? 'doubtful') : 'cm';
}

/** The unit of the tape's first scale. What the user `told` settles a doubt, but does not overrule the picture. */
export function judgeUnit(tape: Tape, proportions: Proportions, told?: TapeUnit): UnitVerdict {
  if (!showsItsUnit(tape)) return byProportions(tape, proportions, told);
  const verdict = byTicks(tape, proportions, told);
  if (!isKnown(verdict)) return verdict;
  const isTooNarrow = tape.hasBothEdges && proportions.width < RULER_WIDTHS[verdict].least;
  return isTooNarrow || proportions.width > RULER_WIDTHS[verdict].most ? 'implausible' : verdict;
}
