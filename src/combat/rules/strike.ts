import { type Cm, cm } from '../../geometry/units';
import { bouncesOff } from './armor';
import { probabilityOf } from './chance';
import type { RuleOptions, UnitProfile } from './profile';
import { scaled } from './range';
import { PART_FLIGHT_FACTOR, type Side, STEP_FOR, type Step, TIER_TABLE, type Tier } from './tables';

/** One action's blow, whether shot, thrown or rammed. */
interface Strike {
  /** `none` when the blow is blocked. */
  readonly chance: Step;
  readonly tier: Tier;
  readonly target: UnitProfile;
  readonly side: Side;
  readonly rolls: number;
  readonly partsPerHit: number;
  readonly blast: boolean;
  /** A pilot stays in the cockpit (U13). */
  readonly seated: boolean;
}

export interface StrikeOutcome {
  readonly chance: Step;
  readonly side: Side;
  readonly bounces: boolean;
  readonly dodge: Step;
  /** For each hit. */
  readonly partsLost: number;
  readonly knockbackCm: Cm;
  readonly partFlightCm: Cm;
  /** That the action lands at least one hit which is not dodged. */
  readonly hitProbability: number;
}

const HARMLESS = { dodge: 'none', partsLost: 0, knockbackCm: cm(0), partFlightCm: cm(0), hitProbability: 0 } as const;

/** Also the tier's blast radius and chain range (R22, U16). */
export const knockbackOf = (tier: Tier, micro: boolean): Cm => scaled(TIER_TABLE[tier].knockbackCm, micro);

export const partFlightOf = (tier: Tier, micro: boolean): Cm => cm(knockbackOf(tier, micro) * PART_FLIGHT_FACTOR);

/** R20, R30, R40 and U11. */
function dodgeStep(blast: boolean, hardcore: boolean): Step {
  if (hardcore) return 'none';
  return blast ? STEP_FOR.blastDodge : STEP_FOR.dodge;
}

export function outcomeOf(strike: Strike, { randomizer, micro, hardcore }: RuleOptions): StrikeOutcome {
  const { chance, tier, side } = strike;
  const bounces = bouncesOff(tier, strike.target, side);
  if (bounces || chance === 'none') return { chance, side, bounces, ...HARMLESS };
  const dodge = dodgeStep(strike.blast, hardcore);
  const everyRollMisses = (1 - probabilityOf(chance, randomizer)) ** strike.rolls;
  return {
    chance,
    side,
    bounces,
    dodge,
    partsLost: strike.partsPerHit,
    knockbackCm: strike.seated ? cm(0) : knockbackOf(tier, micro),
    partFlightCm: partFlightOf(tier, micro),
    hitProbability: (1 - everyRollMisses) * (1 - probabilityOf(dodge, randomizer)),
  };
}
