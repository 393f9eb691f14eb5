import type { Step } from '../rules/tables';

// The rulebook's numbers for whole battles. Lengths are centimetres at full scale.

/** R7. */
export const UNITS_PER_TURN = 3;
export const ACTIONS_PER_UNIT = 3;
/** R37. */
export const FEWEST_ARMIES = 2;
export const MOST_ARMIES = 4;
/** R4. */
export const START_APART_CM = 300;
/** U31. */
export const QUIET_ROUNDS_TO_DRAW = 20;
export const LAST_ROUND = 200;

export const MODES = ['solo', 'together', 'sparring', 'spectate'] as const;
export type Mode = (typeof MODES)[number];

/** R39 to R42. */
export const VARIANTS = ['figures', 'hardcore', 'lava', 'paper'] as const;
export type Variant = (typeof VARIANTS)[number];

/** The events of R45 that act throughout a battle. The lava is a variant. */
export const WEATHERS = ['wind', 'fog', 'quake', 'mud'] as const;
export type Weather = (typeof WEATHERS)[number];
/** How far the wind pushes a unit, and a quake a loose part, as each round starts. */
export const WEATHER_SHIFT_CM = 10;

export const MISSIONS = [
  'wipeOut',
  'leader',
  'nemesis',
  'guard',
  'escort',
  'delivery',
  'assembly',
  'race',
  'breakthrough',
  'hold',
] as const;
export type MissionKind = (typeof MISSIONS)[number];

/** What `place` calls a scene's prize. */
export const PRIZE_ID = 'prize';

/** R36. */
export const MISSION_DEFAULTS = {
  nemesisLives: 3,
  installationHits: 5,
  rounds: 10,
  escortCm: 200,
  objects: 3,
  holdTurns: 3,
} as const;

export const SPECIALS = ['blast', 'pierce', 'chain'] as const;
export type Special = (typeof SPECIALS)[number];

export const ABILITIES = ['boost', 'grapple', 'pull', 'push', 'aura', 'cover', 'shift', 'control'] as const;
type Ability = (typeof ABILITIES)[number];

/** R16 and U24. A boost's step is the move check's. */
export const ABILITY_STEP: Readonly<Record<Exclude<Ability, 'boost'>, Step>> = {
  grapple: 'even',
  pull: 'even',
  push: 'even',
  aura: 'even',
  cover: 'even',
  shift: 'longShot',
  control: 'longShot',
};
export const ABILITY_RANGE_CM = 50;
export const ABILITY_SHIFT_CM = 25;

/** R38, by the face rolled. */
export const ORDERS = ['charge', 'objective', 'recover', 'reposition', 'support', 'chaos'] as const;
export type OrderKind = (typeof ORDERS)[number];
export const CHAOS_HEADINGS = ['north', 'east', 'south', 'west', 'toward', 'away'] as const;
