import type { PictureSize } from '../../geometry/camera';
import { length } from '../../geometry/vector';
import type { OpenCv } from '../image/opencv';
import { type Picture, toGrey } from '../image/picture';
import { type Calibration, type CalibrationHints, type ReferenceRequest, type Refusal, refuse } from './calibration';
import { fromSheetOrTape } from './choose-reference';
import { fromMarker } from './from-marker';
import { fromRectangle } from './from-rectangle';
import { checkPrintScale } from './print-scale';
import { suitsSomeLens } from './priors';

const isPositive = (value: number): boolean => value > 0 && Number.isFinite(value);

function checkHints(size: PictureSize, { focal, gravity, printScale = 1 }: CalibrationHints): Refusal | null {
  if (gravity && !isPositive(length(gravity))) {
    return refuse('bad-argument', 'Gravity has no direction: give three numbers that are not all zero.');
  }
  if (focal && !(suitsSomeLens(size, focal.focalPx) && isPositive(focal.logDeviation))) {
    return refuse(
      'bad-argument',
      `A focal length of ${Math.round(focal.focalPx)} px does not suit a ${size.width} by ${size.height} picture: give it in pixels, or leave it out.`,
    );
  }
  return checkPrintScale(printScale);
}

/** The camera that took `picture`, with its doubt, or the reason why there is none. */
export function calibrate(
  cv: OpenCv,
  picture: Picture,
  request: ReferenceRequest,
  hints: CalibrationHints,
): Calibration | Refusal {
  const wrong = checkHints(picture, hints);
  if (wrong) return wrong;
  if (request.kind === 'rectangle') return fromRectangle(picture, request, hints);
  if (request.kind === 'marker') return fromMarker(cv, toGrey(picture), request, hints);
  return fromSheetOrTape(cv, picture, request, hints);
}
