import { enemiesOf, unitOf } from '../../combat/battle/queries/lookup';
import { reduce } from '../../combat/battle/reducer';
import type { Gear } from '../../combat/battle/setup/setup';
import type { Battle } from '../../combat/battle/state';
import { type Band, SIZE_TABLE, type Step } from '../../combat/rules/tables';
import { cm, type TablePoint } from '../../geometry/units';
import { type Aim, planOf } from './plan';

export interface Odds {
  readonly band: Band;
  /** Null for no shot, and for one that would bounce. */
  readonly step: Step | null;
}

function oddsOn(battle: Battle, unit: string, target: string): Odds | undefined {
  const plan = planOf(battle, { unit, target }, cm(0));
  // A weapon that nobody has picked yet may be any gun that the toy can carry.
  const guessed =
    plan?.unknown &&
    reduce(battle, {
      type: 'describe',
      gear: { ...plan.unknown, tier: SIZE_TABLE[unitOf(battle, unit).size].heaviestTier },
    });
  const { band, step, problem, bounce } =
    (guessed?.ok ? planOf(guessed.battle, { unit, target }, cm(0)) : plan)?.outcome ?? {};
  return band && { band, step: problem || bounce ? null : (step ?? 'sure') };
}

/** By each enemy's id, what a unit's best weapon would need: from where it stands, or from the spot `from`. */
export function oddsFor(battle: Battle, unit: string, from?: TablePoint): Record<string, Odds | undefined> {
  const moved = from && reduce(battle, { type: 'place', id: unit, at: from });
  const there = moved?.ok ? moved.battle : battle;
  return Object.fromEntries(enemiesOf(there, unitOf(there, unit)).map(({ id }) => [id, oddsOn(there, unit, id)]));
}

/** For a weapon that is still to be picked: whether one of this kind would bounce off the target. */
export function wouldBounce(battle: Battle, aim: Aim, gear: Gear): boolean {
  const described = reduce(battle, { type: 'describe', gear });
  return (
    described.ok && Boolean(planOf(described.battle, { ...aim, option: aim.option ?? gear.id }, cm(0))?.outcome.bounce)
  );
}
