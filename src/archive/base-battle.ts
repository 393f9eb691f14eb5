import { z } from 'zod';
import { duelResultSchema, duelSchema } from '../base-battle/duel';
import { type DuelTerrain, MOST_NAME_LETTERS } from '../base-battle/terrain/terrain';
import { terrainSchema } from '../base-battle/terrain/terrain-file';
import { isSame } from './plain';
import { type Single, startsWith } from './shelf';

const savedDuelSchema = z.object({
  duel: duelSchema,
  /** Of the last game to be finished, which may be an earlier one. Until there is one, the screen teaches. */
  lastResult: duelResultSchema.nullable(),
});
export type SavedDuel = z.infer<typeof savedDuelSchema>;

const continues = ({ duel: later }: SavedDuel, { duel: earlier }: SavedDuel): boolean =>
  later.id === earlier.id && startsWith(later.moves, earlier.moves);

export const isDuelFinished = ({ duel, lastResult }: SavedDuel): boolean => lastResult?.id === duel.id;

/** A finished game gives way to another, as its result is the diary's to keep. */
function uniteDuels(ours: SavedDuel, theirs: SavedDuel): SavedDuel | null {
  if (continues(ours, theirs)) return ours;
  if (continues(theirs, ours)) return theirs;
  if (isDuelFinished(theirs)) return ours;
  return isDuelFinished(ours) && ours.duel.id !== theirs.duel.id ? theirs : null;
}

export const SAVED_DUEL: Single<SavedDuel> = {
  name: 'base-battle',
  noun: 'Base battle game',
  schema: savedDuelSchema,
  migrations: [],
  unite: uniteDuels,
};

/** A different terrain under a name that is taken gets a number after it. It is known again whatever its name. */
function withTerrain(terrains: DuelTerrain[], terrain: DuelTerrain): DuelTerrain[] {
  if (terrains.some((own) => isSame(own, { ...terrain, name: own.name }))) return terrains;
  for (let copy = 1; ; copy++) {
    const number = copy === 1 ? '' : ` ${copy}`;
    const name = terrain.name.slice(0, MOST_NAME_LETTERS - number.length) + number;
    if (!terrains.some((own) => own.name === name)) return [...terrains, { ...terrain, name }];
  }
}

export const OWN_TERRAINS: Single<DuelTerrain[]> = {
  name: 'base-battle-terrains',
  noun: 'list of terrains',
  schema: z.array(terrainSchema),
  migrations: [],
  unite: (ours, theirs) => theirs.reduce(withTerrain, ours),
};
