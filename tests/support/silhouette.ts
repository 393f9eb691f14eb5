import { type Item, solidsOf } from '../../fixtures/items';
import { hullPointsOf } from '../../fixtures/render/solids';
import { type Camera, project } from '../../src/geometry/camera';
import { boxAround, convexHull } from '../../src/geometry/polygon';
import { exactly } from '../../src/geometry/uncertainty';
import { tablePoint } from '../../src/geometry/units';
import { viewOf } from '../../src/vision/reconstruct/view-of';

/** A flawless view of an item, piece by piece, with nothing rendered, for tests of the geometry alone. */
export function perfectView(item: Item, camera: Camera) {
  const contours = solidsOf(item).map((solid) =>
    convexHull(hullPointsOf([solid]).flatMap(({ x, y, z }) => project(camera, tablePoint(x, y, z)) ?? [])),
  );
  return viewOf({ box: boxAround(contours.flat()), contours, confidence: 1 }, exactly(camera));
}
