import { expect } from 'vitest';
import { only } from '../../src/base-battle/node-set';
import { type DuelGame, gameFrom, legalMoves, play } from '../../src/base-battle/rules/game';
import type { DuelMove } from '../../src/base-battle/rules/move';
import { DuelTable, pieceCode } from '../../src/base-battle/rules/table';
import { viewOf } from '../../src/base-battle/rules/view';
import { boardOf } from '../../src/base-battle/terrain/board';
import { terrainSchema } from '../../src/base-battle/terrain/terrain-file';
import { ARMY_SIZE, PLAYERS, SET_ASIDE } from '../../src/base-battle/troops';

/**
 *        a - c - e
 *   B <  |   |   |  > R      Regions: abcd (1 medal) and cdef (2).
 *        b - d - f
 */
export function ladder(bases = {}, changes = {}) {
  return {
    name: 'Ladder',
    objective: 3,
    headquarters: [
      { id: 'B', player: 'blue', x: 0, y: 0.5 },
      { id: 'R', player: 'red', x: 4, y: 0.5 },
    ],
    bases: [...'abcdef'].map((id, index) => ({ id, x: 1 + (index >> 1), y: index % 2, ...bases[id] })),
    paths: ['BaceR', 'BbdfR', 'ab', 'cd', 'ef'].map((chain) => [...chain]),
    regions: [
      { bases: [...'abcd'], medals: 1 },
      { bases: [...'cdef'], medals: 2 },
    ],
    ...changes,
  };
}

/** Letters for the nodes of a ladder. */
export const at = (id: string) => 'abcdefBRC'.indexOf(id);

const digits = (text: string) => [...text].map(Number);
const piecesIn = (text: string) =>
  text.split(' ').map((piece) => pieceCode(piece[0] === 'b' ? 0 : 1, Number(piece[1])));

/** Blue to move. Troops are digits, 0 being the joker; a stack is "r1 b7", bottom first; a reserve is drawn from its end. */
export function position({
  bases = {},
  terrain = {},
  beginner = false,
  stacks = {},
  racks = ['7', '7'],
  reserves = ['1111', '1111'],
  discards = '',
  medals = [0, 0],
  takenByRed = [],
  seed = 0,
}): DuelGame {
  const table = new DuelTable(boardOf(terrainSchema.parse(ladder(bases, terrain)), beginner));
  for (const [id, stack] of Object.entries<string>(stacks))
    for (const code of piecesIn(stack)) table.push(at(id), code);
  for (const player of PLAYERS) {
    for (const troop of digits(racks[player])) table.addToRack(pieceCode(player, troop));
    table.piles.set(digits(reserves[player]), player * ARMY_SIZE + SET_ASIDE);
    table.reserveSizes[player] = reserves[player].length;
  }
  for (const code of discards ? piecesIn(discards) : []) table.discards[code]++;
  for (const region of takenByRed) table.won[1] |= only(region);
  table.medals.set(medals);
  table.dice.seed = seed;
  return gameFrom(table);
}

/** "3c" places a Bruiser on c. The others: "draw", "use", "skip", "strike c", "recall c", "repair 3", "spring c d". */
export function moveOf(text: string): DuelMove {
  const [kind, first, second] = text.split(' ');
  if (/^\d/.test(kind)) return { kind: 'place', troop: Number(kind[0]), node: at(kind[1]) };
  if (kind === 'repair') return { kind, troop: Number(first) };
  return { kind, ...(first && { node: at(first) }), ...(second && { to: at(second) }) };
}

export function playing(game: DuelGame, ...moves: string[]): DuelGame {
  return moves.reduce((current, move) => {
    const played = play(current, moveOf(move));
    expect(played.refusal, move).toBeUndefined();
    return played.game;
  }, game);
}

export const refusal = (game: DuelGame, move: string) => play(game, moveOf(move)).refusal;

/** Where a troop may be placed, as letters. */
export const slots = (game: DuelGame, troop: number) =>
  legalMoves(game)
    .filter((move) => move.kind === 'place' && move.troop === troop)
    .map((move) => game.table.board.nodes[move.node].id)
    .join('');

export const rackOf = (game: DuelGame, player = 0) => viewOf(game, player).rack.join('');
export const stackOf = (game: DuelGame, id: string) =>
  viewOf(game, 0)
    .stacks[at(id)].map(({ owner, troop }) => `${'br'[owner]}${troop}`)
    .join(' ');
export const discardsOf = (game: DuelGame, player: number) => viewOf(game, 0).sides[player].discards.join('');
export const medalsOf = (game: DuelGame) => viewOf(game, 0).sides.map(({ medals }) => medals);
export const outcome = (game: DuelGame) => viewOf(game, 0).result;
/** Who is deciding what: "0 turn". */
export const stage = ({ table }: DuelGame) => `${table.active} ${table.step}`;
