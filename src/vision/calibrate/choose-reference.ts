import type { OpenCv } from '../runtime/opencv';
import { type Picture, toGrey } from '../runtime/picture';
import {
  type Calibration,
  type CalibrationHints,
  isRefusal,
  type ReferenceRequest,
  type Refusal,
  refuse,
} from './calibration';
import { fitSheets } from './from-sheet';

export type SheetOrTapeRequest = Extract<ReferenceRequest, { kind: 'auto' | 'tape' | 'tape-marks' }>;

export function fromSheetOrTape(
  cv: OpenCv,
  picture: Picture,
  request: SheetOrTapeRequest,
  hints: CalibrationHints,
): Calibration | Refusal {
  if (request.kind !== 'auto') return refuse('no-reference', 'No tape can be read in this picture: use the sheet.');
  const sheets = fitSheets(cv, toGrey(picture), hints);
  return isRefusal(sheets) ? sheets : sheets.calibration;
}
