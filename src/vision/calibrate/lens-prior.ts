// What is believed of the lens before a reference is read.

import { type Camera, idealLens, type Lens, type PictureSize } from '../../geometry/camera';
import type { Vec2 } from '../../geometry/units';
import type { PixelBounds } from './black-bars';
import type { CalibrationHints, FocalPrior } from './calibration';
import type { Term } from './camera-fit';
import { gravityTerms, robustResidual } from './priors';

export interface LensPrior extends FocalPrior {
  readonly k1: number;
  readonly k1Deviation: number;
  /** The principal point, as `Lens` has it, and its standard deviation. */
  readonly shift: Vec2;
  readonly shiftDeviation: number;
}

/** A phone's main camera, over the picture's long side. */
const USUAL_FOCAL_SHARE = 0.75;
const USUAL_FOCAL_LOG_DEVIATION = 0.1;
/** What is left of distortion after a phone's own correction. */
const K1_DEVIATION = 0.02;
/** A crease passes for distortion, which then spoils the whole picture, so this prior gives way this much later. */
const K1_FIRM_SIGMAS = 4;
/** Of the long side. A live frame is never cropped; a file may have been trimmed a little without a trace. */
const SHIFT_DEVIATION = { live: 0.0005, file: 0.005 } as const;
/** Over the picture's long side: from a fisheye to a long telephoto. A length in millimetres falls below. */
const FOCAL_SHARES = { least: 0.2, most: 30 } as const;

export const usualFocal = ({ width, height }: PictureSize): FocalPrior => ({
  focalPx: USUAL_FOCAL_SHARE * Math.max(width, height),
  logDeviation: USUAL_FOCAL_LOG_DEVIATION,
});

export function suitsSomeLens({ width, height }: PictureSize, focalPx: number): boolean {
  const share = focalPx / Math.max(width, height);
  return share >= FOCAL_SHARES.least && share <= FOCAL_SHARES.most;
}

export const sizeOfBox = ([left, top, right, bottom]: PixelBounds): PictureSize => ({
  width: right - left,
  height: bottom - top,
});

/** For the whole frame of a phone's main camera, or of the one that the hints name. */
export function lensPriorFor({ width, height }: PictureSize, { focal, content }: CalibrationHints): LensPrior {
  const bounds = content ?? [0, 0, width, height];
  const [left, top, right, bottom] = bounds;
  const sidePx = Math.max(width, height);
  return {
    ...(focal ?? usualFocal(sizeOfBox(bounds))),
    k1: 0,
    k1Deviation: K1_DEVIATION,
    shift: { x: (left + right - width) / 2 / sidePx, y: (top + bottom - height) / 2 / sidePx },
    shiftDeviation: content ? SHIFT_DEVIATION.file : SHIFT_DEVIATION.live,
  };
}

export const lensFor = (size: PictureSize, { focalPx, shift }: LensPrior): Lens => ({
  ...idealLens(size, focalPx),
  shiftX: shift.x,
  shiftY: shift.y,
});

/** The focal length and the distortion have heavy tails, and give way to a webcam's lens. */
export const lensTerm = (prior: LensPrior): Term => ({
  isLensPrior: true,
  residuals: (camera) => [
    robustResidual(Math.log(camera.focalPx / prior.focalPx) / prior.logDeviation),
    K1_FIRM_SIGMAS * robustResidual((camera.k1 - prior.k1) / prior.k1Deviation / K1_FIRM_SIGMAS),
    (camera.shiftX - prior.shift.x) / prior.shiftDeviation,
    (camera.shiftY - prior.shift.y) / prior.shiftDeviation,
  ],
});

/** The hints as evidence, for a fit that starts at `start`. */
export const hintTerms = (start: Camera, hints: CalibrationHints): Term[] => [
  lensTerm(lensPriorFor(start, hints)),
  ...gravityTerms(start, hints.gravity),
];
