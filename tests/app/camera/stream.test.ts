import { expect, test } from 'vitest';
import { lensKey, plainestOf } from '../../../src/app/camera/stream';

const cameras = (...labels: string[]) => labels.map((label) => ({ label, deviceId: label }));

test.each([
  [['Back Dual Wide Camera', 'Back Ultra Wide Camera', 'Back Camera'], 'Back Camera'],
  [['Rückseitige Triple-Kamera', 'Rückkamera'], 'Rückkamera'],
  [['camera2 0, facing back', 'camera2 2, facing back', ''], 'camera2 0, facing back'],
  [['camera2 2, facing back', 'camera2 10, facing back', 'camera2 0, facing back'], 'camera2 0, facing back'],
  [['camera 3, facing back', 'camera 0, facing back'], 'camera 0, facing back'],
])('of %j, keeps to the one that never changes lens', (labels, plain) => {
  const [current, ...others] = cameras(...labels);
  expect(plainestOf(current, others).label).toBe(plain);
});

test('a focal length is kept when the phone turns, and not for another lens or resolution', () => {
  expect(lensKey('Back', 1080, 1920)).toBe(lensKey('Back', 1920, 1080));
  expect(lensKey('Back', 1280, 720)).not.toBe(lensKey('Back', 1920, 1080));
  expect(lensKey('Wide', 1920, 1080)).not.toBe(lensKey('Back', 1920, 1080));
});
