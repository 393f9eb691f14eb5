// From a settled picture to an observation for the tracker, a step at a time.

import { dropToFloor, isInView } from '../../../geometry/camera';
import { boxAround, contains } from '../../../geometry/polygon';
import { type Cm, cm, type ImagePoint } from '../../../geometry/units';
import { boxesMeet, grown, type Region, shareOn } from '../../image/regions';
import { reduced } from '../../image/shrink';
import type { Hill } from '../../reconstruct/hill';
import { asHill, groundProbes, knownHillUnder } from '../../reconstruct/hill-under';
import { bodyHull, middlePixel, ringAround } from '../../reconstruct/projection';
import { outlineIn } from '../../reconstruct/reprojection';
import { outlineOver, sightingFrom } from '../../reconstruct/sighting';
import { viewOf } from '../../reconstruct/view-of';
import { boxIoU, middleOf } from '../../segment/overlap';
import { LEAST_SUITOR_SCORE, similarity } from '../objects/association';
import {
  type Detection,
  type FollowedTrack,
  isFollowable,
  isFollowed,
  learn,
  type Observation,
  type PlaceCheck,
  type Track,
  wasHandled,
} from '../objects/track';
import { silhouetteCm2 } from '../region';
import { MOST_PART_CM2 } from './arrivals';
import type { Peak } from './back-projection';
import { type Candidate, CandidateSearch, MOST_OUTLINED_PEAKS } from './candidates';
import { isDie } from './die';
import { checkPlaces, type SettledView } from './place-checks';
import { noveltyTest } from './scraps';
import { isDetailed, regionAt, regionUnder, regionWhere, spotAt, templateOf } from './template';
import { turnsOf } from './turn';

/** Something this many times a thing's size, over this share of its place, may be hiding it. */
const COVERING = { times: 2.5, share: 0.6 };
/** The network's outline stands for a known body if their boxes have this IoU. */
const LEAST_BODY_IOU = 0.4;
/** The least radius of a thing whose place alone is known, in centimetres. */
const LEAST_RADIUS_CM = 0.7;

/** The pixels of a thing that was measured in another picture, or put in its place by the players. */
function regionOfBody(view: SettledView, { sighting }: Track, middle: ImagePoint): Region {
  const { camera, frame } = view;
  const { body } = sighting;
  const isPoint = sighting.kind === 'point';
  const contours = isPoint
    ? [bodyHull(camera, { ...body, footprint: ringAround(body.footprint, LEAST_RADIUS_CM) })]
    : outlineIn(camera, sighting);
  const box = boxAround([middle, ...contours.flat()]);
  const outline = outlineOver(sighting) ? null : view.segmenter.outline(view.picture, middle);
  const found = outline && regionUnder(frame, outline);
  if (found && (boxIoU(outline.box, box) >= LEAST_BODY_IOU || silhouetteCm2(view, found) <= MOST_PART_CM2))
    return found;
  return regionWhere(frame, box, (pixel) => contours.some((contour) => contains(contour, pixel)));
}

function learnInView(view: SettledView, tracks: readonly Track[]): void {
  for (const track of tracks.filter((each) => !each.template && isFollowable(each))) {
    const middle = middlePixel(view.camera, track.sighting.body);
    const spot = middle && isInView(view.camera, middle) && reduced(middle, view.frame.scale);
    if (spot && view.verdict.waiting.some(({ box }) => boxesMeet(box, boxAround([spot])))) continue;
    if (spot) learn(track, templateOf(view, regionOfBody(view, track, middle), track.sighting.body));
    Object.assign(track, { isUnchecked: false, state: spot ? 'placed' : 'out-of-view' });
  }
}

/** Looking for a new hill costs twice what outlining does, so a part is tried only on the known ones. */
function* groundUnder(view: SettledView, { outline }: Candidate, isPart: boolean): Generator<void, Hill | Cm> {
  let hill = knownHillUnder(view, outline, view.hills) ?? null;
  for (const probe of isPart ? [] : groundProbes(view, outline)) {
    if (hill) break;
    yield;
    hill = asHill(view, outline, view.segmenter.outlineBeside(view.picture, probe, outline));
  }
  return hill ?? cm(0);
}

function* detectionOf(
  view: SettledView,
  candidate: Candidate,
  suitors: readonly FollowedTrack[],
  novelty: Pick<Detection, 'mayBePart' | 'mayBeToy'>,
): Generator<void, Detection> {
  const { outline, appearance, matches } = candidate;
  const isPart = appearance.areaCm2 <= MOST_PART_CM2 && suitors.every(({ kind }) => kind === 'part');
  const sighting = sightingFrom(
    outline,
    [viewOf(outline, view.calibration)],
    yield* groundUnder(view, candidate, isPart),
  );
  const template = templateOf(view, candidate, sighting.body);
  const units = suitors.filter((unit) => unit.isKept && unit.kind !== 'part' && isDetailed(unit.template));
  if (units.length > 0) yield;
  const turnsDeg = Object.fromEntries(
    units.map((unit) => [unit.id, turnsOf(view, unit.template, unit.standing.heightCm, template.centre)]),
  );
  const hasPips = appearance.areaCm2 <= MOST_PART_CM2 && isDie(view.picture, outline);
  return {
    sighting,
    template,
    timeS: view.timeS,
    isDistinct: candidate.distinct,
    ...novelty,
    hasPips,
    matches,
    turnsDeg,
  };
}

/** It yields before slow work, and goes on with its own copy of the picture. */
export function* observe(live: SettledView, tracks: readonly Track[]): Generator<void, Observation> {
  learnInView(live, tracks);
  const followed = tracks.filter(isFollowed);
  const checks = checkPlaces(live, followed);
  const { timeS, verdict } = live;
  const isClear = verdict.waiting.length === 0;
  const checkOf = (track: Track): PlaceCheck | undefined => checks.find((check) => check.track === track);
  const stateOf = (track: Track): Track['state'] =>
    track.state === 'gone' && !checkOf(track)?.found ? 'gone' : (checkOf(track) ?? track).state;
  const missing = followed.filter((track) => stateOf(track) !== 'placed');
  const sought = missing.filter((track) => track.isKept && stateOf(track) !== 'out-of-view');
  const departed = checks.filter(({ track, state }) => state === 'gone' && track.state !== 'gone');
  if (verdict.settled.length + sought.length + departed.length === 0) return { timeS, checks, detections: [], isClear };

  const view = { ...live, picture: { ...live.picture, data: live.picture.data.slice() } };
  const standing = followed
    .filter((track) => !missing.includes(track))
    .map((track) => regionAt(view, checkOf(track)?.found?.template ?? track.template));
  const vacated = departed.map(({ sought: template }) => regionAt(view, template));
  const search = new CandidateSearch(view, standing);
  const peaks = new Map<FollowedTrack, Peak[]>();
  for (const track of sought) {
    const found = search.peaksFor(track, stateOf(track) === 'gone');
    peaks.set(track, found);
    if (isClear) track.searchedS = timeS;
    if (found.length === 0 || !isDetailed(track.template)) continue;
    yield;
    yield* search.byTemplate(track, found, sought);
  }
  yield* search.byChange(
    vacated,
    missing.some(({ kind }) => kind !== 'part'),
  );
  for (const track of sought.filter((each) => stateOf(each) === 'gone' && each.kind !== 'part')) {
    const home = checkOf(track) && track.state !== 'gone' && !wasHandled(track) && spotAt(view, track.template.centre);
    const spots = (peaks.get(track) ?? []).slice(0, isClear ? MOST_OUTLINED_PEAKS : 0).map(({ spot }) => spot);
    yield* search.byNetwork(track, home ? [home, ...spots] : spots);
  }

  const suitorsOf = ({ appearance, matches }: Candidate): FollowedTrack[] =>
    missing.filter((track) => matches.includes(track.id) || similarity(track, appearance) >= LEAST_SUITOR_SCORE);
  const returned = search.found.filter((candidate) =>
    suitorsOf(candidate).some((track) => track.kind !== 'part' && stateOf(track) === 'gone'),
  );
  const noveltyOf = noveltyTest(view, standing, [...vacated, ...returned]);
  const detections: Detection[] = [];
  for (const candidate of search.found) {
    const [suitors, novelty] = [suitorsOf(candidate), noveltyOf(candidate)];
    const isWanted = suitors.length > 0 || novelty.mayBePart || novelty.mayBeToy;
    if (isWanted && dropToFloor(view.camera, middleOf(candidate.outline.box)))
      detections.push(yield* detectionOf(view, candidate, suitors, novelty));
  }
  const isCovered = (check: PlaceCheck): boolean => {
    const large = search.found.filter(({ appearance }) => appearance.areaCm2 > COVERING.times * check.sought.areaCm2);
    return (
      departed.includes(check) &&
      shareOn(grown(view.frame.small, large, 1), regionAt(view, check.sought)) > COVERING.share
    );
  };
  return {
    timeS,
    checks: checks.map((check) => (isCovered(check) ? { ...check, state: 'covered' } : check)),
    detections,
    isClear,
  };
}
