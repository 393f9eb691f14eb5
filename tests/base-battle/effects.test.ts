import { describe, expect, test } from 'vitest';
import { legalMoves } from '../../src/base-battle/rules/game';
import { discardsOf, moveOf, outcome, playing, position, rackOf, refusal, slots, stackOf, stage } from './support';

const holding = (rack: string, rest = {}) => position({ racks: [rack, '7'], ...rest });
const on = (id: string, kind: string, rest = {}) => ({ bases: { [id]: { kind, ...rest } } });

describe('troops', () => {
  test('the Trickster covers any enemy, and any enemy covers it', () => {
    expect(slots(holding('0', { stacks: { a: 'r7', b: 'r0' } }), 0)).toBe('ab');
    expect(slots(holding('1', { stacks: { a: 'r1', b: 'r0' } }), 1)).toBe('b');
  });

  test('the Scout draws two, the Courier one and the Giant none', () => {
    expect(rackOf(playing(holding('1'), '1a', 'use'))).toBe('11');
    expect(rackOf(playing(holding('6'), '6a', 'use'))).toBe('1');
    expect(stage(playing(holding('7'), '7a'))).toBe('1 turn');
  });

  test('the Bruiser discards an adjacent top enemy of any strength', () => {
    const placed = playing(holding('3', { stacks: { b: 'b1', c: 'r7', d: 'r1' } }), '3a');
    expect(legalMoves(placed)).toEqual(['strike c', 'skip'].map(moveOf));
    expect(refusal(placed, 'strike d')).toBe('bad-target');
    const struck = playing(placed, 'strike c');
    expect([stackOf(struck, 'c'), discardsOf(struck, 1)]).toEqual(['', '7']);
  });

  test('the Parachutist needs strength on a base, and connection for a headquarters', () => {
    const game = holding('4', { stacks: { c: 'r4', d: 'r3' } });
    expect(slots(game, 4)).toBe('abdef');
    expect([refusal(game, '4c'), refusal(game, '4R')]).toEqual(['too-weak', 'no-parachute-on-headquarters']);
  });

  test('the Saboteur discards from the enemy rack, each troop as likely as the next', () => {
    const results = Array.from({ length: 300 }, (_, seed) =>
      playing(position({ racks: ['5', '077'], seed }), '5a', 'use'),
    );
    const outcomes = results.map((game) => `${discardsOf(game, 1)} ${rackOf(game, 1)}`);
    expect(new Set(outcomes)).toEqual(new Set(['0 77', '7 07']));
    expect(Math.abs(outcomes.filter((text) => text === '0 77').length - 100)).toBeLessThan(25);
    expect(results[0].history[0][1]).toEqual({ player: 0, kind: 'sabotaged', troop: Number(outcomes[0][0]) });
  });

  test.each([...'12356'])('the effect of troop %s is optional', (troop) => {
    const skipped = playing(holding(`${troop}7`, { stacks: { c: 'r1' } }), `${troop}a`, 'skip');
    expect([stage(skipped), rackOf(skipped), rackOf(skipped, 1), stackOf(skipped, 'c')]).toEqual([
      '1 turn',
      '7',
      '7',
      'r1',
    ]);
  });

  test('T15: draws stop at a full rack or an empty reserve, and an effect with no target does nothing', () => {
    expect(rackOf(playing(holding('14445556'), '1a', 'use'))).toBe('14445556');
    expect(rackOf(playing(holding('1', { reserves: ['3', '1'] }), '1a', 'use'))).toBe('3');
    for (const troop of '12356') {
      expect(stage(playing(position({ racks: [troop, ''], reserves: ['', '1'] }), `${troop}a`))).toBe('1 turn');
    }
  });

  test('T16: Sergeants chain, connect through one another and obey the rules', () => {
    const first = playing(holding('2227', { stacks: { b: 'r7' } }), '2a');
    expect([refusal(first, '7b'), refusal(first, '7e'), refusal(first, 'draw')]).toEqual([
      'too-weak',
      'not-connected',
      'not-now',
    ]);
    expect(outcome(playing(first, '2c', '2e', '7R'))).toEqual({ winner: 0, ending: 'headquarters' });
  });

  test('T16: all troop effects come first, then the bases in the order placed', () => {
    const game = holding('26', { bases: { a: { kind: 'recall' }, c: { kind: 'depot' } } });
    const moves = ['2a', '6c', 'use', 'skip', 'use'];
    const stages = moves.map((_, index) => stage(playing(game, ...moves.slice(0, index + 1))));
    expect(stages).toEqual(['0 sergeant', '0 courier', '0 recall', '0 depot', '1 turn']);
  });

  test('T17: an uncovered troop takes the base with no effect, and cut-off troops stay', () => {
    const stacks = { c: 'b1 r7', e: 'b6' };
    const game = playing(holding('37', { stacks, ...on('c', 'depot') }), '3a', 'strike c');
    expect([stage(game), rackOf(game), stackOf(game, 'c')]).toEqual(['1 turn', '7', 'b1']);
    expect(slots(playing(game, 'draw'), 7)).toBe('abcdefR');
    const cut = position({ racks: ['7', '3'], stacks: { a: 'b1', c: 'b1', e: 'b6', f: 'r1' } });
    const later = playing(cut, 'draw', '3d', 'strike c');
    expect([stackOf(later, 'e'), slots(later, 7)]).toEqual(['b6', 'abc']);
  });
});

describe('special bases', () => {
  test('a Depot draws one troop', () => {
    expect(rackOf(playing(holding('7', on('a', 'depot')), '7a', 'use'))).toBe('1');
  });

  test('a Recall returns one’s own top troop from another base, connected or not', () => {
    const placed = playing(holding('7', { ...on('a', 'recall'), stacks: { c: 'b1 r2', f: 'r1 b5' } }), '7a');
    expect(legalMoves(placed)).toEqual(['recall f', 'skip'].map(moveOf));
    const recalled = playing(placed, 'recall f');
    expect([rackOf(recalled), stackOf(recalled, 'f')]).toEqual(['5', 'r1']);
  });

  test('a Workshop returns one’s own discarded troop', () => {
    const placed = playing(holding('7', { ...on('a', 'workshop'), discards: 'b3 b3 r5' }), '7a');
    expect(legalMoves(placed)).toEqual(['repair 3', 'skip'].map(moveOf));
    const repaired = playing(placed, 'repair 3');
    expect([rackOf(repaired), discardsOf(repaired, 0)]).toEqual(['3', '3']);
  });

  test.each(['recall', 'workshop', 'depot'])('a %s needs room on the rack', (kind) => {
    const game = holding('64445557', { ...on('a', kind), stacks: { b: 'b1' }, discards: 'b3' });
    expect(stage(playing(game, '6a', 'use'))).toBe('1 turn');
    expect(stage(playing(game, '6a', 'skip'))).toBe(`0 ${kind}`);
  });

  test('a Spring moves an enemy to any base next to it but this one, over strength and Gates, with no effect', () => {
    const bases = { a: { kind: 'spring' }, d: { kind: 'gate', allows: [7] } };
    const placed = playing(holding('7', { bases, stacks: { b: 'r1', c: 'r6', d: 'b7' } }), '7a');
    expect(legalMoves(placed)).toEqual(['spring b d', 'spring c d', 'spring c e', 'skip'].map(moveOf));
    const sprung = playing(placed, 'spring b d');
    expect([stackOf(sprung, 'b'), stackOf(sprung, 'd'), stage(sprung), rackOf(sprung, 1)]).toEqual([
      '',
      'b7 r1',
      '1 turn',
      '7',
    ]);
  });

  test('a Gate admits only what it lists, jokers and Parachutists included', () => {
    const game = holding('0347', {
      bases: { a: { kind: 'gate', allows: [3] }, b: { kind: 'gate', allows: ['joker'] } },
    });
    expect([0, 3, 4, 7].map((troop) => slots(game, troop))).toEqual(['b', 'a', 'cdef', '']);
    expect(refusal(game, '7a')).toBe('gate-shut');
  });

  test('a Quiet zone stops effects, and a Parachutist needs connection there', () => {
    const game = holding('14', { bases: { a: { kind: 'quiet' }, e: { kind: 'quiet' } } });
    expect(stage(playing(game, '1a'))).toBe('1 turn');
    expect([slots(game, 4), refusal(game, '4e')]).toEqual(['abcdf', 'no-parachute-in-quiet']);
  });

  test('in a beginner’s game every base is plain', () => {
    const game = holding('7', { beginner: true, bases: { a: { kind: 'gate', allows: [1] }, b: { kind: 'depot' } } });
    expect([slots(game, 7), stage(playing(game, '7b'))]).toEqual(['ab', '1 turn']);
  });
});
