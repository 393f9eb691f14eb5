import { polygonGap } from '../../../geometry/polygon';
import { minBy } from '../../../geometry/statistics';
import { distance2 } from '../../../geometry/vector';
import { knockbackOf } from '../../rules/strike';
import type { Tier } from '../../rules/tables';
import type { Bystander } from '../events';
import { ahead, headingTo, topOf } from '../field';
import type { KnownWeapon } from '../gear';
import { crewOf, gapOf, sideFacing, standingUnits, teamOf } from '../queries/lookup';
import type { Battle, Unit } from '../state';
import type { Special } from '../tables';
import { rangeOf } from './shot';

// Whom blast, pierce and chain strike, by the map (R30, U16). A rider is struck only when aimed at.

/** Everybody within the tier's radius of `centre`, friends too. */
export function unitsAround(battle: Battle, centre: Unit, tier: Tier): Unit[] {
  const radiusCm = knockbackOf(tier, battle.options.micro);
  return standingUnits(battle).filter((unit) => unit.id !== centre.id && gapOf(battle, centre, unit) <= radiusCm);
}

export interface SpecialAim {
  readonly attacker: Unit;
  readonly weapon: KnownWeapon;
  readonly target: Unit;
  readonly thrown?: boolean;
}

const othersThan = (units: readonly Unit[], known: readonly Unit[]): Unit[] =>
  units.filter((unit) => !known.some(({ id }) => id === unit.id));

function unitsInLine(battle: Battle, { attacker, weapon, target, thrown }: SpecialAim): Unit[] {
  const rangeCm = rangeOf(battle, attacker, weapon, thrown);
  const lowest = Math.min(attacker.at.z, target.at.z);
  const highest = Math.max(topOf(attacker.body), topOf(target.body));
  const isOnLine = (unit: Unit): boolean => {
    const end = ahead(attacker.at, headingTo(attacker.at, target.at), distance2(attacker.at, unit.at) + rangeCm);
    return (
      unit.at.z <= highest && topOf(unit.body) >= lowest && polygonGap([attacker.at, end], unit.body.footprint) === 0
    );
  };
  return othersThan(standingUnits(battle), [...crewOf(battle, attacker), ...crewOf(battle, target)]).filter(
    (unit) => isOnLine(unit) && gapOf(battle, attacker, unit) <= rangeCm,
  );
}

/** A blast or a chain comes at its bystanders from the target; a piercing shot, from the shooter. */
export const sourceOf = (by: Special, attacker: Unit, target: Unit): Unit => (by === 'pierce' ? attacker : target);

interface Spread {
  readonly bystanders: readonly Bystander[];
  /** Where the chain may jump; the attacker chooses. */
  readonly chainChoices: readonly Unit[];
}

/** Nobody is struck twice. The chain jumps to `chainTo`, or else to the nearest enemy, or else to the nearest friend. */
export function spreadOf(battle: Battle, aim: SpecialAim, chainTo?: string): Spread {
  const { attacker, weapon, target } = aim;
  const has = (special: Special): boolean => weapon.specials.includes(special);
  const blasted = has('blast') ? unitsAround(battle, target, weapon.tier) : [];
  const pierced = has('pierce') ? othersThan(unitsInLine(battle, aim), blasted) : [];
  const chainChoices = has('chain')
    ? othersThan(unitsAround(battle, target, weapon.tier), [...crewOf(battle, attacker), ...blasted, ...pierced])
    : [];
  const foes = chainChoices.filter((unit) => teamOf(battle, unit) !== teamOf(battle, attacker));
  const chained =
    chainChoices.find(({ id }) => id === chainTo) ??
    minBy(foes.length > 0 ? foes : chainChoices, (unit) => gapOf(battle, target, unit));
  const struck = (units: readonly Unit[], by: Special): Bystander[] =>
    units.map((unit) => ({ unit: unit.id, side: sideFacing(unit, sourceOf(by, attacker, target)), by }));
  const bystanders = [
    ...struck(blasted, 'blast'),
    ...struck(pierced, 'pierce'),
    ...struck(chained ? [chained] : [], 'chain'),
  ];
  return { bystanders, chainChoices };
}
