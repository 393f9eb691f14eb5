// Roster units joining a set-up.

import { gearOf } from '../../combat/battle/queries/lookup';
import type { Gear, UnitSetup } from '../../combat/battle/setup/setup';
import { draftOf, newRosterUnit, type RosterUnit } from '../../combat/campaign/roster';
import { armiesOf, armyKey } from '../../combat/campaign/roster-armies';
import { centreOf } from '../../geometry/body';
import { maxBy, minBy } from '../../geometry/statistics';
import type { Vec2 } from '../../geometry/units';
import { distance2 } from '../../geometry/vector';
import { shapeOf } from '../portrait/shape';
import { numberedId } from './board';
import type { SeenToy } from './looks';
import { changeToy, type Muster, type Toy, withoutToy, withSize } from './muster';

export const toyOf = ({ toys }: Muster, rosterId: string): Toy | undefined =>
  toys.find((toy) => toy.rosterId === rosterId);

/** What a toy keeps of a sighting. */
export function asSeen({ body, look }: SeenToy): Pick<Toy, 'at' | 'seen' | 'look'> {
  const { footprint, baseCm, heightCm } = body;
  return { at: centreOf(body), seen: { footprint, baseCm, heightCm }, ...(look && { look }) };
}

/** With no sighting, it joins its side's starting line. A unit that is in the battle already changes sides. */
export function withRosterUnit(muster: Muster, unit: RosterUnit, army: string, seen?: SeenToy): Muster {
  const twin = toyOf(muster, unit.id);
  const others = twin ? withoutToy(muster, twin.id) : muster;
  const toy = { ...draftOf(unit, numberedId('toy', muster.toys), army), ...(seen && asSeen(seen)) };
  return { ...others, toys: [...others.toys, toy] };
}

function recast(muster: Muster, id: string, unit: RosterUnit | null): Muster {
  const resized = unit ? withSize(muster, id, unit.size) : muster;
  const recastToy = ({ army, size, at, facingDeg, seen, look, portrait, arrivesInRound }: Toy): Toy => ({
    ...(unit ? draftOf(unit, id, army) : { id, army, size }),
    ...{ at, facingDeg, seen, look, portrait, arrivesInRound },
  });
  return { ...resized, toys: resized.toys.map((toy) => (toy.id === id ? recastToy(toy) : toy)) };
}

/** "This toy is that unit", or with null "is nobody's". Another toy that was taken for the unit becomes a plain one. */
export function withIdentity(muster: Muster, id: string, unit: RosterUnit | null): Muster {
  const twin = unit && toyOf(muster, unit.id);
  return recast(twin && twin.id !== id ? recast(muster, twin.id, null) : muster, id, unit);
}

/** In a scene every toy is cast, so two that were taken for each other change places. */
export function withPlacesSwapped(muster: Muster, one: Toy, other: Toy): Muster {
  const placeOf = ({ at, seen, look }: Toy): Partial<Toy> => ({ at, seen, look });
  return changeToy(changeToy(muster, one.id, placeOf(other)), other.id, placeOf(one));
}

/** A weapon whose tier was first asked in a battle keeps it, so that it is asked only once. Nothing else is written back. */
export function withTiersOf(unit: RosterUnit, fighter: UnitSetup): RosterUnit {
  const settled = (gear: Gear): Gear => {
    const used = gearOf(fighter).find(({ id }) => id === `${fighter.id}/${gear.id}`);
    if (gear.tier || !used?.tier || used.kind !== gear.kind) return gear;
    return { ...gear, tier: used.tier, ...(used.melee !== undefined && { melee: used.melee }) };
  };
  return { ...unit, parts: unit.parts.map(settled), builtIn: unit.builtIn.map(settled) };
}

interface Newcomer {
  readonly unit: RosterUnit;
  readonly seen: SeenToy;
}

interface Member {
  readonly at: Vec2;
  /** Of its army in the roster; empty for none. */
  readonly banner: string;
  army?: string;
}

/**
 * Sides for toys that the camera found by itself. Units of one roster army stay together. Each side with no toy gets the
 * toy furthest from the rest, a named army's first, and the others join the nearest.
 */
function chooseSides(armies: readonly string[], members: readonly Member[]): void {
  const join = (member: Member, army: string | undefined): void => {
    const comrades = members.filter(({ banner }) => banner && banner === member.banner);
    for (const each of [member, ...comrades]) each.army ??= army;
  };
  const sided = (): Member[] => members.filter(({ army }) => army);
  const nearestTo = ({ at }: Member): Member | undefined => minBy(sided(), (other) => distance2(other.at, at));
  const loneliness = (member: Member): number => {
    const nearest = nearestTo(member);
    return nearest ? distance2(nearest.at, member.at) : -member.at.x;
  };
  for (const member of sided()) join(member, member.army);
  for (const army of armies.filter((id) => !members.some((member) => member.army === id))) {
    const free = members.filter((member) => !member.army);
    const named = free.filter(({ banner }) => banner);
    const first = maxBy(named.length > 0 ? named : free, loneliness);
    if (first) join(first, army);
  }
  const nearestFirst = (): Member | undefined =>
    minBy(
      members.filter(({ army }) => !army),
      loneliness,
    );
  for (let next = nearestFirst(); next; next = nearestFirst()) join(next, nearestTo(next)?.army ?? armies[0]);
}

/** Sides for toys by where they stand, beside those that have one already. */
export function sidesFor({ armies, toys }: Muster, places: readonly Vec2[]): string[] {
  const joining: Member[] = places.map((at) => ({ at, banner: '' }));
  chooseSides(
    armies.map(({ id }) => id),
    [...toys.flatMap(({ at, army }) => (at ? [{ at, army, banner: '' }] : [])), ...joining],
  );
  return joining.map(({ army }) => army ?? armies[0].id);
}

/** A toy that was photographed as it was enlisted, as a roster unit. Its portrait's id is its own, so it is kept only once. */
export function rosterUnitOf(
  fighter: UnitSetup,
  toy: Toy | undefined,
  army: string,
  addedAt: number,
): RosterUnit | null {
  const { id, rosterId, portrait, name, size, armor, weakSides, superSides, jet, needsPilot, seat } = fighter;
  if (rosterId || !portrait) return null;
  const local = (gear: Gear): Gear => ({ ...gear, id: gear.id.slice(`${id}/`.length) });
  return newRosterUnit({
    ...{
      id: portrait.picture,
      name,
      army,
      size,
      portrait,
      addedAt,
      armor,
      weakSides,
      superSides,
      jet,
      needsPilot,
      seat,
    },
    parts: fighter.parts.map(local),
    builtIn: fighter.builtIn.map(local),
    looks: toy?.look ? [toy.look] : [],
    ...(toy?.seen && { shape: shapeOf(toy.seen) }),
  });
}

export function withNewcomers(muster: Muster, newcomers: readonly Newcomer[], roster: readonly RosterUnit[]): Muster {
  // One army for the whole roster says nothing of sides.
  const hasRivals = armiesOf(roster).filter(({ name }) => name).length > 1;
  const bannerOf = (id: string | undefined): string =>
    hasRivals ? armyKey(roster.find((unit) => unit.id === id)?.army ?? '') : '';
  const enlisted = muster.toys.flatMap(({ at, army, rosterId }) =>
    at ? [{ at, army, banner: bannerOf(rosterId) }] : [],
  );
  const joining: Member[] = newcomers.map(({ unit, seen }) => ({
    at: centreOf(seen.body),
    banner: bannerOf(unit.id),
  }));
  const armies = muster.armies.map(({ id }) => id);
  chooseSides(armies, [...enlisted, ...joining]);
  return newcomers.reduce(
    (grown, { unit, seen }, index) => withRosterUnit(grown, unit, joining[index].army ?? armies[0], seen),
    muster,
  );
}
