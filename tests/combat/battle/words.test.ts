import { expect, test } from 'vitest';
import { play } from '../../../src/combat/battle/log';
import { missionText } from '../../../src/combat/battle/queries/prompt';
import { unfairnessOf } from '../../../src/combat/battle/setup/fairness';
import { setupFaults } from '../../../src/combat/battle/setup/faults';
import { armiesFor } from '../../../src/combat/battle/setup/modes';
import { gun, setupOf, Table, toy } from './table';

const armiesWith = (name) => armiesFor('sparring', 3).with(0, { id: 'red', name, team: 'red', player: 'human' });
const foes = [toy('foe', 'blue', 'figure', 200), toy('rival', 'green', 'figure', 200, 50)];
const tableOf = (name, more = {}, traits = {}) =>
  new Table([toy('hero', 'red', 'figure', 0, 0, traits), ...foes], { armies: armiesWith(name), ...more });
const complaint = (table, event) => play(table.game, event).refusal.message;

test.each(['Red', 'Knights', 'James', 'Mice'])('what is said of an army reads rightly for %s', (name) => {
  const table = (...given) => tableOf(name, ...given);
  const armies = armiesWith(name);
  const concede = { type: 'concede', army: 'red' };
  expect(table().play({ type: 'victory', army: 'red' }).told).toEqual([`The battle gods have spoken. ${name} won!`]);
  expect(table().play(concede).told).toContain(`${name} gave in.`);
  expect(complaint(table().play(concede), concede)).toBe(`${name} left the battle already.`);
  expect(table({ mission: { kind: 'leader' } }).wound('hero', 5).told).toContain(
    `With no leader, ${name} must leave the battle.`,
  );
  const hill = { mission: { kind: 'hold' }, goals: [{ id: 'goal', at: { x: 0, y: 0, z: 0 } }] };
  expect(table(hill).pass().told).toContain(`${name} held the goal: 1 of 3 turns.`);
  expect(missionText(table({ mission: { kind: 'guard', army: 'red' } }).battle)).toContain(
    `${name} must guard the tower`,
  );
  expect(unfairnessOf(table({ mission: { kind: 'guard' } }, gun(1)).battle)[0].message).toContain(
    `${name} cannot hurt`,
  );
  expect(setupFaults(setupOf(foes, { armies }))).toEqual([`Give ${name} a toy.`]);
  expect(setupFaults(setupOf([toy('car', 'red', 'steed', 0, 0, { needsPilot: true }), ...foes], { armies }))).toEqual([
    `${name} cannot fight with only empty machines: give one a pilot or an antenna.`,
  ]);
});

test.each([
  ['Red', "Red's"],
  ['Knights', "Knights'"],
  ['James', "James'"],
])('%s takes a turn', (name, whose) => {
  expect(complaint(tableOf(name), { type: 'operate', unit: 'foe' })).toBe(`It is ${whose} turn.`);
});

test.each([
  [7.5, 'The hero moved 7.5 cm.'],
  [6.2, 'The hero moved 6 cm.'],
  [22.5, 'The hero moved 22.5 cm.'],
  [25, 'The hero moved 25 cm.'],
])('U3 a slow move of %s cm at micro scale is never rounded past its limit', (distanceCm, told) => {
  const table = tableOf('Red', { micro: true }, gun(3));
  expect(table.play({ type: 'move', unit: 'hero', distanceCm, overrule: true }).told[0]).toBe(told);
});
