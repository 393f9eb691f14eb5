import type { Page } from '@playwright/test';
import { DEMO_ITEMS, DEMO_SPEC } from '../../../fixtures/demo-scene';
import { makeFloor } from '../../../fixtures/floors';
import { bodyOf, type Item } from '../../../fixtures/items';
import { phoneCamera, renderScene, type Scene, type SceneSpec, type View } from '../../../fixtures/scene';
import { type Body, gapBetween } from '../../../src/geometry/body';
import { project } from '../../../src/geometry/camera';
import { type ImagePoint, tablePoint } from '../../../src/geometry/units';
import { middlePixel } from '../../../src/vision/reconstruct/projection';
import { shownGap, tapPixel } from './app';

/** A phone held upright over a sheet at the origin. */
export const UPRIGHT: View = { width: 900, height: 1200, distanceCm: 75, elevationDegrees: 55, target: { x: 0, y: 8 } };

/** A figure at long range from a tank, and at medium range from a horse, with a brick in its reach. */
export const DUEL: readonly Item[] = [
  { design: 'minifigure', at: { x: -20, y: 4 }, seed: 1, scale: 1.4, turnRadians: -1 },
  { design: 'tank', at: { x: 22, y: 14 }, seed: 7, turnRadians: 1.4 },
  { design: 'horse', at: { x: -14, y: 27 }, seed: 5 },
  { design: 'brick', at: { x: -19, y: -0.5 }, seed: 1 },
];

export const duelWith = (changes: Partial<SceneSpec>): Scene =>
  renderScene({ camera: phoneCamera(UPRIGHT), floor: makeFloor('wood', 32), items: DUEL, ...changes });

let rendered: Scene | undefined;

export function duel(): Scene {
  rendered ??= duelWith({});
  return rendered;
}

export const trueGap = ({ objects }: Scene, first = 0, second = 1): number =>
  gapBetween(objects[first].body, objects[second].body).lengthCm;

export const floorPixel = ({ camera }: Scene, xCm: number, yCm: number): ImagePoint =>
  project(camera, tablePoint(xCm, yCm, 0)) as ImagePoint;

/** Taps two spots of bare floor 40 cm apart, and gives the length on the screen over the true one. */
export async function measureFloor(page: Page, scene: Scene): Promise<number> {
  await tapPixel(page, floorPixel(scene, -12, -10));
  await tapPixel(page, floorPixel(scene, 12, 22));
  return (await shownGap(page)).length / 40;
}

/** One of the demo's toys, with no need to render it. */
export function demoToy(name: keyof typeof DEMO_ITEMS): { tap: ImagePoint; body: Body } {
  const body = bodyOf(DEMO_ITEMS[name]);
  return { body, tap: middlePixel(DEMO_SPEC.camera, body) as ImagePoint };
}
