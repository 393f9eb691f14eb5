import type { OpenCv } from '../image/opencv';
import type { Pyramid } from '../image/pyramid';
import {
  type Calibration,
  type CalibrationHints,
  isRefusal,
  type Readers,
  type ReferenceRequest,
  type Refusal,
  refuse,
  type TapeUnit,
} from './calibration';
import { fitSheets, NO_SHEET, type SheetFit } from './from-sheet';
import { findTapes } from './tape/find';
import { fromTapeMarks } from './tape/from-marks';
import { fromTapes } from './tape/from-tape';
import type { StripSearch } from './tape/read/glance';
import { outgrowsSheetRuler, tapesBeside } from './tape/sheet-ruler';
import { withTape } from './tape/with-sheet';

type SheetOrTapeRequest = Extract<ReferenceRequest, { kind: 'auto' | 'tape' | 'tape-marks' }>;

const NOTHING_IN_VIEW = refuse(
  'no-reference',
  'No sheet or tape can be read: lay one flat among the toys, and move closer to it.',
);

function fromWhatever(
  cv: OpenCv,
  search: StripSearch,
  hints: CalibrationHints,
  told?: TapeUnit,
): Calibration | Refusal {
  const { picture } = search.pyramid;
  const grey = search.pyramid.level(0);
  const sheet = fitSheets(cv, grey, hints);
  if (hints.quick) return isRefusal(sheet) ? sheet : sheet.calibration;
  if (!isRefusal(sheet)) {
    const [tape] = tapesBeside(search, sheet.calibration);
    const refit = (printScale: number): SheetFit | Refusal => fitSheets(cv, grey, { ...hints, printScale });
    return tape ? withTape(sheet, tape, hints, refit, told) : sheet.calibration;
  }
  // A tape reads the same in a mirror, and would hide that the picture is one.
  if (sheet.reason === 'mirrored') return sheet;
  const byTape = fromTapes(picture, findTapes(search).filter(outgrowsSheetRuler), hints, told);
  if (!isRefusal(byTape) || byTape.reason !== 'no-reference') return byTape;
  return sheet === NO_SHEET ? NOTHING_IN_VIEW : sheet;
}

function fromTapeOnly(
  cv: OpenCv,
  search: StripSearch,
  hints: CalibrationHints,
  told?: TapeUnit,
): Calibration | Refusal {
  const { picture } = search.pyramid;
  const grey = search.pyramid.level(0);
  const tapes = findTapes(search);
  if (tapes.every(outgrowsSheetRuler)) return fromTapes(picture, tapes, hints, told);
  const mayShowSheet = fitSheets(cv, grey, hints) !== NO_SHEET;
  return fromTapes(picture, mayShowSheet ? tapes.filter(outgrowsSheetRuler) : tapes, hints, told);
}

export function fromSheetOrTape(
  { cv, tapes }: Readers,
  pyramid: Pyramid,
  request: SheetOrTapeRequest,
  hints: CalibrationHints,
): Calibration | Refusal {
  const search = { pyramid, reader: tapes };
  if (request.kind === 'tape-marks') return fromTapeMarks(search, request, hints);
  if (request.kind === 'tape') return fromTapeOnly(cv, search, hints, request.unit);
  return fromWhatever(cv, search, hints, request.tapeUnit);
}
