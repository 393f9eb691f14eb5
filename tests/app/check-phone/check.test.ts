import { expect, test } from 'vitest';
import { phoneCamera } from '../../../fixtures/scene';
import { checkLength } from '../../../src/app/check-phone/check';
import { project } from '../../../src/geometry/camera';
import { tablePoint } from '../../../src/geometry/units';

function check(trueCm, knownCm, distanceCm = 60) {
  const camera = phoneCamera({ distanceCm });
  const ends = [-0.5, 0.5].map((share) => project(camera, tablePoint(share * trueCm, 0, 0)));
  return checkLength({ camera }, ends, knownCm);
}

test.each([
  ['a true length', 30, 30, 60, 'good'],
  ['one that is 1% long', 30.3, 30, 60, 'good'],
  ['a print shrunk to fit the page, by 4%', 31.2, 30, 60, 'off'],
  ['one that is 4% short', 28.8, 30, 60, 'off'],
  ['a true length of few pixels', 10, 10, 300, 'unsure'],
  ['a gross error in few pixels', 14, 10, 300, 'off'],
  ['two taps on one spot', 0, 10, 60, 'off'],
])('%s', (_, trueCm, knownCm, distanceCm, verdict) => {
  expect(check(trueCm, knownCm, distanceCm)).toMatchObject({ verdict, errorCm: expect.closeTo(trueCm - knownCm, 3) });
});

test('an end above the horizon gives no check', () => {
  const ends = [0, 700].map((y) => ({ x: 640, y }));
  expect(checkLength({ camera: phoneCamera({ elevationDegrees: 10 }) }, ends, 10)).toBeNull();
});
