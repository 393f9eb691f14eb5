import { areaOf, polygonGap } from '../../geometry/polygon';
import { distance2 } from '../../geometry/vector';
import { reduced } from '../../vision/image/shrink';
import type { Blob } from '../../vision/track/change/blobs';
import { MOST_PART_CM2 } from '../../vision/track/detect/arrivals';
import { isDie } from '../../vision/track/detect/die';
import type { Appearance } from '../../vision/track/objects/association';
import { ownerAmong } from '../../vision/track/objects/owner';
import { densityAt, grown, lengthCm, pixelsOf, type Region, shareOn } from '../../vision/track/region';
import { type Candidate, EDGE_PX, type Judged, PIECE_SHARE, standingRegions } from './candidates';
import type { Departure } from './departures';
import { signsOf } from './handling';
import type { RollCall } from './roll-call';
import { sightOutline } from './sight';
import { NO_SIGNS, placeOf, type Unit } from './thing';

/** A sword or a wing, in centimetres. */
const MOST_PART_LENGTH_CM = 10;
/** A faint arrival is a shadow unless it is this small, and this far from anything that casts one. */
const FAINT_PART = { mostCm2: 9, clearCm: 3 };
/** Something this small, this near to where a unit has left or come, is a scrap of its shadow. */
const SCRAP = { mostCm2: 1, withinCm: 4 };
/** In square centimetres, smaller is no newcomer and larger is furniture. A tape fills less of its length squared. */
const UNIT = { leastCm2: 4, mostCm2: 300, leastFullness: 0.07 };
/** A reference has been stirred when changes within this many centimetres of it add up to this share of it. */
const REFERENCE = { reachCm: 4, stirredShare: 0.06 };

/** An outline may miss most of a toy, but seldom adds to it. */
const fullestLooks = ({ firstLooks, likeness }: Unit): Appearance =>
  likeness.areaCm2 > firstLooks.areaCm2 ? likeness : firstLooks;

function tryAsPart(roll: RollCall, scene: Judged, candidate: Candidate): boolean {
  if (candidate.areaCm2 > MOST_PART_CM2 || lengthCm(scene, candidate) > MOST_PART_LENGTH_CM) return false;
  const suspects = roll.units.map((unit) => ({
    ...signsOf(unit, scene.timeS),
    unit,
    palette: fullestLooks(unit).palette,
    areaCm2: fullestLooks(unit).areaCm2,
    expected: unit.expectsPart,
    awayCm: distance2(placeOf(unit), candidate.place),
  }));
  const owner = ownerAmong(suspects, candidate)?.unit;
  if (!owner || (!owner.signs.loss && isDie(scene.picture, candidate.outline))) return false;
  roll.addPart(sightOutline(scene, candidate.outline), owner.id);
  owner.expectsPart = false;
  return true;
}

/** A sheet that was kicked, or a tape that was moved, breaks up into blobs that look like parts. */
function stirredReferences(scene: Judged, settled: readonly Blob[]): ((region: Region) => boolean)[] {
  const { scale } = scene.frame;
  return scene.calibration.regions.flatMap((corners) => {
    const outline = corners.map((corner) => reduced(corner, scale));
    const isOn = ({ centre }: Region): boolean =>
      polygonGap([centre], outline) < REFERENCE.reachCm * densityAt(scene, centre);
    return pixelsOf(settled.filter(isOn)).length > REFERENCE.stirredShare * areaOf(outline) ? [isOn] : [];
  });
}

const isToyShaped = (scene: Judged, candidate: Candidate): boolean =>
  candidate.areaCm2 >= UNIT.leastCm2 && candidate.areaCm2 > UNIT.leastFullness * lengthCm(scene, candidate) ** 2;

/** Drops the scraps of other things: a shadow, the sheet, or the floor laid bare. */
export function withoutScraps(
  roll: RollCall,
  scene: Judged,
  leftovers: readonly Candidate[],
  departures: readonly Departure[],
  settled: readonly Blob[],
): Candidate[] {
  const standing = standingRegions(scene, roll.things);
  const moved = roll.units.filter((unit) => signsOf(unit, scene.timeS).moved);
  const stirredRegions = [...departures.map(({ region }) => region), ...standingRegions(scene, moved)];
  const stirred = grown(scene.frame.small, stirredRegions, EDGE_PX);
  // A moved unit's blob holds whatever its outline missed, and so does the blob where it stood.
  const explained = settled.filter(
    (blob) => !blob.shading && (blob.areaCm2 > UNIT.mostCm2 || shareOn(stirred, blob) > 0),
  );
  const taken = grown(scene.frame.small, [...standing, ...stirredRegions, ...explained], EDGE_PX);
  const references = stirredReferences(scene, settled);
  const isNear = (candidate: Candidate, regions: readonly Region[], withinCm: number): boolean =>
    shareOn(grown(scene.frame.small, regions, withinCm * densityAt(scene, candidate.centre)), candidate) > 0;
  const isClearOfShadows = (candidate: Candidate): boolean =>
    candidate.areaCm2 <= FAINT_PART.mostCm2 && !isNear(candidate, standing, FAINT_PART.clearCm);
  return leftovers.filter(
    (candidate) =>
      candidate.distinct &&
      shareOn(taken, candidate) <= PIECE_SHARE &&
      (candidate.areaCm2 > SCRAP.mostCm2 || !isNear(candidate, stirredRegions, SCRAP.withinCm)) &&
      !references.some((isOn) => isOn(candidate)) &&
      (!candidate.faint || isClearOfShadows(candidate)),
  );
}

/** What has come, and is nothing that left, is a part or a newcomer. */
export function sortLeftovers(roll: RollCall, scene: Judged, leftovers: readonly Candidate[]): void {
  const partsBefore = roll.parts.length;
  for (const candidate of leftovers) {
    if (tryAsPart(roll, scene, candidate) || candidate.faint || !isToyShaped(scene, candidate)) continue;
    if (candidate.areaCm2 > MOST_PART_CM2 || !isDie(scene.picture, candidate.outline))
      roll.addStranger(sightOutline(scene, candidate.outline), []);
  }
  // What a unit lost has been found, and must not be held against it again.
  const owners = roll.parts.slice(partsBefore).map(({ from }) => from);
  for (const unit of roll.units) if (owners.includes(unit.id)) unit.signs = NO_SIGNS;
}
