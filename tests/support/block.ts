import type { Camera } from '../../src/geometry/camera';
import { boxAround } from '../../src/geometry/polygon';
import { exactly } from '../../src/geometry/uncertainty';
import { floorPoint } from '../../src/geometry/units';
import { cornersAround } from '../../src/vision/calibrate/sheet-layout';
import { bodyHull } from '../../src/vision/reconstruct/projection';
import { sightingFrom } from '../../src/vision/reconstruct/sighting';
import { viewOf } from '../../src/vision/reconstruct/view-of';
import { applyCommand } from '../../src/vision/scene/commands';
import { EMPTY_SCENE } from '../../src/vision/track/objects/scene';

/** A 4 cm cube as the camera sights it from its exact silhouette, taken to stand on `ground`. */
export function blockAt(camera: Camera, xCm: number, yCm: number, ground = 0, baseCm = 0) {
  const hull = bodyHull(camera, { footprint: cornersAround(floorPoint(xCm, yCm), 4, 4), baseCm, heightCm: 4 });
  const outline = {
    box: boxAround(hull),
    contours: [hull],
    confidence: 1,
    looksLike: { unit: 1, part: 0, terrain: 0 },
  };
  return sightingFrom(outline, [viewOf(outline, exactly(camera))], ground);
}

/** A scene of these sightings, each kept, with its name as its id and its label. */
export const sceneWith = (sightings) =>
  Object.entries(sightings).reduce(
    (scene, [id, sighting]) =>
      applyCommand(scene, { type: 'observe', id, sighting, facts: { label: id, isKept: true } }),
    EMPTY_SCENE,
  );
