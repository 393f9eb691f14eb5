import { makeFloor } from '../../../fixtures/floors';
import { bodyOf } from '../../../fixtures/items';
import { box } from '../../../fixtures/render/solids';
import { phoneCamera, renderScene } from '../../../fixtures/scene';
import { once, Session } from '../../support/tracking';

export const view = {
  width: 640,
  height: 400,
  target: { x: 24, y: 0 },
  distanceCm: 66,
  elevationDegrees: 58,
};
export const camera = phoneCamera(view);
export const floor = makeFloor('wood', 1);

export const twinA = { design: 'tank', seed: 3, at: { x: 22, y: -12 } };
export const twinB = { ...twinA, at: { x: 34, y: 5 } };
export const knight = { design: 'minifigure', seed: 4, scale: 1.2, at: { x: 50, y: -12 } };
export const at = (item, x, y, more = {}) => ({ ...item, at: { x, y }, ...more });

/** A blue part of 1 cm, on the floor or on top of the second twin. */
export const cube = (x, y, z = 0) => box([x, y, z + 0.5], [1, 1, 1], [24, 84, 200]);
export const cubeOnTwin = cube(twinB.at.x, twinB.at.y, bodyOf(twinB).heightCm - 0.2);

export const still = (items, more = {}) => once(() => renderScene({ camera, floor, items, ...more }));
export const start = still([twinA, twinB, knight]);

export const begin = (first = start(), options = {}) =>
  new Session(options).play([{ still: first }]).add(first, ['a', 'b', 'knight']);
