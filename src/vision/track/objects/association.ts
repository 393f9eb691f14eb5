// Data association: pairs the things that left with the things that came. Appearance says which pairs are possible,
// and a template or the path in a hand settles look-alikes. Where two answers stay about as good, there is a question.

import { bestAssignment, UNPAIRED } from '../../../geometry/assignment';
import { distance2 } from '../../../geometry/vector';
import { colourSimilarity } from '../../recognise/colouring';
import { type Appearance, type Detection, type FollowedTrack, type Track, wasHandled } from './track';

/** Scores are the colours' similarity, less what the size differs by. Above these, a detection is surely, or perhaps, the thing. */
const SURE_SCORE = 0.73;
export const POSSIBLE_SCORE = 0.64;
/** Turning or toppling changes a silhouette by up to this factor; each further factor of e costs this much. */
const FREE_AREA_FACTOR = 1.7;
const AREA_COST = 0.35;
/** What it is worth to have been seen at the spot, fading over this many centimetres; and to match in detail. */
const PATH_WORTH = 0.15;
const PATH_CM = 5;
const MATCH_WORTH = 0.25;
/** What a hand has taken is most likely the one thing that has come, if nothing else could be either. */
const ONLY_PAIR_WORTH = 0.06;
/** Below this, no path could make a detection the thing. */
export const LEAST_SUITOR_SCORE = POSSIBLE_SCORE - PATH_WORTH;
/** An indistinct detection is believed only where the thing was last seen, or if it looks just like it. */
const INDISTINCT_COST = 0.17;
/** A lead smaller than this is within what light and turning do to one toy. */
const CLEAR_LEAD = 0.06;

export function similarity({ template, first, leaving }: FollowedTrack, seen: Appearance): number {
  const scores = [template, first ?? template, leaving ?? template].map((known) => {
    const oversize = Math.abs(Math.log(known.areaCm2 / seen.areaCm2)) - Math.log(FREE_AREA_FACTOR);
    return colourSimilarity(known.colours, seen.colours) - AREA_COST * Math.max(0, oversize);
  });
  return Math.max(...scores);
}

/** Nothing that was already there while a thing was in sight can be that thing. */
function scoreOf(track: FollowedTrack, { template, timeS, isDistinct, matches }: Detection): number {
  if (timeS < track.seenS) return 0;
  const awayCm = distance2(track.carried?.place ?? track.template.centre, template.centre);
  return (
    similarity(track, template) +
    PATH_WORTH * Math.exp(-((awayCm / PATH_CM) ** 2)) +
    MATCH_WORTH * Number(matches.includes(track.id)) -
    INDISTINCT_COST * Number(!isDistinct)
  );
}

export interface Association {
  readonly detection: Detection;
  /** The missing thing that it surely is. */
  readonly track?: FollowedTrack;
  /** Otherwise those that it may be, the likeliest first. */
  readonly candidates: readonly FollowedTrack[];
}

export function associate(missing: readonly FollowedTrack[], detections: readonly Detection[]): Association[] {
  const looks = missing.map((track) => detections.map((detection) => scoreOf(track, detection)));
  const isSwap = looks.flat().filter((score) => score >= POSSIBLE_SCORE).length === 1;
  const scores = looks.map((row, index) =>
    row.map((score) => score + (isSwap && score >= POSSIBLE_SCORE && wasHandled(missing[index]) ? ONLY_PAIR_WORTH : 0)),
  );
  // What is under something may still be there, so it takes a match in detail to say that it is not.
  const isFree = ({ id, state }: Track, column: number): boolean =>
    state !== 'covered' || detections[column].matches.includes(id);
  // One that is only out of view gives way to one that is known to have left.
  const worths = missing.map((track, row) =>
    scores[row].map(
      (score, column) => (isFree(track, column) ? score - POSSIBLE_SCORE : 0) / (track.state === 'out-of-view' ? 2 : 1),
    ),
  );
  const best = bestAssignment(worths);
  const isClear = (row: number, column: number): boolean => {
    const without = worths.with(row, worths[row].with(column, 0));
    return scores[row][column] >= SURE_SCORE && bestAssignment(without).total < best.total - CLEAR_LEAD;
  };
  const paired = best.columns.map((column, row) => (column !== UNPAIRED && isClear(row, column) ? column : UNPAIRED));
  return detections.map((detection, column) => ({
    detection,
    track: missing[paired.indexOf(column)],
    candidates: missing
      .map((track, row) => ({ track, score: paired[row] === UNPAIRED ? scores[row][column] : 0 }))
      .filter(({ track, score }) => score >= (track.state === 'gone' ? POSSIBLE_SCORE : SURE_SCORE))
      .toSorted((a, b) => b.score - a.score)
      .map(({ track }) => track),
  }));
}
