import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CellTransform } from '../../../../src/vision/calibrate/tape/read/fourier';

test('a wave of one order comes back with its own amplitude and phase, and in no other order or cell', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 7, max: 20 }), fc.nat(6), (order, half, phase) => {
      const bins = 2 * half;
      const wave = (_, at) => 0.3 + (at < bins ? 0 : Math.cos((2 * Math.PI * order * at) / bins + phase));
      const series = new CellTransform(bins, 6).seriesOf(Float32Array.from({ length: 2 * bins }, wave));
      for (const [index, { real, imaginary }] of series.entries()) {
        const amplitude = Number(index + 1 === order);
        const expected = [0, amplitude * Math.cos(phase), 0, amplitude * Math.sin(phase)];
        expect([...real, ...imaginary]).toEqual(expected.map((value) => expect.closeTo(value, 5)));
      }
    }),
    { seed: 1 },
  );
});
