import { expect, test } from 'vitest';
import { botMove } from '../../src/base-battle/bots/bot';
import { botGame, playMatch } from '../../src/base-battle/bots/match';
import { BOTS } from '../../src/base-battle/bots/names';
import { type DuelGame, newGame, play } from '../../src/base-battle/rules/game';
import { DuelTable, pieceCode } from '../../src/base-battle/rules/table';
import { guesser, viewOf } from '../../src/base-battle/rules/view';
import { boardOf } from '../../src/base-battle/terrain/board';
import { TERRAINS } from '../../src/base-battle/terrain/built-in';
import { Dice } from '../../src/dice/generator';
import { moveOf, position, rackOf } from './support';

const boards = TERRAINS.map((terrain) => boardOf(terrain));
const moveBy = (bot: string, game: DuelGame, playouts = 60) =>
  botMove(bot, viewOf(game, game.table.active), 1, { playouts });

/** Every decision of one game on the terrain with every kind of base. */
function decisions(): DuelGame[] {
  const games = [newGame(boards[7], 3)];
  while (!games.at(-1).table.ending) games.push(play(games.at(-1), moveBy('greedy', games.at(-1))).game);
  return games.slice(0, -1);
}

/** The waiting player's rack goes back, both reserves are shuffled with the troops set aside, and it is drawn again. */
function redealt(game: DuelGame, dice: Dice): DuelGame {
  const table = new DuelTable(game.table.board).copyFrom(game.table);
  const enemy = 1 - table.active;
  const { rack } = viewOf(game, enemy);
  for (const troop of rack) {
    table.takeFromRack(pieceCode(enemy, troop));
    table.piles[24 * enemy + 4 + table.reserveSizes[enemy]++] = troop;
  }
  table.shuffle(0, dice);
  table.shuffle(1, dice);
  table.draw(enemy, rack.length);
  table.dice.seed = dice.integer(0, 1e9);
  return { ...game, table };
}

test.each(BOTS)('changing the hidden troops does not change the move of the %s bot', (bot) => {
  const dice = new Dice(1);
  let changedRacks = 0;
  for (const game of decisions()) {
    const other = redealt(game, dice);
    const enemy = 1 - game.table.active;
    if (rackOf(other, enemy) !== rackOf(game, enemy)) changedRacks++;
    expect(moveBy(bot, other)).toEqual(moveBy(bot, game));
  }
  expect(changedRacks).toBeGreaterThan(10);
});

test('each guess fits the view, and the guesses differ', () => {
  for (const game of decisions()) {
    const view = viewOf(game, game.table.active);
    expect(viewOf({ ...game, table: guesser(view, new Dice(1))() }, view.viewer)).toEqual(view);
  }
  const game = newGame(boards[0], 1);
  const guess = guesser(viewOf(game, 0), new Dice(1));
  expect(new Set(Array.from({ length: 20 }, () => rackOf({ ...game, table: guess() }, 1))).size).toBeGreaterThan(15);
});

const reserves = ['1'.repeat(18), '1'.repeat(15)];

test.each(['greedy', 'search'])('the %s bot takes a headquarters, and defends its own', (bot) => {
  const open = position({ racks: ['7', '7'], stacks: { a: 'b1', c: 'b1', e: 'b1' } });
  expect(moveBy(bot, open)).toEqual(moveOf('7R'));
  const threatened = position({ racks: ['67', '12'], reserves, stacks: { a: 'r6', c: 'r7', e: 'r7' } });
  expect(moveBy(bot, threatened, 600)).toEqual(moveOf('7a'));
});

test('the search finds a win that takes a chain of placements', () => {
  const game = position({
    racks: ['227', '12'],
    reserves: ['1'.repeat(16), reserves[1]],
    stacks: { a: 'b1', b: 'r7', d: 'r7', f: 'r7' },
  });
  expect(moveBy('search', game, 1500)).toEqual(moveOf('2c'));
});

test('the search stops when its time is up', () => {
  let looks = 0;
  const game = newGame(boards[0], 1);
  const move = botMove('search', viewOf(game, game.first), 1, { playouts: 100_000, isTimeUp: () => ++looks === 2 });
  expect([looks, play(game, move).ok]).toEqual([2, true]);
});

test('the levels are in order of strength, even with little thought', () => {
  const wins = (bots: string[], games: number) =>
    playMatch({ boards, bots, games, seed: 1, playouts: 400 }).total.wins[0];
  expect(wins(['greedy', 'random'], 32)).toBeGreaterThan(28);
  expect(wins(['search', 'greedy'], 16)).toBeGreaterThan(9);
});

test('a match alternates who starts, and a seed settles a game', () => {
  const { total, byBoard } = playMatch({ boards, bots: ['random', 'greedy'], games: 32, seed: 2, playouts: 1 });
  expect(Math.abs(total.firstPlayerWins - 16)).toBeLessThanOrEqual(total.wins[0]);
  expect(byBoard.map(({ games }) => games)).toEqual(Array(8).fill(4));
  const moves = (seed: number) => botGame(boards[2], ['search', 'random'], seed, 30).moves;
  expect(moves(1)).toEqual(moves(1));
  expect(moves(1)).not.toEqual(moves(2));
});
