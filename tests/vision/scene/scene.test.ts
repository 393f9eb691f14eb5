import fc from 'fast-check';
import { expect, test } from 'vitest';
import { phoneCamera } from '../../../fixtures/scene';
import { centreOf } from '../../../src/geometry/body';
import { distance3 } from '../../../src/geometry/vector';
import { readGap } from '../../../src/vision/reconstruct/gap-reading';
import { middlePixel } from '../../../src/vision/reconstruct/projection';
import { givenHeight, moveSighting } from '../../../src/vision/reconstruct/sighting';
import { applyCommand } from '../../../src/vision/scene/commands';
import { objectAt, objectOverlapping, tapsIn } from '../../../src/vision/scene/queries';
import { EMPTY_SCENE } from '../../../src/vision/track/objects/scene';
import { blockAt, sceneWith } from '../../support/block';

const camera = phoneCamera();
const [left, right] = [0, 20].map((xCm) => blockAt(camera, xCm, 0));
const observe = (scene, id, sighting) => applyCommand(scene, { type: 'observe', id, sighting });

test('a tap finds the toy under it, or one that a thumb just missed', () => {
  const scene = sceneWith({ left, right });
  const beside = { x: right.outline.box[2] + 8, y: middlePixel(camera, right.body).y };
  expect(objectAt(scene, camera, middlePixel(camera, left.body), 0).id).toBe('left');
  expect(objectAt(scene, camera, beside, 20).id).toBe('right');
  expect(objectAt(scene, camera, beside, 4)).toBeUndefined();
});

test('one answer gives every toy on a hill its height, and the hill keeps it', () => {
  const hill = { view: left.views[0], heightCm: 6, heightDeviationCm: 4 };
  const [a, b] = [-10, 10].map((xCm) => blockAt(camera, xCm, 0, structuredClone(hill), 12));
  const asked = sceneWith({ a, b, right });
  expect(asked.hills).toHaveLength(1);
  expect(readGap(a, b).cure).toBe('measure-hill');

  const told = observe(asked, 'a', givenHeight(a, 12));
  expect(told.hills).toMatchObject([{ heightCm: 12, heightDeviationCm: 0 }]);
  expect(told.objects.map(({ sighting }) => sighting.body.baseCm)).toEqual([expect.closeTo(12), expect.closeTo(12), 0]);
  expect(Math.abs(readGap(told.objects[0].sighting, told.objects[1].sighting).lengthCm - 16)).toBeLessThan(1);
  expect(observe(told, 'c', blockAt(camera, 0, 5, hill, 12)).hills).toEqual(told.hills);
});

test('a toy that was dragged can still be mended, and given a height', () => {
  const raised = blockAt(camera, 20, 0, 0, 10);
  const withMask = { ...raised, corrections: { taps: { at: middlePixel(camera, raised.body), clicks: [] } } };
  const moved = moveSighting(withMask, { x: -30, y: 30 });
  expect(tapsIn(camera, moved).at).toEqual({
    x: expect.closeTo(withMask.corrections.taps.at.x),
    y: expect.closeTo(withMask.corrections.taps.at.y),
  });
  expect(distance3(centreOf(givenHeight(moved, 10).body), { x: 20, y: 0, z: 10 })).toBeLessThan(1);
});

test("a sighting that overlaps a toy's outline is of that toy, and its neighbour's is not", () => {
  const scene = sceneWith({ left });
  expect(objectOverlapping(scene, blockAt(camera, 2, 0))?.id).toBe('left');
  expect(objectOverlapping(scene, blockAt(camera, 4.2, 0))).toBeUndefined();
});

test('whatever is commanded, ids and labels stay unique', () => {
  const [id, label] = [fc.constantFrom('a', 'b', 'c'), fc.constantFrom('hero', 'foe', null)];
  const command = fc.oneof(
    fc.record({
      type: fc.constant('observe'),
      id,
      sighting: fc.constantFrom(left, right),
      facts: fc.record({ label }),
    }),
    fc.record({ type: fc.constant('edit'), id, facts: fc.record({ label }) }),
    fc.record({ type: fc.constant('remove'), id }),
    fc.record({ type: fc.constant('identify'), id, is: id }),
  );
  fc.assert(
    fc.property(fc.array(command), (commands) => {
      const { objects } = commands.reduce(applyCommand, EMPTY_SCENE);
      for (const names of [objects.map((object) => object.id), objects.flatMap((object) => object.label ?? [])])
        expect(new Set(names).size).toBe(names.length);
    }),
    { seed: 15 },
  );
});

test('a height that was chosen by picture widens the interval to hold a thicker book', () => {
  const onBook = blockAt(camera, 25, 30, 0, 8);
  const [typed, picked, truth] = [
    [6, 0],
    [6, 1.2],
    [8, 0],
  ].map((height) => readGap(left, givenHeight(onBook, ...height)));
  expect(picked.plusMinusCm ** 2 - typed.plusMinusCm ** 2).toBeGreaterThan((truth.lengthCm - picked.lengthCm) ** 2);
});
