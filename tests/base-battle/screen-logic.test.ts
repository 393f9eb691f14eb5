import { expect, test } from 'vitest';
import { membersOf } from '../../src/base-battle/node-set';
import { isCutOff, lessonFor, suppliedFor } from '../../src/base-battle/outlook';
import { litNodes, readTap } from '../../src/base-battle/picking';
import { legalMoves } from '../../src/base-battle/rules/game';
import { viewOf } from '../../src/base-battle/rules/view';
import { at, moveOf, playing, position } from './support';

test('the chain shown is the bases that a route joins to a headquarters', () => {
  const view = viewOf(position({ stacks: { a: 'b1', c: 'b1', f: 'b1', b: 'r1' } }), 0);
  expect(membersOf(suppliedFor(view, 0))).toEqual([...'acB'].map(at));
  expect([...'abcdef'].filter((id) => isCutOff(view, at(id)))).toEqual(['b', 'f']);
});

test.each([
  ['capture', { stacks: { a: 'b1', c: 'b1', e: 'b1', b: 'r1', d: 'r1', f: 'r1' } }],
  ['defend', { stacks: { b: 'r1', d: 'r1', f: 'r1' } }],
  ['draw', { racks: ['', '7'] }],
  ['start', {}],
  ['last-base', { stacks: { a: 'b1', b: 'b1', c: 'b1' } }],
  ['cut-off', { stacks: { e: 'b1' } }],
  ['cover', { stacks: { a: 'b1', c: 'r1' } }],
  ['spread', { stacks: { a: 'b1', c: 'r7' } }],
])('the lesson is "%s" when it applies', (lesson, setup) => {
  const game = position(setup);
  expect(lessonFor(viewOf(game, 0), legalMoves(game))).toBe(lesson);
});

test('a troop in hand lights its slots, and a tap elsewhere asks the rules why not', () => {
  const moves = legalMoves(position({ racks: ['47', '7'] }));
  expect([litNodes(moves, null), readTap(moves, null, at('a'))]).toEqual([[], null]);
  expect(litNodes(moves, { troop: 7 })).toEqual([...'ab'].map(at));
  expect(readTap(moves, { troop: 7 }, at('f'))).toEqual({ move: moveOf('7f') });
});

test('a Spring takes two taps, and a tap elsewhere lets go', () => {
  const moves = legalMoves(playing(position({ bases: { a: { kind: 'spring' } }, stacks: { c: 'r1' } }), '7a'));
  const { held } = readTap(moves, null, at('c'));
  expect(litNodes(moves, held)).toEqual([...'de'].map(at));
  expect(readTap(moves, held, at('e'))).toEqual({ move: moveOf('spring c e') });
  expect(readTap(moves, held, at('b'))).toEqual({ held: null });
});

test('a troop picked up to be read does not hide a Bruiser’s targets', () => {
  const moves = legalMoves(playing(position({ racks: ['37', '7'], stacks: { c: 'r1' } }), '3a'));
  expect(readTap(moves, { troop: 7 }, at('c'))).toEqual({ move: moveOf('strike c') });
});
