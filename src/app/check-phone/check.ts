// Holds a length that the camera measured against one that the players know.
import { dropToFloor, pixelsPerCmAt } from '../../geometry/camera';
import type { CameraEstimate } from '../../geometry/uncertainty';
import { type Cm, cm, type ImagePoint, raise } from '../../geometry/units';
import { distance2 } from '../../geometry/vector';

export interface Check {
  readonly knownCm: Cm;
  readonly measuredCm: Cm;
  /** Above zero when the camera measures too long. */
  readonly errorCm: Cm;
  /** The most error that passes. */
  readonly allowedCm: Cm;
  /** `unsure` is a length of so few pixels that a real fault could hide in the taps. */
  readonly verdict: 'good' | 'off' | 'unsure';
}

/** The camera may be out by this share: under a centimetre at the limit of a figure's long band. */
const CAMERA_SHARE = 0.02;
/** Under the magnifier, an end is placed to about this many pixels. */
const END_PX = 1;
/** A check that lets this share of the length pass proves nothing. */
const MOST_ALLOWED_SHARE = 0.05;

/** Null if an end is not on the floor. The camera's own interval is not used: it is what is being checked. */
export function checkLength({ camera }: CameraEstimate, ends: readonly ImagePoint[], knownCm: Cm): Check | null {
  const [from, to] = ends.map((end) => dropToFloor(camera, end));
  if (!from || !to) return null;
  const lengthPx = distance2(ends[0], ends[1]);
  const measuredCm = distance2(from, to);
  const cmPerPx = lengthPx > 0 ? measuredCm / lengthPx : 1 / pixelsPerCmAt(camera, raise(from, 0));
  const allowedCm = CAMERA_SHARE * knownCm + Math.SQRT2 * END_PX * cmPerPx;
  const errorCm = measuredCm - knownCm;
  const passing = allowedCm > MOST_ALLOWED_SHARE * knownCm ? 'unsure' : 'good';
  const verdict = Math.abs(errorCm) > allowedCm ? 'off' : passing;
  return { knownCm, measuredCm: cm(measuredCm), errorCm: cm(errorCm), allowedCm: cm(allowedCm), verdict };
}
