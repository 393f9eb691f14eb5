import { contains } from '../../../geometry/polygon';
import type { Calibration } from '../calibration';
import { RULER_CM } from '../sheet-layout';
import { pointOn, type Strip } from './detect/strip';
import { findTapes } from './find';
import type { StripSearch } from './read/glance';
import { lengthCmOf, type Tape } from './read/tape';

/** The little ruler in the sheet's margin shrinks with the print, so it must never count as a tape. */
export const outgrowsSheetRuler = ({ scale, isDual }: Tape): boolean =>
  isDual || scale.unit === 'inch' || lengthCmOf(scale) > RULER_CM + 1;

/** The tapes in a picture that also shows the sheet. */
export function tapesBeside(search: StripSearch, { regions }: Calibration): Tape[] {
  const reachesOffPages = (strip: Strip): boolean =>
    [-1, 1].some((along) => !regions.some((page) => contains(page, pointOn(strip, along, 0.5))));
  return findTapes(search, reachesOffPages).filter(outgrowsSheetRuler);
}
