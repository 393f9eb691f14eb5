import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mean } from '../../../src/geometry/statistics';
import { toGrey } from '../../../src/vision/image/picture';
import { shrink, shrinkGrey } from '../../../src/vision/image/shrink';

test('each shrunken pixel is the mean of its square, at any scale and however bright', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 20 }), fc.constantFrom(0, 250), fc.nat(99), (scale, darkest, shift) => {
      const [width, height] = [2 * scale + (scale >> 1), scale];
      const data = Uint8ClampedArray.from(
        { length: 4 * width * height },
        (_, at) => darkest + ((at * at + shift) % (256 - darkest)),
      );
      const picture = { width, height, data };
      const second = Array.from(
        { length: scale ** 2 },
        (_, at) => Math.floor(at / scale) * width + scale + (at % scale),
      );
      const off = (level, levelAt) => Math.abs(level - mean(second.map(levelAt)));
      const { data: shrunk } = shrink(picture, scale);
      for (const channel of [0, 1, 2])
        expect(off(shrunk[4 + channel], (pixel) => data[4 * pixel + channel])).toBeLessThan(0.501);
      const grey = toGrey(picture);
      expect(off(shrinkGrey(grey, scale).grey[1], (pixel) => grey.grey[pixel])).toBeLessThan(0.501);
    }),
    { seed: 1 },
  );
});
