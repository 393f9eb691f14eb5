import type { Cm } from '../../geometry/units';
import { checkMove } from './move';
import { isMachine, type RuleOptions, type UnitProfile } from './profile';
import { reachOf } from './range';
import { outcomeOf, type StrikeOutcome } from './strike';
import { RAM_TIER, SIZES, type Side, STEP_FOR, type Tier } from './tables';

interface Ram {
  readonly distanceCm: number;
  /** A machine. */
  readonly attacker: UnitProfile;
  readonly target: UnitProfile;
  readonly side: Side;
  readonly slam: boolean;
}

export interface RamVerdict extends StrikeOutcome {
  readonly blocked: 'size' | 'propulsion' | 'range' | null;
  readonly rangeCm: Cm;
  readonly tier: Tier;
}

function obstacleTo({ distanceCm, attacker, target, slam }: Ram, rangeCm: Cm): RamVerdict['blocked'] {
  if (!slam && SIZES.indexOf(target.size) > SIZES.indexOf(attacker.size)) return 'size';
  if (!slam && attacker.propulsionLost) return 'propulsion';
  return distanceCm > rangeCm ? 'range' : null;
}

/** R34 and U22. */
export function checkRam(ram: Ram, options: RuleOptions): RamVerdict {
  const { attacker, target, side } = ram;
  if (!isMachine(attacker.size)) throw new RangeError('Only a machine can ram or slam.');
  const tier = RAM_TIER[attacker.size];
  const rangeCm = ram.slam
    ? reachOf(attacker.size, options.micro)
    : checkMove({ unit: attacker, boost: false }, options).allowedCm;
  const blocked = obstacleTo(ram, rangeCm);
  const chance = blocked ? 'none' : STEP_FOR.melee;
  const strike = { chance, tier, target, side, rolls: 1, partsPerHit: 1, blast: false, seated: false } as const;
  return { blocked, rangeCm, tier, ...outcomeOf(strike, options) };
}
