import { type Camera, rayThrough } from '../../../geometry/camera';
import { along, BEARINGS } from '../../../geometry/compass';
import { convexHull } from '../../../geometry/polygon';
import type { CameraEstimate } from '../../../geometry/uncertainty';
import { type ImagePoint, toRadians } from '../../../geometry/units';
import { normalise } from '../../../geometry/vector';
import type { Outline } from '../outliner';

/** The plane through the camera that just touches the toy on one bearing. */
export interface Tangent {
  /** Centimetres along the bearing for each centimetre that it falls: positive on the far side, which is hidden. */
  readonly slope: number;
  /** What the outline's own doubt makes of the slope. */
  readonly slopeDeviation: number;
}

/** All that one silhouette says of a toy's hull: a tangent for each of `BEARINGS`. */
export interface View {
  readonly estimate: CameraEstimate;
  readonly tangents: readonly Tangent[];
}

/** A ray that falls less steeply than this meets the floor too far off to mean anything. */
const LEAST_FALL = Math.sin(toRadians(4));
/** Blur leaves even a sure edge this doubtful, in pixels. */
const EDGE_DEVIATION_PX = 1.2;
/** Of an outline's size: how far its edge strays for each unit of overlap that it expects to miss. */
const STRAY_SHARE = 0.35;
/** Of an outline's size: how much may be missing where the picture's edge cuts it. */
const CUT_OFF_SHARE = 0.5;
/** An outline this near to the picture's edge, in pixels, is taken to go on beyond it. */
const BORDER_PX = 2;

const onBorder = ({ width, height }: Camera, { x, y }: ImagePoint): boolean =>
  Math.min(x, y, width - 1 - x, height - 1 - y) < BORDER_PX;

export function viewOf(outline: Pick<Outline, 'box' | 'contours' | 'confidence'>, estimate: CameraEstimate): View {
  const { camera } = estimate;
  const [left, top, right, bottom] = outline.box;
  const sizePx = Math.sqrt((right - left + 1) * (bottom - top + 1));
  const strayPx = Math.hypot(EDGE_DEVIATION_PX, STRAY_SHARE * (1 - outline.confidence) * sizePx);
  const rim = convexHull(outline.contours.flat()).map((pixel) => {
    const ray = normalise(rayThrough(camera, pixel));
    const fall = Math.max(LEAST_FALL, -ray.z);
    const deviationPx = onBorder(camera, pixel) ? CUT_OFF_SHARE * sizePx : strayPx;
    return { x: ray.x / fall, y: ray.y / fall, fall, deviationPx };
  });
  const tangents = BEARINGS.map((bearing): Tangent => {
    const touch = rim.reduce((best, ray) => (along(bearing, ray) > along(bearing, best) ? ray : best));
    const slope = along(bearing, touch);
    return { slope, slopeDeviation: ((touch.deviationPx / camera.focalPx) * Math.hypot(1, slope)) / touch.fall };
  });
  return { estimate, tangents };
}

/** How far along a bearing its tangent lies at `heightCm` above the floor. */
export function reachAt(view: View, bearing: number, heightCm: number): number {
  const { position } = view.estimate.camera;
  return along(BEARINGS[bearing], position) + view.tangents[bearing].slope * (position.z - heightCm);
}
