import type { UnitProfile } from './profile';
import { ARMOR_CLASS, BACK_FROM_DEG, FRONT_ARC_DEG, type Side, STEEP_ABOVE_DEG, type Tier } from './tables';

/**
 * The side that faces the attacker (U6). The bearing runs from −180 to 180, positive toward the target's right; the
 * elevation is positive when the attacker is higher.
 */
export function struckSide(bearingDeg: number, elevationDeg: number): Side {
  if (elevationDeg > STEEP_ABOVE_DEG) return 'top';
  if (elevationDeg < -STEEP_ABOVE_DEG) return 'bottom';
  if (Math.abs(bearingDeg) <= FRONT_ARC_DEG) return 'front';
  if (Math.abs(bearingDeg) >= BACK_FROM_DEG) return 'back';
  return bearingDeg > 0 ? 'right' : 'left';
}

/** R24, R25 and U12. */
export function armorClassOf(unit: UnitProfile, side: Side): number {
  const plating = ARMOR_CLASS[unit.superSides.includes(side) ? 'super' : unit.armor];
  return unit.weakSides.includes(side) ? Math.max(ARMOR_CLASS.unarmored, plating - 1) : plating;
}

export const bouncesOff = (tier: Tier, target: UnitProfile, side: Side): boolean => tier < armorClassOf(target, side);
