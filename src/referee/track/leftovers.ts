import { areaOf, polygonGap } from '../../geometry/polygon';
import { distance2 } from '../../geometry/vector';
import type { Blob } from '../../vision/track/activity';
import { isDie } from '../../vision/track/die';
import { reduced } from '../../vision/track/frame';
import { ownerAmong } from '../../vision/track/owner';
import { densityAt, grown, lengthCm, pixelsOf, type Region, shareOn } from '../../vision/track/region';
import { type Candidate, EDGE_PX, type Judged, PIECE_SHARE, standingRegions } from './candidates';
import type { Departure } from './departures';
import { signsOf } from './handling';
import type { RollCall } from './roll-call';
import { sightOutline } from './sight';
import { NO_SIGNS, placeOf } from './thing';

/** In square centimetres and centimetres: up to a wing or a turret. */
const PART = { mostCm2: 16, mostLengthCm: 10 };
/** A faint arrival is a shadow unless it is this small, and this far from anything that casts one. */
const FAINT_PART = { mostCm2: 9, clearCm: 3 };
/** In square centimetres, smaller is no newcomer and larger is furniture. A tape fills less of its length squared. */
const UNIT = { leastCm2: 4, mostCm2: 300, leastFullness: 0.07 };
/** A reference has been stirred when changes within this many centimetres of it add up to this share of it. */
const REFERENCE = { reachCm: 4, stirredShare: 0.06 };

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

/** What is left over is a part, a newcomer, or a scrap of something else: a shadow, the sheet, or the floor laid bare. */
export function sortLeftovers(
  roll: RollCall,
  scene: Judged,
  leftovers: readonly Candidate[],
  departures: readonly Departure[],
  settled: readonly Blob[],
): void {
  const standing = standingRegions(scene, roll.things);
  const furniture = settled.filter(({ areaCm2 }) => areaCm2 > UNIT.mostCm2);
  const taken = grown(
    scene.frame.small,
    [...standing, ...departures.map(({ region }) => region), ...furniture],
    EDGE_PX,
  );
  const references = stirredReferences(scene, settled);
  const isClearOfShadows = (candidate: Candidate): boolean =>
    candidate.areaCm2 <= FAINT_PART.mostCm2 &&
    shareOn(grown(scene.frame.small, standing, FAINT_PART.clearCm * densityAt(scene, candidate.centre)), candidate) ===
      0;
  const real = leftovers.filter(
    (candidate) =>
      candidate.distinct &&
      shareOn(taken, candidate) <= PIECE_SHARE &&
      !references.some((isOn) => isOn(candidate)) &&
      (!candidate.faint || isClearOfShadows(candidate)),
  );
  const partsBefore = roll.parts.length;
  for (const candidate of real) {
    if (tryAsPart(roll, scene, candidate) || candidate.faint || !isToyShaped(scene, candidate)) continue;
    if (candidate.areaCm2 > PART.mostCm2 || !isDie(scene.picture, candidate.outline))
      roll.addStranger(sightOutline(scene, candidate.outline), []);
  }
  // What a unit lost has been found, and must not be held against it again.
  const owners = roll.parts.slice(partsBefore).map(({ from }) => from);
  for (const unit of roll.units) if (owners.includes(unit.id)) unit.signs = NO_SIGNS;
}
