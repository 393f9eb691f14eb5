import { expect, test } from 'vitest';
import { phoneCamera } from '../../../fixtures/scene';
import { centreOf } from '../../../src/geometry/body';
import { project } from '../../../src/geometry/camera';
import { boxAround } from '../../../src/geometry/polygon';
import { tablePoint } from '../../../src/geometry/units';
import { bodyHull } from '../../../src/vision/reconstruct/projection';
import { dragged, outlineIn, sameThing } from '../../../src/vision/reconstruct/reprojection';
import { boxIoU } from '../../../src/vision/segment/overlap';
import { blockAt } from '../../support/block';

const camera = phoneCamera();

test('an outline stays put in its own picture, and follows its toy as the phone moves', () => {
  const toy = blockAt(camera, 20, 10);
  for (const [index, edge] of boxAround(outlineIn(camera, toy).flat()).entries()) {
    expect(edge).toBeCloseTo(toy.outline.box[index]);
  }
  const moved = phoneCamera({ azimuthDegrees: 15, distanceCm: 60, target: { x: 12, y: 0 }, rollDegrees: 10 });
  const followed = boxAround(outlineIn(moved, toy).flat());
  expect(boxIoU(followed, blockAt(moved, 20, 10).outline.box)).toBeGreaterThan(0.75);
});

test('a toy seen from two sides is one toy, and its neighbour is another', () => {
  const side = phoneCamera({ azimuthDegrees: 70 });
  expect(sameThing(blockAt(camera, 5, 5), blockAt(side, 5, 5))).toBe(true);
  expect(sameThing(blockAt(camera, 5, 5), blockAt(camera, 10, 5))).toBe(false);
});

test('a dragged toy goes where the finger does, and never over the horizon', () => {
  const toy = blockAt(camera, 0, 0);
  const [from, to] = [project(camera, centreOf(toy.body)), project(camera, tablePoint(15, 20, 0))];
  const moved = dragged(camera, toy, { x: to.x - from.x, y: to.y - from.y });
  expect(centreOf(moved.body)).toEqual({ x: expect.closeTo(15), y: expect.closeTo(20), z: 0 });
  expect(outlineIn(camera, moved)).toEqual([bodyHull(camera, moved.body)]);
  expect(dragged(camera, toy, { x: 0, y: -5000 })).toBe(toy);
});
