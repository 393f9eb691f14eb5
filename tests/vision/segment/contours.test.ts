import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { areaOf, contains } from '../../../src/geometry/polygon';
import { contoursOf } from '../../../src/vision/segment/contours';

const maskOf = (width, height, cover) => ({
  left: 100,
  top: 50,
  width,
  height,
  coverage: Uint8Array.from({ length: width * height }, (_, pixel) =>
    Math.round(255 * Math.max(0, Math.min(1, cover(pixel % width, Math.floor(pixel / width))))),
  ),
});

describe('contours', () => {
  it('follow a soft edge to a tenth of a pixel', () => {
    const [contour] = contoursOf(maskOf(40, 40, (x, y) => 0.5 + (12.3 - Math.hypot(x - 19.4, y - 20.2)) / 2));
    for (const { x, y } of contour) expect(Math.abs(Math.hypot(x - 119.4, y - 70.2) - 12.3)).toBeLessThan(0.1);
  });

  it('come largest first, and leave out holes', () => {
    const ring = (x, y) => Math.abs(Math.hypot(x - 25, y - 15) - 9) < 3;
    const contours = contoursOf(maskOf(40, 30, (x, y) => Number(ring(x, y) || (x < 3 && y < 3))));
    expect(contours).toHaveLength(2);
    expect(areaOf(contours[0]) / (Math.PI * 12 * 12)).toBeCloseTo(1, 1);
    expect(areaOf(contours[1])).toBeCloseTo(8.5);
  });

  it('enclose every covered pixel of any mask', () => {
    fc.assert(
      fc.property(fc.array(fc.boolean(), { minLength: 48, maxLength: 48 }), (bits) => {
        const contours = contoursOf(maskOf(8, 6, (x, y) => Number(bits[8 * y + x])));
        const enclosed = (pixel) =>
          contours.some((contour) => contains(contour, { x: 100 + (pixel % 8), y: 50.01 + (pixel >> 3) }));
        return bits.every((covered, pixel) => !covered || enclosed(pixel));
      }),
      { seed: 1 },
    );
  });
});
