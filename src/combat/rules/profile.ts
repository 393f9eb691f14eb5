import {
  type Armor,
  type MachineSize,
  type Mount,
  type Randomizer,
  SIZE_TABLE,
  type Side,
  type Size,
  type Tier,
} from './tables';

/** What the players agreed before the battle. */
export interface RuleOptions {
  readonly randomizer: Randomizer;
  readonly micro: boolean;
  readonly hardcore: boolean;
}

/** All that the checks need to know of a unit. */
export interface UnitProfile {
  readonly size: Size;
  readonly armor: Armor;
  readonly weakSides: readonly Side[];
  readonly superSides: readonly Side[];
  readonly heaviestTier: Tier;
  readonly thrusters: boolean;
  readonly jet: boolean;
  readonly propulsionLost: boolean;
  /** In mud, which slows anybody. */
  readonly mired?: boolean;
}

export interface WeaponProfile {
  readonly tier: Tier;
  readonly mount: Mount;
  readonly melee: boolean;
  readonly scope: boolean;
  readonly blast: boolean;
  readonly thrown: boolean;
}

export const isMachine = (size: Size): size is MachineSize => size !== 'figure';

/** A plain unit of this size, but for the given traits. */
export const unitProfile = (size: Size, traits: Partial<UnitProfile> = {}): UnitProfile => ({
  size,
  armor: SIZE_TABLE[size].armors[0],
  weakSides: [],
  superSides: [],
  heaviestTier: 1,
  thrusters: false,
  jet: false,
  propulsionLost: false,
  ...traits,
});

/** A plain hand weapon that shoots, but for the given traits. */
export const weaponProfile = (tier: Tier, traits: Partial<WeaponProfile> = {}): WeaponProfile => ({
  tier,
  mount: 'hand',
  melee: false,
  scope: false,
  blast: false,
  thrown: false,
  ...traits,
});
