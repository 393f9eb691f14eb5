import { type Camera, project } from '../../../geometry/camera';
import { clipPolygon } from '../../../geometry/polygon';
import { floorPoint, type ImagePoint, tablePoint, type Vec2 } from '../../../geometry/units';
import { dot, scale, subtract } from '../../../geometry/vector';
import type { Placement } from '../calibration';
import { placer } from '../placement';
import { cornersAround } from '../sheet-layout';

/** Regions are cut to this many times the picture's size: past its edge, whatever the distortion. */
const VIEW_MARGIN = 1.2;

/** The outline in the picture of a rectangle on the floor, cut off where it runs far out of view. */
export function referenceRegionOf(
  camera: Camera,
  placement: Placement,
  widthCm: number,
  heightCm: number,
): ImagePoint[] {
  const [right, down, forward] = camera.rotation;
  const { position } = camera;
  let outline: Vec2[] = cornersAround(floorPoint(0, 0), widthCm, heightCm).map(placer(placement));
  for (const [axis, sidePx] of [
    [right, camera.width],
    [down, camera.height],
  ] as const) {
    const limit = scale(forward, (VIEW_MARGIN * sidePx) / 2 / camera.focalPx);
    for (const side of [1, -1]) {
      const outwards = subtract(scale(axis, side), limit);
      outline = clipPolygon(outline, outwards, dot(outwards, position));
    }
  }
  return outline.flatMap(({ x, y }) => project(camera, tablePoint(x, y, 0)) ?? []);
}
