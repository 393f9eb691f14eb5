import { Dice } from '../../dice/generator';
import { type DuelGame, newGame, play } from '../rules/game';
import { type DuelEnding, ENDINGS } from '../rules/table';
import { viewOf } from '../rules/view';
import type { DuelBoard } from '../terrain/board';
import { botMove } from './bot';
import type { BotName } from './names';

/** About 50 ms a move on one core of a server. */
export const USUAL_PLAYOUTS = 4500;

interface BotMatch {
  /** Played in turn, two games each, so that both bots start on each. */
  readonly boards: readonly DuelBoard[];
  readonly bots: readonly [BotName, BotName];
  readonly games: number;
  readonly seed: number;
  readonly playouts: number;
}

export interface MatchTally {
  games: number;
  /** By bot. */
  readonly wins: [number, number];
  firstPlayerWins: number;
  turns: number;
  readonly endings: Record<DuelEnding, number>;
}

const freshSeed = (dice: Dice): number => dice.integer(0, 2 ** 32 - 1);

/** Plays one game through the reducer. `bots[0]` starts. */
export function botGame(board: DuelBoard, bots: readonly BotName[], seed: number, playouts: number): DuelGame {
  const dice = new Dice(seed);
  let game = newGame(board, freshSeed(dice));
  while (game.table.step !== 'over') {
    const { active } = game.table;
    const bot = bots[active === game.first ? 0 : 1];
    const played = play(game, botMove(bot, viewOf(game, active), freshSeed(dice), { playouts }));
    if (!played.ok) throw new Error(`The ${bot} bot made a move that was refused: ${played.refusal}`);
    game = played.game;
  }
  return game;
}

const emptyTally = (): MatchTally => ({
  games: 0,
  wins: [0, 0],
  firstPlayerWins: 0,
  turns: 0,
  endings: Object.fromEntries(ENDINGS.map((ending) => [ending, 0])) as MatchTally['endings'],
});

export function playMatch({ boards, bots, games, seed, playouts }: BotMatch): {
  total: MatchTally;
  byBoard: MatchTally[];
} {
  const dice = new Dice(seed);
  const total = emptyTally();
  const byBoard = boards.map(emptyTally);
  for (let index = 0; index < games; index++) {
    const starter = index % 2;
    const board = Math.floor(index / 2) % boards.length;
    const seated = [bots[starter], bots[1 - starter]];
    const { table, first, history } = botGame(boards[board], seated, freshSeed(dice), playouts);
    for (const tally of [total, byBoard[board]]) {
      tally.games++;
      tally.wins[table.winner === first ? starter : 1 - starter]++;
      tally.turns += history.length;
      if (table.winner === first) tally.firstPlayerWins++;
      if (table.ending) tally.endings[table.ending]++;
    }
  }
  return { total, byBoard };
}
