// Several looks at one thing become one prediction, and the rest become its uncertainty.
import { maxBy, sum } from '../../geometry/statistics';
import type { ImagePoint } from '../../geometry/units';
import { distance2 } from '../../geometry/vector';
import { isWellFramed } from './framing';
import type { Kind, Outline, Rival } from './outline';
import { boxArea, boxIoU } from './overlap';
import { holds, hullOf, type Logits, type Prediction, placesIn } from './prediction';
import { BELIEF, type Framing, THIN_PART } from './settings';

/** Two masks of one thing differ along their edges by less than this share. */
const FRINGE_SHARE = 0.2;

/** `merit` is 1 for a mask that is believed as much as the chosen one. The chance falls steeply below that. */
export const rivalOf = (mask: Logits, merit: number): Rival => ({
  hull: hullOf(mask),
  chance: BELIEF.rivalChance * Math.min(1, merit) ** 3,
});

const coveredArea = ({ crop, logits }: Logits): number => logits.filter((logit) => logit > 0).length * crop.step ** 2;

/** From far off, a tap on a knight seems to be on his cushion. Whoever taps him means the knight. */
export const standsOn = (toy: Prediction, ground: Pick<Outline, 'box' | 'looksLike'>): boolean =>
  toy.looksLike.unit * toy.quality * toy.presence > BELIEF.rider &&
  (ground.looksLike?.unit ?? 1) < 0.5 &&
  boxArea(toy.box) < boxArea(ground.box) / 2;

/**
 * The look that is best by its own account and by the others': a mistake that one crop invites is seldom made in
 * another. A `witness`, the other network's answer, has a vote and cannot be chosen.
 */
export function consensus(
  all: readonly Prediction[],
  framing: Framing,
  witness?: Prediction | null,
): Prediction | null {
  const looks = all.filter((ground) => !all.some((toy) => standsOn(toy, ground)));
  const weightOf = (look: Prediction): number => look.quality * (isWellFramed(look, framing) ? 1 : BELIEF.badlyFramed);
  const agreeing = (look: Prediction, value: (other: Prediction) => number): number =>
    sum(looks.map((other) => value(other) * weightOf(other) * boxIoU(look.box, other.box)));
  const scoreOf = (look: Prediction): number =>
    weightOf(look) * (agreeing(look, () => 1) + (witness ? witness.quality * boxIoU(look.box, witness.box) : 0));
  const top = maxBy(looks, scoreOf);
  if (!top) return null;
  // Like looks differ by the pieces that each leaves out, so the largest wins a tie.
  // A barrel spoils two boxes' agreement, so a look that adds only a thin part ties by its own quality.
  const addsThinPart = (look: Prediction): boolean =>
    look.quality >= BELIEF.wholeQuality &&
    weightOf(look) >= THIN_PART.merit * weightOf(top) &&
    coveredArea(look) <= THIN_PART.growth * coveredArea(top);
  const tied = looks.filter(
    (look) => (scoreOf(look) >= framing.tie * scoreOf(top) || addsThinPart(look)) && boxIoU(look.box, top.box) > 0.5,
  );
  const best = maxBy(tied, ({ box }) => boxArea(box)) ?? top;
  const agreed = (value: (look: Prediction) => number): number => agreeing(best, value) / agreeing(best, () => 1);
  const likeness = (kind: Kind): number => agreed(({ looksLike }) => looksLike[kind]);
  const others = looks.filter((look) => look !== best).map((look) => rivalOf(look, weightOf(look) / weightOf(best)));
  return {
    ...best,
    presence: agreed(({ presence }) => presence),
    looksLike: { unit: likeness('unit'), part: likeness('part'), terrain: likeness('terrain') },
    rivals: [...best.rivals, ...others],
  };
}

/** A pixel in the middle of what `other` has and `seen` lacks, unless that is only a fringe. */
export function leftOut(seen: Logits, other: Logits, tap: ImagePoint): ImagePoint | null {
  const own = placesIn(other);
  const lacking = own.filter((place) => !holds(seen, place)).sort((a, b) => distance2(a, tap) - distance2(b, tap));
  return lacking.length > FRINGE_SHARE * own.length ? lacking[lacking.length >> 1] : null;
}
