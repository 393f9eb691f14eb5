import { type Body, gapBetween, pointBody } from '../../../geometry/body';
import { type Cm, cm, type TablePoint, tablePoint, toDegrees } from '../../../geometry/units';
import { distance2, distance3 } from '../../../geometry/vector';
import { struckSide } from '../../rules/armor';
import { reachOf } from '../../rules/range';
import type { Side } from '../../rules/tables';
import { bearingOf, headingTo, withoutDust } from '../field';
import { refuse } from '../refusal';
import type { Gear } from '../setup/setup';
import type { Army, Battle, Unit } from '../state';
import type { Variant } from '../tables';
import { the } from './words';

// Plain questions about a battle.

export function byId<Item extends { readonly id: string }>(items: readonly Item[], id: string, noun: string): Item {
  return items.find((item) => item.id === id) ?? refuse('unknown', `There is no ${noun} called "${id}" here.`);
}

export const unitOf = (battle: Battle, id: string): Unit => byId(battle.units, id, 'toy');

export const armyOf = (battle: Battle, id: string): Army => byId(battle.armies, id, 'side');

export const teamOf = (battle: Battle, { army }: { readonly army: string }): string => armyOf(battle, army).team;

export const hasVariant = (battle: Battle, variant: Variant): boolean => battle.setup.variants.includes(variant);

export const isOnField = ({ status }: Unit): boolean => status === 'active' || status === 'crippled';

/** On the field, or on its way there. */
export const isInPlay = (unit: Unit): boolean => isOnField(unit) || unit.status === 'awaited';

export function fieldedUnit(battle: Battle, id: string): Unit {
  const unit = unitOf(battle, id);
  return isOnField(unit)
    ? unit
    : refuse('offField', `${the(unit)} ${isInPlay(unit) ? 'is not here yet' : 'has left the battle'}.`);
}

/** Everybody on the field but riders, who go where their machine goes. */
export const standingUnits = (battle: Battle): Unit[] =>
  battle.units.filter((unit) => isOnField(unit) && unit.aboard === undefined);

export function enemiesOf(battle: Battle, unit: Unit): Unit[] {
  const team = teamOf(battle, unit);
  return standingUnits(battle).filter((other) => teamOf(battle, other) !== team);
}

export const riderOf = (battle: Battle, machine: Unit): Unit | undefined =>
  battle.units.find((unit) => unit.aboard === machine.id && isOnField(unit));

/** The unit alone, or the machine and then its rider (U25). */
export function crewOf(battle: Battle, unit: Unit): Unit[] {
  if (unit.aboard !== undefined) return [unitOf(battle, unit.aboard), unit];
  const rider = riderOf(battle, unit);
  return rider ? [unit, rider] : [unit];
}

export const isSheltered = (battle: Battle, unit: Unit): boolean =>
  unit.aboard !== undefined && unitOf(battle, unit.aboard).seat === 'canopy';

export const gearOf = (unit: Pick<Unit, 'builtIn'> & { readonly parts: readonly Gear[] }): Gear[] => [
  ...unit.parts,
  ...unit.builtIn,
];

/** Worn, built in, crossed off or loose. */
export const allGear = ({ units, loose }: Battle): Gear[] => [
  ...units.flatMap((unit) => [...gearOf(unit), ...unit.crossedOff]),
  ...loose,
];

export const hasGear = (unit: Unit, kind: Gear['kind']): boolean => gearOf(unit).some((gear) => gear.kind === kind);

const isFallenNemesis = ({ setup: { mission }, nemesisFalls }: Battle, { id }: Unit): boolean =>
  mission.kind === 'nemesis' && mission.unit === id && nemesisFalls > 0;

/** R33. A nemesis comes back alone, and has learnt to do without a pilot. */
export const isSteered = (battle: Battle, unit: Unit): boolean =>
  !unit.needsPilot || hasGear(unit, 'antenna') || riderOf(battle, unit) !== undefined || isFallenNemesis(battle, unit);

export const canAct = (battle: Battle, unit: Unit): boolean =>
  isOnField(unit) && unit.role !== 'installation' && isSteered(battle, unit);

export const reachFor = (battle: Battle, unit: Unit): Cm => reachOf(unit.size, battle.options.micro);

const middleOf = ({ at, shape }: Unit): TablePoint => tablePoint(at.x, at.y, at.z + shape.heightCm / 2);

export const gapToBody = (unit: Unit, body: Body): Cm => cm(withoutDust(gapBetween(unit.body, body).lengthCm));

/** By the map (U1). */
export const gapOf = (battle: Battle, unit: Unit, other: Unit): Cm =>
  battle.setup.centreToCentre
    ? cm(withoutDust(distance3(middleOf(unit), middleOf(other))))
    : gapToBody(unit, other.body);

export const gapToSpot = (battle: Battle, unit: Unit, spot: TablePoint): Cm =>
  battle.setup.centreToCentre ? cm(withoutDust(distance3(unit.at, spot))) : gapToBody(unit, pointBody(spot));

/** The bearing of a spot from the way that the unit faces (U7). */
export const aimAt = (unit: Unit, spot: TablePoint): number => bearingOf(headingTo(unit.at, spot), unit.facingDeg);

/** The side of `target` that looks at `source`, by the map (U6). */
export function sideFacing(target: Unit, source: Unit): Side {
  const rise = middleOf(source).z - middleOf(target).z;
  const elevationDeg = toDegrees(Math.atan2(rise, distance2(source.at, target.at)));
  return struckSide(aimAt(target, source.at), withoutDust(elevationDeg));
}
