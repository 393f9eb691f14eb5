import type { Camera } from '../../src/geometry/camera';
import { boxAround } from '../../src/geometry/polygon';
import { exactly } from '../../src/geometry/uncertainty';
import { floorPoint } from '../../src/geometry/units';
import { cornersAround } from '../../src/vision/calibrate/sheet-layout';
import { bodyHull } from '../../src/vision/reconstruct/projection';
import { sightingFrom } from '../../src/vision/reconstruct/sighting';
import { viewOf } from '../../src/vision/reconstruct/view-of';

/** A 4 cm cube as the camera sights it from its exact silhouette, taken to stand on `ground`. */
export function blockAt(camera: Camera, xCm: number, yCm: number, ground = 0, baseCm = 0) {
  const hull = bodyHull(camera, { footprint: cornersAround(floorPoint(xCm, yCm), 4, 4), baseCm, heightCm: 4 });
  const outline = { box: boxAround(hull), contours: [hull], confidence: 1 };
  return sightingFrom(outline, [viewOf(outline, exactly(camera))], ground);
}
