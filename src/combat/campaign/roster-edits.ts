import { unitFaults } from '../battle/setup/faults';
import type { Gear, Portrait, Shape } from '../battle/setup/setup';
import { checkDamage } from '../rules/damage';
import { isMachine, unitProfile } from '../rules/profile';
import { SIZE_TABLE, type Side, type Size } from '../rules/tables';
import { asSetup, kitFor, type PortraitSpot, type RosterKit, type RosterUnit, type StoredLook } from './roster';

// Changes to a roster unit. None checks the rules: `faultAdded` says whether one may be made.

export type Edit = (unit: RosterUnit) => RosterUnit;

export const SIDE_LISTS = ['weakSides', 'superSides'] as const;
export type SideList = (typeof SIDE_LISTS)[number];

/** More views slow recognition down, and old ones show parts that the toy has since lost. */
export const MOST_LOOKS = 6;

/** R9, R23, R26 and R30, in sentences that leave the toy's name out, since it may be anything. */
export const faultsOf = (unit: RosterUnit): string[] => unitFaults({ ...asSetup(unit), name: 'Your toy' });

/** Why an edit is refused, or null. A unit that two phones' edits have put over a limit can still be mended. */
export function faultAdded(unit: RosterUnit, edit: Edit): string | null {
  const [before, after] = [faultsOf(unit), faultsOf(edit(unit))];
  return after.length > before.length ? (after.find((fault) => !before.includes(fault)) ?? after[0]) : null;
}

/** R11 and R12. */
export const hitsToDestroy = ({ size, parts }: RosterUnit): number =>
  checkDamage({ unit: unitProfile(size), parts: parts.length, hits: 0, partsPerHit: 1 }).hitsToDestroy;

export const allGear = ({ parts, builtIn }: RosterUnit): Gear[] => [...parts, ...builtIn];

export const sideKey = (list: SideList, side: Side): string => `${list}/${side}`;

/** A part that is only health: nobody has named it or pointed at it. */
export const isSpare = (unit: RosterUnit, part: Gear): boolean => part.kind === 'plain' && !unit.spots[part.id];

/** The weapon that a kit starts with, until somebody says more of it. */
const isStandIn = (unit: RosterUnit, part: Gear): boolean =>
  part.kind === 'weapon' && part.tier === undefined && !unit.spots[part.id];

function unusedId(unit: RosterUnit): string {
  const numbers = allGear(unit).map(({ id }) => Number(/^part-(\d{1,9})$/.exec(id)?.[1] ?? 0));
  return `part-${Math.max(0, ...numbers) + 1}`;
}

/** The id for a newly named part: that of a part which says nothing yet, while there is one. */
export function idForNew(unit: RosterUnit, kind: Gear['kind']): string {
  const standIn = unit.parts.find((part) => isStandIn(unit, part));
  const spare = unit.parts.find((part) => isSpare(unit, part));
  return (kind === 'weapon' ? (standIn ?? spare) : spare)?.id ?? unusedId(unit);
}

/** Forgets the spots of gear and sides that the unit no longer has. */
function tidied(unit: RosterUnit): RosterUnit {
  const sides = SIDE_LISTS.flatMap((list) => unit[list].map((side) => sideKey(list, side)));
  const keys = [...allGear(unit).map(({ id }) => id), ...sides];
  return { ...unit, spots: Object.fromEntries(Object.entries(unit.spots).filter(([key]) => keys.includes(key))) };
}

export const withTraits = (unit: RosterUnit, traits: Partial<RosterKit>): RosterUnit => tidied({ ...unit, ...traits });

export const withSpot = (unit: RosterUnit, key: string, spot: PortraitSpot | undefined): RosterUnit =>
  spot ? tidied({ ...unit, spots: { ...unit.spots, [key]: spot } }) : unit;

export const withSide = (unit: RosterUnit, list: SideList, side: Side): RosterUnit =>
  unit[list].includes(side) ? unit : { ...unit, [list]: [...unit[list], side] };

const withoutGear = (unit: RosterUnit, id: string): RosterUnit =>
  withTraits(unit, {
    parts: unit.parts.filter((part) => part.id !== id),
    builtIn: unit.builtIn.filter((gear) => gear.id !== id),
  });

/** Naming a part used up a spare one, so taking it off gives that back. */
export function withGearTakenOff(unit: RosterUnit, id: string): RosterUnit {
  const { [id]: _, ...spots } = unit.spots;
  const parts = unit.parts.map((part): Gear => (part.id === id ? { id, kind: 'plain' } : part));
  return { ...unit, parts, builtIn: unit.builtIn.filter((gear) => gear.id !== id), spots };
}

export const withSpare = (unit: RosterUnit): RosterUnit => ({
  ...unit,
  parts: [...unit.parts, { id: unusedId(unit), kind: 'plain' }],
});

export function withoutSpare(unit: RosterUnit): RosterUnit {
  const spare = unit.parts.findLast((part) => isSpare(unit, part));
  return spare ? withoutGear(unit, spare.id) : unit;
}

/** Adds or replaces gear. A weapon that becomes built in leaves a plate as its health (R10), and takes one back. */
export function withGear(unit: RosterUnit, gear: Gear): RosterUnit {
  const isSame = ({ id }: Gear): boolean => id === gear.id;
  const put = (list: readonly Gear[]): Gear[] =>
    list.some(isSame) ? list.map((other) => (isSame(other) ? gear : other)) : [...list, gear];
  const others = (list: readonly Gear[]): Gear[] => list.filter((other) => !isSame(other));
  const wasBuiltIn = unit.builtIn.some(isSame);
  if (gear.mount ? gear.mount === 'builtIn' : wasBuiltIn) {
    const moved = { ...unit, parts: others(unit.parts), builtIn: put(unit.builtIn) };
    return unit.parts.some(isSame) ? withSpare(moved) : moved;
  }
  const { parts, spots } = wasBuiltIn ? withoutSpare(unit) : unit;
  return { ...unit, spots, parts: put(parts), builtIn: others(unit.builtIn) };
}

/** What was still as the old size's kit has it becomes as the new one's has it, and a full unit stays full. */
export function withSize(unit: RosterUnit, size: Size): RosterUnit {
  if (size === unit.size) return unit;
  const [old, kit] = [kitFor(unit.size), kitFor(size)];
  const follow = <Key extends keyof RosterKit>(key: Key): RosterKit[Key] =>
    String(unit[key]) === String(old[key]) ? kit[key] : unit[key];
  const { armor, jet, needsPilot, seat } = isMachine(size)
    ? { ...unit, armor: follow('armor'), seat: follow('seat') }
    : kit;
  const parts = unit.parts
    .filter((part) => !isSpare(unit, part))
    .map((part) => (isStandIn(unit, part) ? { ...kit.parts[0], id: part.id } : part));
  const { partLimit } = SIZE_TABLE[size];
  const count = unit.parts.length >= old.parts.length ? partLimit : Math.min(partLimit, unit.parts.length);
  let resized = tidied({ ...unit, size, armor, jet, needsPilot, seat, parts, weakSides: follow('weakSides') });
  while (resized.parts.length < count) resized = withSpare(resized);
  return resized;
}

export interface Sitting {
  readonly portrait: Portrait;
  readonly look?: StoredLook;
  readonly shape?: Shape;
}

/** A new picture. Spots belonged to the old one; an old measure stands unless there is a new one. */
export const withPortrait = (unit: RosterUnit, { portrait, look, shape = unit.shape }: Sitting): RosterUnit => ({
  ...unit,
  portrait,
  spots: {},
  looks: [...(look ? [look] : []), ...unit.looks].slice(0, MOST_LOOKS),
  ...(shape && { shape }),
});

/** The same portrait a quarter turn clockwise, stored as `picture`. Its badges turn with it. */
export function withPortraitTurned(unit: RosterUnit, picture: string): RosterUnit {
  if (!unit.portrait) return unit;
  const spots = Object.entries(unit.spots).map(([key, { x, y }]) => [key, { x: 1 - y, y: x }]);
  return {
    ...unit,
    portrait: { picture, width: unit.portrait.height, height: unit.portrait.width },
    spots: Object.fromEntries(spots),
  };
}

/** One of its other portraits changes places with the present one. Each keeps its own badges. */
export function withPortraitSwapped(unit: RosterUnit, id: string): RosterUnit {
  const { portrait, spots, otherPortraits } = unit;
  const chosen = otherPortraits.find((other) => other.id === id);
  const shelved = portrait ? [{ id: portrait.picture, portrait, spots }] : [];
  if (!chosen) return unit;
  return tidied({
    ...unit,
    portrait: chosen.portrait,
    spots: chosen.spots,
    otherPortraits: [...otherPortraits.filter((other) => other !== chosen), ...shelved],
  });
}
