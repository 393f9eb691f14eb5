import { centreOf } from '../../geometry/body';
import type { Camera } from '../../geometry/camera';
import { boxAround } from '../../geometry/polygon';
import { type TablePoint, toRadians, type Vec3 } from '../../geometry/units';
import { dot, normalise, subtract } from '../../geometry/vector';
import { viewOf } from '../../vision/outline/body/view';
import { boxOverlap } from '../../vision/outline/overlap';
import type { Look } from './look';
import { bodyHull, middlePixel } from './shapes';
import { type Sighting, sightingFrom } from './sighting';

/** A view nearer than this to an earlier one shows nothing new, and would count the same errors twice. */
const NEW_VIEW_ANGLE = toRadians(12);
/** Enough to ring a toy, and few enough to fit between frames. */
const MOST_VIEWS = 8;
/** An outline whose box overlaps the expected one by less than this is of something else, or the toy was moved. */
const LEAST_BOX_OVERLAP = 0.4;

const lineOfSight = (camera: Camera, place: TablePoint): Vec3 => normalise(subtract(place, camera.position));

/** Whether this camera sees a toy from a side that no earlier view did. Cheap enough for every frame. */
export function isNewView({ body, views }: Sighting, camera: Camera): boolean {
  const centre = centreOf(body);
  const alike = (other: Camera): boolean =>
    dot(lineOfSight(camera, centre), lineOfSight(other, centre)) > Math.cos(NEW_VIEW_ANGLE);
  return views.length > 0 && !views.some((view) => alike(view.estimate.camera));
}

/** The toy carved by one more view. The very same object comes back if this view adds nothing or misses the toy. */
export function lookAgain({ picture, calibration, outliner }: Look, sighting: Sighting): Sighting {
  const { camera } = calibration;
  const tap = isNewView(sighting, camera) ? middlePixel(camera, sighting.body) : null;
  if (!tap || tap.x < 0 || tap.y < 0 || tap.x > picture.width - 1 || tap.y > picture.height - 1) return sighting;
  const outline = outliner.outline(picture, tap);
  if (!outline || boxOverlap(outline.box, boxAround(bodyHull(camera, sighting.body))) < LEAST_BOX_OVERLAP)
    return sighting;
  const views = [...sighting.views, viewOf(outline, calibration)].slice(-MOST_VIEWS);
  return sightingFrom(outline, views, sighting.ground);
}
