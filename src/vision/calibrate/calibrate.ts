import { length } from '../../geometry/vector';
import type { OpenCv } from '../runtime/opencv';
import { type Picture, toGrey } from '../runtime/picture';
import { type Calibration, type CalibrationHints, type ReferenceRequest, type Refusal, refuse } from './calibration';
import { fromSheetOrTape } from './choose-reference';
import { fromMarker } from './from-marker';
import { fromRectangle } from './from-rectangle';
import { checkPrintScale } from './print-scale';
import type { Size } from './priors';

/** Over the picture's long side: from a fisheye to a long telephoto. A length in millimetres falls below. */
const LEAST_FOCAL_SHARE = 0.2;
const MOST_FOCAL_SHARE = 30;

const isPositive = (value: number): boolean => value > 0 && Number.isFinite(value);

function checkHints({ width, height }: Size, { focal, gravity, printScale = 1 }: CalibrationHints): Refusal | null {
  if (gravity && !isPositive(length(gravity))) {
    return refuse('bad-argument', 'Gravity has no direction: give three numbers that are not all zero.');
  }
  if (focal) {
    const share = focal.focalPx / Math.max(width, height);
    if (!(share >= LEAST_FOCAL_SHARE && share <= MOST_FOCAL_SHARE && isPositive(focal.logDeviation))) {
      return refuse(
        'bad-argument',
        `A focal length of ${Math.round(focal.focalPx)} px does not suit a ${width} by ${height} picture: give it in pixels, or leave it out.`,
      );
    }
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
