import { dropToFloor } from '../../geometry/camera';
import { enlarged } from '../../vision/image/shrink';
import { histogramOf } from '../../vision/recognise/histogram';
import type { Outline } from '../../vision/segment/outline';
import { insideOf } from '../../vision/segment/overlap';
import type { ChangedFrame } from '../../vision/track/change/change-detector';
import { type Arrival, arrivalsIn, MOST_PART_CM2 } from '../../vision/track/detect/arrivals';
import { coloursOf, regionAt, regionUnder } from '../../vision/track/detect/template';
import type { Arrived } from '../../vision/track/objects/association';
import { boxesMeet, grown, outlineOf, type Region, shareOn, silhouetteCm2 } from '../../vision/track/region';
import type { Departure } from './departures';
import type { Scene } from './sight';
import type { Thing } from './thing';

export type Judged = Scene & ChangedFrame;

/** An arrival, outlined as well as it can be. */
export interface Candidate extends Arrived, Arrival {
  readonly outline: Outline;
}

/** Less than a stud, in square centimetres, is nothing. */
const LEAST_CM2 = 0.35;
/** The network is slow, so it outlines only the few largest arrivals, and none too small to be a piece of a unit. */
const OUTLINED = { most: 6, leastCm2: 1 };
/** The network's outline is taken when it holds this share of the arrival, and this share of it has changed. */
const AGREEING_SHARE = 0.6;
/** An arrival that has this share on something already accounted for is a piece of that. */
export const PIECE_SHARE = 0.4;
/** The blurred edge of a thing, in pixels. */
export const EDGE_PX = 2;

/** A change may hold a toy's shadow and miss its floor-coloured side, so the network has a say. */
function finerOutline(scene: Judged, arrival: Region, stirred: Uint8Array): Outline | null {
  const { frame } = scene;
  const outline = scene.segmenter.outline(scene.picture, insideOf(outlineOf(frame, arrival)));
  const under = outline && regionUnder(frame, outline);
  const agrees =
    under &&
    shareOn(grown(frame.small, [under], 1), arrival) >= AGREEING_SHARE &&
    shareOn(stirred, under) >= AGREEING_SHARE;
  return agrees ? outline : null;
}

export const standingRegions = (scene: Judged, things: readonly Thing[]): Region[] =>
  things.filter(({ whereabouts }) => whereabouts === 'placed').map(({ likeness }) => regionAt(scene, likeness));

/** What has come, leaving out changes on the things that stand where they stood. */
export function candidatesIn(
  scene: Judged,
  things: readonly Thing[],
  settled: readonly Region[],
  departures: readonly Departure[],
): Candidate[] {
  const { frame, camera } = scene;
  const vacated = departures.map(({ region }) => region);
  const stirred = grown(frame.small, [...settled, ...vacated], 1);
  const seeksUnit = things.some(({ role, whereabouts }) => role !== 'part' && whereabouts !== 'placed');
  const accounted = standingRegions(scene, things);
  let claimed = grown(frame.small, accounted, EDGE_PX);
  const candidates: Candidate[] = [];
  for (const arrival of arrivalsIn(scene, settled, vacated).toSorted((a, b) => b.pixels.length - a.pixels.length)) {
    const areaCm2 = silhouetteCm2(scene, arrival);
    if (areaCm2 < LEAST_CM2 || shareOn(claimed, arrival) > PIECE_SHARE) continue;
    const atHome = vacated.some(({ box }) => boxesMeet(box, arrival.box));
    const worthIt =
      (seeksUnit || areaCm2 > MOST_PART_CM2) &&
      candidates.length < OUTLINED.most &&
      areaCm2 >= OUTLINED.leastCm2 &&
      (arrival.distinct || atHome);
    const finer = worthIt ? finerOutline(scene, arrival, stirred) : null;
    const region = finer ? regionUnder(frame, finer) : arrival;
    const place = dropToFloor(camera, enlarged(region.centre, frame.scale));
    if (!place) continue;
    const looks = { palette: histogramOf(coloursOf(scene, region.pixels)), areaCm2: silhouetteCm2(scene, region) };
    // A toy that has been turned or toppled where it stood stands out no more than it did, but the network sees it.
    const distinct = arrival.distinct || finer !== null;
    candidates.push({ ...arrival, ...region, ...looks, distinct, outline: finer ?? outlineOf(frame, arrival), place });
    claimed = grown(frame.small, [...accounted, ...candidates], EDGE_PX);
  }
  return candidates;
}
