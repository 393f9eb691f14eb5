import { describe, expect, test } from 'vitest';
import { sheetDecal } from '../../../../fixtures/decals';
import { tapeDecal } from '../../../../fixtures/tape';
import { STUD_CM } from '../../../../fixtures/toys/design';
import { distance3 } from '../../../../src/geometry/vector';
import { expectMeasures } from '../expectations';
import { lifted } from '../floor-truth';
import { shoot, view } from './shots';

const camera = view({ azimuthDegrees: 80, elevationDegrees: 60, distanceCm: 56, target: { x: 3, y: 0 } });
const tape = tapeDecal({ at: { x: 15, y: 0 }, turnRadians: Math.PI / 2, lengthCm: 44, widthCm: 2.5 });
const AUTO = { kind: 'auto' };

describe('a sheet and a tape', () => {
  test("are used together, in the sheet's coordinates", () => {
    const shot = shoot([sheetDecal(), tape], camera);
    const calibration = shot.read(AUTO, {});
    expect(calibration).toMatchObject({ kind: 'sheet-and-tape', unit: 'cm', warnings: [] });
    expect(calibration.measuredPrintScale).toBeUndefined();
    expect(calibration.regions).toHaveLength(2);
    expect(distance3(calibration.camera.position, camera.position)).toBeLessThan(1);
    expect(shot.read(AUTO, { quick: true }).kind).toBe('sheet');
  });

  test('show a shrunken print, measure it, and are content once it is entered', () => {
    const shot = shoot([sheetDecal({ printScale: 0.94 }), tape], camera);
    const calibration = shot.read(AUTO, {});
    expect(calibration.warnings).toEqual([expect.stringMatching(/disagree.* 94 mm/)]);
    expect(calibration.measuredPrintScale).toBeCloseTo(0.94, 2);
    expectMeasures(calibration, camera, 0.5);
    expect(shot.read(AUTO, { printScale: 0.94 })).toMatchObject({ kind: 'sheet-and-tape', warnings: [] });
    expect(shot.read(AUTO, { printScale: 1.05 }).measuredPrintScale).toBeCloseTo(0.94, 2);
  });

  test('leave the sheet in charge when the tape slopes up off the floor', () => {
    const calibration = shoot([sheetDecal(), lifted(tape, camera, (_, y) => 0.15 * Math.max(0, y + 25))], camera).read(
      AUTO,
      {},
    );
    expect(calibration).toMatchObject({ kind: 'sheet', warnings: [expect.stringMatching(/flat on one floor/)] });
    expectMeasures(calibration, camera, 0.5);
  });

  test('leave the sheet in charge when marks with no small ticks are as far apart as the studs of a brick', () => {
    const bare = tapeDecal({ smallTicks: false, at: { x: 19, y: 0 }, turnRadians: Math.PI / 2, widthCm: 2.5 });
    const studlike = (x, y) => bare(x / STUD_CM, y / STUD_CM);
    expect(shoot([studlike], camera).read().kind).toBe('tape');
    const calibration = shoot([sheetDecal(), studlike], camera).read(AUTO, {});
    expect(calibration).toMatchObject({ kind: 'sheet', warnings: [] });
    expectMeasures(calibration, camera, 0.5);
  });

  test("never take the ruler in the sheet's margin for a tape", () => {
    const near = view({ azimuthDegrees: 90, elevationDegrees: 75, distanceCm: 26, target: { x: 4, y: 0 } });
    const ruler = tapeDecal({
      style: 'steel',
      at: { x: 9.6, y: 0 },
      turnRadians: Math.PI / 2,
      lengthCm: 10,
      widthCm: 1.5,
    });
    expect(shoot([ruler], near).read().kind).toBe('tape');
    const shot = shoot([sheetDecal(), ruler], near);
    expect(shot.read(AUTO).kind).toBe('sheet');
    expect(shot.read().reason).toBe('no-reference');
  });
});
