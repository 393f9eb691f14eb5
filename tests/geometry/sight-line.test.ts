import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bodyAt, boxShape } from '../../src/combat/battle/field';
import { contains } from '../../src/geometry/polygon';
import { deadGround, shareInSight, sightOf } from '../../src/geometry/sight-line';
import { tablePoint } from '../../src/geometry/units';

const figure = (x, y = 0, z = 0) => bodyAt(boxShape(2, 2, 4), tablePoint(x, y, z), 0);
const wall = (heightCm) => bodyAt(boxShape(4, 30, heightCm), tablePoint(20, 0, 0), 0);

test.each([
  [1, 'clear'],
  [3.3, 'partial'],
  [6, 'blocked'],
])('a wall %f cm high, half way between two figures, leaves the sight %s', (heightCm, sight) => {
  expect(sightOf(figure(0), figure(40), [wall(heightCm)])).toBe(sight);
});

test('a toy sees over a wall from high ground, and past its end', () => {
  expect([figure(0, 0, 12), figure(0, 60)].map((shooter) => sightOf(shooter, figure(40), [wall(6)]))).toEqual([
    'clear',
    'clear',
  ]);
});

test('a higher wall never shows more, and a target in the dead ground is hidden', () => {
  const length = (min, max) => fc.double({ min, max, noNaN: true });
  const property = fc.property(
    length(25, 90),
    length(-60, 60),
    length(1, 12),
    length(0, 10),
    (x, y, heightCm, upCm) => {
      const [shooter, target] = [figure(0, 0, upCm), figure(x, y)];
      const share = shareInSight(shooter, target, [wall(heightCm)]);
      expect(shareInSight(shooter, target, [wall(heightCm + 1)])).toBeLessThanOrEqual(share);
      const shade = deadGround(shooter, wall(heightCm), 4, 400);
      if (shade.length > 0 && target.footprint.every((corner) => contains(shade, corner))) expect(share).toBe(0);
    },
  );
  fc.assert(property, { seed: 18, numRuns: 200 });
});
