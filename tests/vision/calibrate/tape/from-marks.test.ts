import { describe, expect, test } from 'vitest';
import { tapeDecal } from '../../../../fixtures/tape';
import { gravityOf } from '../../../../src/geometry/camera';
import { imagePoint } from '../../../../src/geometry/units';
import { scale } from '../../../../src/geometry/vector';
import { expectMeasures, refusal } from '../expectations';
import { floorErrors, shareHeld } from '../floor-truth';
import { lengthBetween, shoot, view } from './shots';

const camera = view({ azimuthDegrees: 30 });
const [taped, bare] = [[tapeDecal({ lengthCm: 44 })], []].map((decals) => shoot(decals, camera));
const marks = [taped.pixelAt(-15, 0), taped.pixelAt(15, 0)];
const request = { kind: 'tape-marks', marks, lengthCm: 30 };

describe('two tapped marks', () => {
  test('measure the floor with gravity of either sign, where nothing can be read', () => {
    const focal = { focalPx: camera.focalPx, logDeviation: 0.01 };
    const calibration = bare.read(request, { gravity: scale(gravityOf(camera), -1), focal });
    expect(calibration).toMatchObject({ kind: 'tape-marks', warnings: [], ticks: [] });
    expectMeasures(calibration, camera, 0.05);
  });

  test('own up to an unknown focal length, and learn it from any ticks under them', () => {
    expect(shareHeld(floorErrors(bare.read(request), camera))).toBe(1);
    const calibration = taped.read(request);
    expect(calibration.warnings).toEqual([]);
    expect(calibration.camera.focalPx / camera.focalPx).toBeCloseTo(1, 1.3);
    expectMeasures(calibration, camera, 0.7);
  });

  test('keep their own length with no gravity, and widen the interval across', () => {
    const calibration = bare.read(request, {});
    expect(lengthBetween(calibration, ...marks).cm).toBeCloseTo(30, 1);
    const across = lengthBetween(calibration, bare.pixelAt(0, -10), bare.pixelAt(0, 20));
    expect(across.deviationCm).toBeGreaterThan(1.5);
    expect(Math.abs(across.cm - 30)).toBeLessThan(2 * across.deviationCm);
  });

  test('obey a length that the ticks contradict, with a warning', () => {
    const calibration = taped.read({ ...request, lengthCm: 76.2 });
    expect(lengthBetween(calibration, ...marks).cm).toBeCloseTo(76.2, 1);
    expect(calibration.warnings).toEqual([expect.stringMatching(/30(\.\d)? cm apart, not 76.2/)]);
  });

  test.each([
    [{ lengthCm: 0 }, 'bad-argument', /more than zero/],
    [{ lengthCm: Number.NaN }, 'bad-argument', /more than zero/],
    [{ lengthCm: 3000 }, 'implausible-size', /above the floor/],
    [{ marks: [marks[0], marks[0]] }, 'bad-argument', /too close/],
    [{ marks: [marks[0], imagePoint(5000, 9)] }, 'bad-argument', /outside the picture/],
  ])('refuse %j', (change, reason, cause) => {
    expect(bare.read({ ...request, ...change })).toEqual(refusal(reason, cause));
  });
});
