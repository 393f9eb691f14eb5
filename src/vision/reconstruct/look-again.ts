import { type Body, centreOf } from '../../geometry/body';
import { type Camera, pixelsPerCmAt } from '../../geometry/camera';
import { boxAround } from '../../geometry/polygon';
import type { Box, ImagePoint } from '../../geometry/units';
import type { Calibration } from '../calibrate/calibration';
import type { Outline } from '../segment/outline';
import { boxIoU } from '../segment/overlap';
import { fitBody, standingAt } from './fit';
import type { Look } from './look';
import { isNewView } from './new-view';
import { bodyHull, middlePixel } from './projection';
import { type Sighting, sightingFrom, unmeasuredHill } from './sighting';
import { viewOf } from './view-of';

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

/** Where to outline a toy in this view, likeliest first. Empty if the view would add nothing. */
export function pixelsToLookAt(camera: Camera, sighting: Sighting): ImagePoint[] {
  return isNewView(sighting, camera) ? likelyBodies(sighting).flatMap((body) => middlePixel(camera, body) ?? []) : [];
}

/** The toy carved by one more outline. Null if that is not where the toy should be. */
export function carvedBy(outline: Outline | null, calibration: Calibration, sighting: Sighting): Sighting | null {
  const isExpected = (box: Box): boolean =>
    likelyBodies(sighting).some(
      (body) => boxIoU(box, boxAround(bodyHull(calibration.camera, body))) >= LEAST_BOX_OVERLAP,
    );
  if (!outline || !isExpected(outline.box)) return null;
  return sightingFrom(outline, [...sighting.views, viewOf(outline, calibration)].slice(-MOST_VIEWS), sighting.ground);
}

/** The toy carved by one more view. The very same object comes back if this view adds nothing or misses the toy. */
export async function lookAgain({ picture, calibration, segmenter }: Look, sighting: Sighting): Promise<Sighting> {
  const pxPerCm = pixelsPerCmAt(calibration.camera, centreOf(sighting.body));
  let carved: Sighting | null = null;
  for (const pixel of pixelsToLookAt(calibration.camera, sighting))
    carved ??= carvedBy(await segmenter.outline(picture, pixel, { pxPerCm }), calibration, sighting);
  return carved ?? sighting;
}
