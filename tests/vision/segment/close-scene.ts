import { makeFloor } from '../../../fixtures/floors';
import type { Item } from '../../../fixtures/items';
import { phoneCamera, renderScene } from '../../../fixtures/scene';

/** A few things on a wooden floor, seen from close by, with no sheet. */
export const sceneOf = (items: Item[], view = {}, changes = {}) =>
  renderScene({
    camera: phoneCamera({ width: 640, height: 480, distanceCm: 40, ...view }),
    floor: makeFloor('wood', 10),
    decals: [],
    items,
    ...changes,
  });
