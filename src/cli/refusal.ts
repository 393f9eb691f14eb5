import type { Refusal, RefusalReason } from '../vision/calibrate/calibration';
import { Failure } from './failure';

/** The app's advice names no flag, so the command adds the one that helps. */
const FLAG_CURES: Partial<Record<RefusalReason, string>> = {
  'no-reference': 'or give --tape-marks or --rectangle',
  'unit-unknown': 'add --tape cm or --tape inch',
};

export function failureOf({ reason, advice }: Refusal, subject = ''): Failure {
  const cure = FLAG_CURES[reason];
  return new Failure(reason, subject + (cure ? `${advice.replace(/[.?]$/, '')} (${cure}).` : advice));
}
