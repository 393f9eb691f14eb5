import fc from 'fast-check';
import { expect, test } from 'vitest';
import { phoneCamera } from '../../../fixtures/scene';
import { downInCamera } from '../../../src/app/camera/gravity';
import { gravityOf } from '../../../src/geometry/camera';
import { distance3, scale, vec3 } from '../../../src/geometry/vector';
import { signedGravity } from '../../../src/vision/calibrate/priors';

/** What an Android phone reports when its picture's down is `down`, for each way up that its screen can be. */
const PULLS = {
  0: ({ x, y, z }) => vec3(-x, y, z),
  90: ({ x, y, z }) => vec3(y, x, z),
  180: ({ x, y, z }) => vec3(x, -y, z),
  270: ({ x, y, z }) => vec3(-y, -x, z),
};

test.each([
  ['face up, looking at the floor', vec3(0, 0, 9.8), 0, vec3(0, 0, 1)],
  ['upright, looking at the wall', vec3(0, 9.8, 0), 0, vec3(0, 1, 0)],
  ['with its top to the left', vec3(9.8, 0, 0), 90, vec3(0, 1, 0)],
  ['with its top to the right', vec3(-9.8, 0, 0), -90, vec3(0, 1, 0)],
])('finds down for a phone held %s', (_, pull, angle, down) => {
  expect(distance3(downInCamera(pull, angle), down)).toBeLessThan(1e-9);
});

test("gives the camera's own down in any pose, screen orientation and sign", () => {
  const pose = fc.record({
    elevationDegrees: fc.integer({ min: 15, max: 89 }),
    rollDegrees: fc.integer({ min: -40, max: 40 }),
  });
  fc.assert(
    fc.property(pose, fc.constantFrom(0, 90, 180, 270), fc.constantFrom(9.81, -9.81), (view, angle, strength) => {
      const camera = phoneCamera(view);
      const down = downInCamera(scale(PULLS[angle](gravityOf(camera)), strength), angle);
      expect(distance3(signedGravity(down, camera), gravityOf(camera))).toBeLessThan(1e-9);
    }),
    { seed: 1 },
  );
});

test('gives nothing for a shaken phone, or a computer with no sensor', () => {
  expect(downInCamera(vec3(6, 9, 5), 0)).toBeUndefined();
  expect(downInCamera(vec3(0, 0, 0), 0)).toBeUndefined();
});
