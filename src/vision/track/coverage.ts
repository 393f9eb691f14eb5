import { type Camera, dropToFloor, gravityOf, pixelsPerCmAt, rayThrough } from '../../geometry/camera';
import { convexHull } from '../../geometry/polygon';
import type { CameraEstimate } from '../../geometry/uncertainty';
import { type ImagePoint, imagePoint, raise, toRadians } from '../../geometry/units';
import { normalise } from '../../geometry/vector';
import { frameScaleOf } from './frame';

interface Coverage {
  /** The floor on which units and parts can be followed, as a polygon of the picture. Empty if there is none. */
  readonly region: readonly ImagePoint[];
  /** True when the phone is so low that toys hide one another and the parts behind them. */
  readonly higher: boolean;
}

/** Seen more slantingly than this, a toy hides over two and a half times its height of floor. */
const LEAST_FALL = Math.sin(toRadians(21));
/** A 1 cm part must span this many of the tracker's pixels. */
const LEAST_PART_PX = 2;
/** A phone below a child's chair seat, in centimetres, or looking down less steeply than this, is too low. */
const LEAST_HEIGHT_CM = 35;
const LEAST_AIM = Math.sin(toRadians(28));
const GRID_SHARES = Array.from({ length: 25 }, (_, step) => step / 24);

function isMeasurable(camera: Camera, pixel: ImagePoint): boolean {
  const place = dropToFloor(camera, pixel);
  if (!place || -normalise(rayThrough(camera, pixel)).z < LEAST_FALL) return false;
  return pixelsPerCmAt(camera, raise(place, 0)) >= LEAST_PART_PX * frameScaleOf(camera);
}

/** What the set-up view shades and says. */
export function coverageOf({ camera }: CameraEstimate): Coverage {
  const grid = GRID_SHARES.flatMap((down) =>
    GRID_SHARES.map((across) => imagePoint(across * (camera.width - 1), down * (camera.height - 1))),
  );
  return {
    region: convexHull(grid.filter((pixel) => isMeasurable(camera, pixel))),
    higher: camera.position.z < LEAST_HEIGHT_CM || gravityOf(camera).z < LEAST_AIM,
  };
}
