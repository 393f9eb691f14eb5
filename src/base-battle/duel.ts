import { z } from 'zod';
import { BOTS } from './bots/names';
import { type DuelGame, newGame, type Played, playAll } from './rules/game';
import { moveSchema } from './rules/move';
import { ENDINGS } from './rules/table';
import { boardOf } from './terrain/board';
import { terrainSchema } from './terrain/terrain-file';
import { COLOURS, type Player } from './troops';

/** Against a bot, the person is blue. */
export const BOT_SEAT: Player = 1;

const OPPONENTS = ['person', ...BOTS] as const;
export type Opponent = (typeof OPPONENTS)[number];

const duelFields = z.object({
  id: z.string().min(1),
  /** Whole, so that the game outlives a change to the terrain. */
  terrain: terrainSchema,
  beginner: z.boolean(),
  opponent: z.enum(OPPONENTS),
  seed: z.uint32(),
  moves: z.array(moveSchema),
});

/** A game at the screen, as all that it takes to play it again. */
export type Duel = z.infer<typeof duelFields>;

export const replay = ({ terrain, beginner, seed, moves }: Duel): Played =>
  playAll(newGame(boardOf(terrain, beginner), seed), moves);

export const duelSchema = duelFields.refine((duel) => replay(duel).ok, {
  error: 'its moves break the rules',
  when: ({ issues }) => issues.length === 0,
});

const medalCount = z.int().min(0);

/** A finished game, for the diary. */
export const duelResultSchema = z.object({
  /** The duel's, so that a result is entered only once. */
  id: z.string().min(1),
  endedAt: z.iso.datetime(),
  terrain: z.string().min(1),
  beginner: z.boolean(),
  /** Who played red. */
  opponent: z.enum(OPPONENTS),
  winner: z.enum(COLOURS),
  ending: z.enum(ENDINGS),
  medals: z.object({ blue: medalCount, red: medalCount }),
  turns: z.int().min(1),
});
export type DuelResult = z.infer<typeof duelResultSchema>;

/** Null while the game goes on. */
export function resultOf(duel: Duel, { table, history }: DuelGame, endedAt: Date): DuelResult | null {
  return (
    table.ending && {
      id: duel.id,
      endedAt: endedAt.toISOString(),
      terrain: duel.terrain.name,
      beginner: duel.beginner,
      opponent: duel.opponent,
      winner: COLOURS[table.winner],
      ending: table.ending,
      medals: { blue: table.medals[0], red: table.medals[1] },
      turns: history.length,
    }
  );
}
