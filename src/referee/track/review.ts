// The second half of judging a settled picture: which of the things that have come are those that left?
import { dropToFloor } from '../../geometry/camera';
import { distance2 } from '../../geometry/vector';
import type { Outline } from '../../vision/outline/outliner';
import { insideOf } from '../../vision/outline/overlap';
import type { Blob } from '../../vision/track/activity';
import { type Arrival, arrivalsIn } from '../../vision/track/arrivals';
import { paletteOf } from '../../vision/track/colour';
import { isDie } from '../../vision/track/die';
import { enlarged } from '../../vision/track/frame';
import { coloursOf, regionAt, regionUnder } from '../../vision/track/likeness';
import { ownerAmong } from '../../vision/track/owner';
import { type Arrived, type Departed, pairUp } from '../../vision/track/pairing';
import { densityAt, lengthCm, markOf, outlineOf, type Region, rimOf, silhouetteCm2 } from '../../vision/track/region';
import type { Watched } from '../../vision/track/watcher';
import { type Departure, findDepartures } from './departures';
import { signsOf } from './handling';
import type { RollCall } from './roll-call';
import { type Scene, sightOutline } from './sight';
import { NO_SIGNS, placeOf, type Thing } from './thing';

type Judged = Scene & Watched;

interface Candidate extends Arrived, Arrival {
  readonly outline: Outline;
}

/** In square centimetres and centimetres: from a stud, to a wing or a turret. */
const PART = { leastCm2: 0.35, mostCm2: 16, mostLengthCm: 10 };
/** A faint arrival is a shadow unless it is this small, and this far from anything that casts one. */
const FAINT_PART = { mostCm2: 7, clearCm: 3 };
/** In square centimetres: smaller is no unit, and larger is furniture. */
const UNIT = { leastCm2: 2, mostCm2: 900 };
/** The network's outline is taken when it holds this share of the arrival, and this share of it has changed. */
const AGREEING_SHARE = 0.6;
/** Something this many times a thing's size, over this share of its place, may be hiding it. */
const COVERING = { times: 2.5, share: 0.6 };
/** The network is slow, so it outlines no more than this many arrivals at a time. */
const MOST_OUTLINES = 6;

const shareOn = (marks: Uint8Array, { pixels }: Region): number =>
  pixels.filter((pixel) => marks[pixel]).length / pixels.length;

function grown({ frame: { small } }: Judged, regions: readonly Region[], reachPx: number): Uint8Array {
  const pixels = regions.flatMap((region) => region.pixels);
  return markOf(small, [...pixels, ...rimOf(small, pixels, Math.ceil(reachPx))]);
}

/** A change may hold a toy's shadow and miss its floor-coloured side, so where a unit is sought the network has a say. */
function candidatesIn(
  scene: Judged,
  settled: readonly Region[],
  departures: readonly Departure[],
  seeksUnit: boolean,
): Candidate[] {
  const { frame, camera } = scene;
  const vacated = departures.map(({ region }) => region);
  const stirred = grown(scene, [...settled, ...vacated], 1);
  const candidates: Candidate[] = [];
  const claimed = markOf(frame.small, []);
  const arrivals = arrivalsIn(scene, settled, vacated).toSorted((a, b) => b.pixels.length - a.pixels.length);
  for (const [index, arrival] of arrivals.entries()) {
    if (silhouetteCm2(scene, arrival) < PART.leastCm2 || shareOn(claimed, arrival) > 1 - AGREEING_SHARE) continue;
    const rough = outlineOf(frame, arrival);
    const asks = seeksUnit && index < MOST_OUTLINES && silhouetteCm2(scene, arrival) > UNIT.leastCm2 / 2;
    const fine = asks ? scene.outliner.outline(scene.picture, insideOf(rough)) : null;
    const under = fine && regionUnder(frame, fine);
    const agrees =
      under &&
      shareOn(grown(scene, [under], 1), arrival) >= AGREEING_SHARE &&
      shareOn(stirred, under) >= AGREEING_SHARE;
    const [outline, region] = fine && agrees ? [fine, under] : [rough, arrival];
    const place = dropToFloor(camera, enlarged(region.centre, frame.scale));
    if (!place) continue;
    for (const pixel of [...region.pixels, ...rimOf(frame.small, region.pixels, 2)]) claimed[pixel] = 1;
    const looks = { palette: paletteOf(coloursOf(scene, region.pixels)), areaCm2: silhouetteCm2(scene, region) };
    candidates.push({ ...region, ...looks, faint: arrival.faint, outline, place });
  }
  return candidates;
}

function isCovered(scene: Judged, { thing, region }: Departure, candidates: readonly Candidate[]): boolean {
  const large = candidates.filter(({ areaCm2 }) => areaCm2 > COVERING.times * thing.likeness.areaCm2);
  return large.length > 0 && shareOn(grown(scene, large, 1), region) > COVERING.share;
}

function tryAsPart(roll: RollCall, scene: Judged, candidate: Candidate): boolean {
  if (candidate.areaCm2 > PART.mostCm2 || lengthCm(scene, candidate) > PART.mostLengthCm) return false;
  const suspects = roll.units.map((unit) => ({
    ...signsOf(unit, scene.timeS),
    unit,
    palette: unit.firstLooks.palette,
    areaCm2: unit.firstLooks.areaCm2,
    expected: unit.expectsPart,
    awayCm: distance2(placeOf(unit), candidate.place),
  }));
  const owner = ownerAmong(suspects, candidate)?.unit;
  if (!owner || isDie(scene.picture, candidate.outline)) return false;
  roll.addPart(sightOutline(scene, candidate.outline), owner.id);
  owner.expectsPart = false;
  return true;
}

/** What is left over is a part, a newcomer, or a scrap of something else: a shadow, the sheet, or the floor laid bare. */
function sortLeftovers(
  roll: RollCall,
  scene: Judged,
  leftovers: readonly Candidate[],
  departures: readonly Departure[],
  settled: readonly Blob[],
): void {
  const standing = roll.things
    .filter(({ whereabouts }) => whereabouts === 'placed')
    .map(({ likeness }) => regionAt(scene, likeness));
  const taken = grown(scene, [...standing, ...departures.map(({ region }) => region)], 2);
  const huge = settled.filter(({ areaCm2 }) => areaCm2 > UNIT.mostCm2 / 4);
  const inHuge = grown(scene, huge, 2);
  const partsBefore = roll.parts.length;
  for (const candidate of leftovers) {
    if (shareOn(taken, candidate) > 1 - AGREEING_SHARE || shareOn(inHuge, candidate) > 0) continue;
    if (candidate.faint) {
      const shaded = grown(scene, standing, FAINT_PART.clearCm * densityAt(scene, candidate.centre));
      if (candidate.areaCm2 <= FAINT_PART.mostCm2 && shareOn(shaded, candidate) === 0)
        tryAsPart(roll, scene, candidate);
    } else if (
      !tryAsPart(roll, scene, candidate) &&
      candidate.areaCm2 >= 2 * UNIT.leastCm2 &&
      !isDie(scene.picture, candidate.outline)
    ) {
      roll.addStranger(sightOutline(scene, candidate.outline), []);
    }
  }
  // What a unit lost has been found, and must not be held against it again.
  for (const { from } of roll.parts.slice(partsBefore))
    for (const unit of roll.units) if (unit.id === from) unit.signs = NO_SIGNS;
}

export function review(roll: RollCall, scene: Judged, settled: readonly Blob[], waiting: readonly Blob[]): void {
  const departures = findDepartures(roll, scene, settled, waiting);
  if (settled.length === 0 && departures.length === 0) return;
  for (const { thing } of departures) thing.whereabouts = 'gone';
  const missing = roll.things.filter(({ whereabouts }) => whereabouts !== 'placed');
  const candidates = candidatesIn(
    scene,
    settled,
    departures,
    missing.some(({ role }) => role !== 'part'),
  );
  for (const departure of departures)
    if (isCovered(scene, departure, candidates)) departure.thing.whereabouts = 'covered';

  const sought = (thing: Thing): Departed & { readonly thing: Thing } => ({
    thing,
    looks: thing.role === 'unit' ? [thing.likeness, thing.firstLooks] : [thing.likeness],
    lastSeen: (thing.role === 'unit' && thing.carried?.place) || thing.likeness.centre,
    gone: thing.whereabouts === 'gone',
  });
  const { pairs, doubts, strangers } = pairUp(missing.map(sought), candidates);
  for (const [{ thing }, { outline }] of pairs) {
    if (thing.role === 'unit') thing.signs = { ...signsOf(thing, scene.timeS), moved: true, loss: null };
    roll.move(thing, sightOutline(scene, outline), scene);
  }
  const leftovers = [...strangers];
  for (const [candidate, options] of doubts) {
    const things = options.map(({ thing }) => thing).filter(({ whereabouts }) => whereabouts !== 'placed');
    const units = things.filter((thing) => thing.role === 'unit');
    // Which of two like parts lies where is not worth a question.
    if (things[0]?.role === 'part' && things[0].whereabouts === 'gone')
      roll.move(things[0], sightOutline(scene, candidate.outline));
    else if (units.length > 0) roll.addStranger(sightOutline(scene, candidate.outline), units);
    else leftovers.push(candidate);
  }
  sortLeftovers(roll, scene, leftovers, departures, settled);
  for (const thing of roll.things.filter(({ whereabouts }) => whereabouts === 'gone')) {
    if (thing.role === 'part') roll.pickUp(thing);
    if (thing.role === 'stranger') roll.remove(thing);
  }
  roll.narrowQuestions(scene);
}
