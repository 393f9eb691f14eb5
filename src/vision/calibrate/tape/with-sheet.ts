import { gravityOf } from '../../../geometry/camera';
import {
  type Calibration,
  type CalibrationHints,
  type Dispute,
  isRefusal,
  type Refusal,
  type TapeUnit,
} from '../calibration';
import type { SheetFit } from '../from-sheet';
import { overLenses } from '../lens-mixture';
import { withPaperError, withRivalScale } from '../model-error';
import { checkPrintScale } from '../print-scale';
import { RULER_CM } from '../sheet-layout';
import { cameraWithin } from '../table-frame';
import { drawingOf } from './fit/drawing';
import { deviationsOf, FIRST_TAPE, layoutOf, solveWith } from './fit/solve';
import { settleUnit } from './fit/unit';
import { MOST_JOINING_COST, unitOf } from './from-tape';
import type { Tape } from './read/tape';

/** A printer's "fit to page" shrinks by 3% or more; a cupped tape and a curled page explain up to this much. */
const LEAST_DISAGREEMENT_SHARE = 0.012;
const DISAGREEMENT_SIGMAS = 3;

const OFF_THE_FLOOR = 'The sheet and the tape disagree: lay them both flat on one floor, or say to trust the sheet.';

const rulerWords = (printScale: number): string =>
  `by the tape the sheet's ${10 * RULER_CM} mm ruler is ${Math.round(10 * RULER_CM * printScale)} mm long`;

function join(sheet: SheetFit, tape: Tape, hints: CalibrationHints, told?: TapeUnit): Calibration {
  const solution = solveWith(sheet.problem, FIRST_TAPE, tape, true);
  if (!solution) return sheet.calibration;
  const fit = overLenses(solution, hints);
  const { regions, ticks } = drawingOf(fit, [{ name: FIRST_TAPE, tape }]);
  return {
    ...sheet.calibration,
    ...cameraWithin(sheet.anchor, withPaperError(fit)),
    kind: 'sheet-and-tape',
    unit: unitOf(tape, told),
    regions: [...sheet.calibration.regions, ...regions],
    ticks,
  };
}

/** The sheet's own scale, with an interval that holds the tape's, and no confident band. */
export const disputed = (calibration: Calibration, dispute: Dispute): Calibration => ({
  ...calibration,
  ...withRivalScale(calibration, dispute.ratio),
  isDisputed: true,
  dispute,
  warnings: [...calibration.warnings, dispute.warning],
});

/**
 * The sheet and a tape together. Where they disagree, either may be the one that is wrong, and only the players can
 * say. If they trust the tape, `refit` fits the sheet again at the print scale that the tape measures.
 */
export function withTape(
  sheet: SheetFit,
  found: Tape,
  hints: CalibrationHints,
  refit: (printScale: number) => SheetFit | Refusal,
  told?: TapeUnit,
): Calibration {
  const { calibration, problem } = sheet;
  const alone = settleUnit(calibration.camera, found, { ...hints, gravity: gravityOf(calibration.camera) }, told);
  if (typeof alone === 'string') return calibration;
  const { tape } = alone;
  const joint = solveWith(problem, FIRST_TAPE, tape, false);
  if (!joint) return calibration;
  const [measured, sheetAlone] = [joint, problem].map((fit) => overLenses(fit, hints));
  const { unitCm } = layoutOf(FIRST_TAPE, measured);
  const isFlat = measured.cost - sheetAlone.cost - alone.solution.cost <= MOST_JOINING_COST;
  const allowed = Math.max(LEAST_DISAGREEMENT_SHARE, DISAGREEMENT_SIGMAS * deviationsOf(FIRST_TAPE, measured).unitCm);
  if (isFlat && Math.abs(unitCm - 1) <= allowed) return join(sheet, tape, hints, told);
  if (hints.trust === 'sheet') return calibration;

  const printScale = (hints.printScale ?? 1) / unitCm;
  if (!isFlat || checkPrintScale(printScale)) return disputed(calibration, { warning: OFF_THE_FLOOR, ratio: 1 });
  const rescaled = hints.trust === 'tape' ? refit(printScale) : null;
  if (rescaled && !isRefusal(rescaled)) {
    const joined = join(rescaled, tape, hints, told);
    return { ...joined, warnings: [...joined.warnings, `The tape's scale is used: ${rulerWords(printScale)}.`] };
  }
  const warning = `The sheet and the tape disagree: ${rulerWords(printScale)}. Say which to trust.`;
  return disputed(calibration, { warning, ratio: 1 / unitCm, measuredPrintScale: printScale });
}
