// The rulebook's numbers. Lengths are centimetres at full scale: `scaled` applies micro scale.

/** Smallest first. */
export const SIZES = ['figure', 'steed', 'vehicle', 'titan'] as const;
export type Size = (typeof SIZES)[number];
export type MachineSize = Exclude<Size, 'figure'>;

export const SIDES = ['front', 'back', 'left', 'right', 'top', 'bottom'] as const;
export type Side = (typeof SIDES)[number];

export const TIERS = [1, 2, 3, 4, 5, 6] as const;
export type Tier = (typeof TIERS)[number];

export const ARMORS = ['unarmored', 'armored', 'light', 'heavy'] as const;
export type Armor = (typeof ARMORS)[number];

export const MOUNTS = ['hand', 'turret', 'builtIn'] as const;
export type Mount = (typeof MOUNTS)[number];

export const RANDOMIZERS = ['die', 'coins'] as const;
export type Randomizer = (typeof RANDOMIZERS)[number];

/** The ladder, top first (R16). */
export const STEPS = ['sure', 'likely', 'even', 'longShot', 'none'] as const;
export type Step = (typeof STEPS)[number];

/** Nearest first. */
export const RANGE_BANDS = ['close', 'medium', 'long', 'far'] as const;
export type RangeBand = (typeof RANGE_BANDS)[number];
export type Band = RangeBand | 'melee' | 'outOfRange';

interface SizeRow {
  readonly partLimit: number;
  readonly reachCm: number;
  readonly bandFactor: number;
  readonly heaviestTier: Tier;
  /** The default comes first. */
  readonly armors: readonly [Armor, Armor];
  readonly mostSuperSides: number;
}

/** R9, R17, R23, R26, U4 and U12. */
export const SIZE_TABLE: Readonly<Record<Size, SizeRow>> = {
  figure: {
    partLimit: 3,
    reachCm: 5,
    bandFactor: 1,
    heaviestTier: 4,
    armors: ['unarmored', 'armored'],
    mostSuperSides: 0,
  },
  steed: { partLimit: 5, reachCm: 10, bandFactor: 1, heaviestTier: 4, armors: ['light', 'heavy'], mostSuperSides: 0 },
  vehicle: {
    partLimit: 10,
    reachCm: 10,
    bandFactor: 2,
    heaviestTier: 6,
    armors: ['light', 'heavy'],
    mostSuperSides: 3,
  },
  titan: { partLimit: 20, reachCm: 10, bandFactor: 2, heaviestTier: 6, armors: ['light', 'heavy'], mostSuperSides: 3 },
};

interface MoveRow {
  readonly moveCm: number;
  readonly slowMoveCm: number;
  readonly boostCm: number;
  readonly slowBoostCm: number;
}

/** R13. */
export const MOVE_TABLE: Readonly<Record<'figure' | 'machine', MoveRow>> = {
  figure: { moveCm: 30, slowMoveCm: 15, boostCm: 50, slowBoostCm: 30 },
  machine: { moveCm: 40, slowMoveCm: 20, boostCm: 50, slowBoostCm: 30 },
};
/** R13 and R15. A slow jet is an ordinary machine (U20). */
export const JET = { moveCm: 60, boostCm: 100, sidestepCm: 10 } as const;
export const CRAWL_CM = 10;

/** R14: the lightest weapon that slows a figure, and the one that slows anybody. */
export const TIER_SLOWING_FIGURES: Tier = 3;
export const TIER_SLOWING_ALL: Tier = 6;

/** R16. */
export const BAND_TABLE: Readonly<Record<RangeBand, { readonly limitCm: number; readonly step: Step }>> = {
  close: { limitCm: 10, step: 'sure' },
  medium: { limitCm: 25, step: 'likely' },
  long: { limitCm: 50, step: 'even' },
  far: { limitCm: 100, step: 'longShot' },
};

/** Toss this many coins, and succeed on at least this many heads. */
export interface CoinToss {
  readonly coins: number;
  readonly heads: number;
}

interface StepRow {
  readonly name: string;
  readonly dieFaces: readonly number[];
  /** Null where nothing is tossed. */
  readonly toss: CoinToss | null;
  readonly odds: Readonly<Record<Randomizer, number>>;
}

/** R16. */
export const STEP_TABLE: Readonly<Record<Step, StepRow>> = {
  sure: { name: 'Sure', dieFaces: [1, 2, 3, 4, 5, 6], toss: null, odds: { die: 1, coins: 1 } },
  likely: { name: 'Likely', dieFaces: [3, 4, 5, 6], toss: { coins: 2, heads: 1 }, odds: { die: 2 / 3, coins: 3 / 4 } },
  even: { name: 'Even', dieFaces: [4, 5, 6], toss: { coins: 1, heads: 1 }, odds: { die: 1 / 2, coins: 1 / 2 } },
  longShot: { name: 'Long shot', dieFaces: [5, 6], toss: { coins: 2, heads: 2 }, odds: { die: 1 / 3, coins: 1 / 4 } },
  none: { name: 'No chance', dieFaces: [], toss: null, odds: { die: 0, coins: 0 } },
};

/** R16, R20 and R28: the rolls that are not shots. */
export const STEP_FOR = {
  melee: 'sure',
  boost: 'likely',
  recover: 'even',
  blastDodge: 'even',
  dodge: 'longShot',
} as const satisfies Record<string, Step>;

interface TierRow {
  readonly name: string;
  readonly examples: string;
  /** Also the blast radius. */
  readonly knockbackCm: number;
  readonly attacksPerAction: number;
  readonly partsPerHit: 1 | 2;
  readonly frontOnly: boolean;
  readonly mostSpecials: number;
}

const PLAIN = { attacksPerAction: 1, partsPerHit: 1, frontOnly: false, mostSpecials: 0 } as const;

/** R22 and R30. A tier hurts armor classes up to its own number. */
export const TIER_TABLE: Readonly<Record<Tier, TierRow>> = {
  1: { ...PLAIN, name: 'light', examples: 'fist, pistol', knockbackCm: 7, attacksPerAction: 2 },
  2: { ...PLAIN, name: 'medium', examples: 'sword, rifle', knockbackCm: 7 },
  3: { ...PLAIN, name: 'heavy', examples: 'bazooka, minigun', knockbackCm: 10, mostSpecials: 1 },
  4: {
    ...PLAIN,
    name: 'ultra',
    examples: 'autocannon, giant sword',
    knockbackCm: 15,
    frontOnly: true,
    mostSpecials: 1,
  },
  5: { ...PLAIN, name: 'siege', examples: 'plasma cannon', knockbackCm: 25, mostSpecials: 2 },
  6: {
    ...PLAIN,
    name: 'superweapon',
    examples: 'doom cannon',
    knockbackCm: 40,
    partsPerHit: 2,
    frontOnly: true,
    mostSpecials: 2,
  },
};

/** R24. */
export const ARMOR_CLASS: Readonly<Record<Armor | 'super', number>> = {
  unarmored: 1,
  armored: 2,
  light: 3,
  heavy: 4,
  super: 5,
};

/** U22. */
export const RAM_TIER: Readonly<Record<MachineSize, Tier>> = { steed: 3, vehicle: 4, titan: 5 };

/** R21: a lost part flies this many times the knockback. */
export const PART_FLIGHT_FACTOR = 2;
/** R31. */
export const PARTS_PER_THROW = 2;
/** R12: what an overloaded vehicle keeps after its first hit. */
export const PARTS_AFTER_OVERLOAD = 9;
/** R6. */
export const MICRO_FACTOR = 0.5;

/** U6 and U7, in degrees either way. */
export const FRONT_ARC_DEG = 45;
export const BACK_FROM_DEG = 135;
export const STEEP_ABOVE_DEG = 45;
