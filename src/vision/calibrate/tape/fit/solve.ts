import type { PictureSize } from '../../../../geometry/camera';
import type { CalibrationHints } from '../../calibration';
import { type CameraFit, type FitProblem, fitCamera, type Term } from '../../camera-fit';
import { priorTerm } from '../../priors';
import { endsOf } from '../read/scale';
import type { Tape } from '../read/tape';
import { cameraOver, levelTerms } from './level';
import { evidenceOf, extraName, layoutIn, layoutSeenBy, type TapeLayout } from './terms';

/** A fit, with the terms that it solved, so that more evidence can be joined to it. */
export interface Solution extends CameraFit {
  readonly terms: readonly Term[];
}

/** The name of the tape that the table's x axis runs along. */
export const FIRST_TAPE = 'tape0';
/** Tapes are made to about 0.05%, but a cupped steel one holds its ticks a millimetre or two above the floor. */
const UNIT_DEVIATION_SHARE = 0.003;
/** The most that a straight, flat and well-read tape costs, with the priors. */
export const USUAL_COST = 25;
/** Small enough to fix a value, in centimetres or radians, and large enough to keep the equations well scaled. */
const PIN = 1e-3;

export function solve(problem: FitProblem): Solution | null {
  const fit = fitCamera(problem);
  return fit && { ...fit, terms: problem.terms };
}

export const layoutOf = (name: string, { extras }: CameraFit): TapeLayout => layoutIn(name, (extra) => extras[extra]);

export const deviationsOf = (name: string, { extraDeviations }: CameraFit): TapeLayout =>
  layoutIn(name, (extra) => extraDeviations[extra]);

const unitTerm = (name: string, unitCm: number): Term =>
  priorTerm(extraName(name, 'unitCm'), unitCm, UNIT_DEVIATION_SHARE * unitCm);

/** A camera from one tape, starting from a unit of `unitCm`. `scaleTerm` is what holds the scale. */
export function solveAlone(
  size: PictureSize,
  tape: Tape,
  unitCm: number,
  hints: CalibrationHints,
  scaleTerm: Term = unitTerm(FIRST_TAPE, unitCm),
): Solution | null {
  const [{ scale, cellUnits }] = tape.scales;
  const [first, last] = endsOf(scale.marks);
  const camera = cameraOver(size, [first.pixel, last.pixel], (last.cell - first.cell) * cellUnits * unitCm, hints);
  if (!camera) return null;
  const start = layoutSeenBy(camera, tape);
  const { extras, terms } = evidenceOf(FIRST_TAPE, tape, start);
  const pins = (['xCm', 'yCm', 'turnRadians'] as const).map((field) =>
    priorTerm(extraName(FIRST_TAPE, field), start[field], PIN),
  );
  return solve({ camera, extras, terms: [...terms, ...pins, scaleTerm, ...levelTerms(camera, hints)] });
}

/** `problem` with one more tape lying anywhere on its floor. With no `unitCm`, the tape's unit is measured. */
export function solveWith(problem: FitProblem, name: string, tape: Tape, unitCm?: number): Solution | null {
  const { extras, terms } = evidenceOf(name, tape, layoutSeenBy(problem.camera, tape));
  return solve({
    camera: problem.camera,
    extras: { ...problem.extras, ...extras },
    terms: [...problem.terms, ...terms, ...(unitCm ? [unitTerm(name, unitCm)] : [])],
  });
}

/** The fit's covariance, widened by however much worse than usual its tapes fit: a sagging one, say. */
export function covarianceOf({ covariance, cost }: CameraFit, tapes: number): number[][] {
  const misfit = Math.max(1, cost / (USUAL_COST * tapes));
  return covariance.map((row) => row.map((value) => value * misfit));
}
