// The second half of judging a settled picture: which of the things that have come are those that left?
import { distance2 } from '../../geometry/vector';
import type { Blob } from '../../vision/track/change/blobs';
import { templateOf } from '../../vision/track/detect/template';
import { associate, type Departed } from '../../vision/track/objects/association';
import { grown, shareOn } from '../../vision/track/region';
import { type Candidate, candidatesIn, type Judged } from './candidates';
import { type Departure, findDepartures } from './departures';
import { signsOf, wasHandled } from './handling';
import { sortLeftovers, withoutScraps } from './leftovers';
import type { RollCall } from './roll-call';
import { sightOutline } from './sight';
import { looksOf, parallaxCm, type Thing } from './thing';

/** Something this many times a thing's size, over this share of its place, may be hiding it. */
const COVERING = { times: 2.5, share: 0.6 };
/** An untouched thing that turns up within this many centimetres has only been lit, or outlined, differently. */
const UNMOVED_CM = 1.2;

function isCovered(scene: Judged, { thing, region }: Departure, candidates: readonly Candidate[]): boolean {
  const large = candidates.filter(({ areaCm2 }) => areaCm2 > COVERING.times * thing.likeness.areaCm2);
  return large.length > 0 && shareOn(grown(scene.frame.small, large, 1), region) > COVERING.share;
}

const sought = (thing: Thing): Departed & { readonly thing: Thing } => ({
  thing,
  looks: looksOf(thing),
  lastSeen: (thing.role === 'unit' && thing.carried?.place) || thing.likeness.centre,
  gone: thing.whereabouts === 'gone',
});

function turnUp(roll: RollCall, scene: Judged, thing: Thing, candidate: Candidate): void {
  const likeness = templateOf(scene, candidate, thing.likeness.centre.z);
  const apartCm = distance2(likeness.centre, thing.likeness.centre);
  const near = apartCm < UNMOVED_CM + parallaxCm(thing, scene.camera);
  if (near && !wasHandled(thing)) {
    roll.put(thing, { sighting: thing.sighting, likeness });
    return;
  }
  // One that is still about where it was may have lost a part. Elsewhere, all of it has changed, which says nothing.
  if (thing.role === 'unit' && !near) thing.signs = { ...signsOf(thing, scene.timeS), moved: true, loss: null };
  const inPlace = apartCm < UNMOVED_CM;
  roll.move(thing, sightOutline(scene, candidate.outline, inPlace ? thing.sighting.ground : undefined), scene);
}

function account(roll: RollCall, scene: Judged, settled: readonly Blob[], departures: readonly Departure[]): void {
  for (const { thing } of departures) thing.whereabouts = 'gone';
  const missing = roll.things.filter(({ whereabouts }) => whereabouts !== 'placed');
  const candidates = candidatesIn(scene, roll.things, settled, departures);
  for (const departure of departures)
    if (isCovered(scene, departure, candidates)) departure.thing.whereabouts = 'covered';

  const { pairs, doubts, strangers } = associate(missing.map(sought), candidates);
  for (const [{ thing }, candidate] of pairs) turnUp(roll, scene, thing, candidate);
  const leftovers = [...strangers];
  for (const [candidate, options] of doubts) {
    const things = options.map(({ thing }) => thing).filter(({ whereabouts }) => whereabouts !== 'placed');
    const units = things.filter((thing) => thing.role === 'unit');
    // Which of two like parts lies where is not worth a question.
    if (things[0]?.role === 'part' && things[0].whereabouts === 'gone') turnUp(roll, scene, things[0], candidate);
    else if (units.length > 0 && candidate.distinct) roll.addStranger(sightOutline(scene, candidate.outline), units);
    else leftovers.push(candidate);
  }
  sortLeftovers(roll, scene, withoutScraps(roll, scene, leftovers, departures, settled));
  for (const thing of roll.things.filter(({ whereabouts }) => whereabouts === 'gone')) {
    if (thing.role === 'part') roll.pickUp(thing);
    if (thing.role === 'stranger') roll.remove(thing);
  }
  roll.narrowQuestions(scene);
}

export function review(roll: RollCall, scene: Judged, settled: readonly Blob[], waiting: readonly Blob[]): void {
  const departures = findDepartures(roll, scene, settled, waiting);
  if (settled.length > 0 || departures.length > 0) account(roll, scene, settled, departures);
  if (waiting.length === 0) for (const unit of roll.units) Object.assign(unit, { fingeredS: 0, carried: null });
}
