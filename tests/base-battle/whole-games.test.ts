import { expect, test } from 'vitest';
import { SAVED_DUEL } from '../../src/archive/base-battle';
import { makeRecord, parseRecord } from '../../src/archive/format';
import { duelResultSchema, replay, resultOf } from '../../src/base-battle/duel';
import { type DuelGame, legalMoves, newGame, play } from '../../src/base-battle/rules/game';
import { viewOf } from '../../src/base-battle/rules/view';
import { boardOf } from '../../src/base-battle/terrain/board';
import { TERRAINS } from '../../src/base-battle/terrain/built-in';
import { terrainSchema } from '../../src/base-battle/terrain/terrain-file';
import { Dice } from '../../src/dice/generator';
import { sum } from '../../src/geometry/statistics';
import { ladder } from './support';

/** Far more than any game takes. */
const MOST_MOVES = 1000;

function randomGame(board, seed: number): DuelGame {
  const dice = new Dice(~seed);
  let game = newGame(board, seed);
  while (!game.table.ending && game.moves.length < MOST_MOVES) game = play(game, dice.pick(legalMoves(game))).game;
  return game;
}

function troopsOf(game: DuelGame, player: number): string {
  const { rack, sides, stacks, result } = viewOf(game, player);
  const hidden = game.table.piles.slice(24 * player, 24 * player + 4 + sides[player].reserveSize);
  const standing = stacks.flat().filter(({ owner }) => owner === player);
  const captor = result.ending === 'headquarters' && result.winner === player ? [game.moves.at(-1)] : [];
  return [...rack, ...sides[player].discards, ...hidden, ...[...standing, ...captor].map(({ troop }) => troop)]
    .sort()
    .join('');
}

test('2,000 seeded random games all end, with every troop and medal accounted for', () => {
  const boards = TERRAINS.map((terrain) => boardOf(terrain));
  const endings = new Set();
  const kinds = new Set();
  for (let seed = 0; seed < 2000; seed++) {
    const board = boards[seed % boards.length];
    const game = randomGame(board, seed);
    const { result, sides, takenBy } = viewOf(game, 0);
    expect(result, `seed ${seed}`).not.toBeNull();
    for (const player of [0, 1]) {
      const taken = sum(board.regions.map(({ medals }, region) => (takenBy[region] === player ? medals : 0)));
      const awards = game.history.flat().filter((deed) => deed.kind === 'won' && deed.player === player);
      expect([troopsOf(game, player), sides[player].medals, sum(awards.map(({ medals }) => medals))]).toEqual([
        '000111222333444555666777',
        taken,
        taken,
      ]);
      expect(sides[player].rackSize).toBeLessThanOrEqual(8);
    }
    endings.add(result.ending);
    for (const { kind } of game.moves) kinds.add(kind);
  }
  expect([...endings]).toEqual(expect.arrayContaining(['headquarters', 'medals', 'stuck']));
  expect(kinds.size).toBe(8);
});

test('the largest terrain, whose last node is the sign bit, plays to its end', () => {
  const bases = Array.from({ length: 30 }, (_, index) => ({
    id: `n${index}`,
    x: index % 6,
    y: 1 + Math.floor(index / 6),
  }));
  const board = boardOf(
    terrainSchema.parse({
      name: 'Large',
      objective: 32,
      bases,
      headquarters: [
        { id: 'B', player: 'blue', x: 0, y: 0 },
        { id: 'R', player: 'red', x: 2, y: 0 },
      ],
      paths: [bases.map(({ id }) => id), ['B', 'n0', 'n1', 'R']],
      regions: Array.from({ length: 32 }, () => ({ bases: ['n3', 'n4'], medals: 1 })),
    }),
  );
  const games = Array.from({ length: 60 }, (_, seed) => randomGame(board, seed));
  expect(new Set(games.map(({ table }) => `${table.winner} ${table.ending}`))).toContain('0 headquarters');
  expect(games.every(({ table }) => table.ending)).toBe(true);
});

test('a finished game is saved, replayed and summed up', () => {
  const game = randomGame(boardOf(TERRAINS[7]), 5);
  const duel = { id: 'x', terrain: TERRAINS[7], beginner: false, opponent: 'greedy', seed: 5, moves: game.moves };
  const lastResult = duelResultSchema.parse(resultOf(duel, game, new Date(0)));
  const { value } = parseRecord(SAVED_DUEL, JSON.parse(JSON.stringify(makeRecord(SAVED_DUEL, { duel, lastResult }))));
  expect(viewOf(replay(value.duel).game, 0)).toEqual(viewOf(game, 0));
  expect(value.lastResult).toMatchObject({ terrain: 'Attic Raid', winner: ['blue', 'red'][game.table.winner] });
  expect(resultOf(duel, newGame(game.table.board, 5), new Date(0))).toBeNull();
});

test('a game saved in format 1 deals the same troops, and one with an illegal move is damaged', () => {
  const saved = (moves: object[]) =>
    parseRecord(SAVED_DUEL, {
      format: 'base-battle',
      version: 1,
      data: {
        lastResult: null,
        duel: { id: 'x', terrain: ladder(), beginner: false, opponent: 'person', seed: 7, moves },
      },
    });
  const { game } = replay(saved([{ kind: 'draw' }]).value.duel);
  expect([game.first, viewOf(game, 0).rack.join(''), viewOf(game, 1).rack.join('')]).toMatchInlineSnapshot(`
    [
      1,
      "2335",
      "02456",
    ]
  `);
  expect(saved([{ kind: 'skip' }])).toMatchObject({ kind: 'unreadable', why: 'damaged' });
});
