import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { gapBetween, pointBody } from '../../src/geometry/body';
import { extentOf, polygonWithin, reachesOf } from '../../src/geometry/compass';
import { areaOf, centroidOf, clipPolygon, contains, convexHull, polygonGap } from '../../src/geometry/polygon';
import { quantile } from '../../src/geometry/statistics';
import { tablePoint } from '../../src/geometry/units';
import { distance2 } from '../../src/geometry/vector';

const seeded = { seed: 2, numRuns: 200 };
const coordinate = fc.integer({ min: -5000, max: 5000 }).map((value) => value / 100);
const point = fc.record({ x: coordinate, y: coordinate });
const cloud = fc.array(point, { minLength: 3, maxLength: 12 });
const hull = cloud.map(convexHull).filter((polygon) => areaOf(polygon) > 1);
const rectangle = (left, bottom, right, top) => [
  { x: left, y: bottom },
  { x: right, y: bottom },
  { x: right, y: top },
  { x: left, y: top },
];

describe('polygons', () => {
  it('measures a rectangle', () => {
    expect(areaOf(rectangle(1, 1, 5, 3))).toBe(8);
    expect(centroidOf(rectangle(1, 1, 5, 3))).toEqual({ x: 3, y: 2 });
    expect(extentOf(reachesOf(rectangle(1, 1, 5, 3))).width).toBeCloseTo(2);
  });

  it.each([
    ['side by side', rectangle(5, 0, 6, 1), 3],
    ['corner to corner', rectangle(5, 6, 7, 8), 5],
    ['one inside the other', rectangle(0.5, 0.5, 1, 1), 0],
    ['crossed, with no corner inside', rectangle(0.5, -1, 1, 3), 0],
    ['a point', [{ x: 1, y: 9 }], 7],
  ])('finds the gap between shapes %s', (_, other, gap) => {
    expect(polygonGap(rectangle(0, 0, 2, 2), other)).toBeCloseTo(gap);
    expect(polygonGap(other, rectangle(0, 0, 2, 2))).toBeCloseTo(gap);
  });

  it('makes a hull that holds every point, and its own centroid', () => {
    fc.assert(
      fc.property(cloud, (points) => {
        const polygon = convexHull(points);
        for (const inner of points) expect(polygonGap(polygon, [inner])).toBeLessThan(1e-9);
        if (areaOf(polygon) > 1) expect(contains(polygon, centroidOf(polygon))).toBe(true);
      }),
      seeded,
    );
  });

  it('gives a gap that is the same both ways, and no more than between any two corners', () => {
    fc.assert(
      fc.property(hull, hull, (first, second) => {
        const gap = polygonGap(first, second);
        expect(polygonGap(second, first)).toBeCloseTo(gap, 9);
        for (const a of first) for (const b of second) expect(gap).toBeLessThanOrEqual(distance2(a, b) + 1e-9);
      }),
      seeded,
    );
  });

  it('cuts a polygon into two parts that add up to it', () => {
    fc.assert(
      fc.property(hull, coordinate, (polygon, limit) => {
        const left = clipPolygon(polygon, { x: 1, y: 0 }, limit);
        const right = clipPolygon(polygon, { x: -1, y: 0 }, -limit);
        expect(areaOf(left) + areaOf(right)).toBeCloseTo(areaOf(polygon), 6);
      }),
      seeded,
    );
  });

  it('rebuilds from its reaches a shape with the same reaches', () => {
    fc.assert(
      fc.property(hull, (polygon) => {
        const reaches = reachesOf(polygon);
        for (const [bearing, reach] of reachesOf(polygonWithin(reaches)).entries()) {
          expect(reach).toBeCloseTo(reaches[bearing], 6);
        }
      }),
      { ...seeded, numRuns: 50 },
    );
  });
});

describe('the gap between bodies (U1)', () => {
  const knight = { footprint: rectangle(0, 0, 2, 2), baseCm: 0, heightCm: 4 };

  it('is level while they overlap in height', () => {
    expect(gapBetween(knight, { footprint: rectangle(5, 0, 7, 2), baseCm: 3, heightCm: 4 }).lengthCm).toBe(3);
  });

  it('climbs from the top of one to the foot of the other', () => {
    const onShelf = { footprint: rectangle(5, 0, 7, 2), baseCm: 8, heightCm: 4 };
    expect(gapBetween(knight, onShelf).lengthCm).toBe(5);
    expect(gapBetween(onShelf, knight).lengthCm).toBe(5);
  });

  it('is the distance itself between two points', () => {
    expect(gapBetween(pointBody(tablePoint(0, 0, 0)), pointBody(tablePoint(2, 3, 6))).lengthCm).toBe(7);
  });
});

it('interpolates quantiles, and keeps an infinite miss infinite', () => {
  expect(quantile([4, 1, 3, 2], 0.5)).toBe(2.5);
  expect(quantile([1, Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY], 0.9)).toBe(Number.POSITIVE_INFINITY);
});
