import type { PictureSize } from '../../geometry/camera';
import { length } from '../../geometry/vector';
import type { Picture } from '../image/picture';
import { Pyramid } from '../image/pyramid';
import { contentOf } from './black-bars';
import {
  type Calibration,
  type CalibrationHints,
  type Readers,
  type ReferenceRequest,
  type Refusal,
  refuse,
} from './calibration';
import { fromSheetOrTape } from './choose-reference';
import { fromMarker } from './from-marker';
import { fromRectangle } from './from-rectangle';
import { suitsSomeLens } from './lens-prior';
import { checkPrintScale } from './print-scale';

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
  readers: Readers,
  picture: Picture,
  request: ReferenceRequest,
  told: CalibrationHints,
): Calibration | Refusal {
  const wrong = checkHints(picture, told);
  if (wrong) return wrong;
  const pyramid = new Pyramid(picture);
  const hints = told.isFile ? { ...told, content: contentOf(pyramid.level(0)) } : told;
  if (request.kind === 'rectangle') return fromRectangle(picture, request, hints);
  if (request.kind === 'marker') return fromMarker(readers.cv, pyramid.level(0), request, hints);
  return fromSheetOrTape(readers, pyramid, request, hints);
}
