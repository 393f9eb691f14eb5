// Finds everything with no tap: look closely at the best proposal, drop all that the look explains, and repeat.
import { maxBy } from '../../geometry/statistics';
import type { ImagePoint } from '../../geometry/units';
import type { Picture } from '../image/picture';
import { joined } from './join';
import { standsOn } from './looks';
import type { Outline } from './outline';
import { around, boxArea, boxIoU, covers, insideOf, longSideOf, shareInside } from './overlap';
import { holds, logOdds, type Prediction, placesIn } from './prediction';
import { type IsKnown, neighboursIn, type Proposal, type Verify } from './proposals';
import { BELIEF, FINDING } from './settings';
import { toOutline } from './to-outline';

/** A proposal from a quick scan with this score is looked at before the slow scan is made. */
const EARLY_SCORE = 0.85;
/** Of a proposal's size. */
const EDGE_SHARE = 0.1;
/** Of a toy's box: a piece this small gives way to the toy even if the toy's mask leaves it out, as it may a pilot. */
const SMALL_PIECE_SHARE = 0.2;
/** A book with a toy on it looks up to this much like a unit. */
const SURELY_UNIT = 0.75;

/** Both looks must speak for a thing: from close by, a knot in a board passes for a brick. */
function evidenceFor(
  { width, height }: Picture,
  { likelihood }: Proposal,
  { presence, quality, box }: Prediction,
): number {
  const isCut = Math.min(box[0], box[1], width - 1 - box[2], height - 1 - box[3]) < 1;
  return (
    logOdds(likelihood) +
    FINDING.closeLookWeight * logOdds(presence) +
    logOdds(quality) -
    (isCut ? FINDING.cutEvidence : 0)
  );
}

/** A book's mask may take in its rider, whose own proposals are far smaller than the book. */
const mayStandOn = ({ box }: Proposal, ground: Prediction): boolean =>
  ground.looksLike.unit < 0.5 && boxArea(box) < boxArea(ground.box) / 4;

/** The cells along a thing's edge speak of it too, though their middles lie just outside. */
const touches = (seen: Prediction, { at, box }: Proposal): boolean =>
  around(at, EDGE_SHARE * longSideOf(box)).some((pixel) => holds(seen, pixel));

const shareOn = (pixels: readonly ImagePoint[], finds: readonly Outline[]): number =>
  pixels.filter((pixel) => finds.some((find) => covers(find, pixel))).length / pixels.length;

/** A wheel or a pilot that the toy's own mask left out, and that lies within its box. */
const isPieceOf = (piece: Pick<Outline, 'box'>, { box, looksLike }: Pick<Outline, 'box' | 'looksLike'>): boolean =>
  shareInside(piece.box, box) > FINDING.pieceShare && boxArea(piece.box) < boxArea(box) && (looksLike?.unit ?? 0) > 0.5;

/** The finds with one more, unless it is one of them again. A whole toy takes the place of its pieces. */
function withFind(picture: Picture, finds: readonly Outline[], seen: Prediction): readonly Outline[] {
  const isSure = seen.quality >= BELIEF.sureQuality;
  const isReplaced = (find: Outline): boolean =>
    isPieceOf(find, seen) &&
    ((seen.looksLike.unit > SURELY_UNIT && boxArea(find.box) < SMALL_PIECE_SHARE * boxArea(seen.box)) ||
      (isSure && holds(seen, insideOf(find))));
  const others = finds.filter((find) => !isReplaced(find));
  const near = others.filter((other) => !standsOn(seen, other) && boxIoU(other.box, seen.box) > 0);
  const isKnown =
    near.some((other) => isPieceOf(seen, other)) || shareOn(placesIn(seen), near) >= FINDING.duplicateShare;
  const isAgain = finds.some(({ box }) => boxIoU(box, seen.box) > BELIEF.sameIoU);
  const find = isKnown || isAgain ? null : toOutline(picture, seen);
  return find ? [...others, find] : finds;
}

export async function* findAll(
  picture: Picture,
  stages: Iterable<Proposal[]>,
  verify: Verify,
  isKnown?: IsKnown,
): AsyncGenerator<readonly Outline[]> {
  const explanations: ((proposal: Proposal) => boolean)[] = [];
  let finds: readonly Outline[] = [];
  let open: Proposal[] = [];
  const isUnexplained = (proposal: Proposal): boolean => !explanations.some((explains) => explains(proposal));

  async function* lookWhile(leastScore: number): AsyncGenerator<readonly Outline[]> {
    while (explanations.length < FINDING.mostLooks) {
      const best = maxBy(open, ({ score }) => score);
      if (!best || best.score < leastScore) return;
      if (isKnown?.(best, finds)) {
        open = open.filter(({ box }) => box !== best.box && boxIoU(box, best.box) <= BELIEF.sameIoU);
        continue;
      }
      const first = await verify(best);
      const passes =
        first !== null &&
        first.quality >= FINDING.leastQuality &&
        evidenceFor(picture, best, first) >= FINDING.leastEvidence;
      const join = passes ? await joined(finds, first, verify) : null;
      const seen = join?.whole ?? first;
      const isThing = passes && seen !== null;
      const before = finds;
      if (join) finds = finds.filter((find) => find !== join.half);
      if (isThing) finds = withFind(picture, finds, seen);
      // Where a proposal spans a squad, one look explains only the figure that it found.
      const { box } = isThing && finds !== before ? seen : best;
      const explains = (other: Proposal): boolean =>
        other === best ||
        (isThing && touches(seen, other) && !mayStandOn(other, seen)) ||
        boxIoU(other.box, box) > FINDING.sameProposalIoU;
      explanations.push(explains);
      const neighbours = isThing
        ? neighboursIn(seen, (pixel) => holds(seen, pixel) || finds.some((find) => covers(find, pixel)))
        : [];
      open = [...open.filter((other) => !explains(other)), ...neighbours.filter(isUnexplained)];
      yield finds;
    }
  }

  for (const proposals of stages) {
    open = [...open, ...proposals.filter(isUnexplained)];
    yield* lookWhile(EARLY_SCORE);
  }
  yield* lookWhile(0);
}
