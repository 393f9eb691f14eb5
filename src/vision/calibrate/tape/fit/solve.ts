import type { PictureSize } from '../../../../geometry/camera';
import { endsOf } from '../../../../geometry/statistics';
import type { CalibrationHints } from '../../calibration';
import type { CameraFit, FitProblem, Term } from '../../camera-fit';
import { overLenses, type Solution, solve } from '../../lens-mixture';
import { inflated } from '../../model-error';
import { priorTerm } from '../../priors';
import { lengthCmOf, type Tape } from '../read/tape';
import { cameraOver, levelTerms } from './level';
import { evidenceOf, extraName, layoutIn, layoutSeenBy, type TapeLayout } from './terms';

/** The name of the tape that the table's x axis runs along. */
export const FIRST_TAPE = 'tape0';
/** Tapes are made to about 0.05%, but a cupped steel one holds its ticks a millimetre or two above the floor. */
const UNIT_DEVIATION_SHARE = 0.003;
/** The most that a straight, flat and well-read tape costs, with the priors. */
const USUAL_COST = 25;
/** Small enough to fix a value, in centimetres or radians, and large enough to keep the equations well scaled. */
const PIN = 1e-3;

export const layoutOf = (name: string, { extras }: CameraFit): TapeLayout => layoutIn(name, (extra) => extras[extra]);

export const deviationsOf = (name: string, { extraDeviations }: CameraFit): TapeLayout =>
  layoutIn(name, (extra) => extraDeviations[extra]);

const unitTerm = (name: string): Term => priorTerm(extraName(name, 'unitCm'), 1, UNIT_DEVIATION_SHARE);

/** A camera from one tape. Where something else holds the scale, that is `scaleTerm`, and it starts from `unitCm`. */
export function solveAlone(
  size: PictureSize,
  tape: Tape,
  hints: CalibrationHints,
  { unitCm, scaleTerm } = { unitCm: 1, scaleTerm: unitTerm(FIRST_TAPE) },
): Solution | null {
  const { scale } = tape;
  const [first, last] = endsOf(scale.marks);
  const camera = cameraOver(size, [first.pixel, last.pixel], lengthCmOf(scale) * unitCm, hints);
  if (!camera) return null;
  const start = layoutSeenBy(camera, tape);
  const { extras, terms } = evidenceOf(FIRST_TAPE, tape, start);
  const pins = (['xCm', 'yCm', 'turnRadians'] as const).map((field) =>
    priorTerm(extraName(FIRST_TAPE, field), start[field], PIN),
  );
  return solve({ camera, extras, terms: [...terms, ...pins, scaleTerm, ...levelTerms(camera, hints)] });
}

/** `problem` with one more tape lying anywhere on its floor. Unless the tape `isTrue`, its centimetre is measured. */
export function solveWith(problem: FitProblem, name: string, tape: Tape, isTrue: boolean): Solution | null {
  const { extras, terms } = evidenceOf(name, tape, layoutSeenBy(problem.camera, tape));
  return solve({
    camera: problem.camera,
    extras: { ...problem.extras, ...extras },
    terms: [...problem.terms, ...terms, ...(isTrue ? [unitTerm(name)] : [])],
  });
}

/** The fit over every lens that it may have, widened by however much worse than usual its tapes fit: a sagging one, say. */
export function finished(solution: Solution, tapes: number, hints: CalibrationHints): Solution {
  const mixed = overLenses(solution, hints);
  return inflated(mixed, Math.sqrt(Math.max(1, mixed.cost / (USUAL_COST * tapes))));
}
