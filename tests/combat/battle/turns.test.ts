import { describe, expect, test } from 'vitest';
import { actionsOf, moveEvent, moveRing, readyUnits } from '../../../src/combat/battle/queries/choices';
import { promptOf } from '../../../src/combat/battle/queries/prompt';
import { armiesFor } from '../../../src/combat/battle/setup/modes';
import { at, block, duel, gun, near, Table, toy } from './table';

const work = (unit) => ({ type: 'operate', unit });
const foe = toy('foe', 'blue', 'figure', 500);
const squad = () => new Table([...['a', 'b', 'c', 'd'].map((id, row) => toy(id, 'red', 'figure', 0, 10 * row)), foe]);
const alone = (size, traits = {}, more = {}) => new Table([toy('hero', 'red', size, 0, 0, traits), foe], more);
const crowd = (armies, starter = 'red') =>
  new Table(
    armies.map(({ id }, row) => toy(id.toUpperCase(), id, 'figure', 0, 50 * row)),
    { armies },
    starter,
  );

describe('turns', () => {
  test('R7 a turn is three units of three actions each', () => {
    const table = squad();
    for (const id of ['a', 'a', 'a', 'b', 'b', 'b', 'c', 'c']) table.play(work(id));
    expect(table.refusalOf(work('d'))).toBe('noActivations');
    expect(table.refusalOf(work('a'))).toBe('alreadyActed');
    expect(promptOf(table.battle)).toBe('The c has one action left.');
    expect(table.play(work('c')).waiting).toEqual({ kind: 'action', army: 'blue' });
  });

  test('R7 acting with another unit ends the activation before it', () => {
    const table = squad().play(work('a'), work('b'));
    expect(readyUnits(table.battle).map(({ id }) => id)).toEqual(['b', 'c', 'd']);
    expect(table.refusalOf(work('a'))).toBe('alreadyActed');
  });

  test("R3 and R7 nobody acts with another side's toy, or in the middle of a roll", () => {
    const table = duel(2, 20);
    expect(table.refusalOf(work('foe'))).toBe('notYourTurn');
    expect(table.attack('hero', 'foe').refusalOf(work('hero'))).toBe('notNow');
  });

  test('R8 turning on the spot and working something each cost an action', () => {
    const table = alone('figure').play({ type: 'turn', unit: 'hero', facingDeg: 90 }, work('hero'));
    expect([table.unit('hero').facingDeg, table.actionsLeft]).toEqual([90, 1]);
  });

  test('U31 a side that gives in before the start neither rolls nor makes the match unfair', () => {
    const concede = (army) => ({ type: 'concede', army });
    const table = crowd(armiesFor('sparring', 3), null).play(concede('green'));
    expect(table.waiting).toEqual({ kind: 'start', armies: ['red', 'blue'] });
    expect(table.refusalOf({ type: 'start', army: 'red' })).toBeNull();
    const tied = crowd(armiesFor('sparring', 4), null).play({ type: 'initiative', faces: [1, 1, 6, 6] });
    expect(tied.play(concede('green'), concede('gold')).waiting.armies).toEqual(['red', 'blue']);
  });

  test('U25 the highest die starts, ties roll again, and a round is one turn for each side', () => {
    const table = crowd(armiesFor('sparring', 3), null).play({ type: 'initiative', faces: [2, 5, 5] });
    expect(table.waiting).toEqual({ kind: 'start', armies: ['blue', 'green'] });
    expect(table.refusalOf({ type: 'initiative', faces: [1, 2, 3] })).toBe('wrongRoll');
    table.play({ type: 'initiative', faces: [1, 4] });
    const turns = [0, 1, 1, 1].map((passes) => [table.pass(passes).waiting.army, table.battle.round]);
    expect(turns).toEqual([
      ['green', 1],
      ['red', 1],
      ['blue', 1],
      ['green', 2],
    ]);
  });

  test('R37 allies win together', () => {
    const table = crowd(armiesFor('together')).wound('RED', 5).wound('GREEN', 5);
    expect(table.waiting.outcome).toEqual({ winners: ['red', 'blue'], ending: 'wipeOut' });
  });
});

describe('U31', () => {
  test('a side may concede, and the others fight on', () => {
    const table = crowd(armiesFor('sparring', 3)).play({ type: 'concede', army: 'red' });
    expect([table.waiting.army, table.unit('RED').status]).toEqual(['blue', 'withdrawn']);
    expect([table.pass(2).waiting.army, table.battle.round]).toEqual(['blue', 2]);
    expect(table.play({ type: 'concede', army: 'green' }).waiting.outcome).toEqual({
      winners: ['blue'],
      ending: 'conceded',
    });
  });

  test('all may agree a draw, even in the middle of a roll, and then nothing more happens', () => {
    const table = duel(2, 20).attack('hero', 'foe').play({ type: 'draw' });
    expect(table.waiting.outcome).toEqual({ winners: [], ending: 'agreed' });
    expect(table.refusalOf({ type: 'endTurn' })).toBe('over');
  });

  test('twenty rounds running with no hit are a draw', () => {
    const table = duel(2, 20).pass(8).attack('hero', 'foe').resolve().pass(41);
    expect([table.battle.round, table.waiting.kind]).toEqual([25, 'action']);
    expect(table.pass().waiting.outcome).toEqual({ winners: [], ending: 'stalemate' });
  });

  test('coming nearer to the goal is progress, but round 200 is a draw', () => {
    const table = alone('figure', {}, { mission: { kind: 'race' } });
    for (let round = 1; round < 200; round++) table.place('hero', round).pass(2);
    expect(table.waiting.kind).toBe('action');
    expect(table.pass(2).waiting.outcome.ending).toBe('lastRound');
  });
});

describe('moving', () => {
  const go = (table, x, y = 0, z = 0) => moveEvent(table.battle, 'hero', at(x, y, z));

  test('R13 and U2 a move spends as many actions as it needs, and exactly the limit is inside it', () => {
    const table = alone('figure');
    expect(table.play(go(table, 18, 24)).actionsLeft).toBe(2);
    expect(table.refusalOf(go(table, 18, 84.1))).toBe('tooFar');
    expect(table.play(go(table, 18, 54.1)).waiting.army).toBe('blue');
    expect(table.told[0]).toBe('The hero moved 30 cm.');
  });

  test('R1 and R13 height counts, and facing afterwards is free', () => {
    const table = alone('figure', {}, { terrain: [block('box', 'hill', 25, 0, 10, 10, 25)] });
    table.play(moveEvent(table.battle, 'hero', { x: 25, y: 0 }, 77));
    expect(table.unit('hero')).toMatchObject({ at: near(25, 0, 25), facingDeg: 77 });
    expect(table.actionsLeft).toBe(1);
  });

  test('players may overrule a move that is too far, and a typed distance needs no place', () => {
    const table = alone('figure').play({ type: 'move', unit: 'hero', distanceCm: 12 });
    expect(table.unit('hero').at).toEqual(at(0));
    expect(table.play({ ...go(table, 200), overrule: true }).unit('hero').at).toEqual(at(200));
  });

  test('R10 and R14 a figure is slow only while it still has its heavy weapon', () => {
    const table = alone('figure', gun(3));
    expect(moveRing(table.battle, 'hero')).toMatchObject({ radiusCm: 15, slow: true, moves: 3 });
    table.play({ type: 'wound', unit: 'hero' }, { type: 'lose', parts: ['gun'] });
    expect(moveRing(table.battle, 'hero')).toMatchObject({ radiusCm: 30, slow: false });
  });

  test('R14 and R25 thrusters speed a heavy machine and weaken its side, until they are lost', () => {
    const table = alone('vehicle', { weakSides: [], parts: [{ id: 'jets', kind: 'thrusters', weakSide: 'left' }] });
    const seen = () => [moveRing(table.battle, 'hero').radiusCm, table.unit('hero').profile.weakSides];
    expect(seen()).toEqual([40, ['left']]);
    table.play({ type: 'wound', unit: 'hero' }, { type: 'lose', parts: ['jets'] });
    expect(seen()).toEqual([20, []]);
  });

  test('R15 a jet flies forward, sidesteps 10, and spends an action to turn', () => {
    const table = alone('vehicle', { jet: true, armor: 'light' });
    expect(table.refusalOf(go(table, -5))).toBe('jetPath');
    expect(table.refusalOf(go(table, 40, 31))).toBe('jetPath');
    table.play(go(table, 59, 10));
    expect([table.unit('hero').facingDeg, table.actionsLeft]).toEqual([0, 2]);
    table.play({ type: 'turn', unit: 'hero', facingDeg: 180 });
    expect(table.refusalOf(go(table, 0, 10))).toBeNull();
  });

  test('R16 and U21 a boost is Likely, and a failed one wastes the action', () => {
    const table = alone('figure').play({ type: 'boost', unit: 'hero' }).roll(2);
    expect([table.waiting.kind, table.actionsLeft]).toEqual(['action', 2]);
    table.play({ type: 'boost', unit: 'hero' }).roll(3);
    expect(promptOf(table.battle)).toBe('Move the hero up to 50 cm.');
    expect(table.refusalOf(go(table, 51))).toBe('tooFar');
    expect(table.play(go(table, 50)).actionsLeft).toBe(1);
  });

  test('a boost that is not taken costs no more than its action', () => {
    const table = alone('figure').play({ type: 'boost', unit: 'hero' }).roll(6).play({ type: 'rest' });
    expect([table.waiting.kind, table.actionsLeft]).toEqual(['action', 2]);
  });

  test('U20 a jetpack gives a boost to a unit that has no other', () => {
    const table = alone('figure', { builtIn: [], parts: [{ id: 'pack', ability: 'boost' }] });
    expect(table.refusalOf({ type: 'boost', unit: 'hero' })).toBeNull();
    table.play({ type: 'wound', unit: 'hero' }, { type: 'lose', parts: ['pack'] });
    expect(table.refusalOf({ type: 'boost', unit: 'hero' })).toBe('noBoost');
  });

  test('U19 without propulsion a figure crawls, a vehicle neither moves nor turns, and nobody boosts', () => {
    const figure = alone('figure').wound('hero', 4);
    expect(moveRing(figure.battle, 'hero').radiusCm).toBe(10);
    expect(figure.refusalOf({ type: 'boost', unit: 'hero' })).toBe('cannotAct');
    const tank = alone('vehicle').wound('hero', 11);
    expect(tank.refusalOf({ type: 'turn', unit: 'hero', facingDeg: 9 })).toBe('immobile');
    expect(actionsOf(tank.battle, 'hero')).toMatchObject({ canMove: false, canAttack: true });
  });

  test('R6 and U3 micro scale halves the ring', () => {
    expect(moveRing(alone('figure', {}, { micro: true }).battle, 'hero').radiusCm).toBe(15);
  });

  test('putting a toy back in its place spends nothing', () => {
    const table = alone('figure').place('foe', 7, 8);
    expect([table.unit('foe').at, table.battle.turn.activationsLeft]).toEqual([at(7, 8), 3]);
  });
});

describe('R41 and U28 the floor is lava', () => {
  const lavaField = () =>
    new Table([toy('safe', 'red', 'figure', 0), toy('hot', 'red', 'figure', 40), toy('foe', 'blue', 'figure', 0, 5)], {
      variants: ['lava'],
      terrain: [block('rug', 'island', 0, 0, 30, 30, 0)],
    });

  test('whoever starts a turn off the islands takes one step of damage, with no dodge and no knockback', () => {
    const table = lavaField();
    expect(table.waiting).toEqual({ kind: 'lava', army: 'red', units: ['hot'] });
    table.play({ type: 'lava', units: ['hot'] }).shed();
    expect([table.unit('hot').parts.length, table.unit('hot').at, table.battle.loose[0].at]).toEqual([
      2,
      at(40),
      at(40),
    ]);
    expect(table.pass().waiting).toEqual({ kind: 'action', army: 'blue' });
  });

  test('the players say who is really in it', () => {
    const table = lavaField();
    expect(table.refusalOf({ type: 'lava', units: ['foe'] })).toBe('notYourTurn');
    expect(table.play({ type: 'lava', units: [] }).unit('hot').parts).toHaveLength(3);
  });
});
