import { contains } from '../../../geometry/polygon';
import { sum } from '../../../geometry/statistics';
import { type GreyPicture, type Picture, toGrey } from '../../image/picture';
import { Pyramid } from '../../image/pyramid';
import { glanceAt } from './detect/glance';
import { findStrips } from './detect/pairs';
import { middleWidthPx, outlineOf, pointOn, type Strip, spread } from './detect/strip';
import { readStrip } from './read/read-strip';
import { paceOf } from './read/scale';
import { showsItsUnit, type Tape } from './read/tape';

/** Reading a strip takes tens of milliseconds. */
const MOST_READINGS = 8;
const MOST_TAPES = 3;
/** A strip with less promise than this (see `glanceAt`) is the floor's grain: the faintest readable tapes have 5. */
const LEAST_PROMISE = 2.5;
/** Once a tape is read, a strip with less than this share of its promise is not worth the time. */
const LEAST_PROMISE_SHARE = 0.3;
/** A metric tape that looks narrower than this many centimetres may be one lane of a wider one. */
const LEAST_METRIC_WIDTH = 1.3;
const STATIONS = spread(5);

/** Whether most of the strip lies on one of `tapes`. */
const liesOn = (strip: Strip, tapes: readonly Tape[]): boolean =>
  tapes
    .map((tape) => outlineOf(tape.strip, 0.5))
    .some(
      (outline) =>
        STATIONS.filter((along) => contains(outline, pointOn(strip, along, 0.5))).length > STATIONS.length / 2,
    );

/** Whether another strip over the same tape could show nothing more. */
function isWhole({ strip, scales, hasBothEdges, isLopsided, divisions, isDual }: Tape): boolean {
  const width = (middleWidthPx(strip) * paceOf(scales[0].scale)) / strip.halfLengthPx;
  const mayBeMetric = divisions === 'tenths' || (isLopsided && divisions !== 'sixteenths');
  return hasBothEdges && scales.length === 2 && (isDual || !mayBeMetric || width >= LEAST_METRIC_WIDTH);
}

const marksOn = ({ scales }: Tape): number => sum(scales.map(({ scale }) => scale.marks.length));

/** Between readings of one tape: small ticks settle its unit, and a wider strip is more of the tape. */
const bySureness = (a: Tape, b: Tape): number =>
  Number(showsItsUnit(b)) - Number(showsItsUnit(a)) ||
  middleWidthPx(b.strip) * Math.sqrt(marksOn(b)) - middleWidthPx(a.strip) * Math.sqrt(marksOn(a));

interface TapeSearch {
  /** The same picture in grey, if that is at hand. */
  readonly grey?: GreyPicture;
  /** Rules strips out before they are read. */
  readonly isWanted?: (strip: Strip) => boolean;
}

/** The straight runs of tape in the picture, longest first. */
export function findTapes(
  picture: Picture,
  { grey = toGrey(picture), isWanted = () => true }: TapeSearch = {},
): Tape[] {
  const pyramid = new Pyramid(picture, grey);
  const queue = findStrips(picture)
    .filter(isWanted)
    .map((strip) => ({ strip, promise: glanceAt(pyramid, strip) }))
    .sort((a, b) => b.promise - a.promise);
  const tapes: Tape[] = [];
  const partial: Tape[] = [];
  let leastPromise = LEAST_PROMISE;
  let readings = 0;
  for (const { strip, promise } of queue) {
    if (promise < leastPromise || readings === MOST_READINGS || tapes.length === MOST_TAPES) break;
    if (liesOn(strip, tapes)) continue;
    readings++;
    const tape = readStrip(pyramid, strip);
    if (!tape) continue;
    (isWhole(tape) ? tapes : partial).push(tape);
    leastPromise = Math.max(leastPromise, LEAST_PROMISE_SHARE * promise);
  }
  for (const tape of partial.sort(bySureness)) if (!liesOn(tape.strip, tapes)) tapes.push(tape);
  return tapes.sort((a, b) => marksOn(b) - marksOn(a));
}
