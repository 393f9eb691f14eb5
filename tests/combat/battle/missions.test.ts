import { describe, expect, test } from 'vitest';
import { actionsOf } from '../../../src/combat/battle/queries/choices';
import { missionText } from '../../../src/combat/battle/queries/prompt';
import { armiesFor } from '../../../src/combat/battle/setup/modes';
import { distance2 } from '../../../src/geometry/vector';
import { at, block, gun, near, Table, toy } from './table';

const units = [
  toy('hero', 'red', 'figure', 0, 10, gun(3)),
  toy('pal', 'red', 'figure', 0, -10),
  toy('foe', 'blue', 'figure', 300, 10, { parts: [{ id: 'rifle', tier: 2 }] }),
  toy('mate', 'blue', 'figure', 300, -10),
];
const mission = (kind, more = {}, starter = 'red') => new Table(units, { mission: { kind }, ...more }, starter);
const won = (army, ending = 'mission') => ({ winners: [army], ending });

describe('R36', () => {
  test('wipe-out goes to the last side left', () => {
    const table = mission('wipeOut').wound('foe', 5);
    expect(table.waiting.kind).toBe('action');
    expect(table.wound('mate', 5).waiting.outcome).toEqual(won('red', 'wipeOut'));
    expect(table.told.at(-1)).toBe('Nobody else is left standing. Red won!');
  });

  test('two sides that fall to one blast draw', () => {
    const table = new Table([
      toy('hero', 'red', 'steed', 0, 0, { parts: [], builtIn: gun(3, { specials: ['blast'] }).parts }),
      toy('foe', 'blue', 'figure', 5),
    ]);
    table.wound('hero', 6).wound('foe', 4).attack('hero', 'foe').resolve();
    expect(table.waiting.outcome).toEqual({ winners: [], ending: 'wipeOut' });
  });

  test('a side is out once its leader falls', () => {
    expect(mission('leader').wound('mate', 5).waiting.kind).toBe('action');
    expect(mission('leader').wound('foe', 5).waiting.outcome).toEqual(won('red'));
    const three = new Table([...units, toy('third', 'green', 'figure', 99)], {
      armies: armiesFor('sparring', 3),
      mission: { kind: 'leader' },
    });
    expect(three.wound('foe', 5).pass().waiting).toEqual({ kind: 'action', army: 'green' });
  });

  test('the nemesis returns whole, at its start, on its next turn, until it has fallen three times', () => {
    const table = mission('nemesis').wound('mate', 5).place('foe', 99).wound('foe', 5);
    expect(table.unit('foe').status).toBe('destroyed');
    expect(table.pass().unit('foe')).toMatchObject({ status: 'active', at: at(300, 10), parts: { length: 3 } });
    expect(table.battle.loose.map(({ owner }) => owner)).toEqual(['mate', 'mate', 'mate']);
    table.pass().wound('foe', 5).pass(2);
    expect(missionText(table.battle)).toBe('Destroy the foe 3 times: 2 so far.');
    expect(table.wound('foe', 5).waiting.outcome).toEqual(won('red'));
  });

  test('the installation has light armor, stands still, and falls after five hits', () => {
    const table = mission('guard').place('hero', 250).place('foe', 250, 30);
    expect(table.preview('hero', 'tower').verdict.bounces).toBe(false);
    expect(table.preview('foe', 'tower').verdict.bounces).toBe(true);
    for (let hit = 1; hit < 5; hit++) table.attack('hero', 'tower', { gapCm: 5 }).pass(2);
    expect(table.unit('tower')).toMatchObject({ status: 'active', at: near(258) });
    expect(table.attack('hero', 'tower', { gapCm: 5 }).waiting.outcome).toEqual(won('red'));
  });

  test.each(['guard', 'breakthrough'])('%s: the defenders win after ten rounds', (kind) => {
    const table = mission(kind).pass(19);
    expect(table.waiting.kind).toBe('action');
    expect(table.pass().waiting.outcome).toEqual(won('blue', 'time'));
  });

  test('the escorted figure is unarmed, moves as an extra activation, and wins 200 away', () => {
    const guards = [1, 2].map((row) => toy(`guard${row}`, 'blue', 'figure', 300, 30 * row));
    const table = new Table([...units, ...guards], { mission: { kind: 'escort' } }, 'blue');
    const [goal] = table.battle.goals;
    expect(distance2(goal.at, table.unit('traveller').at)).toBeCloseTo(200);
    for (const unit of ['foe', 'mate', 'guard1']) table.play({ type: 'rest', unit });
    expect(actionsOf(table.battle, 'guard2').actionsLeft).toBe(0);
    expect(actionsOf(table.battle, 'traveller')).toMatchObject({ actionsLeft: 3, canMove: true, canAttack: false });
    expect(table.place('foe', goal.at.x, goal.at.y).waiting.kind).toBe('action');
    expect(table.place('traveller', goal.at.x, goal.at.y).waiting.outcome).toEqual(won('blue'));
    expect(mission('escort').wound('traveller', 5).waiting.outcome).toEqual(won('red'));
  });

  describe('hauling', () => {
    const grab = (unit, number, gapCm = 0) => ({ type: 'grab', unit, object: `object-${number}`, gapCm });

    test('objects are picked up within reach, carried singly, and dropped when hit', () => {
      const table = mission('delivery').place('hero', 150);
      expect(table.refusalOf(grab('hero', 1, 5.1))).toBe('range');
      expect(table.play(grab('hero', 1)).refusalOf(grab('hero', 2))).toBe('cannotCarry');
      table.place('hero', 280, 10).pass().attack('foe', 'hero').resolve();
      expect(table.battle.objects[0]).toMatchObject({ at: at(280, 10), carrier: undefined });
    });

    test('rivals race to deliver two of the three', () => {
      const table = mission('delivery').place('hero', 150).play(grab('hero', 1)).place('hero', 0);
      expect([table.told, table.waiting.kind]).toEqual([['The hero brings the treasure 1 home!'], 'action']);
      expect(table.play(grab('hero', 2)).waiting.outcome).toEqual(won('red'));
    });

    test('a side that assembles needs all three pieces, which its enemy cannot carry off', () => {
      const table = mission('assembly');
      expect(table.refusalOf(grab('hero', 1))).toBe('cannotCarry');
      table.pass().place('foe', 270).play(grab('foe', 1), grab('foe', 2));
      expect(table.waiting.kind).toBe('action');
      expect(table.play(grab('foe', 3)).waiting.outcome).toEqual(won('blue'));
    });
  });

  test('a race or a breakthrough is won by one unit within reach of its own goal', () => {
    expect(mission('race').place('hero', 293.9).waiting.kind).toBe('action');
    expect(mission('race').place('hero', 294).waiting.outcome).toEqual(won('red'));
    expect(mission('breakthrough').place('foe', 330).waiting.kind).toBe('action');
    expect(mission('breakthrough').place('pal', 330).waiting.outcome).toEqual(won('red'));
  });

  test('holding takes three own turns running as the only side within reach', () => {
    const table = mission('hold').place('hero', 150).pass(4).place('foe', 154).pass().place('foe', 200).pass(5);
    expect([table.waiting.kind, table.battle.armies[0].holdTurns]).toEqual(['action', 2]);
    expect(table.pass().waiting.outcome).toEqual(won('red'));
  });

  test('a goal on a hill stands for the whole hill', () => {
    const table = mission('hold', { terrain: [block('hill', 'hill', 150, 0, 60, 60, 10)] }).place('hero', 175, 25, 10);
    expect(table.pass(5).waiting.outcome).toEqual(won('red'));
  });
});

test('players may call the mission, mend a part or correct a toy, whatever the map says', () => {
  const table = mission('hold').wound('foe').play({ type: 'mend', unit: 'foe', part: 'foe/part-3' });
  expect(table.unit('foe').parts).toHaveLength(3);
  expect(table.refusalOf({ type: 'edit', unit: 'foe', traits: { jet: true } })).toBe('breaksRules');
  table.play({ type: 'edit', unit: 'foe', traits: { name: 'Sir Bob', armor: undefined } }).wound('foe');
  expect(table.told).toEqual(['Sir Bob loses a part.']);
  expect(table.play({ type: 'victory', army: 'blue' }).waiting.outcome).toEqual(won('blue', 'called'));
});
