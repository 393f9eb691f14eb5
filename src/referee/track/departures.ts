// The first half of judging a settled picture: is each known thing still in its place?

import { dropToFloor } from '../../geometry/camera';
import type { Vec2 } from '../../geometry/units';
import { distance2 } from '../../geometry/vector';
import { type Colour, colourAt, contrastOf, untinted } from '../../vision/image/colour';
import { enlarged } from '../../vision/image/shrink';
import { histogramOf, isRelit } from '../../vision/recognise/histogram';
import type { Blob } from '../../vision/track/change/blobs';
import type { ChangedFrame } from '../../vision/track/change/change-detector';
import { sharpening } from '../../vision/track/detect/arrivals';
import { isMostlyInView, presenceOf, regionAt, templateOf } from '../../vision/track/detect/template';
import type { Appearance } from '../../vision/track/objects/association';
import { densityAt, markOf, pixelsOf, type Region, rimOf, shareOn } from '../../vision/track/region';
import { signsOf, wasHandled } from './handling';
import type { RollCall } from './roll-call';
import { parallaxCm, slid, type Thing, type Unit } from './thing';

export interface Departure {
  readonly thing: Thing;
  /** The pixels that it covered. */
  readonly region: Region;
}

/** A thing that has lost less than this share of itself is where it was. With no hand about, light and parallax did it. */
const STAYED_SHARE = { handled: 0.2, untouched: 0.35 };
/** A part has gone when this share of its place has changed and its edge has faded to this, or it has lost this share. */
const PART_GONE = { changedShare: 0.3, sharpening: 0.6, lostShare: 0.55 };
/** A nudge of up to this many centimetres is found by sliding the thing's likeness about. */
const NUDGE_CM = 1.5;
/** Less than this, in centimetres, is the likeness being flat while the toy is not. */
const LEAST_NUDGE_CM = 0.6;
/** A change of brightness alone is a loss only above this many times the threshold: a lamp does less. */
const LOSS_MULTIPLE = 3;
/** A blob with less than this share on a unit's place is mostly something else. */
const LEAST_HOLE_SHARE = 0.15;

/** The looks of what some changed pixels showed before, leaving out shadows. Null if that is nothing. */
function vanishedFrom(watched: ChangedFrame, pixels: readonly number[], at: Vec2): Appearance | null {
  const { before, frame, light, threshold } = watched;
  const isUnlike = (then: Colour, now: Colour): boolean =>
    !isRelit(then, now) || contrastOf(then, now) > LOSS_MULTIPLE * threshold;
  const colours = pixels
    .filter((pixel) => isUnlike(colourAt(before, pixel), colourAt(frame.small, pixel)))
    .map((pixel) => untinted(colourAt(before, pixel), light));
  return colours.length > 0
    ? { palette: histogramOf(colours), areaCm2: colours.length / densityAt(watched, at) ** 2 }
    : null;
}

function noteLoss(unit: Unit, watched: ChangedFrame, region: Region, changed: Uint8Array): void {
  const pixels = [...region.pixels, ...rimOf(watched.frame.small, region.pixels, 2)].filter((pixel) => changed[pixel]);
  const loss = vanishedFrom(watched, pixels, region.centre);
  if (loss) unit.signs = { ...signsOf(unit, watched.timeS), loss };
}

/** The hole that a unit leaves shows all of it, even if it was badly outlined. */
function noteLeaving(unit: Unit, watched: ChangedFrame, region: Region, settled: readonly Blob[]): void {
  const place = markOf(watched.frame.small, region.pixels);
  const holes = settled.filter((blob) => !blob.shading && shareOn(place, blob) > LEAST_HOLE_SHARE);
  unit.leavingLooks = vanishedFrom(watched, pixelsOf(holes), region.centre);
}

/** A part is too small, and may be too like the floor, to be judged by its colours alone. */
function partHasGone(watched: ChangedFrame, region: Region, changedShare: number, lostShare: number): boolean {
  const faded = changedShare > PART_GONE.changedShare && sharpening(watched, region) < PART_GONE.sharpening;
  return faded || lostShare > PART_GONE.lostShare;
}

/** Whether a thing is still there. If so, it is memorised afresh, and follows a nudge. */
function stays(roll: RollCall, thing: Thing, watched: ChangedFrame, region: Region, changedShare: number): boolean {
  const { camera, frame } = watched;
  const { lostShare, shift } = presenceOf(
    watched,
    thing.likeness,
    Math.ceil(NUDGE_CM * densityAt(watched, region.centre)),
  );
  const untouched = thing.whereabouts !== 'gone' && !wasHandled(thing);
  const mostLost = untouched ? STAYED_SHARE.untouched : STAYED_SHARE.handled;
  if (thing.role === 'part' ? partHasGone(watched, region, changedShare, lostShare) : lostShare > mostLost)
    return false;
  const heightCm = thing.likeness.centre.z;
  const [from, to] = [region.centre, { x: region.centre.x + shift.x, y: region.centre.y + shift.y }].map((spot) =>
    dropToFloor(camera, enlarged(spot, frame.scale), heightCm),
  );
  const nudged = from && to && distance2(from, to) >= LEAST_NUDGE_CM + parallaxCm(thing, camera);
  const { sighting } = nudged ? slid(thing, { x: to.x - from.x, y: to.y - from.y }) : thing;
  const likeness = {
    ...templateOf(watched, regionAt(watched, thing.likeness, shift), heightCm),
    areaCm2: thing.likeness.areaCm2,
  };
  roll.move(thing, { sighting, likeness });
  return true;
}

/** The things that are no longer as they were. Those that are have their records brought up to date. */
export function findDepartures(
  roll: RollCall,
  watched: ChangedFrame,
  settled: readonly Blob[],
  waiting: readonly Blob[],
): Departure[] {
  const { small } = watched.frame;
  const [changed, busy] = [settled, waiting].map((blobs) => markOf(small, pixelsOf(blobs)));
  return roll.things.flatMap((thing) => {
    const { whereabouts, likeness } = thing;
    if (!isMostlyInView(watched.camera, likeness)) {
      if (whereabouts === 'placed') thing.whereabouts = 'out-of-view';
      return [];
    }
    const region = regionAt(watched, likeness);
    const touches = (marks: Uint8Array): boolean => region.pixels.some((pixel) => marks[pixel]);
    if (touches(busy) || !(touches(changed) || whereabouts === 'out-of-view')) return [];
    if (thing.role === 'unit' && whereabouts === 'placed') noteLoss(thing, watched, region, changed);
    if (stays(roll, thing, watched, region, shareOn(changed, region)) || whereabouts === 'gone') return [];
    if (thing.role === 'unit' && whereabouts === 'placed') noteLeaving(thing, watched, region, settled);
    return [{ thing, region }];
  });
}
