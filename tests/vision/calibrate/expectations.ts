import { expect } from 'vitest';
import { floorErrors, percentAt } from './floor-truth';

export function expectMeasures(calibration, truth, medianPercent) {
  expect(calibration.advice).toBeUndefined();
  expect(percentAt(floorErrors(calibration, truth), 0.5)).toBeLessThan(medianPercent);
}

export const refusal = (reason, cause) => ({ kind: 'refused', reason, advice: expect.stringMatching(cause) });
