import { describe, expect, test } from 'vitest';
import { legalMoves, newGame, play } from '../../src/base-battle/rules/game';
import { viewOf } from '../../src/base-battle/rules/view';
import { boardOf } from '../../src/base-battle/terrain/board';
import { TERRAINS } from '../../src/base-battle/terrain/built-in';
import { ladder, medalsOf, outcome, playing, position, rackOf, refusal, slots, stackOf, stage } from './support';

const board = boardOf(TERRAINS[0]);
const games = Array.from({ length: 100 }, (_, seed) => newGame(board, seed));

describe('set-up', () => {
  test('T5: every medal is out, and each player owns three of each troop', () => {
    const [game] = games;
    expect(viewOf(game, 0).takenBy).toEqual(board.regions.map(() => null));
    for (const start of [0, 24]) {
      expect(
        game.table.piles
          .slice(start, start + 24)
          .sort()
          .join(''),
      ).toBe('000111222333444555666777');
    }
  });

  test('T6: four troops, which differ from game to game, are never drawn', () => {
    for (const game of games) {
      expect(viewOf(game, 0).sides.map(({ rackSize, reserveSize }) => rackSize + reserveSize)).toEqual([20, 20]);
    }
    expect(new Set(games.map(({ table }) => table.piles.slice(0, 4).join())).size).toBeGreaterThan(90);
  });

  test('T7: either player may start, with three troops against four', () => {
    for (const game of games) {
      expect([rackOf(game, game.first).length, rackOf(game, 1 - game.first).length]).toEqual([3, 4]);
      expect(game.table.active).toBe(game.first);
    }
    expect(Math.abs(games.filter(({ first }) => first === 0).length - 50)).toBeLessThan(15);
  });

  test('T8: a view shows its own rack, the counts and the discards, and nothing of what is hidden', () => {
    const seen = viewOf(position({ racks: ['12', '345'], reserves: ['67', '1'], discards: 'r7' }), 0);
    const other = position({ racks: ['12', '006'], reserves: ['33', '2'], discards: 'r7', seed: 9 });
    expect(seen.rack).toEqual([1, 2]);
    expect(seen.sides[1]).toEqual({ rackSize: 3, reserveSize: 1, discards: [7], medals: 0 });
    expect(viewOf(other, 0)).toEqual(seen);
  });
});

describe('a turn', () => {
  test('T9: players alternate, and may not pass', () => {
    const game = position({});
    expect([playing(game, 'draw'), playing(game, '7a'), playing(game, 'draw', '7e')].map(stage)).toEqual([
      '1 turn',
      '1 turn',
      '0 turn',
    ]);
    expect(refusal(game, 'skip')).toBe('no-passing');
    expect(refusal(game, 'use')).toBe('not-now');
  });

  test('T10: a draw takes two, or the one that is left or fits', () => {
    const drawn = (rack: string, reserve: string) =>
      rackOf(playing(position({ racks: [rack, '7'], reserves: [reserve, '1'] }), 'draw'));
    expect(drawn('', '123')).toBe('23');
    expect(drawn('', '3')).toBe('3');
    expect(drawn('4445556', '12')).toBe('24445556');
    expect(refusal(position({ racks: ['44455566', '7'] }), 'draw')).toBe('rack-full');
    expect(refusal(position({ reserves: ['', '1'] }), 'draw')).toBe('reserve-empty');
  });

  test('T11: a troop goes on an empty base, its own, a weaker enemy or the enemy headquarters', () => {
    const game = position({ racks: ['136', '7'], stacks: { a: 'b7', c: 'b7', e: 'b7', b: 'r3', d: 'r2' } });
    expect([1, 3, 6].map((troop) => slots(game, troop))).toEqual(['acefR', 'acdefR', 'abcdefR']);
    expect(refusal(game, '3b')).toBe('too-weak');
    expect(refusal(game, '6B')).toBe('own-headquarters');
    expect(refusal(game, '7f')).toBe('not-in-rack');
  });

  test('T12: empty and enemy bases break a route, even to a base of one’s own', () => {
    expect(slots(position({}), 7)).toBe('ab');
    expect(slots(position({ stacks: { a: 'b1', e: 'b1' } }), 7)).toBe('abc');
    expect(refusal(position({ stacks: { a: 'r1', c: 'b1' } }), '7c')).toBe('not-connected');
  });

  const third = (player: string) => ({
    headquarters: [...ladder().headquarters, { id: 'C', player, x: 2, y: 2 }],
    paths: [...ladder().paths, [...'bCf']],
  });

  test('T12: a route may start at any of one’s headquarters', () => {
    expect(slots(position({ terrain: third('blue') }), 7)).toBe('abf');
  });

  test('T2: a headquarters is no link in a route, and holds no stack', () => {
    const game = position({ terrain: third('red'), stacks: { b: 'b1' } });
    expect(slots(game, 7)).toBe('abdC');
    expect(stackOf(playing(game, '7C'), 'C')).toBe('');
  });

  test('T13: only the top of a stack counts, and the stack keeps its order', () => {
    const game = position({ stacks: { a: 'b7 r7 b6 r1' } });
    expect(slots(game, 7)).toBe('ab');
    expect(stackOf(playing(game, '7a'), 'a')).toBe('b7 r7 b6 r1 b7');
  });

  test('T14: the troop’s effect comes first, then the base’s, then the regions', () => {
    const stacks = { a: 'b1', b: 'b1', c: 'b1' };
    const placed = playing(position({ racks: ['6', '7'], stacks, bases: { d: { kind: 'depot' } } }), '6d');
    const steps = [placed, playing(placed, 'use'), playing(placed, 'use', 'use')];
    expect(steps.map(stage)).toEqual(['0 courier', '0 depot', '1 turn']);
    expect(steps.map((game) => medalsOf(game)[0])).toEqual([0, 0, 1]);
  });

  test('the reducer leaves the game that it is given as it was', () => {
    const [game] = games;
    const before = structuredClone({ ...game, table: { ...game.table } });
    for (const move of legalMoves(game)) play(game, move);
    expect(structuredClone({ ...game, table: { ...game.table } })).toEqual(before);
  });

  test('a node out of range is not taken for another', () => {
    expect(play(position({}), { kind: 'place', troop: 7, node: 32 }).refusal).toBe('no-such-place');
  });
});

describe('medals and endings', () => {
  const allButC = { a: 'b1', b: 'b1', d: 'b1', e: 'b1', f: 'b1' };

  test('T18: one placement can win several regions, and connection is not needed', () => {
    expect(medalsOf(playing(position({ stacks: allButC }), '7c'))).toEqual([3, 0]);
    expect(medalsOf(playing(position({ racks: ['4', '7'], stacks: { d: 'b1', e: 'b1', f: 'b1' } }), '4c'))).toEqual([
      2, 0,
    ]);
  });

  test('T19: medals are kept, and a region pays once', () => {
    const stacks = { a: 'b1', b: 'b1', d: 'b1', e: 'r1' };
    const lost = playing(position({ racks: ['07', '7'], stacks }), '0c', '7c');
    expect(medalsOf(lost)).toEqual([1, 0]);
    expect(medalsOf(playing(position({ stacks, takenByRed: [0] }), '7c'))).toEqual([0, 0]);
    expect(medalsOf(playing(position({ racks: ['00', '7'], stacks }), '0c', '7c', '0c'))).toEqual([1, 0]);
  });

  test('T20: uncovering a troop can complete the opponent’s region', () => {
    const stacks = { c: 'r1 b1', d: 'r1', e: 'r1', f: 'r1' };
    expect(medalsOf(playing(position({ stacks, bases: { a: { kind: 'recall' } } }), '7a', 'recall c'))).toEqual([0, 2]);
  });

  test('T20: a region held only in the middle of a turn is not won', () => {
    const game = position({ stacks: { a: 'b1', b: 'b1', c: 'b1' }, bases: { d: { kind: 'recall' } } });
    expect(medalsOf(playing(game, '7d', 'recall a'))).toEqual([0, 0]);
  });

  test('T21: any troop on an enemy headquarters wins before its effect', () => {
    const won = playing(position({ racks: ['1', '7'], stacks: { a: 'b1', c: 'b1', e: 'b1' } }), '1R');
    expect(outcome(won)).toEqual({ winner: 0, ending: 'headquarters' });
    expect(rackOf(won)).toBe('');
    expect(refusal(won, 'draw')).toBe('game-over');
  });

  test('T22: reaching or passing the objective wins, and the active player wins a dead heat', () => {
    expect(outcome(playing(position({ stacks: allButC, terrain: { objective: 2 } }), '7c'))).toEqual({
      winner: 0,
      ending: 'medals',
    });
    const regions = [
      { bases: [...'ab'], medals: 1 },
      { bases: [...'ce'], medals: 2 },
    ];
    const heat = (stacks: object) =>
      position({ terrain: { objective: 1, regions }, bases: { a: { kind: 'recall' } }, stacks });
    expect(outcome(playing(heat({ b: 'b1', c: 'r1 b1', e: 'r1' }), '7a', 'recall c')).winner).toBe(0);
    expect(outcome(playing(heat({ c: 'r1 b1', e: 'r1' }), '7a', 'recall c')).winner).toBe(1);
  });

  test('T23: a player who can neither draw nor place ends the game, and loses a tie', () => {
    const walledIn = (rack: string, medals = [0, 0], f = 'b7') =>
      outcome(playing(position({ racks: ['7', rack], reserves: ['1', ''], stacks: { e: 'b7', f }, medals }), 'draw'));
    expect(walledIn('7')).toEqual({ winner: 0, ending: 'stuck' });
    expect(walledIn('7', [0, 1])).toEqual({ winner: 1, ending: 'stuck' });
    expect(walledIn('', [2, 1])).toEqual({ winner: 0, ending: 'stuck' });
    expect(walledIn('7', [0, 0], 'b6')).toBeNull();
    expect(walledIn('4')).toBeNull();
  });

  test('T24: the third occurrence of a position ends the game, against whoever caused it on a tie', () => {
    const bases = Object.fromEntries([...'abef'].map((id) => [id, { kind: 'recall' }]));
    const there = ['7b', 'recall a', '7f', 'recall e'];
    const back = ['7a', 'recall b', '7e', 'recall f'];
    const shuffled = (medals: number[], moves: string[]) =>
      outcome(playing(position({ bases, stacks: { a: 'b7', e: 'r7' }, medals }), ...moves));
    const twice = [...there, ...back, ...there, ...back];
    expect(shuffled([0, 0], twice.slice(0, -1))).toBeNull();
    expect(shuffled([0, 0], twice)).toEqual({ winner: 0, ending: 'repetition' });
    expect(shuffled([0, 1], twice)).toEqual({ winner: 1, ending: 'repetition' });
  });
});
