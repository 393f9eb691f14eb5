import type { Network } from '../runtime/network';
import type { Picture } from '../runtime/picture';
import { type Glance, logitAt, withSecondLook } from './glance';
import type { Mend } from './outliner';
import { boxOverlap } from './overlap';
import { type Candidate, survey } from './survey';
import { toWindow } from './window';
import { isWithin, longSideOf, zoomIn } from './zoom';

/** Bounds the time that a loud rug can take. A battle has fewer things than this in view. */
const MOST_CLOSE_LOOKS = 60;
/** Below this, quality times solidity, most finds are patterns in the floor. */
const LEAST_BELIEF = 0.45;
/** Two finds whose boxes overlap this much are one thing. */
const SAME_FIND = 0.6;
/** What stands on terrain covers less of its box than this. */
const RIDER_OVERLAP = 0.25;

const beliefIn = ({ quality, solidity }: Glance): number => quality * solidity;

/** Whether a place is part of something found already. A small thing on terrain is not, whatever the terrain's mask says. */
function isPartOf(found: Glance, { tap, box }: Pick<Candidate, 'tap' | 'box'>): boolean {
  const mayRide = found.looksLike.terrain > 0.5 && boxOverlap(found.box, box) < RIDER_OVERLAP;
  return !mayRide && logitAt(found, toWindow(found.window, tap)) > 0;
}

/** Taps each place that the survey offers, largest first so that a toy is found before its own bricks. */
export function findGlances(network: Network, picture: Picture): Glance[] {
  const candidates = survey(network, picture).slice(0, MOST_CLOSE_LOOKS);
  let found: (Glance & Pick<Candidate, 'tap'>)[] = [];
  for (const candidate of candidates.sort((a, b) => longSideOf(b.box) - longSideOf(a.box))) {
    if (found.some((earlier) => isPartOf(earlier, candidate))) continue;
    const taps: Mend[] = [{ at: candidate.tap, effect: 'add' }];
    const first = zoomIn(network, picture, taps, candidate.box);
    if (!first || beliefIn(first) < LEAST_BELIEF || found.some(({ box }) => boxOverlap(box, first.box) > SAME_FIND))
      continue;
    const seen = { ...withSecondLook(network, first, taps), tap: candidate.tap };
    if (beliefIn(seen) < LEAST_BELIEF) continue;
    found = [...found.filter((earlier) => !(isWithin(earlier.box, seen.box) && isPartOf(seen, earlier))), seen];
  }
  return found;
}
