import { expect, test } from 'vitest';
import { formatGap } from '../../../src/app/kit/lengths';

test.each([
  [34.2, 1.2, false, '34 cm ± 1'],
  [25.44, 0.31, false, '25.4 cm ± 0.3'],
  [25.44, 0.97, false, '25 cm ± 1'],
  [10, 0, false, '10.0 cm ± 0.1'],
  [25.4, 1.27, true, '10.0 in ± 0.5'],
])('shows %d ± %d cm no more finely than it is known', (lengthCm, plusMinusCm, inches, shown) => {
  expect(formatGap({ lengthCm, plusMinusCm }, inches).join(' ')).toBe(shown);
});
