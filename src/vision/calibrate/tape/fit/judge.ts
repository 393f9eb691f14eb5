import type { PictureSize } from '../../../../geometry/camera';
import { minBy } from '../../../../geometry/statistics';
import type { CalibrationHints, TapeUnit } from '../../calibration';
import type { Tape } from '../read/tape';
import { deviationsOf, FIRST_TAPE, layoutOf, solveAlone, USUAL_COST } from './solve';
import { judgeUnit, type UnitVerdict } from './unit';

/** What a camera fitted to one tape says of it. */
export interface Judged {
  /** Without a scale that proved to be miscounted. */
  readonly tape: Tape;
  readonly verdict: UnitVerdict;
  readonly cost: number;
}

/** A scale is to blame for a bad fit if leaving it out leaves no more than this share of the cost. */
const BLAME_SHARE = 0.35;

/** Null if the tape is above the horizon. */
export function judgeAlone(size: PictureSize, tape: Tape, hints: CalibrationHints, told?: TapeUnit): Judged | null {
  const fit = solveAlone(size, tape, 1, hints);
  if (!fit) return null;
  if (fit.cost > USUAL_COST && tape.scales.length > 1) {
    const halves = tape.scales.flatMap((scale) => judgeAlone(size, { ...tape, scales: [scale] }, hints, told) ?? []);
    const best = minBy(halves, ({ cost }) => cost);
    if (best && best.cost <= BLAME_SHARE * fit.cost) return best;
  }
  const width = layoutOf(FIRST_TAPE, fit).widthCm;
  const widthDeviation = deviationsOf(FIRST_TAPE, fit).widthCm / width;
  const verdict = judgeUnit(tape, { width, widthDeviation, cameraHeight: fit.camera.position.z }, told);
  return { tape, verdict, cost: fit.cost };
}
