import { type Camera, rayThrough } from '../../geometry/camera';
import { along, BEARINGS, reachesOf } from '../../geometry/compass';
import { convexHull } from '../../geometry/polygon';
import { maxBy } from '../../geometry/statistics';
import type { CameraEstimate } from '../../geometry/uncertainty';
import { type ImagePoint, toRadians, type Vec2 } from '../../geometry/units';
import { normalise } from '../../geometry/vector';
import type { Outline } from '../segment/outline';
import { type ShapeFeatures, shapeFeaturesOf } from './shape-features';
import { guessShape } from './shape-model';
import type { Tangent, View } from './view';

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

/** How far the ray through a pixel runs for each centimetre that it falls. */
function slopeOf(camera: Camera, pixel: ImagePoint): Vec2 & { readonly fall: number } {
  const ray = normalise(rayThrough(camera, pixel));
  const fall = Math.max(LEAST_FALL, -ray.z);
  return { x: ray.x / fall, y: ray.y / fall, fall };
}

type Silhouette = Pick<Outline, 'box' | 'contours' | 'confidence' | 'rivals'>;

export function measureSilhouette(outline: Silhouette, camera: Camera): { tangents: Tangent[]; shape: ShapeFeatures } {
  const [left, top, right, bottom] = outline.box;
  const sizePx = Math.sqrt((right - left + 1) * (bottom - top + 1));
  const strayPx = Math.hypot(EDGE_DEVIATION_PX, STRAY_SHARE * (1 - outline.confidence) * sizePx);
  const rim = convexHull(outline.contours.flat()).map((pixel) => ({
    ...slopeOf(camera, pixel),
    deviationPx: onBorder(camera, pixel) ? CUT_OFF_SHARE * sizePx : strayPx,
  }));
  const rivals = (outline.rivals ?? []).map(({ hull, chance }) => ({
    chance,
    slopes: reachesOf(hull.map((pixel) => slopeOf(camera, pixel))),
  }));
  const tangents = BEARINGS.map((bearing, index): Tangent => {
    const touch = maxBy(rim, (ray) => along(bearing, ray)) ?? rim[0];
    const slope = along(bearing, touch);
    const blur = ((touch.deviationPx / camera.focalPx) * Math.hypot(1, slope)) / touch.fall;
    const disputes = rivals.map(({ chance, slopes }) => Math.sqrt(chance) * (slopes[index] - slope));
    return { slope, slopeDeviation: Math.hypot(blur, ...disputes) };
  });
  const pieces = outline.contours.map((contour) => contour.map((pixel) => slopeOf(camera, pixel)));
  const slopes = tangents.map(({ slope }) => slope);
  return { tangents, shape: shapeFeaturesOf(slopes, pieces) };
}

export function viewOf(outline: Silhouette, estimate: CameraEstimate): View {
  const { tangents, shape } = measureSilhouette(outline, estimate.camera);
  const guesses = {
    unit: guessShape(shape, 'unit'),
    part: guessShape(shape, 'part'),
    terrain: guessShape(shape, 'terrain'),
  };
  return { estimate, tangents, shape, guesses };
}
