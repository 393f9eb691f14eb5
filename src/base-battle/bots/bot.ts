import { Dice } from '../../dice/generator';
import { has } from '../node-set';
import { legalCodes } from '../rules/legal';
import { type DuelMove, decodeMove, kindIn, type MoveCode, nodeIn, PLACE, USE } from '../rules/move';
import type { DuelTable } from '../rules/table';
import { guesser, type PlayerView } from '../rules/view';
import { greedyMove } from './greedy';
import type { BotName } from './names';
import { isGift } from './playout';
import { Search } from './search';

/** How long the search thinks. With playouts alone, the same seed gives the same move. */
interface Effort {
  readonly playouts: number;
  readonly isTimeUp?: () => boolean;
}

/** Playouts between looks at the clock. */
const BATCH = 256;

/** A move that needs no thought: the only one, a free effect, or the capture of a headquarters. */
function obviousMove(table: DuelTable): MoveCode | undefined {
  if (isGift(table.step)) return USE;
  const moves = legalCodes(table);
  if (moves.length === 1) return moves[0];
  return moves.find((move) => kindIn(move) === PLACE && !has(table.board.bases, nodeIn(move)));
}

function searchedMove(guess: () => DuelTable, dice: Dice, { playouts, isTimeUp }: Effort): MoveCode {
  const search = new Search(guess, dice, playouts);
  for (let done = 1; done <= playouts; done++) {
    search.grow();
    if (done % BATCH === 0 && isTimeUp?.()) break;
  }
  return search.bestMove();
}

/** A bot's move, from nothing but the view of the active player and a seed of its own. */
export function botMove(bot: BotName, view: PlayerView, seed: number, effort: Effort): DuelMove {
  const dice = new Dice(seed);
  const guess = guesser(view, dice);
  const table = guess();
  if (bot === 'random') return decodeMove(dice.pick(legalCodes(table)));
  if (bot === 'greedy') return decodeMove(greedyMove(table, dice));
  return decodeMove(obviousMove(table) ?? searchedMove(guess, dice, effort));
}
