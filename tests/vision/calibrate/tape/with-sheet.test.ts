import { describe, expect, test } from 'vitest';
import { sheetDecal } from '../../../../fixtures/decals';
import { lookalikeDecal } from '../../../../fixtures/lookalikes';
import { tapeDecal } from '../../../../fixtures/tape';
import { Dice } from '../../../../src/dice/generator';
import { distance3 } from '../../../../src/geometry/vector';
import { callShot } from '../../../../src/referee/measure/call';
import { readGap } from '../../../../src/vision/reconstruct/gap-reading';
import { sightPoint } from '../../../../src/vision/reconstruct/sighting';
import { ScenePipeline } from '../../../../src/vision/scene/pipeline';
import { readers } from '../../../support/readers';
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
    expect(calibration.isDisputed).toBeUndefined();
    expect(calibration.regions).toHaveLength(2);
    expect(distance3(calibration.camera.position, camera.position)).toBeLessThan(1);
    expect(shot.read(AUTO, { quick: true }).kind).toBe('sheet');
  });

  const shrunken = shoot([sheetDecal({ printScale: 0.94 }), tape], camera);
  const callOn = (calibration) => {
    const [first, second] = [-15, 20].map((y) => sightPoint(calibration, shrunken.pixelAt(0, y)));
    const reading = readGap(first, second);
    return { ...reading, ...callShot(reading, { shooter: 'figure', micro: false }) };
  };

  test('that disagree give no confident band, and an interval that holds both, until one is trusted', () => {
    const calibration = shrunken.read(AUTO, {});
    expect(calibration).toMatchObject({ kind: 'sheet', warnings: [expect.stringMatching(/disagree.* 94 mm/)] });
    expect(calibration.dispute.measuredPrintScale).toBeCloseTo(0.94, 2);
    const { lengthCm, plusMinusCm, ...call } = callOn(calibration);
    expect(call).toMatchObject({ tooClose: false, confident: false, advice: expect.stringMatching(/which to trust/) });
    expect(lengthCm * 0.94).toBeCloseTo(35, 0);
    expect(lengthCm - plusMinusCm).toBeLessThan(35.2);
    expect(callOn(shrunken.read(AUTO, { trust: 'sheet' }))).toMatchObject({ confident: true, lengthCm });
    const byTape = shrunken.read(AUTO, { trust: 'tape' });
    expect(callOn(byTape).confident).toBe(true);
    expectMeasures(byTape, camera, 0.5);
    expect(shrunken.read(AUTO, { printScale: 0.94 })).toMatchObject({ kind: 'sheet-and-tape', warnings: [] });
    expect(shrunken.read(AUTO, { printScale: 1.05 }).dispute.measuredPrintScale).toBeCloseTo(0.94, 2);
  });

  test('stay in dispute through the live frames that look for no tape', () => {
    const pipeline = new ScenePipeline(readers);
    const frame = { picture: shrunken.picture, requests: [AUTO], hints: {}, live: true, follow: false };
    const calibrations = [0, 0.1, 0.6, 0.7, 1.2].map((timeS) => pipeline.update({ ...frame, timeS }).calibration);
    expect(calibrations.map((calibration) => callOn(calibration).confident)).toEqual(Array(5).fill(false));
  });

  test('leave the sheet in charge when the tape slopes up off the floor', () => {
    const calibration = shoot([sheetDecal(), lifted(tape, camera, (_, y) => 0.15 * Math.max(0, y + 25))], camera).read(
      AUTO,
      {},
    );
    expect(calibration).toMatchObject({
      kind: 'sheet',
      isDisputed: true,
      warnings: [expect.stringMatching(/flat on one floor/)],
    });
    expectMeasures(calibration, camera, 0.5);
  });

  test.each(['a ribbon of jumbled figures', "a book's pages"])('leave the sheet in charge beside %s', (kind) => {
    const decoy = lookalikeDecal(kind, new Dice(2), { at: { x: 16, y: 0 }, turnRadians: Math.PI / 2 });
    const calibration = shoot([sheetDecal(), decoy], camera).read(AUTO, {});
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
