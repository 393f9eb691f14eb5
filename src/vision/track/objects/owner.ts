// A part belongs to the unit that has lost something of its colour, that a hand was busy with, and that looks like it.

import { maxBy } from '../../../geometry/statistics';
import { distance2 } from '../../../geometry/vector';
import { shareHeld } from '../../recognise/colouring';
import { placeOf } from './scene';
import { type Appearance, type Detection, type FollowedTrack, NO_SIGNS, type Signs, type Track } from './track';

/** What each sign adds to the evidence against a unit, when it is as clear as can be. */
const WORTH = { loss: 2, colour: 0.7, handling: 1.6, expected: 3, eachMetre: -0.8 };
/** Fingers that stay this many seconds have done more than pass by. */
const FULL_HANDLING_S = 0.25;
/** No single weak sign is enough: a die may share a unit's colour, and a hand may pass over one. */
const LEAST_EVIDENCE = 1.2;
/** A part is no more than this share of its owner. */
const MOST_PART_SHARE = 0.8;

/** A part may be put down this many seconds after it was taken off. */
const SIGNS_LAST_S = 20;
/** Signs halve in this many seconds, so that the latest handling counts most. */
const SIGNS_HALVE_S = 2;

/** A unit's signs, faded to the present. */
export function signsOf({ signs }: Track, timeS: number): Signs {
  const ageS = Math.max(0, timeS - signs.timeS);
  if (ageS > SIGNS_LAST_S) return { ...NO_SIGNS, timeS };
  const handledS = signs.handledS * 0.5 ** (ageS / SIGNS_HALVE_S);
  return { ...signs, handledS, moved: signs.moved && ageS < SIGNS_HALVE_S, timeS: Math.max(timeS, signs.timeS) };
}

/** An outline may miss most of a toy, but seldom adds to it. */
const fullest = ({ first, template }: FollowedTrack): Appearance =>
  first && first.areaCm2 > template.areaCm2 ? first : template;

function evidenceAgainst(unit: FollowedTrack, { template: part, timeS }: Detection, isDue: boolean): number {
  const { loss, handledS, moved } = signsOf(unit, timeS);
  const whole = fullest(unit);
  // Half of a part may have been hidden on its owner.
  const lost = loss ? shareHeld(part.colours, loss.colours, (2 * loss.areaCm2) / part.areaCm2) : 0;
  const colour = shareHeld(part.colours, whole.colours, whole.areaCm2 / part.areaCm2);
  const handled = Math.max(Math.min(1, handledS / FULL_HANDLING_S), Number(moved));
  // Lamps change the looks of units that no hand has touched, and hands move units that lose nothing.
  return (
    (WORTH.loss * lost * (1 + handled)) / 2 +
    WORTH.colour * colour +
    WORTH.handling * handled * (moved ? (1 + Math.max(colour, lost)) / 2 : 1) +
    WORTH.expected * Number(isDue) +
    (WORTH.eachMetre * distance2(placeOf(unit), part.centre)) / 100
  );
}

/** The unit that a small detection came from, or null if none can have lost it. The game has said that `dueId` was hit. */
export function ownerAmong(
  units: readonly FollowedTrack[],
  part: Detection,
  dueId: string | null,
): FollowedTrack | null {
  const evidence = (unit: FollowedTrack): number => evidenceAgainst(unit, part, unit.id === dueId);
  const likeliest = maxBy(
    units.filter((unit) => part.template.areaCm2 < MOST_PART_SHARE * fullest(unit).areaCm2),
    evidence,
  );
  const isDie = part.hasPips && !likeliest?.signs.loss;
  return likeliest && !isDie && evidence(likeliest) >= LEAST_EVIDENCE ? likeliest : null;
}
