// Regions of a frame's `small` picture, in centimetres and as outlines.

import { dropToFloor, pixelsPerCmAt } from '../../geometry/camera';
import { convexHull } from '../../geometry/polygon';
import { raise, type Vec2 } from '../../geometry/units';
import { type Region, spotOf } from '../image/regions';
import { enlarged } from '../image/shrink';
import type { Outline } from '../segment/outline';
import type { Frame, Keyframe } from './frame';

/** How many of `small`'s pixels a centimetre spans on the floor at a spot. Next to none above the horizon. */
export function pixelsPerCmIn({ frame, camera }: Keyframe, spot: Vec2): number {
  const place = dropToFloor(camera, enlarged(spot, frame.scale));
  return place ? pixelsPerCmAt(camera, raise(place, 0)) / frame.scale : Number.EPSILON;
}

/** A region's area across the line of sight, in square centimetres. */
export const silhouetteCm2 = (keyframe: Keyframe, { pixels, centre }: Region): number =>
  pixels.length / pixelsPerCmIn(keyframe, centre) ** 2;

export const lengthCm = (keyframe: Keyframe, { box, centre }: Region): number =>
  Math.hypot(box[2] - box[0] + 1, box[3] - box[1] + 1) / pixelsPerCmIn(keyframe, centre);

/** How well a change outlines the thing that made it: a shadow may cling to it, and a floor-coloured piece be missing. */
const CHANGE_CONFIDENCE = 0.75;

/** A region as an outline in the full picture. Its one contour is its hull. */
export function outlineOf({ small, scale }: Frame, { pixels, box }: Region): Outline {
  const [left, top] = [box[0] * scale, box[1] * scale];
  const [width, height] = [(box[2] + 1) * scale - left, (box[3] + 1) * scale - top];
  const coverage = new Uint8Array(width * height);
  const spots = pixels.map((pixel) => spotOf(pixel, small.width));
  for (const { x, y } of spots) {
    for (let row = y * scale - top; row < (y + 1) * scale - top; row++) {
      coverage.fill(255, row * width + x * scale - left, row * width + (x + 1) * scale - left);
    }
  }
  // A changed pixel at the edge is only partly covered.
  const corners = convexHull(spots).flatMap(({ x, y }) =>
    [-0.25, 0.25].flatMap((right) => [-0.25, 0.25].map((down) => enlarged({ x: x + right, y: y + down }, scale))),
  );
  return {
    mask: { left, top, width, height, coverage },
    box: [left, top, left + width - 1, top + height - 1],
    contours: [convexHull(corners)],
    confidence: CHANGE_CONFIDENCE,
  };
}
