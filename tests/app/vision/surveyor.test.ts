import { expect, test, vi } from 'vitest';
import { Surveyor } from '../../../src/app/vision/surveyor';
import { calibrate } from '../../../src/vision/calibrate/calibrate';
import { LOST } from '../../../src/vision/track/pose/pose-tracker';

vi.mock('../../../src/vision/calibrate/calibrate');

const SHEET = { kind: 'sheet' };

test('a new floor is begun once, and outlasts a blurred picture straight after it', () => {
  const surveyor = new Surveyor(null);
  const survey = (reading, ...poses) => {
    vi.mocked(calibrate).mockReturnValue(reading);
    const lookout = { wantsReading: () => true, follow: () => poses.shift() ?? LOST };
    return surveyor.survey(null, { requests: [{ kind: 'auto' }], hints: {}, live: false }, lookout).newFloor;
  };
  expect(survey(SHEET, SHEET)).toBe(false);
  expect(survey(SHEET, LOST, SHEET)).toBe(true);
  expect([survey(LOST), survey(LOST), survey(SHEET, SHEET)]).toEqual([false, false, false]);
});
