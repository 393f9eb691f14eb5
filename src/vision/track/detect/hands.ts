// What can be told while the hands are still there: what they cover, what they are busy with, and what they carry.

import { dropToFloor } from '../../../geometry/camera';
import { maxBy } from '../../../geometry/statistics';
import { raise, type TablePoint, type Vec2 } from '../../../geometry/units';
import { distance2 } from '../../../geometry/vector';
import { colourAt, isShadeOf } from '../../image/colour';
import { markOf, pixelsOf } from '../../image/regions';
import { enlarged } from '../../image/shrink';
import { fingertipOf } from '../change/blobs';
import type { ChangedFrame } from '../change/change-detector';
import type { FollowedTrack, HandObservation, Track } from '../objects/track';
import { pixelsPerCmIn } from '../region';
import { peaksOf, radiusCmOf, specksOf } from './back-projection';
import { regionAt, sampled, spotAt } from './template';

/** A thing is hidden when this share of it has changed, and is not still. */
const OBSCURED_SHARE = 0.5;
/** A child's arm, in centimetres a second, and the least that is searched. */
const CARRYING_SPEED = 90;
const LEAST_SEARCH_CM = 4;
/** The search grows for only this many seconds, or it would take in the whole arm. */
const LONGEST_UNSEEN_S = 0.3;
/** A carried toy is no further than this from the fingertips, in centimetres. */
const HAND_CM = 8;
/** Nearer home than this, in centimetres, a toy has only been half covered. */
const LEAST_CARRY_CM = 2.5;
/** Of an arm's pixels: a figure in its hand still gets a few. */
const MOST_SPECKS = 400;

/** Where each lifted toy shows near the fingertips. */
function carriedPlaces(
  changed: ChangedFrame,
  lifted: readonly FollowedTrack[],
  tips: readonly Vec2[],
): Map<Track, TablePoint> {
  const { frame, before, camera, timeS } = changed;
  const places = new Map<Track, TablePoint>();
  if (lifted.length === 0) return places;
  const solid = pixelsOf(changed.blobs).filter(
    (pixel) => !isShadeOf(colourAt(frame.small, pixel), colourAt(before, pixel)),
  );
  let { specks, pixelsEach } = specksOf(changed, solid, MOST_SPECKS);
  // One that is already on its way claims its pixels first, so that a look-alike under the arm does not follow it.
  for (const track of lifted.toSorted((a, b) => Number(b.carried !== null) - Number(a.carried !== null))) {
    const { carried, template } = track;
    const from = spotAt(changed, carried?.place ?? template.centre);
    if (!from) continue;
    const [pxPerCm, radiusCm] = [pixelsPerCmIn(changed, from), radiusCmOf(template)];
    const travelCm = carried ? CARRYING_SPEED * Math.min(LONGEST_UNSEEN_S, timeS - carried.timeS) : LEAST_SEARCH_CM;
    const reachPx = (LEAST_SEARCH_CM + travelCm + radiusCm) * pxPerCm;
    const inHand = peaksOf(changed, { specks, pixelsEach }, template, MOST_SPECKS).filter(
      ({ spot }) =>
        distance2(spot, from) < reachPx && tips.some((tip) => distance2(tip, spot) < (HAND_CM + radiusCm) * pxPerCm),
    );
    const best = maxBy(inHand, ({ spot, share }) => Math.min(1, share) * (1 - distance2(spot, from) / (2 * reachPx)));
    const place = best && dropToFloor(camera, enlarged(best.spot, frame.scale), template.centre.z);
    if (!best || !place) continue;
    specks = specks.filter((speck) => !best.specks.includes(speck));
    if (carried || distance2(place, template.centre) > LEAST_CARRY_CM)
      places.set(track, raise(place, template.centre.z));
  }
  return places;
}

export function observeHands(changed: ChangedFrame, tracks: readonly FollowedTrack[]): HandObservation[] {
  const { blobs, frame, stillForS } = changed;
  const marks = blobs.length > 0 && markOf(frame.small, pixelsOf(blobs));
  const obscured = tracks.filter(({ template, seenS }) => {
    const { pixels, centre } = regionAt(changed, { pixels: marks ? sampled(template.pixels) : [] });
    // A toy that was found inside a change stays in sight until something there moves.
    const isStirred = (): boolean => stillForS(centre) <= changed.timeS - seenS;
    return marks && pixels.filter((pixel) => marks[pixel]).length > OBSCURED_SHARE * pixels.length && isStirred();
  });
  const tips = blobs.flatMap((blob) => (blob.intrudes && fingertipOf(changed, blob)) || []);
  const isLifted = (track: FollowedTrack): boolean =>
    tips.length > 0 && track.isKept && (track.state === 'gone' || obscured.includes(track));
  const carried = carriedPlaces(changed, tracks.filter(isLifted), tips);
  return tracks.map((track) => {
    const carriedTo = carried.get(track);
    const spot = tips.length > 0 && spotAt(changed, carriedTo ?? track.carried?.place ?? track.template.centre);
    const awayCm = spot && Math.min(...tips.map((tip) => distance2(tip, spot))) / pixelsPerCmIn(changed, spot);
    const fingersCm = typeof awayCm === 'number' ? Math.max(0, awayCm - Math.sqrt(track.template.areaCm2) / 2) : null;
    return { track, isObscured: obscured.includes(track), fingersCm, carriedTo };
  });
}
