import type { Network } from '../runtime/network';
import type { Picture } from '../runtime/picture';
import { believed, FAIR_QUALITY, type Look, withoutBlurs } from './belief';
import { type Glance, logOdds } from './glance';
import { holds, joinPieces } from './join';
import { isTerrain } from './merit';
import type { Mend } from './outliner';
import { boxOverlap, longSideOf } from './overlap';
import { parted } from './part';
import { EVEN_RARITY, rarityIn } from './rarity';
import { search } from './search';
import { withMirrorLook } from './second-look';
import { type Candidate, survey } from './survey';
import { zoomIn } from './zoom';

// Evidence is in log odds: above 0, a thing is likelier than a pattern in the floor.
const EVIDENCE_PER_RARITY = 1.6;
/** These opinions count for only part of their own log odds, as the network's mistakes go together. */
const SURVEY_WEIGHT = 0.5;
const CLOSE_WEIGHT = 0.35;
const UNIT_WEIGHT = 1;
/** On a plain floor, most places that earn a close look are things. */
const PLAIN_FLOOR_EVIDENCE = 0.8;
/** With less than this from the survey and its colours, no close look would make a place believed. */
const LEAST_PROMISE = -0.2;
/** With more than this, a place where the close look sees little is searched at every scale. */
const STRONG_PROMISE = 2.8;
const POOR_QUALITY = 0.25;
/** Anything over this share of the picture's long side is floor or furniture, unless it is seen this well. */
const LARGE = { share: 0.35, quality: 0.6 };
const SAME_BOX = 0.75;
const LEAST_TERRAIN_RARITY = 2.3;
/** Bounds the time that a loud rug can take. A battle has fewer things than this in view. */
const MOST_CLOSE_LOOKS = 50;
/** What stands on terrain covers less of its box than this. */
const RIDER_OVERLAP = 0.25;

const isExplained = ({ tap, box }: Candidate, seen: Glance): boolean =>
  seen.quality > FAIR_QUALITY && holds(seen, tap) && !(isTerrain(seen) && boxOverlap(seen.box, box) < RIDER_OVERLAP);

const promiseOf = (likelihood: number, rarity: number): number =>
  SURVEY_WEIGHT * logOdds(likelihood) + EVIDENCE_PER_RARITY * (rarity - EVEN_RARITY);

/** What a close look adds. Patterns pass for bricks and books far more often than for units. */
const likenessOf = ({ quality, solidity, looksLike }: Glance): number =>
  CLOSE_WEIGHT * logOdds(quality * solidity) +
  UNIT_WEIGHT * Math.max(0, logOdds(looksLike.unit) - 1) +
  PLAIN_FLOOR_EVIDENCE;

function closeLook(
  network: Network,
  picture: Picture,
  { tap, box, promise }: Candidate & { promise: number },
): Glance | null {
  const taps: Mend[] = [{ at: tap, effect: 'add' }];
  const seen = zoomIn(network, picture, taps, box);
  if (promise < STRONG_PROMISE || (seen && seen.quality > POOR_QUALITY)) return seen;
  return search(network, picture, taps)[0]?.seen ?? seen;
}

const isScenery = ({ width, height }: Picture, { box, quality }: Glance): boolean =>
  longSideOf(box) > LARGE.share * Math.max(width, height) && quality < LARGE.quality;

/** Taps each place that the survey offers, largest first so that a toy is found before its own bricks. */
export function findGlances(network: Network, picture: Picture): Glance[] {
  const rarity = rarityIn(picture);
  const candidates = survey(network, picture)
    .map((candidate) => ({ ...candidate, promise: promiseOf(candidate.likelihood, rarity.inBox(candidate.box)) }))
    .filter(({ promise }) => promise > LEAST_PROMISE)
    .sort((a, b) => b.promise - a.promise)
    .slice(0, MOST_CLOSE_LOOKS)
    .sort((a, b) => longSideOf(b.box) - longSideOf(a.box));
  let looks: Look[] = [];
  for (const candidate of candidates) {
    if (looks.some(({ seen, evidence }) => evidence > 0 && isExplained(candidate, seen))) continue;
    const seen = closeLook(network, picture, candidate);
    if (!seen || isScenery(picture, seen)) continue;
    // A cardboard box is the colour of half the floors there are.
    const ownRarity = Math.max(rarity.of(seen), seen.looksLike.terrain > 0.5 ? LEAST_TERRAIN_RARITY : 0);
    const evidence = promiseOf(candidate.likelihood, ownRarity) + likenessOf(seen);
    // Tapped on its rider, a book looks like a unit. Once it is seen as terrain, that is the look to keep.
    const twins = looks.filter((look) => look.evidence > 0 && boxOverlap(look.seen.box, seen.box) > SAME_BOX);
    if (twins.some((twin) => isTerrain(twin.seen))) continue;
    if (isTerrain(seen) && evidence > 0) looks = looks.filter((look) => !twins.includes(look));
    looks.push({ seen: evidence > 0 ? withMirrorLook(network, seen) : seen, evidence });
  }
  return joinPieces(picture, withoutBlurs(believed(looks))).flatMap((seen) => parted(network, picture, seen));
}
