import { expect, test } from 'vitest';
import { nextOrder } from '../../../src/combat/battle/commander/planner';
import { replay, undo } from '../../../src/combat/battle/log';
import { armiesFor } from '../../../src/combat/battle/setup/modes';
import { Dice } from '../../../src/dice/generator';
import { actorOf, lastMover, playOn } from '../../../src/referee/battle/flow';
import { newsOf } from '../../../src/referee/battle/news';
import { duel, played, started, toy } from './support';

const SOLO = { armies: armiesFor('solo') };
const shot = { type: 'attack', unit: 'hero', weapon: 'hero-gun', target: 'foe', gapCm: 20, side: 'front', aimDeg: 0 };
const roll = (face) => ({ type: 'roll', roll: { face } });

test("the commander's dodge and lost part join the player's tap, so one undo takes all of it back", () => {
  const before = duel(20, {}, {}, SOLO);
  const after = playOn(played(before, shot, roll(6)), new Dice(1), false);
  expect(after.battle.waiting).toEqual({ kind: 'action', army: 'red' });
  expect(replay(after.log).game.battle).toEqual(after.battle);
  expect(undo(after).battle).toEqual(before.battle);
});

test("R38: the commander's order is rolled at once, unless the players roll for it", () => {
  const handedOver = played(duel(20, {}, {}, SOLO), { type: 'endTurn' });
  expect(nextOrder(playOn(handedOver, new Dice(1), false).battle)).toMatchObject({ unit: 'foe' });
  expect(playOn(handedOver, new Dice(1), true)).toBe(handedOver);
});

test('R11: the defender is asked for a part only when its parts differ', () => {
  const waitingAfterHit = (parts) =>
    playOn(played(duel(20, {}, { parts }), shot, roll(6), roll(1)), new Dice(1), false).battle.waiting.kind;
  expect([waitingAfterHit([]), waitingAfterHit([{ tier: 2 }])]).toEqual(['action', 'lose']);
});

test('a unit needs no tap when it is the only one ready, or is in the middle of its go', () => {
  const game = started([toy('hero', 'red', 0), toy('friend', 'red', -20), toy('foe', 'blue', 22)]);
  expect([actorOf(game.battle, null), actorOf(game.battle, 'friend'), actorOf(game.battle, 'foe')]).toEqual([
    null,
    'friend',
    null,
  ]);
  expect(actorOf(played(game, shot, roll(1)).battle, null)).toBe('hero');
  expect(actorOf(played(game, { type: 'rest', unit: 'hero' }).battle, 'hero')).toBe('friend');
});

test('R13, R15: facing is free straight after a move, but not after a shot, nor for a jet', () => {
  const move = { type: 'move', unit: 'hero', distanceCm: 5 };
  expect(lastMover(played(duel(20), move, { type: 'place', id: 'hero', facingDeg: 9 }))).toBe('hero');
  expect(lastMover(played(duel(20), move, shot, roll(1)))).toBeNull();
  expect(lastMover(played(duel(20, { size: 'steed', jet: true }), move))).toBeNull();
});

test('the news keeps what the players must do, and drops what led up to it', () => {
  const { happenings } = played(duel(20), shot, roll(6), roll(1), { type: 'lose', parts: ['foe-gun'] });
  expect(newsOf(happenings).map(({ kind }) => kind)).toEqual(['rolled', 'rolled', 'partLost', 'slid']);
});
