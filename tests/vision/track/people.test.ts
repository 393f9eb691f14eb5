import { expect, test, vi } from 'vitest';
import { phoneCamera } from '../../../fixtures/scene';
import { livingAmong, peopleFinder } from '../../../src/vision/track/detect/people';

// Straight down from 96 cm, a centimetre is 10 pixels.
const camera = phoneCamera({ distanceCm: 96, elevationDegrees: 89.9 });
const picture = { width: camera.width, height: camera.height };
const seen = (label, box, score = 0.8) => ({ label, score, box });
const [LARGE, SMALL] = [
  [100, 100, 500, 300],
  [700, 300, 740, 380],
];

test.each([
  ['a cat of 40 cm', seen('cat', LARGE), [], [LARGE]],
  ['a figure of 8 cm that is called a person', seen('person', SMALL), [], []],
  ['a large truck', seen('truck', LARGE), [], []],
  ['a doubtful dog', seen('dog', LARGE, 0.3), [], []],
  ['a titan that is called a person', seen('person', LARGE), [[110, 100, 480, 320]], []],
])('%s is ignored only if it is alive', (_name, detection, toys, living) => {
  expect(livingAmong([detection], camera, toys)).toEqual(living);
});

test('the detector runs once a second while anyone is in view, and never on a still floor', () => {
  let [timeS, inView] = [0, [seen('cat', LARGE)]];
  const detect = vi.fn(() => inView);
  const intruders = peopleFinder(detect, () => timeS);
  const watch = (status, frames) =>
    Array.from({ length: frames }, () => {
      timeS += 0.25;
      return intruders(picture, camera, [], status === 'waiting');
    }).at(-1);
  expect([watch('watching', 40), detect.mock.calls.length]).toEqual([[], 0]);
  expect([watch('waiting', 8), detect.mock.calls.length]).toEqual([[LARGE], 2]);
  expect([watch('watching', 4), detect.mock.calls.length]).toEqual([[LARGE], 3]);
  inView = [];
  expect([watch('watching', 40), detect.mock.calls.length]).toEqual([[], 4]);
});
