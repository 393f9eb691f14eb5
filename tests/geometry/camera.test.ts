import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dropToFloor, gravityOf, lookAt, project } from '../../src/geometry/camera';
import { deviationOf, exactly } from '../../src/geometry/uncertainty';
import { imagePoint, raise, tablePoint } from '../../src/geometry/units';
import { distance2 } from '../../src/geometry/vector';

const lens = { width: 1921, height: 1081, focalPx: 1000, k1: 0, shiftX: 0, shiftY: 0 };
const origin = tablePoint(0, 0, 0);
const above = lookAt(lens, tablePoint(0, 0, 100), origin);
const between = (min, max) => fc.double({ min, max, noNaN: true });

describe('the camera', () => {
  it('shows +x to the right and +y upwards from straight above', () => {
    expect(project(above, tablePoint(10, 20, 0))).toEqual({ x: 1060, y: 340 });
    expect(gravityOf(above).z).toBe(1);
  });

  it('bends a point by 1 + k1 r²', () => {
    expect(project({ ...above, k1: 0.04 }, tablePoint(50, 0, 0))?.x).toBeCloseTo(960 + 505);
  });

  it('sees nothing behind it, and no floor above the horizon', () => {
    const level = lookAt(lens, tablePoint(0, -100, 30), tablePoint(0, 0, 30));
    expect(project(level, tablePoint(0, -150, 0))).toBeNull();
    expect(dropToFloor(level, imagePoint(960, 500))).toBeNull();
    expect(dropToFloor(level, imagePoint(960, 840))?.y).toBeCloseTo(0);
  });

  it('drops any pixel to a place that projects back onto it', () => {
    const pose = fc.record({ x: between(-60, 60), y: between(-60, -1), z: between(90, 150), roll: between(-3, 3) });
    const pixel = fc.record({ x: between(0, 1920), y: between(0, 1080) });
    fc.assert(
      fc.property(pose, pixel, between(-0.05, 0.05), between(0, 20), ({ x, y, z, roll }, tap, k1, heightCm) => {
        const camera = lookAt({ ...lens, focalPx: 1400, k1 }, tablePoint(x, y, z), origin, roll);
        const place = dropToFloor(camera, tap, heightCm);
        expect(distance2(project(camera, raise(place, heightCm)), tap)).toBeLessThan(0.01);
      }),
      { seed: 3 },
    );
  });
});

describe("a camera's doubt", () => {
  const doubting = (variances) => ({
    camera: above,
    covariance: variances.map((variance, row) => variances.map((_, column) => (row === column ? variance : 0))),
  });
  const span = (camera) =>
    distance2(dropToFloor(camera, imagePoint(460, 540)), dropToFloor(camera, imagePoint(960, 540)));

  it('is none for an exact camera', () => {
    expect(deviationOf(exactly(above), span)).toBe(0);
  });

  it('scales lengths by the doubt in its height, and not by the doubt in its place', () => {
    expect(deviationOf(doubting([0, 0, 0, 9, 9, 4, 0, 0]), span)).toBeCloseTo(1);
  });

  it('has no bound where a likely camera cannot measure at all', () => {
    const reach = (camera) => dropToFloor(camera, imagePoint(960, 540))?.y ?? null;
    expect(deviationOf(doubting([4, 0, 0, 0, 0, 0, 0, 0]), reach)).toBe(Number.POSITIVE_INFINITY);
  });
});
