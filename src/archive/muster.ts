import { z } from 'zod';
import { bodySchema, gearSchema, pointSchema, setupSchema, textSchema, unitSchema } from '../combat/battle/setup/setup';
import { MISSIONS, MODES } from '../combat/battle/tables';
import { rosterUnitSchema } from '../combat/campaign/roster';
import type { Muster } from '../referee/battle/muster';
import { onlyOptionalFieldsAdded } from './format';
import type { Single } from './shelf';

/** It outlives the start of its battle, which finds its toys again by their looks and may be undone back to it. */
export interface SavedMuster {
  readonly muster: Muster;
  /** True until **Fight!** is tapped. */
  readonly isOpen: boolean;
}

const gearDrafts = z.array(gearSchema.partial()).readonly().optional();

const toySchema = unitSchema.partial().extend({
  ...unitSchema.pick({ id: true, army: true, size: true }).shape,
  parts: gearDrafts,
  builtIn: gearDrafts,
  partCount: z.int().min(0).max(1000).optional(),
  seen: bodySchema.optional(),
  look: rosterUnitSchema.shape.looks.unwrap().element.optional(),
});

const sceneSchema = z.object({
  id: textSchema,
  title: z.string(),
  placing: z.array(z.object({ army: textSchema.optional(), text: z.string() })).readonly(),
  notes: z.array(z.string()).readonly(),
  placed: z.int().min(0),
});

const missionSchema = z.object({
  kind: z.enum(MISSIONS),
  army: textSchema.optional(),
  unit: textSchema.optional(),
  leaders: z.array(textSchema).readonly().optional(),
  at: pointSchema.optional(),
});

const musterSchema = setupSchema.omit({ units: true, goals: true, objects: true }).extend({
  armies: setupSchema.shape.armies.refine((armies) => armies.length > 0),
  scene: sceneSchema.optional(),
  mode: z.enum(MODES),
  toys: z.array(toySchema).readonly(),
  mission: missionSchema,
  spots: z.record(z.string(), pointSchema),
});

export const isHalfMade = ({ muster, isOpen }: SavedMuster): boolean => isOpen && muster.toys.length > 0;

/** The latest set-up of the Battle screen. It may still break the rules. */
export const MUSTER: Single<SavedMuster> = {
  name: 'muster',
  noun: "battle's set-up",
  schema: z.object({ muster: musterSchema, isOpen: z.boolean() }),
  migrations: [onlyOptionalFieldsAdded],
  unite: (ours, theirs) => {
    if (ours.muster.id === theirs.muster.id || !isHalfMade(theirs)) return ours;
    return isHalfMade(ours) ? null : theirs;
  },
};
