import type { Calibration } from '../calibrate/calibration';
import type { Picture } from '../image/picture';
import { cutOut } from '../segment/cut-out';
import type { Outline } from '../segment/outline';
import { type Swatch, swatchesOf } from './swatches';
import { paperIn } from './white';

/** Of the method that fills `values`. */
const LOOK_VERSION = 1;

/** What recognition keeps of one view of a toy, as plain numbers. */
export interface UnitLook {
  readonly version: number;
  /**
   * The sRGB levels of white paper in that picture's light, or none if no sheet was in it. They mean the same in every
   * version, so that a later method can make its own `values` from these and the portrait.
   */
  readonly white: readonly number[];
  /** In version 1, five for each swatch: its share in thousandths, red, green, blue, and its rise in hundredths. */
  readonly values: readonly number[];
}

const VALUES_PER_SWATCH = 5;
const SHARE_STEPS = 1000;
const RISE_STEPS = 100;

/** From a cut-out on a transparent ground, at any size. */
export function lookOfPortrait(portrait: Picture, white: readonly number[]): UnitLook {
  const values = swatchesOf(portrait).flatMap(({ share, colour, rise }) =>
    [Math.max(1, SHARE_STEPS * share), ...colour, RISE_STEPS * rise].map(Math.round),
  );
  return { version: LOOK_VERSION, white, values };
}

export const lookOf = (picture: Picture, outline: Outline, calibration: Calibration | null): UnitLook =>
  lookOfPortrait(cutOut(picture, outline), paperIn(picture, calibration) ?? []);

/** None for a look of another version, or one that makes no sense. */
export function swatchesIn({ version, values }: UnitLook): Swatch[] {
  if (
    version !== LOOK_VERSION ||
    values.length % VALUES_PER_SWATCH > 0 ||
    !values.every((value) => value >= 0 && value <= SHARE_STEPS)
  )
    return [];
  return Array.from({ length: values.length / VALUES_PER_SWATCH }, (_, index): Swatch => {
    const [share, red, green, blue, rise] = values.slice(VALUES_PER_SWATCH * index, VALUES_PER_SWATCH * (index + 1));
    return { share: share / SHARE_STEPS, colour: [red, green, blue], rise: rise / RISE_STEPS };
  }).filter(({ share }) => share > 0);
}
