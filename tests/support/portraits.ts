import type { Scene } from '../../fixtures/scene';
import { cutOut } from '../../src/vision/segment/cut-out';

/** An object of a scene, cut out by its true mask. */
export function truePortrait({ picture, mask, objects }: Scene, index: number) {
  const { id, box } = objects[index];
  const { width, height } = picture;
  const coverage = mask.map((owner) => (owner === id ? 255 : 0));
  return cutOut(picture, { box, mask: { left: 0, top: 0, width, height, coverage } });
}
