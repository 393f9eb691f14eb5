import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseLength } from '../../../src/referee/measure/typed-length';

it.each([
  ['5,0', 5],
  ['5.0', 5],
  [' 12,5 CM ', 12.5],
  ['50mm', 5],
  ['0,125 m', 12.5],
  ['2"', 5.08],
  ['2 inches', 5.08],
  ['５．５', 5.5],
])('reads %s as %d cm', (text, lengthCm) => {
  expect(parseLength(text, 'cm').lengthCm).toBeCloseTo(lengthCm);
});

it('takes a bare number in the usual unit', () => {
  expect(parseLength('97', 'mm').lengthCm).toBeCloseTo(9.7);
});

it.each([
  ['', 'one number'],
  ['-5', 'one number'],
  ['5 5', 'one number'],
  ['5 parsecs', 'unit'],
  ['1,250', '1250 or 1.250'],
])('refuses "%s" and says why', (text, cause) => {
  expect(parseLength(text, 'cm').advice).toContain(cause);
});

it('reads a comma as it reads a dot', () => {
  fc.assert(
    fc.property(fc.nat(99_999), (hundredths) => {
      const text = (hundredths / 100).toFixed(2);
      expect(parseLength(text.replace('.', ','), 'cm')).toEqual({ kind: 'length', lengthCm: Number(text) });
    }),
    { seed: 4 },
  );
});

it('gives any text a finite length or a reason', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'0123456789., -+ecmin"\n') }), (text) => {
      const typed = parseLength(text, 'cm');
      expect(
        typed.kind === 'length' ? typed.lengthCm >= 0 && Number.isFinite(typed.lengthCm) : typed.advice !== '',
      ).toBe(true);
    }),
    { seed: 4, numRuns: 1000 },
  );
});
