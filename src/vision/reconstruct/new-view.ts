import { centreOf } from '../../geometry/body';
import type { Camera } from '../../geometry/camera';
import { type TablePoint, toRadians, type Vec3 } from '../../geometry/units';
import { dot, normalise, subtract } from '../../geometry/vector';
import type { Sighting } from './sighting';

/** A view nearer than this to an earlier one shows nothing new, and would count the same errors twice. */
const NEW_VIEW_ANGLE = toRadians(12);

const lineOfSight = (camera: Camera, place: TablePoint): Vec3 => normalise(subtract(place, camera.position));

/** Whether this camera sees a toy from a side that no earlier view did. Cheap enough for every frame. */
export function isNewView({ body, views }: Sighting, camera: Camera): boolean {
  const centre = centreOf(body);
  const alike = (other: Camera): boolean =>
    dot(lineOfSight(camera, centre), lineOfSight(other, centre)) > Math.cos(NEW_VIEW_ANGLE);
  return views.length > 0 && !views.some((view) => alike(view.estimate.camera));
}
