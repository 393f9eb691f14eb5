// Two figures and a knocked-off part before a propped phone, for the tests that film a fight.
import type { Item } from '../../../fixtures/items';
import { phoneCamera } from '../../../fixtures/scene';
import { duelWith } from './scenes';

export const CAMERA = phoneCamera({
  width: 800,
  height: 880,
  distanceCm: 66,
  elevationDegrees: 58,
  target: { x: 0, y: 12 },
});
export const [FOE, HERO] = [1, 2];

export const foe = (x, y): Item => ({ design: 'minifigure', at: { x, y }, seed: 7, scale: 1.4 });
export const hero = (x, y): Item => ({ design: 'minifigure', at: { x, y }, seed: 1, scale: 1.4 });
/** The rules throw it along +x. It bounces to somewhere else. */
export const PART: Item = { design: 'brick', at: { x: 22, y: 8 }, seed: 1 };
export const floorWith = (...items: Item[]) => duelWith({ camera: CAMERA, items });
