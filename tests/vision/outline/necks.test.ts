import { expect, test } from 'vitest';
import { Dice } from '../../../src/dice/generator';
import { distance2 } from '../../../src/geometry/vector';
import { necksOf } from '../../../src/vision/outline/necks';

const SIDE = 96;
const window = { origin: { x: 0, y: 0 }, step: 1, width: SIDE, height: SIDE };

function necksOfDiscs(discs) {
  const logits = Float32Array.from({ length: SIDE * SIDE }, (_, pixel) => {
    const place = { x: pixel % SIDE, y: Math.floor(pixel / SIDE) };
    return Math.max(...discs.map((disc) => disc.radius - distance2(disc, place)));
  });
  return necksOf({ window, logits });
}

test('two discs that overlap a little have their narrowest neck between them, at any angle', () => {
  const dice = new Dice(1);
  for (let trial = 0; trial < 30; trial++) {
    const angle = dice.between(0, 2 * Math.PI);
    const discs = [dice.between(15, 20), dice.between(8, 12)].map((radius, index) => {
      const reach = (index ? 1 : -1) * (radius - 1);
      return { x: 48 + reach * Math.cos(angle), y: 48 + reach * Math.sin(angle), radius };
    });
    const [{ lobes, width }] = necksOfDiscs(discs);
    const [large, small] = lobes.toSorted((a, b) => b.share - a.share);
    const [largeArea, smallArea] = discs.map(({ radius }) => radius ** 2);
    expect(width).toBeLessThan(0.8);
    expect(distance2(large.heart, discs[0])).toBeLessThan(2);
    expect(distance2(small.heart, discs[1])).toBeLessThan(2);
    expect(small.share).toBeCloseTo(smallArea / (largeArea + smallArea), 1);
    expect(large.share + small.share).toBeCloseTo(1);
  }
});

test.each([
  ['nothing', [{ x: 48, y: 48, radius: -1 }]],
  ['one disc', [{ x: 48, y: 48, radius: 20 }]],
  ['discs at opposite sides of the window', [0, SIDE - 1].map((x) => ({ x, y: 48, radius: 20 }))],
])('a mask of %s has no neck', (_, discs) => {
  expect(necksOfDiscs(discs).filter(({ width }) => width < 0.95)).toEqual([]);
});
