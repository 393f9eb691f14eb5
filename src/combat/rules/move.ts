import type { Cm } from '../../geometry/units';
import { isMachine, type RuleOptions, type UnitProfile } from './profile';
import { scaled } from './range';
import { CRAWL_CM, JET, MOVE_TABLE, STEP_FOR, type Step, TIER_SLOWING_ALL, TIER_SLOWING_FIGURES } from './tables';

interface Move {
  readonly unit: UnitProfile;
  readonly boost: boolean;
}

export interface MoveVerdict {
  readonly allowedCm: Cm;
  readonly slow: boolean;
  /** Null unless the unit moves as a jet. */
  readonly sidestepCm: Cm | null;
  readonly chance: Step;
}

/** R14 and U21. */
function isSlow(unit: UnitProfile): boolean {
  if (unit.mired) return true;
  if (!isMachine(unit.size)) return unit.heaviestTier >= TIER_SLOWING_FIGURES;
  const weighedDown = unit.armor === 'heavy' || unit.superSides.length > 0;
  return unit.heaviestTier >= TIER_SLOWING_ALL || (weighedDown && !unit.thrusters);
}

/** U20. */
const movesAsJet = (unit: UnitProfile): boolean => unit.jet && !unit.propulsionLost && !isSlow(unit);

/** Without propulsion, vehicles and titans neither move nor turn (U19). */
export const isImmobile = ({ size, propulsionLost }: UnitProfile): boolean =>
  propulsionLost && (size === 'vehicle' || size === 'titan');

function fullScaleCm({ unit, boost }: Move): number {
  if (unit.propulsionLost) return isImmobile(unit) ? 0 : CRAWL_CM;
  if (movesAsJet(unit)) return boost ? JET.boostCm : JET.moveCm;
  const row = MOVE_TABLE[isMachine(unit.size) ? 'machine' : 'figure'];
  if (isSlow(unit)) return boost ? row.slowBoostCm : row.slowMoveCm;
  return boost ? row.boostCm : row.moveCm;
}

function chanceOf({ unit, boost }: Move): Step {
  if (isImmobile(unit)) return 'none';
  return boost && !unit.propulsionLost ? STEP_FOR.boost : 'sure';
}

export const checkMove = (move: Move, { micro }: RuleOptions): MoveVerdict => ({
  allowedCm: scaled(fullScaleCm(move), micro),
  slow: isSlow(move.unit),
  sidestepCm: movesAsJet(move.unit) ? scaled(JET.sidestepCm, micro) : null,
  chance: chanceOf(move),
});
