import { bouncesOff } from '../../rules/armor';
import { SIDES, SIZE_TABLE, type Tier } from '../../rules/tables';
import { weaponsOf } from '../gear';
import { gearOf, isInPlay, teamOf } from '../queries/lookup';
import { the } from '../queries/words';
import type { Battle, Unit } from '../state';

interface Unfairness {
  readonly army: string;
  /** An enemy that the army cannot hurt. */
  readonly unit: string;
  readonly message: string;
}

/** A tier that is still unknown might be the heaviest that the unit can carry. */
function tiersOf(unit: Unit): Tier[] {
  const auras = gearOf(unit).filter(({ ability }) => ability === 'aura');
  return [...weaponsOf(unit), ...auras].map(({ tier }) => tier ?? SIZE_TABLE[unit.size].heaviestTier);
}

/** A toy that stands on the floor does not show its bottom, but a jet does. */
const canHurt = (tier: Tier, target: Unit): boolean =>
  SIDES.some((side) => (side !== 'bottom' || target.jet) && !bouncesOff(tier, target.profile, side));

/** Every army needs a weapon or slam that hurts each enemy on some side (R5, U26). Empty when the match is fair. */
export function unfairnessOf(battle: Battle): Unfairness[] {
  const fielded = battle.units.filter(isInPlay);
  return battle.armies
    .filter(({ out }) => !out)
    .flatMap((army) => {
      const tiers = fielded.filter((unit) => unit.army === army.id).flatMap(tiersOf);
      return fielded
        .filter((unit) => teamOf(battle, unit) !== army.team && !tiers.some((tier) => canHurt(tier, unit)))
        .map((unit) => ({
          army: army.id,
          unit: unit.id,
          message: `${army.name} cannot hurt ${the(unit)}: add a stronger weapon, or swap a toy.`,
        }));
    });
}
