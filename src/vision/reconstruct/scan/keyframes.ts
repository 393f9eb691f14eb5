import type { Camera } from '../../../geometry/camera';
import { distance3, dot } from '../../../geometry/vector';

/** A step of this share of the camera's height turns a toy by about 15°: enough to carve it, and to know it again. */
const STEP_SHARE = 0.3;
/** The last frame of a walk is worth its work after this share of a step. */
export const LAST_STEP = 0.5;
/** A keyframe that looks further than this, in radians, from where the camera does shows other floor. */
const OTHER_WAY = 0.6;

/** How far the camera is from the nearest keyframe that looks the same way, in steps. From 1 up, it is a keyframe too. */
export const stepsFrom = (keyframes: readonly Camera[], camera: Camera): number =>
  Math.min(
    ...keyframes.map(({ position, rotation }) =>
      Math.max(
        distance3(position, camera.position) / (STEP_SHARE * camera.position.z),
        Math.acos(Math.min(1, dot(rotation[2], camera.rotation[2]))) / OTHER_WAY,
      ),
    ),
  );
