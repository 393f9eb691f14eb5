import type { Calibration } from '../../vision/calibrate/calibration';
import type { Picture } from '../../vision/runtime/picture';
import type { Segmenter } from '../../vision/segment/segmenter';

export interface CalibratedPicture {
  readonly picture: Picture;
  readonly calibration: Calibration;
}

/** One calibrated picture, and the means to outline things in it. */
export interface Look extends CalibratedPicture {
  readonly segmenter: Segmenter;
}
