import { z } from 'zod';
import { integerFrom, listOf, oneOf } from '../../text/fields';
import { SIDES } from '../rules/tables';
import {
  bodySchema,
  gearSchema,
  headingSchema,
  textSchema as id,
  lengthSchema,
  pointSchema,
  shapeSchema,
  terrainSchema,
  traitsSchema,
} from './setup/setup';
import { SPECIALS } from './tables';

// Everything that can happen in a battle, as plain JSON. Rolls, distances and struck sides are inside the events, as
// the players accepted them, so a replay never rolls or measures again.

const face = integerFrom(1, 6);

/** A die's face, the number of heads tossed, or the players' own call. */
const rollSchema = z.union([
  z.object({ face }),
  z.object({ heads: integerFrom(0, 2) }),
  z.object({ success: z.boolean() }),
]);
export type Roll = z.infer<typeof rollSchema>;

/** Somebody besides the target whom a special or an aura strikes. */
const bystanderSchema = z.object({ unit: id, side: oneOf(SIDES), by: oneOf(SPECIALS) });
export type Bystander = z.infer<typeof bystanderSchema>;
const bystanders = listOf(bystanderSchema).readonly();

/** Sets aside a refusal that is marked `overrulable`. */
const overrule = z.boolean().optional();

function event<const Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  fields: Fields,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Fields> {
  return z.object({ type: z.literal(type), ...fields }) as z.ZodObject<{ type: z.ZodLiteral<Type> } & Fields>;
}

/** Each spends actions of `unit`, and activates it if need be. */
const ACTIONS = [
  /** Spends as many actions as the distance needs, or finishes a boost. With no `to`, the map is left alone. */
  event('move', {
    unit: id,
    distanceCm: lengthSchema,
    to: pointSchema.optional(),
    facingDeg: headingSchema.optional(),
    overrule,
  }),
  event('boost', { unit: id, overrule }),
  event('turn', { unit: id, facingDeg: headingSchema, overrule }),
  /** `weapon` is a gear's id, `fists`, `slam` or `ram`. `previewAttack` writes these. */
  event('attack', {
    unit: id,
    weapon: id,
    target: id,
    gapCm: lengthSchema,
    side: oneOf(SIDES),
    aimDeg: headingSchema,
    thrown: z.boolean().optional(),
    bystanders: bystanders.optional(),
    overrule,
  }),
  event('deny', { unit: id, weapon: id, part: id, gapCm: lengthSchema, aimDeg: headingSchema, overrule }),
  event('recover', { unit: id, part: id, gapCm: lengthSchema, overrule }),
  /** Paper health's recovery (R42). */
  event('restore', { unit: id, part: id }),
  /** A grapple, pull or push by the gadget `gear`. A grapple may swing its target along any heading. */
  event('shove', {
    unit: id,
    gear: id,
    target: id,
    gapCm: lengthSchema,
    headingDeg: headingSchema.optional(),
    overrule,
  }),
  event('control', { unit: id, gear: id, target: id, gapCm: lengthSchema, overrule }),
  event('aura', { unit: id, gear: id, bystanders }),
  event('cover', { unit: id, gear: id, wall: id, body: bodySchema, gapCm: lengthSchema, overrule }),
  event('shift', { unit: id, gear: id, terrain: id, headingDeg: headingSchema, gapCm: lengthSchema, overrule }),
  event('grab', { unit: id, object: id, gapCm: lengthSchema, overrule }),
  event('drop', { unit: id }),
  event('board', { unit: id, machine: id, gapCm: lengthSchema, overrule }),
  event('bailOut', { unit: id, to: pointSchema.optional() }),
  /** Installing or working something: the players judge what comes of it. */
  event('operate', { unit: id }),
] as const;

/** Each answers what the battle is waiting for, or moves the turn on. */
const ANSWERS = [
  /** One face for each army in `waiting.armies` (U25). */
  event('initiative', { faces: listOf(face).readonly(), overrule }),
  /** The players settled who starts by themselves. */
  event('start', { army: id, overrule }),
  event('roll', { roll: rollSchema }),
  event('lose', { parts: listOf(id).readonly() }),
  /** The units that really stand in the lava. */
  event('lava', { units: listOf(id).readonly() }),
  /** The roll for the heading along which a quake moves the loose parts (R45). */
  event('quake', { face }),
  /** Ends the activation, or spends a whole one on a `unit` that has not begun. During a boost, it forgoes the move. */
  event('rest', { unit: id.optional() }),
  event('endTurn', {}),
  /** The commander's roll for a unit, and for Chaos the heading's (R38). */
  event('order', { unit: id, face, headingFace: face.optional() }),
  /** The players cannot carry out the commander's order: `spot` is out of the way, or `target` out of sight. */
  event('objection', { spot: pointSchema.optional(), target: id.optional() }),
] as const;

/** Each is allowed at any moment, and spends nothing. */
const CORRECTIONS = [
  /** Where a unit, loose part, mission object or goal really is. */
  event('place', {
    id,
    at: pointSchema.optional(),
    facingDeg: headingSchema.optional(),
    shape: shapeSchema.optional(),
  }),
  /** Adds terrain, or replaces that with the same id. */
  event('terrain', { terrain: terrainSchema }),
  event('clearTerrain', { id }),
  /** Replaces the gear with the same id: a weapon's tier is settled, or an unnamed part turns out to be a scope. */
  event('describe', { gear: gearSchema }),
  event('edit', { unit: id, traits: traitsSchema.partial() }),
  /** One step down the damage track, by the players' call. */
  event('wound', { unit: id }),
  /** A lost part goes back on, by the players' call. */
  event('mend', { unit: id, part: id }),
  event('concede', { army: id }),
  event('draw', {}),
  /** The players call the mission for this army's team. */
  event('victory', { army: id }),
] as const;

export const eventSchema = z.discriminatedUnion('type', [...ACTIONS, ...ANSWERS, ...CORRECTIONS]);
export type BattleEvent = z.infer<typeof eventSchema>;
export type EventOf<Type extends BattleEvent['type']> = Extract<BattleEvent, { type: Type }>;
