import fc from 'fast-check';
import { expect, test } from 'vitest';
import { homeViewport, panned, toPicture, toScreen, zoomed } from '../../../src/app/floor/picture/viewport';

const size = (least, most) =>
  fc.record({ width: fc.integer({ min: least, max: most }), height: fc.integer({ min: least, max: most }) });
const point = fc.record({ x: fc.integer({ min: -2000, max: 2000 }), y: fc.integer({ min: -2000, max: 2000 }) });
const factor = fc.double({ min: 0.1, max: 10, noNaN: true });

test('after any zooms and pans, a tap finds its pixel and the picture covers the middle of the screen', () => {
  fc.assert(
    fc.property(
      size(200, 1200),
      size(16, 4000),
      fc.array(fc.tuple(factor, point, point)),
      point,
      (box, picture, moves, pixel) => {
        const view = moves.reduce(
          (last, [by, about, slide]) => panned(zoomed(last, by, about), slide),
          homeViewport(box, picture),
        );
        const back = toPicture(view, toScreen(view, pixel));
        expect(Math.hypot(back.x - pixel.x, back.y - pixel.y)).toBeLessThan(1e-6);
        const middle = toPicture(view, { x: box.width / 2, y: box.height / 2 });
        expect(middle.x > 0 && middle.x < picture.width && middle.y > 0 && middle.y < picture.height).toBe(true);
      },
    ),
    { seed: 1 },
  );
});

test('zooming in keeps the pixel under the fingers, and zooming out shows the whole picture', () => {
  const home = homeViewport({ width: 360, height: 400 }, { width: 1080, height: 1440 });
  const fingers = { x: 100, y: 300 };
  expect(toPicture(zoomed(home, 2, fingers), fingers).y).toBeCloseTo(toPicture(home, fingers).y);
  expect(zoomed(home, 0.01, fingers)).toMatchObject({ scale: 400 / 1440, corner: { x: 30, y: 0 } });
});
