import { z } from 'zod';
import { MISSIONS } from '../battle/tables';
import { ROWS, SHEETS } from './sheets';
import { idSchema } from './stamps';

/** A side in the war: its colour's `id` in a battle, its `name`, and the roster's army that it draws on, if any. */
const bannerSchema = z.object({ id: idSchema, name: z.string().min(1), army: z.string().min(1).optional() });
export type Banner = z.infer<typeof bannerSchema>;

const faceSchema = z.int().min(1).max(6);

/** How one sheet's row was settled. */
const throwSchema = z.object({
  by: z.enum(['roll', 'vote']),
  /** Every face in order: those before the last were rerolled. A clear vote has none. */
  faces: z.array(faceSchema),
  /** The second roll of a mission row that holds two missions. */
  second: faceSchema.optional(),
});
export type Throw = z.infer<typeof throwSchema>;

/** A scene as the six sheets gave it (R45). */
export const sceneSchema = z.object({
  /** A battle's set-up names it. */
  id: idSchema,
  /** The entry that it follows from. It lapses once another is written. */
  after: idSchema.optional(),
  story: z.enum(ROWS.story),
  start: z.enum(ROWS.start),
  forces: z.enum(ROWS.forces),
  mission: z.enum(MISSIONS),
  objective: z.enum(ROWS.objective),
  event: z.enum(ROWS.event),
  throws: z.record(z.enum(SHEETS), throwSchema),
  attacker: bannerSchema,
  defender: bannerSchema,
  /** The attacker's face and the defender's, where dice decided who attacks (U29). */
  attackFaces: z.tuple([faceSchema, faceSchema]).optional(),
  /** The name of the retiree whom the story avenges. */
  avenged: z.string().min(1).optional(),
  prize: z.string().min(1).optional(),
  /** The most units that a side fields, before any extra one. */
  strength: z.int().min(1),
  /** For who takes the field, and where they stand. */
  seed: z.uint32(),
});
export type StoryScene = z.infer<typeof sceneSchema>;
