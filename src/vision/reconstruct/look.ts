import type { Calibration } from '../calibrate/calibration';
import type { Picture } from '../image/picture';
import type { Segmenter } from '../segment/segmenter';

export interface CalibratedPicture {
  readonly picture: Picture;
  readonly calibration: Calibration;
}

/** One calibrated picture, and the means to outline things in it. */
export interface Look extends CalibratedPicture {
  readonly segmenter: Segmenter;
}
