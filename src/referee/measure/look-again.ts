import type { Body } from '../../geometry/body';
import { isInView } from '../../geometry/camera';
import { boxAround } from '../../geometry/polygon';
import { fitBody, standingAt } from '../../vision/outline/body/fit';
import { viewOf } from '../../vision/outline/body/view-of';
import { boxOverlap } from '../../vision/outline/overlap';
import type { Look } from './look';
import { isNewView } from './new-view';
import { bodyHull, middlePixel } from './shapes';
import { type Sighting, sightingFrom, unmeasuredHill } from './sighting';

/** Enough to ring a toy, and few enough to fit between frames. */
const MOST_VIEWS = 8;
/** An outline whose box overlaps the expected one by less than this is of something else, or the toy was moved. */
const LEAST_BOX_OVERLAP = 0.4;
/** The heights at which a toy on an unmeasured hill is sought, in standard deviations from the guess. */
const SEARCHED_DEVIATIONS = [0, -0.5, 0.5, -1, 1, -1.5, 1.5, 2, 2.5];

/** Where to look for a toy, likeliest first. On an unmeasured hill, each height puts it somewhere else. */
function likelyBodies(sighting: Sighting): Body[] {
  const { body } = sighting;
  if (!unmeasuredHill(sighting)) return [body];
  return SEARCHED_DEVIATIONS.map((deviations) => body.baseCm + deviations * body.baseDeviationCm)
    .filter((baseCm) => baseCm >= 0)
    .map((baseCm) => fitBody(sighting.views, standingAt(baseCm)));
}

/** The toy carved by one more view. The very same object comes back if this view adds nothing or misses the toy. */
export function lookAgain({ picture, calibration, outliner }: Look, sighting: Sighting): Sighting {
  const { camera } = calibration;
  if (!isNewView(sighting, camera)) return sighting;
  const bodies = likelyBodies(sighting);
  const boxes = bodies.map((body) => boxAround(bodyHull(camera, body)));
  for (const body of bodies) {
    const tap = middlePixel(camera, body);
    const outline = tap && isInView(picture, tap) ? outliner.outline(picture, tap) : null;
    if (outline && boxes.some((box) => boxOverlap(outline.box, box) >= LEAST_BOX_OVERLAP)) {
      return sightingFrom(
        outline,
        [...sighting.views, viewOf(outline, calibration)].slice(-MOST_VIEWS),
        sighting.ground,
      );
    }
  }
  return sighting;
}
