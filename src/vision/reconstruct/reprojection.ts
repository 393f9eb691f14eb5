// Things live in table coordinates. These find them again in whichever picture is on the screen now.

import { centreOf } from '../../geometry/body';
import { type Camera, dropToFloor, project, rayThrough } from '../../geometry/camera';
import { boxAround, polygonGap } from '../../geometry/polygon';
import { type ImagePoint, imagePoint, tablePoint, type Vec2 } from '../../geometry/units';
import { add, dot, normalise, scale, subtract } from '../../geometry/vector';
import { boxIoU } from '../segment/overlap';
import { bodyHull, type Run } from './projection';
import { moveSighting, outlineOver, type Sighting } from './sighting';

/** Two outlines whose boxes in one picture have this IoU are one toy, seen twice. */
const SAME_THING_IOU = 0.45;

/** Where a pixel of a toy in one camera's picture lies in another's, were the toy a card facing the first. */
export function carryPixel({ body }: Sighting, from: Camera, to: Camera, pixel: ImagePoint): ImagePoint | null {
  const { x, y, z } = centreOf(body);
  const toMiddle = subtract(tablePoint(x, y, z + body.heightCm / 2), from.position);
  const ray = rayThrough(from, pixel);
  const facing = normalise(toMiddle);
  const place = add(from.position, scale(ray, dot(toMiddle, facing) / dot(ray, facing)));
  return project(to, tablePoint(place.x, place.y, place.z));
}

/** A thing's outline in this camera's picture: its own while it has one, and otherwise its body's. */
export function outlineIn(camera: Camera, thing: Sighting): Run[] {
  const outline = outlineOver(thing);
  if (!outline) return [bodyHull(camera, thing.body)].filter((hull) => hull.length > 0);
  return outline.contours
    .map((contour) => contour.flatMap((pixel) => carryPixel(thing, thing.estimate.camera, camera, pixel) ?? []))
    .filter((contour) => contour.length > 0);
}

/** Just over a thing in the picture, where its label goes. */
export function topPixel(camera: Camera, thing: Sighting): ImagePoint | null {
  const edge = outlineIn(camera, thing).flat();
  if (edge.length === 0) return null;
  const [left, top, right] = boxAround(edge);
  return imagePoint((left + right) / 2, top);
}

/** Just under a thing in the picture. */
export function footPixel(camera: Camera, thing: Sighting): ImagePoint | null {
  const top = topPixel(camera, thing);
  return top && imagePoint(top.x, boxAround(outlineIn(camera, thing).flat())[3]);
}

export const pixelsFrom = (camera: Camera, thing: Sighting, pixel: ImagePoint): number =>
  Math.min(...outlineIn(camera, thing).map((contour) => polygonGap([pixel], contour)));

export function sameThing(first: Sighting, second: Sighting): boolean {
  if (first.kind === 'point' || second.kind === 'point') return first === second;
  const [one, other] = [first, second].map((thing) => outlineIn(second.estimate.camera, thing).flat());
  return one.length > 0 && other.length > 0 && boxIoU(boxAround(one), boxAround(other)) >= SAME_THING_IOU;
}

/** A thing slid over its ground as far as a finger slid over the picture. It stops short of the horizon. */
export function dragged(camera: Camera, thing: Sighting, byPx: Vec2): Sighting {
  const start = project(camera, centreOf(thing.body));
  const place = start && dropToFloor(camera, imagePoint(start.x + byPx.x, start.y + byPx.y), thing.body.baseCm);
  return place ? moveSighting(thing, place) : thing;
}
