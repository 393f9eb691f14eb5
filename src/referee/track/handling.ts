// What can be told while the hands are still there: what they cover, what they are busy with, and what they carry.
import type { Vec2 } from '../../geometry/units';
import { distance2 } from '../../geometry/vector';
import { fingertipOf } from '../../vision/track/change/blobs';
import type { ChangedFrame } from '../../vision/track/change/change-detector';
import { findCarried, type Speck, specksOf } from '../../vision/track/detect/carried';
import { regionAt, sampled, spotAt } from '../../vision/track/detect/template';
import { densityAt, markOf, pixelsOf } from '../../vision/track/region';
import type { RollCall } from './roll-call';
import { NO_SIGNS, type Thing, type Unit } from './thing';

/** A thing is hidden when this share of it has changed. */
const OBSCURED_SHARE = 0.5;
/** Fingertips this many centimetres from a unit's edge may be at work on it. */
const FINGER_REACH_CM = 4;
/** A child's arm, in centimetres a second, and the least that is searched. */
const CARRYING_SPEED = 90;
const LEAST_SEARCH_CM = 4;
/** The search grows for only this many seconds, or it would take in the whole arm. */
const LONGEST_UNSEEN_S = 0.3;
/** A carried toy is no further than this from the fingertips, in centimetres. */
const HAND_CM = 8;
/** Nearer home than this, in centimetres, a toy has only been half covered. */
const LEAST_CARRY_CM = 2.5;
/** A part may be put down this many seconds after it was taken off. */
const SIGNS_LAST_S = 20;
/** Signs halve in this many seconds, so that the latest handling counts most. */
const SIGNS_HALVE_S = 2;
/** Fingers that were there for fewer seconds than this only passed by. */
const LEAST_HANDLING_S = 0.08;

export function signsOf({ signs }: Unit, nowS: number): Unit['signs'] {
  const ageS = nowS - signs.timeS;
  if (ageS > SIGNS_LAST_S) return { ...NO_SIGNS, timeS: nowS };
  return {
    ...signs,
    handledS: signs.handledS * 0.5 ** (ageS / SIGNS_HALVE_S),
    moved: signs.moved && ageS < SIGNS_HALVE_S,
    timeS: nowS,
  };
}

export const wasHandled = (thing: Thing): boolean =>
  thing.role === 'unit' && (thing.carried !== null || thing.fingeredS > LEAST_HANDLING_S);

function noteFingers(units: readonly Unit[], watched: ChangedFrame, tips: readonly Vec2[], elapsedS: number): void {
  for (const unit of units) {
    const spot = spotAt(watched, unit.carried?.place ?? unit.likeness.centre);
    if (!spot || tips.length === 0) continue;
    const awayCm = Math.min(...tips.map((tip) => distance2(tip, spot))) / densityAt(watched, spot);
    const beyondCm = Math.max(0, awayCm - Math.sqrt(unit.likeness.areaCm2) / 2);
    if (beyondCm > 2 * FINGER_REACH_CM) continue;
    const signs = signsOf(unit, watched.timeS);
    const atWorkS = elapsedS * Math.exp(-((beyondCm / FINGER_REACH_CM) ** 2));
    unit.signs = { ...signs, handledS: signs.handledS + atWorkS };
    unit.fingeredS += atWorkS;
  }
}

function followCarried(units: readonly Unit[], watched: ChangedFrame, tips: readonly Vec2[]): void {
  for (const unit of units) if (unit.whereabouts === 'placed' && !unit.obscured) unit.carried = null;
  const lifted = units.filter(
    ({ obscured, whereabouts }) => (whereabouts === 'placed' && obscured) || whereabouts === 'gone',
  );
  let specks: Speck[] = lifted.length > 0 ? specksOf(watched) : [];
  // One that is already on its way claims its specks first, so that a look-alike under the arm does not follow it.
  for (const unit of lifted.toSorted((a, b) => Number(b.carried !== null) - Number(a.carried !== null))) {
    const { carried, likeness } = unit;
    const reachCm =
      LEAST_SEARCH_CM +
      (carried ? CARRYING_SPEED * Math.min(LONGEST_UNSEEN_S, watched.timeS - carried.timeS) : LEAST_SEARCH_CM);
    const found = findCarried(watched, specks, likeness, carried?.place ?? likeness.centre, reachCm);
    const [speck] = found?.specks ?? [];
    const handPx = speck && (HAND_CM + Math.sqrt(likeness.areaCm2)) * densityAt(watched, speck);
    if (!found || !tips.some((tip) => distance2(tip, speck) < handPx)) continue;
    const claimed = new Set(found.specks);
    specks = specks.filter((speck) => !claimed.has(speck));
    if (carried || distance2(found.place, likeness.centre) > LEAST_CARRY_CM)
      unit.carried = { place: found.place, timeS: watched.timeS };
  }
}

export function noteHandling({ things, units }: RollCall, watched: ChangedFrame, elapsedS: number): void {
  const changed = watched.blobs.length > 0 && markOf(watched.frame.small, pixelsOf(watched.blobs));
  for (const thing of things) {
    const pixels = changed ? regionAt(watched, { dots: sampled(thing.likeness.dots) }).pixels : [];
    thing.obscured = changed && pixels.filter((pixel) => changed[pixel]).length > OBSCURED_SHARE * pixels.length;
  }
  const tips = watched.blobs.flatMap((blob) => (blob.intrudes && fingertipOf(watched, blob)) || []);
  if (tips.length === 0) return;
  followCarried(units, watched, tips);
  noteFingers(units, watched, tips, elapsedS);
}
