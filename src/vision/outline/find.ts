import type { Network } from '../runtime/network';
import type { Picture } from '../runtime/picture';
import { type Glance, logOdds } from './glance';
import { holds, isTerrain, joinPieces } from './join';
import type { Mend } from './outliner';
import { boxOverlap } from './overlap';
import { EVEN_RARITY, rarityIn } from './rarity';
import { withMirrorLook } from './second-look';
import { type Candidate, survey } from './survey';
import { longSideOf, search, zoomIn } from './zoom';

// Evidence is in log odds: above 0, a thing is likelier than a pattern in the floor.
const EVIDENCE_PER_RARITY = 2;
/** These opinions count for only part of their own log odds, as the network's mistakes go together. */
const SURVEY_WEIGHT = 0.6;
const UNIT_WEIGHT = 0.5;
/** What the network's opinions add up to when a thing is as likely as a pattern. */
const EVEN_LOOKS = 1.2;
/** A floor that gives more doubtful finds than usual is a patterned one, and each of them raises the bar, up to this. */
const CONVINCING = 2.8;
const USUAL_DOUBTS = 6;
const EVIDENCE_PER_DOUBT = 0.25;
/** With less than this from the survey and its colours, no close look would make a place believed. */
const LEAST_PROMISE = 0;
/** With more than this, a place where the close look sees nothing is searched at every scale. */
const STRONG_PROMISE = 3.5;
/** Bounds the time that a loud rug can take. A battle has fewer things than this in view. */
const MOST_CLOSE_LOOKS = 50;
/** What stands on terrain covers less of its box than this. */
const RIDER_OVERLAP = 0.25;

const isExplained = ({ tap, box }: Candidate, seen: Glance): boolean =>
  holds(seen, tap) && !(isTerrain(seen) && boxOverlap(seen.box, box) < RIDER_OVERLAP);

const promiseOf = (likelihood: number, rarity: number): number =>
  SURVEY_WEIGHT * logOdds(likelihood) + EVIDENCE_PER_RARITY * (rarity - EVEN_RARITY);

/** What a close look adds. Patterns pass for bricks and books far more often than for units. */
const likenessOf = ({ quality, solidity, looksLike }: Glance): number =>
  logOdds(quality * solidity) + UNIT_WEIGHT * Math.max(0, logOdds(looksLike.unit) - 1) - EVEN_LOOKS;

/** Taps each place that the survey offers, largest first so that a toy is found before its own bricks. */
export function findGlances(network: Network, picture: Picture): Glance[] {
  const rarity = rarityIn(picture);
  const candidates = survey(network, picture)
    .map((candidate) => ({ ...candidate, promise: promiseOf(candidate.likelihood, rarity.inBox(candidate.box)) }))
    .filter(({ promise }) => promise > LEAST_PROMISE)
    .sort((a, b) => b.promise - a.promise)
    .slice(0, MOST_CLOSE_LOOKS)
    .sort((a, b) => longSideOf(b.box) - longSideOf(a.box));
  const looks: { seen: Glance; evidence: number }[] = [];
  for (const candidate of candidates) {
    if (looks.some(({ seen, evidence }) => evidence > 0 && isExplained(candidate, seen))) continue;
    const taps: Mend[] = [{ at: candidate.tap, effect: 'add' }];
    const seen =
      zoomIn(network, picture, taps, candidate.box) ??
      (candidate.promise > STRONG_PROMISE ? search(network, picture, taps) : null);
    if (!seen) continue;
    const evidence = promiseOf(candidate.likelihood, rarity.of(seen)) + likenessOf(seen);
    looks.push({ seen: evidence > 0 ? withMirrorLook(network, seen) : seen, evidence });
  }
  const doubtful = looks.filter(({ evidence }) => evidence < CONVINCING).length;
  const needed = Math.min(CONVINCING, EVIDENCE_PER_DOUBT * Math.max(0, doubtful - USUAL_DOUBTS));
  return joinPieces(
    picture,
    looks.flatMap(({ seen, evidence }) => (evidence > needed ? [seen] : [])),
  );
}
