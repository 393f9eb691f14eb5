import { dropToFloor, type PictureSize } from '../../../geometry/camera';
import { floorPoint, type ImagePoint, tablePoint } from '../../../geometry/units';
import { distance2 } from '../../../geometry/vector';
import { type Calibration, type CalibrationHints, type ReferenceRequest, type Refusal, refuse } from '../calibration';
import type { Term } from '../camera-fit';
import { overLenses, type Solution, solve } from '../lens-mixture';
import { pointTerm, tapDeviationPx } from '../priors';
import { checkAngle, checkSize, sizeWarnings } from '../view-checks';
import { isInLine } from './detect/strip';
import { findTapes } from './find';
import { drawingOf } from './fit/drawing';
import { cameraOver, levelTerms } from './fit/level';
import { FIRST_TAPE, finished, layoutOf, solveAlone } from './fit/solve';
import { layoutSeenBy } from './fit/terms';
import { ABOVE_HORIZON, slantWarnings, WHAT } from './from-tape';
import type { StripSearch } from './read/glance';
import type { Tape } from './read/tape';

type MarksRequest = Extract<ReferenceRequest, { kind: 'tape-marks' }>;

/** Marks nearer than this many taps' deviations leave more than 7% of doubt in every length. */
const LEAST_APART_SIGMAS = 20;
/** Careless taps explain this much of a difference between the typed length and the ticks. */
const MOST_DISAGREEMENT_SHARE = 0.04;

/** A tape whose unit is less sure than this may be what is wrong, and not the typed length. */
const FAIRLY_SURE_LOG_ODDS = 2.5;

function checkRequest({ width, height }: PictureSize, { marks, lengthCm }: MarksRequest): Refusal | null {
  if (!(lengthCm > 0 && Number.isFinite(lengthCm))) {
    return refuse('bad-argument', 'The length between the marks must be more than zero: read it off the tape.');
  }
  if (!marks.every(({ x, y }) => x >= -1 && y >= -1 && x <= width && y <= height)) {
    return refuse('bad-argument', 'A mark lies outside the picture: get both marks in view, and tap again.');
  }
  if (distance2(...marks) < LEAST_APART_SIGMAS * tapDeviationPx({ width, height })) {
    return refuse('bad-argument', 'The two marks are too close together: tap marks that are far apart on the tape.');
  }
  return null;
}

function solveByTaps(size: PictureSize, { marks, lengthCm }: MarksRequest, hints: CalibrationHints): Solution | null {
  const camera = cameraOver(size, marks, lengthCm, hints);
  if (!camera) return null;
  const taps = marks.map((pixel, index) => pointTerm(tablePoint(index * lengthCm, 0, 0), pixel, tapDeviationPx(size)));
  return solve({ camera, terms: [...taps, ...levelTerms(camera, hints)] });
}

function lengthTerm(size: PictureSize, { marks, lengthCm }: MarksRequest): Term {
  const deviationShare = (Math.SQRT2 * tapDeviationPx(size)) / distance2(...marks);
  return {
    residuals(camera) {
      const [from, to] = marks.map((pixel: ImagePoint) => dropToFloor(camera, pixel));
      return [from && to ? (distance2(from, to) / lengthCm - 1) / deviationShare : Number.NaN];
    },
  };
}

function disagreements({ unitLogOdds }: Tape, solution: Solution, { lengthCm }: MarksRequest): string[] {
  const ratio = 1 / layoutOf(FIRST_TAPE, solution).unitCm;
  const isOwnFault = unitLogOdds < FAIRLY_SURE_LOG_ODDS;
  if (isOwnFault || Math.abs(ratio - 1) <= MOST_DISAGREEMENT_SHARE) return [];
  const [read, typed] = [ratio * lengthCm, lengthCm].map((value) => Number(value.toPrecision(3)));
  return [`By the tape's own ticks the marks are ${read} cm apart, not ${typed} cm: check the length and its unit.`];
}

/**
 * A camera from two tapped marks. The taps alone give the scale. Any ticks that can be read under them, in whatever
 * unit, add what two points cannot: the perspective, and with it the focal length.
 */
export function fromTapeMarks(
  search: StripSearch,
  request: MarksRequest,
  hints: CalibrationHints,
): Calibration | Refusal {
  const { picture } = search.pyramid;
  const wrong = checkRequest(picture, request);
  if (wrong) return wrong;
  const byTaps = solveByTaps(picture, request, hints);
  if (!byTaps) return ABOVE_HORIZON;
  const middle = floorPoint(request.lengthCm / 2, 0);
  const refusal = checkSize(byTaps.camera, middle, WHAT) ?? checkAngle(byTaps.camera, middle, WHAT);
  if (refusal) return refusal;

  const warnings = [...sizeWarnings(byTaps.camera, middle, WHAT), ...slantWarnings(false, hints)];
  const { camera, covariance } = overLenses(byTaps, hints);
  const plain: Calibration = { kind: 'tape-marks', camera, covariance, regions: [], ticks: [], warnings };

  const [tape] = findTapes(search, (strip) => request.marks.every((mark) => isInLine(strip, mark)));
  const byTicks =
    tape &&
    solveAlone(picture, tape, hints, {
      unitCm: layoutSeenBy(byTaps.camera, tape).unitCm,
      scaleTerm: lengthTerm(picture, request),
    });
  if (!byTicks) return plain;
  const fit = finished(byTicks, 1, hints);
  return {
    kind: 'tape-marks',
    camera: fit.camera,
    covariance: fit.covariance,
    ...drawingOf(fit, [{ name: FIRST_TAPE, tape }]),
    warnings: [...disagreements(tape, fit, request), ...warnings],
  };
}
