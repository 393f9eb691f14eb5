import type { Box, ImagePoint } from '../../geometry/units';
import type { Network } from '../runtime/network';
import type { Picture } from '../runtime/picture';
import { type Glance, glance } from './glance';
import { type Guess, LEAST_ROUGH, ranked, SAME_GUESS, worthOf } from './merit';
import type { Mend } from './outliner';
import { boxOverlap } from './overlap';
import { insisted } from './second-look';
import { squareWindow } from './window';
import { LEAST_SPAN_PX, SIDE, zoomIn } from './zoom';

/** The first looks span these shares of the picture's long side: for a helmet, a tank and a bear. */
const FIRST_SPANS = [0.1, 0.3, 0.9];
/** A rough look's box is vaguer: at this overlap it is the same thing. */
const SAME_ROUGHLY = 0.4;

function roughLook(network: Network, picture: Picture, taps: readonly Mend[], share: number): Glance | null {
  const spanPx = Math.max(LEAST_SPAN_PX, share * Math.max(picture.width, picture.height));
  return glance(network, picture, squareWindow(picture, taps[0].at, spanPx, SIDE), taps);
}

/** Whether a rough look finds something under a spot, other than the thing in `box`. */
export const glimpsesOther = (network: Network, picture: Picture, at: ImagePoint, box: Box): boolean =>
  FIRST_SPANS.some((share) => {
    const seen = roughLook(network, picture, [{ at, effect: 'add' }], share);
    return seen !== null && seen.quality > LEAST_ROUGH.quality && boxOverlap(seen.box, box) < SAME_ROUGHLY;
  });

/** Guesses at the thing under the taps, best first: a rough look at three scales, then a close one at each. */
export function search(network: Network, picture: Picture, taps: readonly Mend[]): Guess[] {
  const rough = FIRST_SPANS.flatMap((share) => roughLook(network, picture, taps, share) ?? []).sort(
    (a, b) => worthOf(b) - worthOf(a),
  );
  const close: Glance[] = [];
  for (const [index, guess] of rough.entries()) {
    const known = [...rough.slice(0, index), ...close].some(({ box }) => boxOverlap(box, guess.box) > SAME_GUESS);
    const seen = known ? null : zoomIn(network, picture, taps, guess.box, guess.cutOff);
    if (seen) close.push(insisted(network, seen));
  }
  return ranked(close, rough);
}
