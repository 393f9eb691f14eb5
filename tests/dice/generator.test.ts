import { expect, it } from 'vitest';
import { Dice } from '../../src/dice/generator';
import { mean } from '../../src/geometry/statistics';

const rolls = (dice, count) => Array.from({ length: count }, () => dice.integer(1, 6));

it('rolls the same from the same seed, and goes on from a saved one', () => {
  const dice = new Dice(7);
  expect(rolls(dice, 20)).toEqual(rolls(new Dice(7), 20));
  expect(rolls(new Dice(8), 20)).not.toEqual(rolls(new Dice(7), 20));
  expect(rolls(new Dice(dice.seed), 20)).toEqual(rolls(dice, 20));
});

it('rolls each face a sixth of the time, also as the first roll of neighbouring seeds', () => {
  const firsts = Array.from({ length: 12_000 }, (_, seed) => new Dice(seed).integer(1, 6));
  for (const sample of [rolls(new Dice(1), 12_000), firsts]) {
    for (const face of [1, 2, 3, 4, 5, 6]) {
      expect(Math.abs(sample.filter((roll) => roll === face).length - 2000)).toBeLessThan(150);
    }
  }
});

it('shuffles into every order', () => {
  const dice = new Dice(2);
  const orders = new Set(Array.from({ length: 100 }, () => dice.shuffled(['a', 'b', 'c']).join('')));
  expect([...orders].sort()).toEqual(['abc', 'acb', 'bac', 'bca', 'cab', 'cba']);
});

it('draws normal values with mean 0 and variance 1', () => {
  const dice = new Dice(3);
  const values = Array.from({ length: 20_000 }, () => dice.normal());
  expect(mean(values)).toBeCloseTo(0, 1);
  expect(mean(values.map((value) => value ** 2))).toBeCloseTo(1, 1);
});
