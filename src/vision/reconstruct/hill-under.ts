import { dropToFloor, isInView, project } from '../../geometry/camera';
import { contains, convexHull, polygonGap } from '../../geometry/polygon';
import { mean, minBy } from '../../geometry/statistics';
import { cm, type FloorPoint, floorPoint, type ImagePoint, raise } from '../../geometry/units';
import { distance2 } from '../../geometry/vector';
import { type Colour, colourBetween, contrastOf, isShadeOf } from '../image/colour';
import type { Picture } from '../image/picture';
import type { Outline } from '../segment/outline';
import { around, boxIoU, gridOver } from '../segment/overlap';
import { boxHeight } from './box-height';
import { fitBody, standingAt } from './fit';
import { type Hill, KNOWN_HEIGHT_DEVIATION_CM, topOf } from './hill';
import { isReference, kindOf } from './kind';
import type { CalibratedPicture, Look } from './look';
import type { View } from './view';
import { viewOf } from './view-of';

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
/** In centimetres: the depth of a figure's feet, and as much again by which a large hill's outline overshoots. */
const LEAST_FOOTHOLD_CM = 1.5;
/** A toy whose box overlaps the hill's by more than this may hide the hill's far edge. */
const HIDING_OVERLAP = 0.2;
/** A hill's outline this near to a toy's box, in pixels, may be following the toy. */
const TOY_MARGIN_PX = 6;

/** The part of an outline that is nearest to the spot below the camera: where the toy meets the ground. */
function footOf(
  { calibration: { camera } }: CalibratedPicture,
  outline: Outline,
): { pixel: ImagePoint; onFloor: FloorPoint } | null {
  const dropped = outline.contours.flat().flatMap((pixel) => {
    const onFloor = dropToFloor(camera, pixel);
    return onFloor ? [{ pixel, onFloor, awayCm: distance2(onFloor, camera.position) }] : [];
  });
  return minBy(dropped, ({ awayCm }) => awayCm) ?? null;
}

function groundBefore(
  { calibration: { camera } }: CalibratedPicture,
  foot: FloorPoint,
  probeCm: number,
): ImagePoint | null {
  const share = probeCm / Math.max(probeCm, distance2(foot, camera.position));
  const before = floorPoint(
    foot.x + share * (camera.position.x - foot.x),
    foot.y + share * (camera.position.y - foot.y),
  );
  const pixel = project(camera, raise(before, 0));
  return pixel && isInView(camera, pixel) ? pixel : null;
}

const isSolid = ({ confidence, looksLike }: Outline): boolean =>
  confidence >= LEAST_HILL_CONFIDENCE ||
  (confidence >= PLAINLY_TERRAIN.confidence && (looksLike?.terrain ?? 0) > PLAINLY_TERRAIN.likeness);

/** A toy behind a box has its lowest pixels on the box's far edge, with no room there to stand. */
function peepsOver(look: CalibratedPicture, toy: Outline, foot: FloorPoint, ground: Outline): boolean {
  const heel = groundBefore(look, foot, -LEAST_FOOTHOLD_CM);
  if (!heel || boxIoU(ground.box, toy.box) > HIDING_OVERLAP) return false;
  const [left, top, right, bottom] = toy.box;
  const ownEdge = ground.contours
    .flat()
    .filter(({ x, y }) => Math.max(left - x, x - right, top - y, y - bottom) > TOY_MARGIN_PX);
  return !contains(convexHull(ownEdge), heel);
}

export function hillFrom(view: View): Hill {
  const box = boxHeight(view);
  if (box && box.deviationCm <= KNOWN_HEIGHT_DEVIATION_CM) {
    return { view, heightCm: cm(box.heightCm), heightDeviationCm: cm(box.deviationCm) };
  }
  const { heightCm, heightDeviationCm } = fitBody([view], standingAt(0), 'terrain');
  return { view, heightCm, heightDeviationCm };
}

/** The hill among those `known` that a toy's foot is on. */
export function knownHillUnder(look: CalibratedPicture, toy: Outline, known: readonly Hill[]): Hill | undefined {
  const foot = known.length > 0 && footOf(look, toy);
  return known.find((hill) => {
    const place = foot && dropToFloor(look.calibration.camera, foot.pixel, hill.heightCm);
    return place && contains(topOf(hill), place);
  });
}

/** The pixels just before a toy's foot, which show what it stands on. */
export function groundProbes(look: CalibratedPicture, toy: Outline): ImagePoint[] {
  const foot = footOf(look, toy);
  return PROBES_CM.flatMap((probeCm) => (foot && groundBefore(look, foot.onFloor, probeCm)) ?? []);
}

/** What was outlined at a probe, as the toy's hill. Null unless it is terrain, and the toy stands on it. */
export function asHill(look: CalibratedPicture, toy: Outline, ground: Outline | null): Hill | null {
  const foot = ground && footOf(look, toy);
  if (!ground || !foot || boxIoU(ground.box, toy.box) > SAME_THING_OVERLAP || isReference(ground, look.calibration))
    return null;
  if (!isSolid(ground) || peepsOver(look, toy, foot.onFloor, ground)) return null;
  if (polygonGap(convexHull(ground.contours.flat()), [foot.pixel]) > TOUCHING_PX) return null;
  const view = viewOf(ground, look.calibration);
  return kindOf(ground, fitBody([view], standingAt(0)), look.calibration.camera) === 'terrain' ? hillFrom(view) : null;
}

/** Ground is unlike the floor if under this share of the picture is within this many levels of its colour, or of its shade. */
const UNLIKE_FLOOR = { share: 0.35, levels: 20 };
/** Colours are averaged over this share of the picture's width, which blurs a rug's pattern. */
const PATCH_SHARE = 0.008;

/** The quick looks miss a book on a loud rug. A slow one is worth its time where the ground is not the floor's one colour. */
function isUnlikeFloor(picture: Picture, pixel: ImagePoint): boolean {
  const colourRound = (middle: ImagePoint): Colour => {
    const colours = around(middle, PATCH_SHARE * picture.width).map(
      ({ x, y }): Colour => colourBetween(picture, x, y) ?? [0, 0, 0],
    );
    const [red, green, blue] = [0, 1, 2].map((channel) => mean(colours.map((colour) => colour[channel])));
    return [red, green, blue];
  };
  const own = colourRound(pixel);
  const others = gridOver([0, 0, picture.width, picture.height]).map(colourRound);
  const alike = others.filter((other) => contrastOf(own, other) < UNLIKE_FLOOR.levels || isShadeOf(own, other));
  return alike.length < UNLIKE_FLOOR.share * others.length;
}

/** The hill under an outlined toy's foot: one of `known`, a new one, or null for the floor. */
export async function hillUnder(look: Look, toy: Outline, known: readonly Hill[]): Promise<Hill | null> {
  let hill = knownHillUnder(look, toy, known) ?? null;
  for (const probe of groundProbes(look, toy))
    hill ??= asHill(look, toy, await look.segmenter.outlineBeside(look.picture, probe, toy));
  const foot = hill ? null : footOf(look, toy);
  if (!foot) return hill;
  hill = asHill(look, toy, await look.segmenter.outlineUnder(look.picture, foot.pixel, toy));
  const probe = !hill && groundBefore(look, foot.onFloor, PROBES_CM[1]);
  return probe && isUnlikeFloor(look.picture, probe)
    ? asHill(look, toy, await look.segmenter.outline(look.picture, probe))
    : hill;
}
