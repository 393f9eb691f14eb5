import { dropToFloor, isInView, project } from '../../geometry/camera';
import { contains, convexHull, polygonGap } from '../../geometry/polygon';
import { minBy } from '../../geometry/statistics';
import { cm, type FloorPoint, floorPoint, type ImagePoint, raise } from '../../geometry/units';
import { distance2 } from '../../geometry/vector';
import { boxHeight } from '../../vision/outline/body/box-height';
import { fitBody, standingAt } from '../../vision/outline/body/fit';
import type { View } from '../../vision/outline/body/view';
import { viewOf } from '../../vision/outline/body/view-of';
import type { Outline } from '../../vision/outline/outliner';
import { boxOverlap, covers } from '../../vision/outline/overlap';
import { type Hill, KNOWN_HEIGHT_DEVIATION_CM, topOf } from './hill';
import { isReference, kindOf } from './kind';
import type { Look } from './look';

/** The ground is sampled this far before a toy's foot, in centimetres: clear of its blurred edge, then of its shadow. */
const PROBES_CM = [0.8, 2.5];
/** An outline whose box overlaps the toy's by more than this is the toy again. A hill's outline may take in its rider. */
const SAME_THING_OVERLAP = 0.5;
/** Below this confidence, what the network outlines by a foot is as often a floor tile or a shadow. */
const LEAST_HILL_CONFIDENCE = 0.78;
/** A hill need not be outlined well if it looks this much like terrain, as floor tiles and shadows do not. */
const PLAINLY_TERRAIN = { likeness: 0.7, confidence: 0.5 };
/** A foot this near to a hill's hull, in pixels, is on it: both edges are blurred. */
const TOUCHING_PX = 4;
/** Even a figure's feet are this deep, in centimetres. */
const LEAST_FOOTHOLD_CM = 0.6;
/** A toy whose box overlaps the hill's by more than this may hide the hill's far edge. */
const HIDING_OVERLAP = 0.2;
/** A hill's outline this near to a toy's box, in pixels, may be following the toy. */
const TOY_MARGIN_PX = 6;

/** The part of an outline that is nearest to the spot below the camera: where the toy meets the ground. */
function footOf(
  { calibration: { camera } }: Look,
  outline: Outline,
): { pixel: ImagePoint; onFloor: FloorPoint } | null {
  const dropped = outline.contours.flat().flatMap((pixel) => {
    const onFloor = dropToFloor(camera, pixel);
    return onFloor ? [{ pixel, onFloor, awayCm: distance2(onFloor, camera.position) }] : [];
  });
  return minBy(dropped, ({ awayCm }) => awayCm) ?? null;
}

function groundBefore({ calibration: { camera } }: Look, foot: FloorPoint, probeCm: number): ImagePoint | null {
  const share = probeCm / Math.max(probeCm, distance2(foot, camera.position));
  const before = floorPoint(
    foot.x + share * (camera.position.x - foot.x),
    foot.y + share * (camera.position.y - foot.y),
  );
  const pixel = project(camera, raise(before, 0));
  return pixel && isInView(camera, pixel) ? pixel : null;
}

/** Nearly every probe is on bare floor, which a quick look can tell. */
const outlineBeside = ({ outliner, picture }: Look, toy: Outline, probe: ImagePoint): Outline | null =>
  outliner.glimpsesOther(picture, probe, toy.box) ? outliner.outline(picture, probe) : null;

const isSolid = ({ confidence, looksLike }: Outline): boolean =>
  confidence >= LEAST_HILL_CONFIDENCE ||
  (confidence >= PLAINLY_TERRAIN.confidence && (looksLike?.terrain ?? 0) > PLAINLY_TERRAIN.likeness);

/** A toy behind a box has its lowest pixels on the box's far edge, with no room there to stand. */
function peepsOver(look: Look, toy: Outline, foot: FloorPoint, ground: Outline): boolean {
  const heel = groundBefore(look, foot, -LEAST_FOOTHOLD_CM);
  if (!heel || boxOverlap(ground.box, toy.box) > HIDING_OVERLAP) return false;
  const [left, top, right, bottom] = toy.box;
  const ownEdge = ground.contours
    .flat()
    .filter(({ x, y }) => Math.max(left - x, x - right, top - y, y - bottom) > TOY_MARGIN_PX);
  return !contains(convexHull(ownEdge), heel);
}

function hillFrom(view: View): Hill {
  const box = boxHeight(view);
  if (box && box.deviationCm <= KNOWN_HEIGHT_DEVIATION_CM) {
    return { view, heightCm: cm(box.heightCm), heightDeviationCm: cm(box.deviationCm) };
  }
  const { heightCm, heightDeviationCm } = fitBody([view], standingAt(0), 'terrain');
  return { view, heightCm, heightDeviationCm };
}

/** The hill under an outlined toy's foot: one of `known`, a new one, or null for the floor. */
export function hillUnder(look: Look, toy: Outline, known: readonly Hill[], found?: readonly Outline[]): Hill | null {
  const foot = footOf(look, toy);
  if (!foot) return null;
  const familiar = known.find((hill) => {
    const place = dropToFloor(look.calibration.camera, foot.pixel, hill.heightCm);
    return place !== null && contains(topOf(hill), place);
  });
  if (familiar) return familiar;
  for (const probeCm of PROBES_CM) {
    const probe = groundBefore(look, foot.onFloor, probeCm);
    if (!probe) break;
    const ground = found ? found.find((other) => covers(other, probe)) : outlineBeside(look, toy, probe);
    if (!ground || boxOverlap(ground.box, toy.box) > SAME_THING_OVERLAP || isReference(ground, look.calibration))
      continue;
    if (!isSolid(ground) || peepsOver(look, toy, foot.onFloor, ground)) continue;
    if (polygonGap(convexHull(ground.contours.flat()), [foot.pixel]) > TOUCHING_PX) continue;
    const view = viewOf(ground, look.calibration);
    if (kindOf(ground, fitBody([view], standingAt(0)), look.calibration.camera) === 'terrain') return hillFrom(view);
  }
  return null;
}
