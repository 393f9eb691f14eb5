import { lookOf, type UnitLook } from '../../vision/recognise/look';
import type { CalibratedPicture } from '../../vision/reconstruct/look';
import type { Sighting } from '../../vision/reconstruct/sighting';

export interface Png {
  readonly bytes: ArrayBuffer;
  readonly width: number;
  readonly height: number;
}

/** A sighting that may carry how the toy looks, which only the worker that holds the picture can tell. */
export interface SeenToy extends Sighting {
  readonly look?: UnitLook;
  readonly png?: Png;
}

export const withLook = ({ picture, calibration }: CalibratedPicture, seen: Sighting): SeenToy =>
  seen.outline ? { ...seen, look: lookOf(picture, seen.outline, calibration) } : seen;
