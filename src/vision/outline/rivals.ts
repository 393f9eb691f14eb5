import { convexHull } from '../../geometry/polygon';
import type { ImagePoint } from '../../geometry/units';
import type { Glance } from './glance';
import { carries, type Guess } from './merit';
import type { Rival } from './outliner';
import { placeOf, type Window } from './window';

// These were chosen so that 95% intervals hold on our own scenes, and are no wider than they need be.
/** A guess as good as the best has an even chance. The chance falls with this power of its share of the best's merit. */
const LOSER = { chance: 0.5, power: 3 };
/** The chance that only what the network itself puts above this logit is toy. Colour often lets a shadow in. */
const CORE = { chance: 0.4, logit: 1 };

/** Only each row's two ends can be corners of the hull. */
function hullOf(window: Window, isInside: (pixel: number) => boolean): ImagePoint[] {
  const ends: ImagePoint[] = [];
  for (let start = 0; start < window.width * window.height; start += window.width) {
    let [first, last] = [start, start + window.width - 1];
    while (first <= last && !isInside(first)) first++;
    while (last > first && !isInside(last)) last--;
    if (first <= last) ends.push(placeOf(window, first), placeOf(window, last));
  }
  return convexHull(ends);
}

/** The other outlines that might have been right: the guesses that lost, and the sure core of what was `chosen`. */
export function rivalsOf(chosen: Glance, [best, ...losers]: readonly Guess[]): Rival[] {
  const core = hullOf(chosen.window, (pixel) => chosen.logits[pixel] > 0 && chosen.ownLogits[pixel] > CORE.logit);
  const rivals = losers
    .filter(({ seen }) => !carries(seen, best.seen))
    .map(({ seen, merit }) => ({
      hull: hullOf(seen.window, (pixel) => seen.logits[pixel] > 0),
      chance: LOSER.chance * (merit / best.merit) ** LOSER.power,
    }));
  return core.length > 0 ? [...rivals, { hull: core, chance: CORE.chance }] : rivals;
}
