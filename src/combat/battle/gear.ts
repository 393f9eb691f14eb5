import { isMachine, type UnitProfile, unitProfile } from '../rules/profile';
import { type Mount, RAM_TIER, type Side, type Tier } from '../rules/tables';
import { gearOf } from './queries/lookup';
import { gearName, the } from './queries/words';
import { refuse } from './refusal';
import type { Gear, Setup, UnitSetup } from './setup/setup';
import type { Unit } from './state';
import type { Special } from './tables';

/** The ids of the attacks that need no gear. */
export const BODILY_ATTACKS = ['fists', 'slam', 'ram'] as const;

/** Anything that a unit can attack with. */
export interface Weapon {
  readonly id: string;
  readonly name: string;
  readonly kind: 'weapon' | 'pet' | (typeof BODILY_ATTACKS)[number];
  /** Undefined until the players settle it with a `describe` event. */
  readonly tier: Tier | undefined;
  readonly melee: boolean;
  readonly mount: Mount;
  readonly specials: readonly Special[];
  readonly rangeCm?: number;
}

export type KnownWeapon = Weapon & { readonly tier: Tier };

/** What the rules' checks see of a unit: a lost part stops working (R10). */
export function profileOf(unit: UnitSetup, propulsionLost: boolean, { weather }: Setup): UnitProfile {
  const gear = gearOf(unit);
  const wears = (kind: Gear['kind']): boolean => gear.some((item) => item.kind === kind);
  const weakSides = new Set<Side>([...unit.weakSides, ...gear.flatMap((item) => item.weakSide ?? [])]);
  if (unit.seat === 'openCockpit') weakSides.add('top');
  const tiers = gear.flatMap((item) => (item.kind === 'weapon' && item.tier) || []);
  return unitProfile(unit.size, {
    armor: isMachine(unit.size) ? unit.armor : wears('armor') ? 'armored' : 'unarmored',
    weakSides: [...weakSides],
    superSides: unit.superSides,
    heaviestTier: Math.max(1, ...tiers) as Tier,
    thrusters: wears('thrusters'),
    jet: unit.jet,
    propulsionLost,
    ...(weather === 'mud' && { mired: true }),
  });
}

function armed(gear: Gear, mount: Mount): Weapon[] {
  if (gear.kind !== 'weapon' && gear.kind !== 'pet') return [];
  const { id, kind, tier, melee = false, specials = [], rangeCm } = gear;
  return [{ id, name: gearName(gear), kind, tier, melee, mount, specials, rangeCm }];
}

const bodily = (kind: (typeof BODILY_ATTACKS)[number], tier: Tier): Weapon => ({
  id: kind,
  name: kind,
  kind,
  tier,
  melee: true,
  mount: 'hand',
  specials: [],
});

/** Its gear, then a figure's fists (U17) or a machine's slam and ram (R34). Only fighters are armed. */
export function weaponsOf(unit: Unit): Weapon[] {
  if (unit.role !== 'fighter') return [];
  return [
    ...unit.parts.flatMap((part) => armed(part, part.mount ?? 'hand')),
    ...unit.builtIn.flatMap((gear) => armed(gear, 'builtIn')),
    ...(isMachine(unit.size)
      ? [bodily('slam', RAM_TIER[unit.size]), bodily('ram', RAM_TIER[unit.size])]
      : [bodily('fists', 1)]),
  ];
}

export const isKnown = (weapon: Weapon): weapon is KnownWeapon => weapon.tier !== undefined;

export function knownWeapon(unit: Unit, id: string): KnownWeapon {
  const weapon = weaponsOf(unit).find((candidate) => candidate.id === id);
  if (!weapon) return refuse('noSuchGear', `${the(unit)} has no such weapon to use.`);
  return isKnown(weapon)
    ? weapon
    : refuse('tierUnknown', `How strong is ${the(unit)}'s ${weapon.name}? Pick its tier.`);
}

/** A machine strikes with its own body (R34). */
export const isSlamOrRam = ({ kind }: Weapon): boolean => kind === 'slam' || kind === 'ram';

/** U15. */
export const isThrowable = ({ kind, mount }: Weapon): boolean => kind === 'weapon' && mount !== 'builtIn';

/** The next weapon, pet or aura whose tier the players have yet to settle. */
export const gearWithoutTier = (unit: Unit): Gear | undefined =>
  gearOf(unit).find(
    ({ kind, ability, tier }) => tier === undefined && (kind === 'weapon' || kind === 'pet' || ability === 'aura'),
  );
