import { z } from 'zod';
import { duelResultSchema, duelSchema } from '../base-battle/duel';
import type { Terrain } from '../base-battle/terrain/terrain';
import { terrainSchema } from '../base-battle/terrain/terrain-file';
import type { Format } from './format';

const savedDuelSchema = z.object({
  duel: duelSchema,
  /** Of the last game to be finished, which may be an earlier one. Until there is one, the screen teaches. */
  lastResult: duelResultSchema.nullable(),
});
export type SavedDuel = z.infer<typeof savedDuelSchema>;

export const SAVED_DUEL: Format<SavedDuel> = {
  name: 'base-battle',
  noun: 'Base battle game',
  schema: savedDuelSchema,
  migrations: [],
};

export const OWN_TERRAINS: Format<Terrain[]> = {
  name: 'base-battle-terrains',
  noun: 'list of your terrains',
  schema: z.array(terrainSchema),
  migrations: [],
};
