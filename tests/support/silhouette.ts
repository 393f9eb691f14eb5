import { type Item, solidsOf } from '../../fixtures/items';
import { hullPointsOf } from '../../fixtures/render/solids';
import { type Camera, project } from '../../src/geometry/camera';
import { boxAround, convexHull } from '../../src/geometry/polygon';
import { exactly } from '../../src/geometry/uncertainty';
import { tablePoint } from '../../src/geometry/units';
import { viewOf } from '../../src/vision/outline/body/view';

/** A flawless view of an item's hull, with nothing rendered, for tests of the geometry alone. */
export function perfectView(item: Item, camera: Camera) {
  const rim = convexHull(
    hullPointsOf(solidsOf(item)).flatMap(({ x, y, z }) => project(camera, tablePoint(x, y, z)) ?? []),
  );
  return viewOf({ box: boxAround(rim), contours: [rim], confidence: 1 }, exactly(camera));
}
