// Measures and memorises one thing in a tracked frame.

import type { Size } from '../../combat/rules/tables';
import { centreOf } from '../../geometry/body';
import { isInView } from '../../geometry/camera';
import { contains } from '../../geometry/polygon';
import { clamp } from '../../geometry/statistics';
import { type Cm, cm, type ImagePoint, type Vec2 } from '../../geometry/units';
import { distance2 } from '../../geometry/vector';
import { isRefusal, type Refusal } from '../../vision/calibrate/calibration';
import { reduced } from '../../vision/image/shrink';
import type { Hill } from '../../vision/reconstruct/hill';
import { asHill, groundProbes, knownHillUnder } from '../../vision/reconstruct/hill-under';
import { isReference } from '../../vision/reconstruct/kind';
import type { CalibratedPicture } from '../../vision/reconstruct/look';
import { carvedBy, pixelsToLookAt } from '../../vision/reconstruct/look-again';
import { bodyHull, middlePixel } from '../../vision/reconstruct/projection';
import { type Sighting, sightingFrom, sightPoint } from '../../vision/reconstruct/sighting';
import { viewOf } from '../../vision/reconstruct/view-of';
import type { QuickSegmenter } from '../../vision/segment/embedded';
import type { Outline } from '../../vision/segment/outline';
import { boxIoU } from '../../vision/segment/overlap';
import { type LitKeyframe, regionUnder, templateOf } from '../../vision/track/detect/template';
import { densityAt, outlineOf, type Region, regionOf, spotOf, visitAround } from '../../vision/track/region';
import type { Seen } from './thing';

/** A frame, in all the forms that measuring and memorising need. */
export interface Scene extends CalibratedPicture, LitKeyframe {
  readonly segmenter: QuickSegmenter;
  readonly hills: readonly Hill[];
}

/** Where no outline is found under a tap, a disc of this radius in centimetres stands in for the thing. */
const USUAL_RADIUS_CM: Record<Size | 'part', number> = { part: 0.7, figure: 1.2, steed: 2, vehicle: 3.5, titan: 6 };

/** An outline whose box overlaps a known body's by less than this is of something else. */
const LEAST_BOX_OVERLAP = 0.4;

const memorise = (scene: Scene, sighting: Sighting, region: Region): Seen => ({
  sighting,
  likeness: templateOf(scene, region, sighting.body.baseCm + sighting.body.heightCm / 2),
});

function groundUnder(scene: Scene, toy: Outline): Hill | Cm {
  let hill = knownHillUnder(scene, toy, scene.hills) ?? null;
  for (const probe of groundProbes(scene, toy))
    hill ??= asHill(scene, toy, scene.segmenter.outlineBeside(scene.picture, probe, toy));
  return hill ?? cm(0);
}

/** Give the `ground` if it is known: looking for a hill costs twice what outlining a toy does. */
export function sightOutline(scene: Scene, outline: Outline, ground: Hill | Cm = groundUnder(scene, outline)): Seen {
  return memorise(
    scene,
    sightingFrom(outline, [viewOf(outline, scene.calibration)], ground),
    regionUnder(scene.frame, outline),
  );
}

function regionWhere({ frame }: Scene, middle: ImagePoint, reachPx: number, holds: (spot: Vec2) => boolean): Region {
  const { small, scale } = frame;
  const { x, y } = reduced(middle, scale);
  const centre = clamp(Math.round(y), 0, small.height - 1) * small.width + clamp(Math.round(x), 0, small.width - 1);
  const pixels: number[] = [];
  visitAround(small, centre, Math.ceil(reachPx), (pixel) => {
    if (pixel === centre || holds(spotOf(pixel, small.width))) pixels.push(pixel);
  });
  return regionOf(pixels, small.width);
}

/** The thing under a tap. The players say that there is one, so a tap that seems to be on bare floor counts too. */
export function sightAt(scene: Scene, tap: ImagePoint, size: Size | 'part'): Seen | Refusal {
  const point = sightPoint(scene.calibration, tap);
  if (isRefusal(point)) return point;
  const tapped = scene.segmenter.outline(scene.picture, tap);
  const seen = tapped && !isReference(tapped, scene.calibration) && sightOutline(scene, tapped);
  if (seen && (size !== 'part' || seen.sighting.kind !== 'terrain')) return seen;
  const middle = reduced(tap, scene.frame.scale);
  const radiusPx = USUAL_RADIUS_CM[size] * densityAt(scene, middle);
  const disc = regionWhere(scene, tap, radiusPx, (spot) => distance2(spot, middle) <= radiusPx);
  const outline = outlineOf(scene.frame, disc);
  return memorise(scene, sightingFrom(outline, [viewOf(outline, scene.calibration)], cm(0)), disc);
}

/** Memorises a thing that was measured before, perhaps from elsewhere. Out of the picture, nothing is learned of its looks. */
export function memoriseKnown(scene: Scene, sighting: Sighting): Seen {
  const { camera, frame } = scene;
  const sameView = distance2(sighting.estimate.camera.position, camera.position) === 0;
  if (sighting.outline && sameView) return memorise(scene, sighting, regionUnder(frame, sighting.outline));
  const middle = middlePixel(camera, sighting.body);
  if (!middle || !isInView(camera, middle)) {
    const likeness = templateOf(scene, regionOf([], frame.small.width), 0);
    return { sighting, likeness: { ...likeness, centre: centreOf(sighting.body), areaCm2: 0 } };
  }
  const hull = bodyHull(camera, sighting.body).map((pixel) => reduced(pixel, frame.scale));
  const reachPx = Math.max(...hull.map((corner) => distance2(corner, reduced(middle, frame.scale))));
  const body = regionWhere(scene, middle, reachPx, (spot) => contains(hull, spot));
  const outline = scene.segmenter.outline(scene.picture, middle);
  const agrees = outline && boxIoU(outline.box, outlineOf(frame, body).box) >= LEAST_BOX_OVERLAP;
  return memorise(scene, sighting, agrees ? regionUnder(frame, outline) : body);
}

/** The thing carved by this frame's view of it, or null if that adds nothing. */
export function carvedIn({ picture, calibration, segmenter }: Scene, sighting: Sighting): Sighting | null {
  let carved: Sighting | null = null;
  for (const pixel of pixelsToLookAt(calibration.camera, sighting))
    carved ??= carvedBy(segmenter.outline(picture, pixel), calibration, sighting);
  return carved;
}
