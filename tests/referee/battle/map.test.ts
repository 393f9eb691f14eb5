import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dropToFloor, project } from '../../../src/geometry/camera';
import { tablePoint } from '../../../src/geometry/units';
import { distance2 } from '../../../src/geometry/vector';
import { frameFor, mapCamera } from '../../../src/referee/battle/map';
import { spreadApart } from '../../../src/referee/battle/spread';

const points = (most: number) =>
  fc.array(fc.record({ x: fc.integer({ min: -most, max: most }), y: fc.integer({ min: -most, max: most }) }), {
    minLength: 1,
    maxLength: 12,
  });

test('the map shows every piece, and a tap on one finds its place on the floor', () => {
  fc.assert(
    fc.property(points(900), points(900), (before, now) => {
      const camera = mapCamera(frameFor(now, frameFor(before, null, 1), 1), { width: 360, height: 320 });
      for (const point of now) {
        const pixel = project(camera, tablePoint(point.x, point.y, 0));
        expect(Math.max(Math.abs(pixel.x - 180) / 180, Math.abs(pixel.y - 160) / 160)).toBeLessThan(1);
        expect(distance2(dropToFloor(camera, pixel), point)).toBeLessThan(1e-3);
      }
    }),
    { seed: 3 },
  );
});

test('the map holds still for a small move, and closes in when the fight does', () => {
  const apart = (halfCm) => [
    { x: -halfCm, y: 0 },
    { x: halfCm, y: 0 },
  ];
  const shown = frameFor(apart(150), null, 1);
  expect(frameFor(apart(120), shown, 1)).toBe(shown);
  expect(frameFor(apart(20), shown, 1)[2]).toBeLessThan(70);
});

test('tokens of toys that touch are spread until each can be tapped, even at the edge, and others stay put', () => {
  const far = { x: 330, y: 290 };
  fc.assert(
    fc.property(points(15), (heap) => {
      const discs = [far, ...heap.map(({ x, y }) => ({ x: 25 + x, y: 150 + y }))].map((point) => ({
        ...point,
        radius: 22,
      }));
      const places = spreadApart(discs, { width: 360, height: 320 });
      const apart = places.flatMap((one, index) => places.slice(0, index).map((other) => distance2(one, other)));
      expect(places[0]).toEqual(far);
      expect(Math.min(...places.map(({ x }) => x))).toBeGreaterThanOrEqual(22);
      expect(Math.min(...apart)).toBeGreaterThan(38);
    }),
    { seed: 4, numRuns: 60 },
  );
});
