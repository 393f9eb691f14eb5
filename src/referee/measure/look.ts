import type { Calibration } from '../../vision/calibrate/calibration';
import type { Outliner } from '../../vision/outline/outliner';
import type { Picture } from '../../vision/runtime/picture';

/** One calibrated picture, and the means to outline things in it. */
export interface Look {
  readonly picture: Picture;
  readonly calibration: Calibration;
  readonly outliner: Outliner;
}
