import fc from 'fast-check';
import { Matrix } from 'ml-matrix';
import { expect, test } from 'vitest';
import { principalAxes } from '../../src/geometry/principal-axes';

test('the axes are at right angles and add up to the covariance, whatever its rank and scales', () => {
  const error = fc.array(fc.integer({ min: -99, max: 99 }), { minLength: 10, maxLength: 10 });
  const property = fc.property(fc.array(error, { minLength: 1, maxLength: 14 }), (errors) => {
    const scaled = new Matrix(
      [Array(10).fill(1), ...errors].map((row) => row.map((part, at) => part * 10 ** -(at % 5))),
    );
    const covariance = scaled.transpose().mmul(scaled);
    const axes = new Matrix(principalAxes(covariance.to2DArray()));
    const products = axes.mmul(axes.transpose());
    const faults = [axes.transpose().mmul(axes).sub(covariance), Matrix.diag(products.diag()).sub(products)];
    for (const fault of faults) expect(fault.norm()).toBeLessThan(1e-9 * covariance.norm());
  });
  fc.assert(property, { seed: 4 });
});
