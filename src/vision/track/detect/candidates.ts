// Where things may have come to: a missing toy's template, each new change, and last a missing toy's colours.
// Every function here yields before slow work, so that no one frame pays for much of it.

import type { Vec2 } from '../../../geometry/units';
import { boxesMeet, grown, markOf, pixelsOf, type Region, shareOn } from '../../image/regions';
import { enlarged } from '../../image/shrink';
import { isReference } from '../../reconstruct/kind';
import type { Outline } from '../../segment/outline';
import { insideOf } from '../../segment/overlap';
import { POSSIBLE_SCORE, similarity } from '../objects/association';
import type { Appearance, FollowedTrack } from '../objects/track';
import { outlineOf, silhouetteCm2 } from '../region';
import { type Arrival, arrivalsIn, MOST_PART_CM2 } from './arrivals';
import { type Peak, peaksOf, specksOf } from './back-projection';
import { matchTemplate, type TemplateMatch } from './match';
import type { SettledView } from './place-checks';
import { appearanceOf, isDetailed, regionUnder } from './template';

export interface Candidate extends Arrival {
  readonly outline: Outline;
  readonly isOutlinedByNetwork: boolean;
  readonly appearance: Appearance;
  /** The ids of the things whose templates match it. */
  readonly matches: readonly string[];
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

/** A template that correlates this well has found its toy. A look-alike with another pattern reaches about 0.6. */
const MATCHING_CORRELATION = 0.75;
/** Two copies of one toy differ by up to this much, from where each was seen. */
const DOUBLE_MARGIN = 0.2;
/** How many pixels are sampled in a search, and how many of its peaks get the template and the network. */
const SEARCH = { specks: 6000, matched: 8, outlined: 2 };
/** A toy may be put down on floor that came into view this many seconds before it was lifted, with a hand then over it. */
const FRESH_FLOOR_S = 2;

function candidateAt(view: SettledView, arrival: Arrival, outline: Outline | null): Candidate {
  const region = outline ? regionUnder(view.frame, outline) : arrival;
  // A toy that has been turned or toppled where it stood stands out no more than it did, but the network sees it.
  const seen = { distinct: arrival.distinct || outline !== null, isOutlinedByNetwork: outline !== null };
  return {
    ...arrival,
    ...region,
    ...seen,
    outline: outline ?? outlineOf(view.frame, arrival),
    appearance: appearanceOf(view, region),
    matches: [],
  };
}

/** A change may hold a toy's shadow and miss its floor-coloured side, so the network has a say where it stays on `allowed`. */
function finerOutline(view: SettledView, rough: Region, allowed: Uint8Array): Outline | null {
  const { frame } = view;
  const outline = view.segmenter.outline(view.picture, insideOf(outlineOf(frame, rough)));
  const under = outline && regionUnder(frame, outline);
  const agrees =
    under &&
    shareOn(grown(frame.small, [under], 1), rough) >= AGREEING_SHARE &&
    shareOn(allowed, under) >= AGREEING_SHARE;
  return agrees ? outline : null;
}

export class CandidateSearch {
  readonly found: Candidate[] = [];
  private readonly view: SettledView;
  private readonly standing: readonly Region[];
  private claimed: Uint8Array;

  /** `standing` are the places of the things that have not moved. */
  constructor(view: SettledView, standing: readonly Region[]) {
    [this.view, this.standing] = [view, standing];
    this.claimed = grown(view.frame.small, standing, EDGE_PX);
  }

  /** Any of the `missing` whose template fits the same place nearly as well matches it too. */
  *byTemplate(track: FollowedTrack, peaks: readonly Peak[], missing: readonly FollowedTrack[]): Generator<void> {
    const { view } = this;
    let best: TemplateMatch | null = null;
    for (const { spot } of peaks) {
      const match = matchTemplate(view, track.template, spot);
      if (!match) return;
      const isFree = shareOn(markOf(view.frame.small, pixelsOf(this.standing)), match.region) <= PIECE_SHARE;
      const isBetter = isFree && match.correlation > (best?.correlation ?? MATCHING_CORRELATION);
      if (isBetter && similarity(track, appearanceOf(view, match.region)) >= POSSIBLE_SCORE) best = match;
    }
    if (!best) return;
    const own = grown(view.frame.small, [best.region], EDGE_PX);
    if (this.found.some((other) => other.matches.includes(track.id) && shareOn(own, other) > AGREEING_SHARE)) return;
    const { region, correlation } = best;
    const isDouble = ({ template }: FollowedTrack): boolean =>
      isDetailed(template) &&
      (matchTemplate(view, template, region.centre)?.correlation ?? 0) > correlation - DOUBLE_MARGIN;
    const matches = missing.filter((other) => other === track || isDouble(other)).map(({ id }) => id);
    yield;
    // A mended outline would be outlined wrongly again, and its template has its shape.
    const outline = track.sighting.corrections?.taps ? null : finerOutline(view, region, own);
    if (shareOn(this.claimed, region) <= AGREEING_SHARE)
      this.take({ ...candidateAt(view, { ...region, faint: false, distinct: true }, outline), matches });
  }

  /** `vacated` are the places of the things that have just left. */
  *byChange(vacated: readonly Region[], seeksUnit: boolean): Generator<void> {
    const { view } = this;
    const stirred = grown(view.frame.small, [...view.verdict.settled, ...vacated], 1);
    const arrivals = arrivalsIn(view, view.verdict.settled, vacated).sort((a, b) => b.pixels.length - a.pixels.length);
    for (const [index, arrival] of arrivals.entries()) {
      const areaCm2 = silhouetteCm2(view, arrival);
      if (areaCm2 < LEAST_CM2 || shareOn(this.claimed, arrival) > PIECE_SHARE) continue;
      const isAtHome = vacated.some(({ box }) => boxesMeet(box, arrival.box));
      const mayBeUnit = areaCm2 >= (seeksUnit ? OUTLINED.leastCm2 : MOST_PART_CM2) && (arrival.distinct || isAtHome);
      const isWorthIt = mayBeUnit && index < OUTLINED.most;
      if (isWorthIt) yield;
      this.take(candidateAt(view, arrival, isWorthIt ? finerOutline(view, arrival, stirred) : null));
    }
  }

  /** For a toy that no change shows: it was there before that floor was seen, or is now seen from another side. */
  *byNetwork(track: FollowedTrack, spots: readonly Vec2[]): Generator<void> {
    const { view } = this;
    for (const spot of spots) {
      if (this.found.some(({ appearance }) => similarity(track, appearance) >= POSSIBLE_SCORE)) return;
      yield;
      const outline = view.segmenter.outline(view.picture, enlarged(spot, view.frame.scale));
      const region = outline && !isReference(outline, view.calibration) && regionUnder(view.frame, outline);
      const candidate = region && candidateAt(view, { ...region, faint: false, distinct: true }, outline);
      if (
        candidate &&
        shareOn(this.claimed, candidate) <= PIECE_SHARE &&
        similarity(track, candidate.appearance) >= POSSIBLE_SCORE
      )
        this.take(candidate);
    }
  }

  /** Where a missing toy's colours gather, among the changed pixels and on floor that is newer than its last search. */
  peaksFor(track: FollowedTrack, hasLeft: boolean): Peak[] {
    const { view } = this;
    const { settled, calm } = view.verdict;
    const sinceS = track.searchedS > track.seenS ? track.searchedS : track.seenS - FRESH_FLOOR_S;
    const changed = [...pixelsOf(settled.filter(({ shading }) => !shading)), ...calm];
    const pixels = changed.concat(hasLeft ? view.pixelsNewSince(sinceS) : []).filter((pixel) => !this.claimed[pixel]);
    return peaksOf(view, specksOf(view, pixels, SEARCH.specks), track.template, SEARCH.matched);
  }

  private take(candidate: Candidate): void {
    this.found.push(candidate);
    this.claimed = grown(this.view.frame.small, [...this.standing, ...this.found], EDGE_PX);
  }
}

export const MOST_OUTLINED_PEAKS = SEARCH.outlined;
