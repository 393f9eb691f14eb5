import { gravityOf } from '../../../geometry/camera';
import { type Calibration, type CalibrationHints, isRefusal, type Refusal, type TapeUnit } from '../calibration';
import { withPaperDoubt } from '../doubt';
import type { SheetFit } from '../from-sheet';
import { checkPrintScale } from '../print-scale';
import { RULER_CM } from '../sheet-layout';
import { cameraWithin } from '../table-frame';
import { drawingOf } from './fit/drawing';
import { judgeAlone } from './fit/judge';
import { deviationsOf, FIRST_TAPE, layoutOf, solve, solveWith } from './fit/solve';
import { UNIT_CM } from './fit/unit';
import { type KnownTape, MOST_JOINING_COST } from './from-tape';
import { showsItsUnit, type Tape } from './read/tape';

/** A printer's "fit to page" shrinks by 3% or more; a cupped tape and a curled page explain up to this much. */
const LEAST_DISAGREEMENT_SHARE = 0.012;
const DISAGREEMENT_SIGMAS = 3;
/** A tape whose unit the sheet measures this near to a centimetre or an inch is in that unit. */
const UNIT_TOLERANCE_SHARE = 0.25;
/** Small and large toy bricks. A row of their studs can pass for numerals. */
const STUD_PITCHES_CM = [0.8, 1.6];
/** Studs stand above the floor, so the sheet measures their pitch up to a tenth too long. */
const STUD_PITCH_RATIOS = { least: 0.96, most: 1.1 } as const;

const OFF_THE_FLOOR = 'The sheet and the tape disagree, so only the sheet is used: lay them both flat on one floor.';

function shrunkenWarning(printScale: number): string {
  const rulerMm = Math.round(10 * RULER_CM * printScale);
  return `The sheet and the tape disagree: by the tape the sheet's ${10 * RULER_CM} mm ruler is ${rulerMm} mm long, so the tape's scale is used. Print the sheet again at 100%, or enter that length.`;
}

function join(sheet: SheetFit, { tape, unit }: KnownTape): Calibration | null {
  const solution = solveWith(sheet.problem, FIRST_TAPE, tape, UNIT_CM[unit]);
  if (!solution) return null;
  const { regions, ticks } = drawingOf(solution, [{ name: FIRST_TAPE, tape }]);
  return {
    ...sheet.calibration,
    ...cameraWithin(sheet.anchor, withPaperDoubt(solution)),
    kind: 'sheet-and-tape',
    unit,
    regions: [...sheet.calibration.regions, ...regions],
    ticks,
  };
}

const isStudPitch = (cm: number): boolean =>
  STUD_PITCHES_CM.some((pitchCm) => cm >= STUD_PITCH_RATIOS.least * pitchCm && cm <= STUD_PITCH_RATIOS.most * pitchCm);

const warned = (calibration: Calibration, warning: string): Calibration => ({
  ...calibration,
  warnings: [...calibration.warnings, warning],
});

/**
 * The sheet and a tape together. Paper hides its own scale error and a tape does not, so where they disagree the
 * sheet is fitted again, by `refit`, at the print scale that the tape measures.
 */
export function withTape(
  sheet: SheetFit,
  found: Tape,
  hints: CalibrationHints,
  refit: (printScale: number) => SheetFit | Refusal,
  told?: TapeUnit,
): Calibration {
  const { camera } = sheet.calibration;
  const alone = judgeAlone(camera, found, { ...hints, gravity: gravityOf(camera) }, told);
  if (!alone || alone.verdict === 'implausible') return sheet.calibration;
  const { tape } = alone;
  const measured = solveWith(sheet.problem, FIRST_TAPE, tape);
  if (measured && !showsItsUnit(tape) && isStudPitch(layoutOf(FIRST_TAPE, measured).unitCm)) return sheet.calibration;
  const sheetCost = solve(sheet.problem)?.cost ?? 0;
  if (!measured || measured.cost - sheetCost - alone.cost > MOST_JOINING_COST)
    return warned(sheet.calibration, OFF_THE_FLOOR);

  const { unitCm } = layoutOf(FIRST_TAPE, measured);
  const isNear = (unit: TapeUnit): boolean => Math.abs(UNIT_CM[unit] / unitCm - 1) <= UNIT_TOLERANCE_SHARE;
  const unit = alone.verdict === 'doubtful' ? (['cm', 'inch'] as const).find(isNear) : alone.verdict;
  if (!unit) return sheet.calibration;
  const ratio = UNIT_CM[unit] / unitCm;
  const doubtShare = deviationsOf(FIRST_TAPE, measured).unitCm / unitCm;
  if (Math.abs(ratio - 1) <= Math.max(LEAST_DISAGREEMENT_SHARE, DISAGREEMENT_SIGMAS * doubtShare)) {
    return join(sheet, { tape, unit }) ?? sheet.calibration;
  }

  const measuredPrintScale = ratio * (hints.printScale ?? 1);
  const rescaled = checkPrintScale(measuredPrintScale) ?? refit(measuredPrintScale);
  const joined = isRefusal(rescaled) ? null : join(rescaled, { tape, unit });
  if (!joined) return warned(sheet.calibration, OFF_THE_FLOOR);
  return { ...warned(joined, shrunkenWarning(measuredPrintScale)), measuredPrintScale };
}
