// Which of the scene's objects a tap or a new sighting means.

import { centreOf } from '../../geometry/body';
import type { Camera } from '../../geometry/camera';
import { areaOf, contains } from '../../geometry/polygon';
import { minBy, sum } from '../../geometry/statistics';
import type { ImagePoint } from '../../geometry/units';
import { distance2 } from '../../geometry/vector';
import { carryPixel, outlineIn, pixelsFrom, sameThing } from '../reconstruct/reprojection';
import { type Sighting, standOn } from '../reconstruct/sighting';
import type { Taps } from '../segment/outline';
import { gridOver, insideOf } from '../segment/overlap';
import { placeOf, type Scene, type SceneObject } from '../track/objects/scene';

const standing = ({ objects }: Scene): SceneObject[] => objects.filter(({ visibility }) => visibility !== 'gone');

/** The object that a sighting is of. */
export const objectSeenAs = (scene: Scene, seen: Sighting): SceneObject | undefined =>
  minBy(
    standing(scene).filter(({ sighting }) => sameThing(sighting, seen)),
    (object) => distance2(placeOf(object), centreOf(seen.body)),
  );

/** The toy or part under a pixel, or the nearest within `slopPx` of it: a thumb is wider than a small toy. */
export function objectAt(scene: Scene, camera: Camera, pixel: ImagePoint, slopPx: number): SceneObject | undefined {
  const awayPx = ({ sighting }: SceneObject): number => pixelsFrom(camera, sighting, pixel);
  const near = standing(scene).filter(
    (object) => object.kind !== 'point' && (object.kind !== 'terrain' || object.isKept) && awayPx(object) <= slopPx,
  );
  return minBy(near, (object) => awayPx(object) + Math.sqrt(areaOf(object.sighting.body.footprint)) / 100);
}

/** Two outlines that share this much of the smaller are of one toy. Neighbours in a squad share only a fringe. */
const SHARED_SHARE = 0.35;

/** The kept toy that a sighting of something else must really be a piece of, or the whole of. */
export function objectOverlapping(scene: Scene, seen: Sighting): SceneObject | undefined {
  const { outline, estimate } = seen;
  if (!outline || seen.kind === 'terrain') return undefined;
  const own = gridOver(outline.box).filter((pixel) => outline.contours.some((contour) => contains(contour, pixel)));
  const ownArea = sum(outline.contours.map(areaOf));
  return standing(scene).find(({ isKept, sighting }) => {
    const contours = isKept ? outlineIn(estimate.camera, sighting) : [];
    const shared = own.filter((pixel) => contours.some((contour) => contains(contour, pixel))).length / own.length;
    return shared * ownArea > SHARED_SHARE * Math.min(ownArea, sum(contours.map(areaOf)));
  });
}

/** The taps that made a sighting's outline, in another camera's picture. Null if it has no outline there. */
export function tapsIn(camera: Camera, sighting: Sighting): Taps | null {
  const { outline, corrections, estimate, ground } = sighting;
  if (!outline) return null;
  const undragged = corrections?.isDragged ? standOn(sighting, ground) : sighting;
  const carry = (pixel: ImagePoint): ImagePoint | null => carryPixel(undragged, estimate.camera, camera, pixel);
  const { at: first, clicks } = corrections?.taps ?? { at: insideOf(outline), clicks: [] };
  const at = carry(first);
  return at && { at, clicks: clicks.map((click) => ({ ...click, at: carry(click.at) ?? at })) };
}
