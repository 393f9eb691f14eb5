import type { UnitProfile } from './profile';
import { PARTS_AFTER_OVERLOAD, SIZE_TABLE, type Size } from './tables';

interface Damage {
  readonly unit: UnitProfile;
  /** Attached before the hits. */
  readonly parts: number;
  readonly hits: number;
  readonly partsPerHit: 1 | 2;
}

export interface DamageVerdict {
  readonly partsLeft: number;
  readonly state: 'active' | 'crippled' | 'destroyed';
  readonly overloaded: boolean;
  readonly hitsToDestroy: number;
}

/** U18. */
export const mayOverload = (size: Size): boolean => size === 'vehicle';

export const isOverloaded = (size: Size, parts: number): boolean => parts > SIZE_TABLE[size].partLimit;

/** The damage track: parts, then propulsion, then the core (R11). Shedding an overload is one step of it (R12, U18). */
export function checkDamage({ unit, parts, hits, partsPerHit }: Damage): DamageVerdict {
  const partSteps = isOverloaded(unit.size, parts) ? PARTS_AFTER_OVERLOAD + 1 : parts;
  const trackLength = partSteps + (unit.propulsionLost ? 1 : 2);
  const steps = Math.min(trackLength, hits * partsPerHit);
  const partsLeft = steps === 0 ? parts : Math.max(0, partSteps - steps);
  const standing = unit.propulsionLost || steps > partSteps ? 'crippled' : 'active';
  return {
    partsLeft,
    state: steps === trackLength ? 'destroyed' : standing,
    overloaded: isOverloaded(unit.size, partsLeft),
    hitsToDestroy: Math.ceil((trackLength - steps) / partsPerHit),
  };
}
