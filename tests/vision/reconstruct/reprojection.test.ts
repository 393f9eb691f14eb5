import { expect, test } from 'vitest';
import { phoneCamera } from '../../../fixtures/scene';
import { centreOf } from '../../../src/geometry/body';
import { project } from '../../../src/geometry/camera';
import { boxAround } from '../../../src/geometry/polygon';
import { tablePoint } from '../../../src/geometry/units';
import { bodyHull, middlePixel } from '../../../src/vision/reconstruct/projection';
import { dragged, outlineIn, sameThing, thingAt } from '../../../src/vision/reconstruct/reprojection';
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

test('a tap finds the toy under it, or one that a thumb just missed', () => {
  const toys = [blockAt(camera, 0, 0), blockAt(camera, 20, 0)];
  const beside = { x: toys[1].outline.box[2] + 8, y: middlePixel(camera, toys[1].body).y };
  expect(thingAt(camera, toys, middlePixel(camera, toys[0].body), 0)).toBe(toys[0]);
  expect(thingAt(camera, toys, beside, 20)).toBe(toys[1]);
  expect(thingAt(camera, toys, beside, 4)).toBeUndefined();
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
