// Finds everything with no tap: look closely at the best proposal, drop all that the look explains, and repeat.
import { maxBy } from '../../geometry/statistics';
import { imagePoint } from '../../geometry/units';
import type { Picture } from '../runtime/picture';
import { placeOf } from './crop';
import { standsOn } from './looks';
import type { Outline } from './outline';
import { boxArea, boxIoU, covers, longSideOf } from './overlap';
import { holds, logOdds, type Prediction } from './prediction';
import type { Proposal } from './proposals';
import { FINDING } from './settings';
import { toOutline } from './to-outline';

/** A proposal from a quick scan with this score is looked at before the slow scan is made. */
const EARLY_SCORE = 0.85;
/** Of a proposal's size. */
const EDGE_SHARE = 0.1;
const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y]));

/** Both looks must speak for a thing: from close by, a knot in a board passes for a brick. */
const evidenceFor = ({ likelihood }: Proposal, { presence }: Prediction): number =>
  logOdds(likelihood) + FINDING.closeLookWeight * logOdds(presence);

/** A book's mask may take in its rider, whose own proposals are far smaller than the book. */
const mayStandOn = ({ box }: Proposal, ground: Prediction): boolean =>
  ground.looksLike.unit < 0.5 && boxArea(box) < boxArea(ground.box) / 4;

/** The cells along a thing's edge speak of it too, though their middles lie just outside. */
const touches = (seen: Prediction, { at, box }: Proposal): boolean =>
  AROUND.some(([x, y]) =>
    holds(seen, imagePoint(at.x + x * EDGE_SHARE * longSideOf(box), at.y + y * EDGE_SHARE * longSideOf(box))),
  );

function shareOnFinds({ crop, logits }: Prediction, finds: readonly Outline[]): number {
  let [own, shared] = [0, 0];
  for (let pixel = 0; pixel < logits.length; pixel++) {
    if (logits[pixel] <= 0) continue;
    own++;
    if (finds.some((find) => covers(find, placeOf(crop, pixel)))) shared++;
  }
  return shared / own;
}

export async function* findAll(
  picture: Picture,
  stages: Iterable<Proposal[]>,
  verify: (proposal: Proposal) => Promise<Prediction | null>,
): AsyncGenerator<Outline | null> {
  const finds: Outline[] = [];
  const explanations: ((proposal: Proposal) => boolean)[] = [];
  let open: Proposal[] = [];

  async function* lookWhile(leastScore: number): AsyncGenerator<Outline | null> {
    while (explanations.length < FINDING.mostLooks) {
      const best = maxBy(open, ({ score }) => score);
      if (!best || best.score < leastScore) return;
      const seen = await verify(best);
      const isThing =
        seen !== null && seen.quality >= FINDING.leastQuality && evidenceFor(best, seen) >= FINDING.leastEvidence;
      const find =
        isThing &&
        shareOnFinds(
          seen,
          finds.filter((other) => !standsOn(seen, other)),
        ) < FINDING.duplicateShare
          ? toOutline(picture, seen)
          : null;
      // Where a proposal spans a squad, one look explains only the figure that it found.
      const explains = (other: Proposal): boolean =>
        other === best ||
        (isThing && touches(seen, other) && !mayStandOn(other, seen)) ||
        boxIoU(other.box, find?.box ?? best.box) > FINDING.sameProposalIoU;
      explanations.push(explains);
      open = open.filter((other) => !explains(other));
      if (find) finds.push(find);
      yield find;
    }
  }

  for (const proposals of stages) {
    open = [...open, ...proposals.filter((proposal) => !explanations.some((explains) => explains(proposal)))];
    yield* lookWhile(EARLY_SCORE);
  }
  yield* lookWhile(0);
}
