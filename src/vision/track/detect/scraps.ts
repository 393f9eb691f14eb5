// Tells what may be a new part or toy from the scraps of other things: a shadow, the sheet, or the floor laid bare.

import { areaOf, polygonGap } from '../../../geometry/polygon';
import { grown, markOf, pixelsOf, type Region, regionOf, shareOn } from '../../image/regions';
import { reduced } from '../../image/shrink';
import type { Detection } from '../objects/track';
import { lengthCm, pixelsPerCmIn } from '../region';
import { MOST_PART_CM2 } from './arrivals';
import { type Candidate, EDGE_PX, PIECE_SHARE } from './candidates';
import type { SettledView } from './place-checks';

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

/** A sheet that was kicked, or a tape that was moved, breaks up into blobs that look like parts. */
function stirredReferences(view: SettledView): ((region: Region) => boolean)[] {
  const { scale } = view.frame;
  return view.calibration.regions.flatMap((corners) => {
    const outline = corners.map((corner) => reduced(corner, scale));
    const isOn = ({ centre }: Region): boolean =>
      polygonGap([centre], outline) < REFERENCE.reachCm * pixelsPerCmIn(view, centre);
    return pixelsOf(view.verdict.settled.filter(isOn)).length > REFERENCE.stirredShare * areaOf(outline) ? [isOn] : [];
  });
}

/** `stirred` are the places that known things have left, or seem to have come to. */
export function noveltyTest(
  view: SettledView,
  standing: readonly Region[],
  stirred: readonly Region[],
): (candidate: Candidate) => Pick<Detection, 'mayBePart' | 'mayBeToy'> {
  const { small } = view.frame;
  const references = stirredReferences(view);
  const arms = markOf(small, pixelsOf(view.blobs.filter(({ intrudes }) => intrudes)));
  const isNear = (candidate: Candidate, regions: readonly Region[], withinCm: number): boolean =>
    shareOn(
      grown(small, [candidate], withinCm * pixelsPerCmIn(view, candidate.centre)),
      regionOf(pixelsOf(regions), small.width),
    ) > 0;
  return (candidate) => {
    const { areaCm2 } = candidate.appearance;
    const others = stirred.filter((region) => region !== candidate);
    const marks = grown(small, others, EDGE_PX);
    // A moved unit's blob holds whatever its outline missed, and so does the blob where it stood.
    const explained = view.verdict.settled.filter(
      (blob) => !blob.shading && (blob.areaCm2 > UNIT.mostCm2 || shareOn(marks, blob) > 0),
    );
    const isNew =
      candidate.distinct &&
      shareOn(arms, candidate) === 0 &&
      shareOn(grown(small, [...standing, ...others, ...explained], EDGE_PX), candidate) <= PIECE_SHARE &&
      (areaCm2 > SCRAP.mostCm2 || !isNear(candidate, others, SCRAP.withinCm)) &&
      !references.some((isOn) => isOn(candidate)) &&
      (!candidate.faint ||
        (areaCm2 <= FAINT_PART.mostCm2 && !isNear(candidate, [...standing, ...others], FAINT_PART.clearCm)));
    const longCm = lengthCm(view, candidate);
    const isToyShaped = areaCm2 >= UNIT.leastCm2 && areaCm2 > UNIT.leastFullness * longCm ** 2;
    return {
      mayBePart: isNew && areaCm2 <= MOST_PART_CM2 && longCm <= MOST_PART_LENGTH_CM,
      mayBeToy: isNew && !candidate.faint && isToyShaped && (candidate.isOutlinedByNetwork || areaCm2 <= MOST_PART_CM2),
    };
  };
}
