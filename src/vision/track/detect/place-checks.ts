// Is each followed thing still in its place?

import { dropToFloor } from '../../../geometry/camera';
import type { Vec2 } from '../../../geometry/units';
import { distance2 } from '../../../geometry/vector';
import { type Colour, colourAt, contrastOf, isRelit, untinted } from '../../image/colour';
import { markOf, pixelsOf, type Region, rimOf, shareOn } from '../../image/regions';
import { enlarged } from '../../image/shrink';
import { colourModelOf } from '../../recognise/colouring';
import type { Hill } from '../../reconstruct/hill';
import type { CalibratedPicture } from '../../reconstruct/look';
import type { QuickSegmenter } from '../../segment/embedded';
import type { ChangedFrame, Settled } from '../change/change-detector';
import { type Appearance, type FollowedTrack, type PlaceCheck, parallaxCm, wasHandled } from '../objects/track';
import { pixelsPerCmIn } from '../region';
import { sharpening } from './arrivals';
import { isMostlyInView, presenceOf, regionAt, templateOf } from './template';

export interface SettledView extends ChangedFrame, CalibratedPicture {
  readonly verdict: Settled;
  readonly segmenter: QuickSegmenter;
  readonly hills: readonly Hill[];
}

/** A thing that has lost less than this share of itself is where it was. With no hand about, light and parallax did it. */
const STAYED_SHARE = { handled: 0.2, untouched: 0.35 };
/** A part has gone when this share of its place has changed and its edge has faded to this, or it has lost this share. */
const PART_GONE = { changedShare: 0.3, sharpening: 0.6, lostShare: 0.55 };
/** A nudge of up to this many centimetres is found by sliding the thing's template about. */
const NUDGE_CM = 1.5;
/** Less than this, in centimetres, is the template being flat while the toy is not. */
const LEAST_NUDGE_CM = 0.6;
/** A change of brightness alone is a loss only above this many times the threshold: a lamp does less. */
const LOSS_MULTIPLE = 3;
/** A blob with less than this share on a unit's place is mostly something else. */
const LEAST_HOLE_SHARE = 0.15;

/** The appearance of what some changed pixels showed before, leaving out shadows. Null if that is nothing. */
function vanishedFrom(view: SettledView, pixels: readonly number[], at: Vec2): Appearance | null {
  const { before, frame, light, threshold } = view;
  const isUnlike = (then: Colour, now: Colour): boolean =>
    !isRelit(then, now) || contrastOf(then, now) > LOSS_MULTIPLE * threshold;
  const colours = pixels
    .filter((pixel) => isUnlike(colourAt(before, pixel), colourAt(frame.small, pixel)))
    .map((pixel) => untinted(colourAt(before, pixel), light));
  return colours.length > 0
    ? { colours: colourModelOf(colours), areaCm2: colours.length / pixelsPerCmIn(view, at) ** 2 }
    : null;
}

/** How a thing looks now and how far it has been nudged, if it is still there. */
function foundAt(view: SettledView, track: FollowedTrack, region: Region, changedShare: number): PlaceCheck['found'] {
  const { camera, frame } = view;
  const { template, sighting } = track;
  const { lostShare, shift } = presenceOf(view, template, Math.ceil(NUDGE_CM * pixelsPerCmIn(view, region.centre)));
  const mostLost = track.state !== 'gone' && !wasHandled(track) ? STAYED_SHARE.untouched : STAYED_SHARE.handled;
  // A part is too small, and may be too like the floor, to be judged by its colours alone.
  const hasFaded = (): boolean =>
    changedShare > PART_GONE.changedShare && sharpening(view, region) < PART_GONE.sharpening;
  if (track.kind === 'part' ? lostShare > PART_GONE.lostShare || hasFaded() : lostShare > mostLost) return undefined;
  const now = { ...templateOf(view, regionAt(view, template, shift), sighting.body), areaCm2: template.areaCm2 };
  const [from, to] = [region.centre, { x: region.centre.x + shift.x, y: region.centre.y + shift.y }].map((spot) =>
    dropToFloor(camera, enlarged(spot, frame.scale), template.centre.z),
  );
  const isNudged = from && to && distance2(from, to) >= LEAST_NUDGE_CM + parallaxCm(track, camera.position);
  return { template: now, nudgeCm: isNudged ? { x: to.x - from.x, y: to.y - from.y } : null };
}

/** Checks each thing whose place is still, and has changed or has not been watched. */
export function checkPlaces(view: SettledView, tracks: readonly FollowedTrack[]): PlaceCheck[] {
  const { small } = view.frame;
  const { settled, waiting, calm } = view.verdict;
  const [changed, busy, isCalm] = [pixelsOf(settled), pixelsOf(waiting), calm].map((pixels) => markOf(small, pixels));
  return tracks.flatMap((track): PlaceCheck[] => {
    const { state, template } = track;
    const check = { track, sought: template };
    if (!isMostlyInView(view.camera, template)) return [{ ...check, state: 'out-of-view' }];
    const region = regionAt(view, template);
    const touches = (marks: Uint8Array): boolean => region.pixels.some((pixel) => marks[pixel]);
    const isDue =
      track.isUnchecked || state === 'out-of-view' || state === 'covered' || touches(changed) || touches(isCalm);
    if (!isDue || region.pixels.some((pixel) => busy[pixel] && !isCalm[pixel])) return [];
    const found = foundAt(view, track, region, shareOn(changed, region));
    // Beside a hand that rests, what differs may be the hand.
    if (touches(busy)) return [{ ...check, state: found ? 'placed' : 'covered', found }];
    if (state !== 'placed' || track.kind === 'part') return [{ ...check, state: found ? 'placed' : 'gone', found }];
    const around = [...region.pixels, ...rimOf(small, region.pixels, 2)].filter((pixel) => changed[pixel]);
    const loss = vanishedFrom(view, around, region.centre);
    if (found) return [{ ...check, state: 'placed', found, loss }];
    // The hole that a unit leaves shows all of it, even if it was badly outlined.
    const own = markOf(small, region.pixels);
    const holes = settled.filter((blob) => !blob.shading && shareOn(own, blob) > LEAST_HOLE_SHARE);
    return [{ ...check, state: 'gone', loss, leaving: vanishedFrom(view, pixelsOf(holes), region.centre) }];
  });
}
