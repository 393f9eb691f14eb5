import { type Cm, cm } from '../../geometry/units';
import { dieFacesOf, hitChance, type Modifier } from './chance';
import type { RuleOptions, UnitProfile, WeaponProfile } from './profile';
import { bandOf, reachOf } from './range';
import { knockbackOf, outcomeOf, type StrikeOutcome } from './strike';
import { type Band, FRONT_ARC_DEG, PARTS_PER_THROW, type Side, type Step, TIER_TABLE } from './tables';

export interface Attack {
  readonly distanceCm: number;
  readonly attacker: UnitProfile;
  readonly weapon: WeaponProfile;
  /** The pilot, when `openCockpitPilot` is set. */
  readonly target: UnitProfile;
  readonly side: Side;
  /** The target's bearing from the attacker's facing, from −180 to 180. */
  readonly aimDeg: number;
  readonly openCockpitPilot: boolean;
  readonly isHelped?: boolean;
}

export interface AttackVerdict extends StrikeOutcome {
  readonly band: Band;
  readonly blocked: 'range' | 'arc' | 'tooHard' | null;
  readonly dieFaces: readonly number[];
  readonly modifiers: readonly Modifier[];
  readonly attacksPerAction: number;
  readonly blastRadiusCm: Cm;
}

/** R27 and U7. */
const isFrontOnly = (weapon: WeaponProfile): boolean => weapon.mount === 'builtIn' || TIER_TABLE[weapon.tier].frontOnly;

function bandOfAttack({ distanceCm, attacker, weapon }: Attack, micro: boolean): Band {
  if (!weapon.melee) return bandOf(distanceCm, attacker.size, micro);
  return distanceCm <= reachOf(attacker.size, micro) ? 'melee' : 'outOfRange';
}

function obstacleTo({ weapon, aimDeg }: Attack, band: Band, step: Step): AttackVerdict['blocked'] {
  if (band === 'outOfRange') return 'range';
  if (isFrontOnly(weapon) && Math.abs(aimDeg) > FRONT_ARC_DEG) return 'arc';
  return step === 'none' ? 'tooHard' : null;
}

export function checkAttack(attack: Attack, options: RuleOptions): AttackVerdict {
  const { weapon, target, side, openCockpitPilot } = attack;
  const { tier, blast, thrown, scope } = weapon;
  const band = bandOfAttack(attack, options.micro);
  const { step, modifiers } = hitChance(band, {
    titanTarget: target.size === 'titan',
    pilotTarget: openCockpitPilot,
    scope,
    isHelped: attack.isHelped,
  });
  const blocked = obstacleTo(attack, band, step);
  const chance = blocked ? 'none' : step;
  const rolls = thrown ? 1 : TIER_TABLE[tier].attacksPerAction;
  const partsPerHit = thrown ? PARTS_PER_THROW : TIER_TABLE[tier].partsPerHit;
  const outcome = outcomeOf(
    { chance, tier, target, side, rolls, partsPerHit, blast, seated: openCockpitPilot },
    options,
  );
  return {
    band,
    blocked,
    ...outcome,
    dieFaces: dieFacesOf(chance),
    modifiers,
    attacksPerAction: rolls,
    blastRadiusCm: blast && outcome.partsLost > 0 ? knockbackOf(tier, options.micro) : cm(0),
  };
}
