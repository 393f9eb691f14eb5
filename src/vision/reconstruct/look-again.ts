import { type Body, centreOf } from '../../geometry/body';
import { type Camera, pixelsPerCmAt } from '../../geometry/camera';
import { boxAround } from '../../geometry/polygon';
import { type TablePoint, toRadians, type Vec3 } from '../../geometry/units';
import { dot, normalise, subtract } from '../../geometry/vector';
import { boxIoU } from '../segment/overlap';
import { fitBody, standingAt } from './fit';
import type { Look } from './look';
import { bodyHull, middlePixel } from './projection';
import { type Sighting, sightingFrom, unmeasuredHill } from './sighting';
import { viewOf } from './view-of';

/** Enough to ring a toy, and few enough to fit between frames. */
const MOST_VIEWS = 8;
/** An outline whose box overlaps the expected one by less than this is of something else, or the toy was moved. */
const LEAST_BOX_OVERLAP = 0.4;
/** The heights at which a toy on an unmeasured hill is sought, in standard deviations from the guess. */
const SEARCHED_DEVIATIONS = [0, -0.5, 0.5, -1, 1, -1.5, 1.5, 2, 2.5];

/** A view nearer than this to an earlier one shows nothing new, and would count the same errors twice. */
const NEW_VIEW_ANGLE = toRadians(12);

const lineOfSight = (camera: Camera, place: TablePoint): Vec3 => normalise(subtract(place, camera.position));

/** Whether this camera sees a toy from a side that no earlier view did. Cheap enough for every frame. */
export function isNewView({ body, views, corrections }: Sighting, camera: Camera): boolean {
  const centre = centreOf(body);
  const alike = (other: Camera): boolean =>
    dot(lineOfSight(camera, centre), lineOfSight(other, centre)) > Math.cos(NEW_VIEW_ANGLE);
  // A mended outline would be outlined wrongly again, and a dragged toy is where the players want it.
  const isSettled = corrections?.taps || corrections?.isDragged;
  return !isSettled && views.length > 0 && !views.some((view) => alike(view.estimate.camera));
}

/** Where to look for a toy, likeliest first. On an unmeasured hill, each height puts it somewhere else. */
function likelyBodies(sighting: Sighting): Body[] {
  const { body } = sighting;
  if (!unmeasuredHill(sighting)) return [body];
  return SEARCHED_DEVIATIONS.map((deviations) => body.baseCm + deviations * body.baseDeviationCm)
    .filter((baseCm) => baseCm >= 0)
    .map((baseCm) => fitBody(sighting.views, standingAt(baseCm)));
}

/** The toy carved by one more view, or null if this view adds nothing or misses the toy. */
export async function lookAgain(
  { picture, calibration, segmenter }: Look,
  sighting: Sighting,
): Promise<Sighting | null> {
  const { camera } = calibration;
  const bodies = isNewView(sighting, camera) ? likelyBodies(sighting) : [];
  const pxPerCm = pixelsPerCmAt(camera, centreOf(sighting.body));
  for (const pixel of bodies.flatMap((body) => middlePixel(camera, body) ?? [])) {
    const outline = await segmenter.outline(picture, pixel, { pxPerCm });
    if (!outline || bodies.every((body) => boxIoU(outline.box, boxAround(bodyHull(camera, body))) < LEAST_BOX_OVERLAP))
      continue;
    const views = [...sighting.views, viewOf(outline, calibration)].slice(-MOST_VIEWS);
    return { ...sightingFrom(outline, views, sighting.ground), corrections: sighting.corrections };
  }
  return null;
}
