import { expect, test } from 'vitest';
import { unfairnessOf } from '../../../src/combat/battle/fairness';
import { setupFaults } from '../../../src/combat/battle/faults';
import { play } from '../../../src/combat/battle/log';
import { armiesFor } from '../../../src/combat/battle/modes';
import { missionText } from '../../../src/combat/battle/prompt';
import { gun, setupOf, Table, toy } from './table';

const armies = armiesFor('sparring', 3).with(0, { id: 'red', name: 'Knights', team: 'red', player: 'human' });
const foes = [toy('foe', 'blue', 'figure', 200), toy('rival', 'green', 'figure', 200, 50)];
const knights = (more = {}, traits = {}) =>
  new Table([toy('hero', 'red', 'figure', 0, 0, traits), ...foes], { armies, ...more });
const complaint = (table, event) => play(table.game, event).refusal.message;

test('an army with a plural name takes plural verbs', () => {
  const concede = { type: 'concede', army: 'red' };
  expect(complaint(knights(), { type: 'operate', unit: 'foe' })).toBe("It is Knights' turn.");
  expect(knights().play(concede).told).toContain('Knights give in.');
  expect(complaint(knights().play(concede), concede)).toBe('Knights are out already.');
  expect(knights({ mission: { kind: 'leader' } }).wound('hero', 5).told).toContain(
    'Knights have lost their leader, and are out.',
  );
  const hill = { mission: { kind: 'hold' }, goals: [{ id: 'goal', at: { x: 0, y: 0, z: 0 } }] };
  expect(knights(hill).pass().told).toContain('Knights hold the goal: 1 of 3 turns.');
  expect(missionText(knights({ mission: { kind: 'guard', army: 'red' } }).battle)).toMatch(/^Knights guard the tower/);
  expect(unfairnessOf(knights({ mission: { kind: 'guard' } }, gun(1)).battle)[0].message).toMatch(
    /^Knights have nothing/,
  );
  expect(setupFaults(setupOf(foes, { armies }))).toEqual(['Knights need a toy.']);
  expect(setupFaults(setupOf([toy('car', 'red', 'steed', 0, 0, { needsPilot: true }), ...foes], { armies }))).toEqual([
    'Knights have only empty machines: give one a pilot or an antenna.',
  ]);
});

test.each([
  [7.5, 'The hero moved 7.5 of 7.5 cm.'],
  [6.2, 'The hero moved 6 of 7.5 cm.'],
  [22.5, 'The hero moved 22.5 of 22.5 cm.'],
  [25, 'The hero moved 25 of 22.5 cm.'],
])('U3 a slow move of %s cm at micro scale is never rounded past its limit', (distanceCm, told) => {
  const table = knights({ micro: true }, gun(3));
  expect(table.play({ type: 'move', unit: 'hero', distanceCm, overrule: true }).told[0]).toBe(told);
});
