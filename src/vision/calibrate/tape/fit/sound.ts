// A reading stands only if some phone could see a straight, flat tape that way. A miscount or a wrong edge fits none.

import type { PictureSize } from '../../../../geometry/camera';
import { type Tape, UNIT_CM } from '../read/tape';
import { FIRST_TAPE, layoutOf, solveAlone } from './solve';

/** Three times what a straight, flat and well-read tape costs. */
const MOST_COST = 75;
/** Of its own units. A ruler that seems wider has had its millimetres read for centimetres. */
const MOST_WIDTH_CM = 6;

function fitsSomeCamera(size: PictureSize, tape: Tape): boolean {
  const solution = solveAlone(size, tape, {});
  const widthCm = solution ? Math.abs(layoutOf(FIRST_TAPE, solution).widthCm) : 0;
  return solution !== null && solution.cost <= MOST_COST && widthCm <= MOST_WIDTH_CM * UNIT_CM[tape.scale.unit];
}

/** The tape as it was read, or without its width if only that is amiss. */
export function soundReading(size: PictureSize, tape: Tape | null): Tape | null {
  if (!tape || fitsSomeCamera(size, tape)) return tape;
  return tape.hasBothEdges ? soundReading(size, { ...tape, hasBothEdges: false }) : null;
}
