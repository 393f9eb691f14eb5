import { seedFrom } from '../../dice/generator';
import type { DuelBoard } from '../terrain/board';
import {
  ARMY_SIZE,
  FIRST_RACK,
  opponentOf,
  PLAYERS,
  type Player,
  SECOND_RACK,
  SET_ASIDE,
  TROOP_KINDS,
} from '../troops';
import { applyMove, endOnCount } from './apply';
import { type DuelHappening, happeningsOf } from './happening';
import { legalCodes } from './legal';
import { type DuelMove, decodeMove, encodeMove } from './move';
import { type DuelRefusal, refusalOf } from './refusal';
import { DuelTable } from './table';

const OCCURRENCES_THAT_END = 3;

/** A whole game, hidden troops included. Players and bots are given a View of it. */
export interface DuelGame {
  /** Never changed once it is in a game. */
  readonly table: DuelTable;
  readonly first: Player;
  readonly moves: readonly DuelMove[];
  /** By turn, oldest first. The last is the turn in progress, or the one that ended the game. */
  readonly history: readonly (readonly DuelHappening[])[];
  /** The position at the start of each turn so far. */
  readonly positions: readonly string[];
}

export type Played =
  { readonly ok: true; readonly game: DuelGame } | { readonly ok: false; readonly refusal: DuelRefusal };

/** Reserves are only ever drawn from one end, so their sizes say what is in them. */
function positionOf(table: DuelTable): string {
  const { active, racks, reserveSizes, discards, won, board } = table;
  const stacks = board.nodes.map((_, node) => table.stackAt(node).map(({ owner, troop }) => `${owner}${troop}`));
  return [active, racks, reserveSizes, discards, won, ...stacks].join('|');
}

/** A game that starts from this table, at the start of a turn. */
export const gameFrom = (table: DuelTable): DuelGame => ({
  table,
  first: table.active,
  moves: [],
  history: [[]],
  positions: [positionOf(table)],
});

/** The set-up (T5 to T7). The seed settles both shuffles, who starts, and every Saboteur's pick. */
export function newGame(board: DuelBoard, seed: number): DuelGame {
  const table = new DuelTable(board);
  table.dice.seed = seedFrom(seed);
  table.piles.set(table.piles.map((_, index) => index % TROOP_KINDS));
  table.reserveSizes.fill(ARMY_SIZE - SET_ASIDE);
  for (const player of PLAYERS) table.shuffle(player, table.dice);
  table.active = table.dice.pick(PLAYERS);
  table.draw(table.active, FIRST_RACK);
  table.draw(opponentOf(table.active), SECOND_RACK);
  return gameFrom(table);
}

export const legalMoves = ({ table }: DuelGame): DuelMove[] => legalCodes(table).map(decodeMove);

/** The reducer. It leaves `game` as it was. */
export function play(game: DuelGame, move: DuelMove): Played {
  const before = game.table;
  const refusal = refusalOf(before, move);
  if (refusal) return { ok: false, refusal };
  const table = new DuelTable(before.board).copyFrom(before);
  applyMove(table, encodeMove(move));

  let { positions } = game;
  if (table.step === 'turn') {
    const position = positionOf(table);
    positions = [...positions, position];
    const occurrences = positions.filter((seen) => seen === position).length;
    if (occurrences >= OCCURRENCES_THAT_END) endOnCount(table, before.active, 'repetition');
  }
  const turn = [...(game.history.at(-1) ?? []), ...happeningsOf(before, move, table)];
  const history = [...game.history.slice(0, -1), turn, ...(table.step === 'turn' ? [[]] : [])];
  return { ok: true, game: { ...game, table, moves: [...game.moves, move], history, positions } };
}

/** Plays moves in order, and stops at the first that is refused. */
export const playAll = (game: DuelGame, moves: readonly DuelMove[]): Played =>
  moves.reduce<Played>((played, move) => (played.ok ? play(played.game, move) : played), { ok: true, game });
