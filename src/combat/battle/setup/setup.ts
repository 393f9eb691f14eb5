import { z } from 'zod';
import { cm, floorPoint, tablePoint } from '../../../geometry/units';
import { flag, integerFrom, listOf, numberFrom, objectOf, oneOf } from '../../../text/fields';
import { ARMORS, MOUNTS, RANDOMIZERS, SIDES, SIZES, TIERS, type Tier } from '../../rules/tables';
import { ABILITIES, SPECIALS, VARIANTS, WEATHERS } from '../tables';

// A battle's set-up, as plain JSON. `createSetup` fills one in from a few choices.
// The rulebook's "side" is an army here, since the rules' `Side` is a unit's front, back or flank.

/** A kilometre: beyond any floor, and small enough that sums stay exact to a hair. */
const FURTHEST_CM = 100_000;

export const textSchema = z.string({ error: 'must be text' }).min(1, 'must not be empty');
export const lengthSchema = numberFrom(0, FURTHEST_CM).transform(cm);
/** Degrees from +x towards +y, seen from above. */
export const headingSchema = z.number({ error: 'must be a number of degrees' });
const tierSchema = integerFrom(1, TIERS.length).transform((value) => value as Tier);

const coordinate = numberFrom(-FURTHEST_CM, FURTHEST_CM);
export const pointSchema = objectOf({ x: coordinate, y: coordinate, z: coordinate.default(0) }).transform(
  ({ x, y, z: height }) => tablePoint(x, y, height),
);
const footprintSchema = listOf(objectOf({ x: coordinate, y: coordinate }).transform(({ x, y }) => floorPoint(x, y)))
  .min(1, 'must have a corner')
  .readonly();

export const bodySchema = objectOf({
  footprint: footprintSchema,
  baseCm: coordinate.transform(cm),
  heightCm: lengthSchema,
});

/** A toy's hull about its own centre, with +x forward and +y to its left. */
export const shapeSchema = objectOf({ footprint: footprintSchema, heightCm: lengthSchema });
export type Shape = z.infer<typeof shapeSchema>;

/** `armor` is a figure's helmet or chest plate; a `gadget` gives an ability; an `antenna` steers a crewless machine. */
export const GEAR_KINDS = ['plain', 'armor', 'weapon', 'pet', 'scope', 'thrusters', 'antenna', 'gadget'] as const;

/** A removable part, or something built in. */
export const gearSchema = objectOf({
  id: textSchema,
  kind: oneOf(GEAR_KINDS),
  name: textSchema.optional(),
  /** Of a weapon, pet or aura. It may stay unknown until first used. */
  tier: tierSchema.optional(),
  melee: flag.unwrap().optional(),
  /** `hand` unless said. Whatever is in a unit's `builtIn` list is built in. */
  mount: oneOf(MOUNTS).optional(),
  specials: listOf(oneOf(SPECIALS)).readonly().optional(),
  /** A shorter range that the players agreed, at full scale (U4). */
  rangeCm: lengthSchema.optional(),
  ability: oneOf(ABILITIES).optional(),
  /** The side that it leaves weak while attached (R25). */
  weakSide: oneOf(SIDES).optional(),
});
export type Gear = z.infer<typeof gearSchema>;

/** A rider in a `saddle` is as exposed as one in an `openCockpit`, which also makes the machine's top weak. */
export const SEATS = ['saddle', 'openCockpit', 'canopy'] as const;

/** What players may still correct once the battle has begun. */
export const traitsSchema = objectOf({
  name: textSchema,
  /** A figure's is `unarmored`: it counts as armored while it wears an `armor` part. */
  armor: oneOf(ARMORS),
  weakSides: listOf(oneOf(SIDES)).readonly(),
  superSides: listOf(oneOf(SIDES)).readonly(),
  jet: flag.unwrap(),
  /** False for a machine with an autopilot or a mind of its own (R33). */
  needsPilot: flag.unwrap(),
  seat: oneOf(SEATS),
  builtIn: listOf(gearSchema).readonly(),
});

/** The toy cut out, on a transparent background. Its size in pixels lays a page out before the picture is read. */
export const portraitSchema = objectOf({ picture: textSchema, width: integerFrom(1), height: integerFrom(1) });
export type Portrait = z.infer<typeof portraitSchema>;

export const unitSchema = traitsSchema.extend({
  id: textSchema,
  army: textSchema,
  size: oneOf(SIZES),
  /** The centre of its footprint, at the height of what it stands on. */
  at: pointSchema,
  facingDeg: headingSchema,
  shape: shapeSchema,
  parts: listOf(gearSchema).readonly(),
  /** The machine that this figure sits in. */
  aboard: textSchema.optional(),
  /** Who it is in the roster. Each of its parts then has the id `UNIT/PART`: its own id, and the part's in the roster. */
  rosterId: textSchema.optional(),
  /** Of a toy that was cut out as it was enlisted. A roster unit has the roster's. */
  portrait: portraitSchema.optional(),
  /** It waits off the field until this round starts, and then comes on at `at`. */
  arrivesInRound: integerFrom(2).optional(),
});
export type UnitSetup = z.infer<typeof unitSchema>;

const armySchema = objectOf({
  id: textSchema,
  name: textSchema,
  /** Armies of one team are allies, and win together. */
  team: textSchema,
  player: oneOf(['human', 'commander']),
  /** A handicap for a smaller player: the army's attacks are one step up the ladder. */
  isHelped: flag.unwrap().optional(),
});
export type ArmySetup = z.infer<typeof armySchema>;

/** Walls block sight and slides; hills are stood on; islands are rugs. Hills and islands are safe from lava. */
export const terrainSchema = objectOf({ id: textSchema, kind: oneOf(['hill', 'wall', 'island']), body: bodySchema });
export type Terrain = z.infer<typeof terrainSchema>;

/** A goal with no army is everybody's. */
const goalSchema = objectOf({ id: textSchema, at: pointSchema, army: textSchema.optional() });
export type Goal = z.infer<typeof goalSchema>;

const objectSchema = objectOf({ id: textSchema, name: textSchema, at: pointSchema });

const count = integerFrom(1);

/** R36. Those who blockade a breakthrough are the teams with no goal. */
const missionSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal(['wipeOut', 'delivery', 'assembly', 'race']) }),
  z.object({ kind: z.literal('leader'), leaders: listOf(textSchema).min(1).readonly() }),
  z.object({ kind: z.literal('nemesis'), unit: textSchema, lives: count }),
  z.object({ kind: z.literal('guard'), unit: textSchema, hits: count, rounds: count }),
  z.object({ kind: z.literal('escort'), unit: textSchema }),
  z.object({ kind: z.literal('breakthrough'), rounds: count }),
  z.object({ kind: z.literal('hold'), turns: count }),
]);
export type Mission = z.infer<typeof missionSchema>;

/** The shape of a set-up. `setupFaults` checks it against the rules. */
export const setupSchema = objectOf({
  /** Made as the fight opens, and kept through undo and reload, so that a battle gets one entry in the diary. */
  id: textSchema.optional(),
  /** The diary's scene that this battle plays out. */
  scene: textSchema.optional(),
  weather: oneOf(WEATHERS).optional(),
  armies: listOf(armySchema).readonly(),
  units: listOf(unitSchema).readonly(),
  terrain: listOf(terrainSchema).readonly(),
  goals: listOf(goalSchema).readonly(),
  objects: listOf(objectSchema).readonly(),
  /** A scene's prize only marks a place: the winner takes it. */
  prize: objectSchema.omit({ id: true }).optional(),
  mission: missionSchema,
  variants: listOf(oneOf(VARIANTS)).readonly(),
  randomizer: oneOf(RANDOMIZERS),
  micro: flag.unwrap(),
  /** The house rule of U1. */
  centreToCentre: flag.unwrap(),
  northDeg: headingSchema,
});
export type Setup = z.infer<typeof setupSchema>;
