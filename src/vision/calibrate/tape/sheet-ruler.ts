import { contains } from '../../../geometry/polygon';
import type { GreyPicture, Picture } from '../../image/picture';
import type { Calibration } from '../calibration';
import { RULER_CM } from '../sheet-layout';
import { pointOn, type Strip } from './detect/strip';
import { findTapes } from './find';
import type { Tape } from './read/tape';

/** The little ruler in the sheet's margin shrinks with the print, so it must never count as a tape. */
export function outgrowsSheetRuler({ scales, isDual, divisions }: Tape): boolean {
  // The ruler's two end ticks each spill into one more cell.
  return isDual || divisions === 'sixteenths' || scales.some(({ scale }) => scale.marks.length > RULER_CM + 2);
}

/** The tapes in a picture that also shows the sheet. */
export function tapesBeside(picture: Picture, grey: GreyPicture, { regions }: Calibration): Tape[] {
  const reachesOffPages = (strip: Strip): boolean =>
    [-1, 1].some((along) => !regions.some((page) => contains(page, pointOn(strip, along, 0.5))));
  return findTapes(picture, { grey, isWanted: reachesOffPages }).filter(outgrowsSheetRuler);
}
