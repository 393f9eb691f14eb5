// Several looks at one thing become one prediction, and the rest become its uncertainty.
import { maxBy, sum } from '../../geometry/statistics';
import { isWellFramed } from './framing';
import type { Rival } from './outline';
import { boxIoU, longSideOf } from './overlap';
import { hullOf, type Logits, type Prediction } from './prediction';
import { BELIEF, X, type Framing } from './settings';

/** A look that is too far or too near for its network counts for this much. */
const BADLY_FRAMED_WEIGHT = 0.5;

/** `merit` is 1 for a mask that is believed as much as the chosen one. The chance falls steeply below that. */
export const rivalOf = (mask: Logits, merit: number): Rival => ({
  hull: hullOf(mask),
  chance: BELIEF.rivalChance * Math.min(1, merit) ** 3,
});

/** The look that is best by its own account and by the others': a mistake that one crop invites is seldom made in another. */
export function consensus(looks: readonly Prediction[], framing: Framing): Prediction | null {
  const weightOf = (look: Prediction): number => look.quality * (isWellFramed(look, framing) ? 1 : X.bad) * longSideOf(look.box) ** X.size;
  const agreeing = (look: Prediction, value: (other: Prediction) => number): number =>
    sum(looks.map((other) => value(other) * weightOf(other) * boxIoU(look.box, other.box)));
  const best = maxBy(looks, (look) => weightOf(look) * agreeing(look, () => 1));
  if (!best) return null;
  const others = looks.filter((look) => look !== best).map((look) => rivalOf(look, weightOf(look) / weightOf(best)));
  return {
    ...best,
    presence: agreeing(best, ({ presence }) => presence) / agreeing(best, () => 1),
    rivals: [...best.rivals, ...others],
  };
}
