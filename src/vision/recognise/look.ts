import type { Calibration } from '../calibrate/calibration';
import { cutOut } from '../outline/cut-out';
import type { Outline } from '../outline/outliner';
import type { Picture } from '../runtime/picture';
import { colourAt, paletteOf } from '../track/colour';

/** Of the method that fills `values`. */
export const LOOK_VERSION = 1;

/** What recognition keeps of one view of a toy, as plain numbers. */
export interface UnitLook {
  readonly version: number;
  /** The sRGB levels of white paper in that picture's light. They mean the same in every version, and no portrait shows them. */
  readonly white: readonly number[];
  readonly values: readonly number[];
}

/** From a cut-out on a transparent ground, at any size. */
export function lookOfPortrait(portrait: Picture, white: readonly number[]): UnitLook {
  const pixels = Array.from({ length: portrait.width * portrait.height }, (_, pixel) => pixel);
  const colours = pixels.filter((pixel) => portrait.data[4 * pixel + 3] > 127).map((at) => colourAt(portrait, at));
  return { version: LOOK_VERSION, white, values: [...paletteOf(colours)] };
}

export const lookOf = (picture: Picture, outline: Outline, _calibration: Calibration | null): UnitLook =>
  lookOfPortrait(cutOut(picture, outline), [255, 255, 255]);
