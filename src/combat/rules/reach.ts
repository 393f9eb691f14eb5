import type { Cm } from '../../geometry/units';
import { probabilityOf } from './chance';
import type { RuleOptions, UnitProfile } from './profile';
import { reachOf } from './range';
import { SIZE_TABLE, STEP_FOR, type Step } from './tables';

export const OWNERS = ['own', 'ally', 'enemy'] as const;

/** An attempt to pick up a lost part. */
interface Recovery {
  readonly distanceCm: number;
  readonly unit: UnitProfile;
  /** How many are attached now. */
  readonly parts: number;
  readonly owner: (typeof OWNERS)[number];
}

export interface ReachVerdict {
  readonly reachCm: Cm;
  readonly blocked: 'range' | 'enemyPart' | 'full' | null;
  readonly chance: Step;
  readonly probability: number;
}

function obstacleTo({ distanceCm, unit, parts, owner }: Recovery, reachCm: Cm): ReachVerdict['blocked'] {
  if (distanceCm > reachCm) return 'range';
  if (owner === 'enemy') return 'enemyPart';
  return parts >= SIZE_TABLE[unit.size].partLimit ? 'full' : null;
}

/** R28 and U23. */
export function checkReach(recovery: Recovery, { micro, randomizer }: RuleOptions): ReachVerdict {
  const reachCm = reachOf(recovery.unit.size, micro);
  const blocked = obstacleTo(recovery, reachCm);
  const chance = blocked ? 'none' : STEP_FOR.recover;
  return { reachCm, blocked, chance, probability: probabilityOf(chance, randomizer) };
}
