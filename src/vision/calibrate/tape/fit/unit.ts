// Where neither small ticks nor a second scale show, a tape's proportions join the network's word on its unit.

import type { PictureSize } from '../../../../geometry/camera';
import { dotProduct } from '../../../../geometry/statistics';
import type { CalibrationHints, TapeUnit } from '../../calibration';
import type { Solution } from '../../lens-mixture';
import { type Tape, UNIT_CM } from '../read/tape';
import { deviationsOf, FIRST_TAPE, layoutOf, solveAlone } from './solve';

/** A tape in its settled unit, and the camera that it gives by itself. */
export interface SolvedTape {
  readonly tape: Tape;
  readonly solution: Solution;
}

/** Tapes are sold 13 to 32 mm wide, and rulers a little wider. Deviations are of the logarithm. */
const USUAL_WIDTH = { cm: 2.05, deviation: 0.3 } as const;
/** From a phone held over a table to one held by someone standing. */
const USUAL_HEIGHT = { cm: 70, deviation: 0.6 } as const;
/** The log-odds, about 30 to 1, at which a unit is taken without asking. */
const SURE_LOG_ODDS = 3.4;

const inUnit = (tape: Tape, unit: TapeUnit): Tape => ({
  ...tape,
  scale: { ...tape.scale, unit },
});

/** Of the tape's width and the camera's height, if every length were `zoom` times what the fit has. */
function logLikelihood(solution: Solution, zoom: number): number {
  const widthCm = Math.abs(layoutOf(FIRST_TAPE, solution).widthCm);
  const widthDeviation = Math.hypot(USUAL_WIDTH.deviation, deviationsOf(FIRST_TAPE, solution).widthCm / widthCm);
  const sigmas = [
    Math.log((zoom * widthCm) / USUAL_WIDTH.cm) / widthDeviation,
    Math.log((zoom * solution.camera.position.z) / USUAL_HEIGHT.cm) / USUAL_HEIGHT.deviation,
  ];
  return -dotProduct(sigmas, sigmas) / 2;
}

/** What the players have `told` settles an open question, but does not overrule the picture. */
export function settleUnit(
  size: PictureSize,
  tape: Tape,
  hints: CalibrationHints,
  told?: TapeUnit,
): SolvedTape | 'unit-unknown' | 'above-horizon' {
  const solution = solveAlone(size, tape, hints);
  if (!solution) return 'above-horizon';
  const { unit } = tape.scale;
  const other = unit === 'cm' ? 'inch' : 'cm';
  // One lane of a metric tape has the proportions of a whole tape in inches.
  const byShape = tape.hasBothEdges
    ? logLikelihood(solution, 1) - logLikelihood(solution, UNIT_CM[other] / UNIT_CM[unit])
    : 0;
  const logOdds = tape.unitLogOdds + byShape;
  const settled = Math.abs(logOdds) < SURE_LOG_ODDS ? told : logOdds > 0 ? unit : other;
  if (!settled) return 'unit-unknown';
  const turned = settled === unit ? solution : solveAlone(size, inUnit(tape, settled), hints);
  return turned ? { tape: inUnit(tape, settled), solution: turned } : 'above-horizon';
}
