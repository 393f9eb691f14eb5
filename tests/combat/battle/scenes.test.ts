import { describe, expect, test } from 'vitest';
import { moveOf } from '../../../src/combat/battle/actions/movement';
import { playOut } from '../../../src/combat/battle/commander/simulation';
import { openGame } from '../../../src/combat/battle/log';
import { armiesFor } from '../../../src/combat/battle/setup/modes';
import { rematchOf } from '../../../src/combat/battle/setup/rematch';
import { WEATHERS } from '../../../src/combat/battle/tables';
import { Dice } from '../../../src/dice/generator';
import { accepted, block, duel, gun, near, setupOf, Table, toy } from './table';

describe('the wind', () => {
  test('pushes every unit 10 cm west as each round starts, the first too', () => {
    const table = duel(2, 48, {}, { weather: 'wind' });
    expect([table.unit('hero').at, table.unit('foe').at]).toEqual([near(-10), near(40)]);
    expect(table.pass().unit('hero').at).toEqual(near(-10));
    expect(table.pass().unit('hero').at).toEqual(near(-20));
    expect(table.told).toContain('The wind blows! Slide every toy 10 cm along the big arrow.');
  });

  test('follows the agreed north, and the scale', () => {
    expect(duel(2, 48, {}, { weather: 'wind', northDeg: 0 }).unit('hero').at).toEqual(near(0, 10));
    expect(duel(2, 48, {}, { weather: 'wind', micro: true }).unit('hero').at.x).toBeGreaterThan(-10);
  });

  test('moves a close row together, and stops at a wall', () => {
    const row = [toy('foe', 'blue', 'figure', 3), toy('hero', 'red', 'figure', 0)];
    expect(new Table(row, { weather: 'wind' }).unit('foe').at).toEqual(near(-7));
    const walled = new Table(row, { weather: 'wind', terrain: [block('wall', 'wall', -6, 0, 2, 30, 20)] });
    expect(walled.unit('hero').at.x).toBeCloseTo(-4, 0);
  });
});

test('fog takes away the far band, and leaves the long one', () => {
  const shot = (gapCm, weather) => {
    const table = duel(2, gapCm, {}, { weather });
    return table.refusalOf(table.preview('hero', 'foe').event);
  };
  expect([shot(50, 'fog'), shot(51, 'fog'), shot(51, undefined)]).toEqual([null, 'range', null]);
});

test('mud slows everybody, jets and thrusters too', () => {
  const jet = toy('jet', 'blue', 'steed', 50, 0, { jet: true, parts: [{ kind: 'thrusters' }] });
  const { battle } = new Table([toy('hero', 'red', 'figure', 0), jet], { weather: 'mud' });
  expect(battle.units.map((unit) => moveOf(battle, unit))).toMatchObject([
    { slow: true },
    { slow: true, sidestepCm: null },
  ]);
});

describe('a quake', () => {
  test('asks for no roll while nothing is loose', () => {
    const table = duel(2, 20, {}, { weather: 'quake' });
    expect(table.pass(2).waiting.kind).toBe('action');
    expect(table.refusalOf({ type: 'quake', face: 1 })).toBe('notNow');
  });

  test.each([
    [1, 0, 40],
    [2, 10, 30],
    [3, 0, 20],
    [4, -10, 30],
    [5, 0, 20],
    [6, 0, 40],
  ])('on a %i moves a loose part to %i, %i', (face, x, y) => {
    const table = duel(2, 80, {}, { weather: 'quake' }).wound('foe');
    table.place(table.battle.loose[0].id, 0, 30).pass(2);
    expect(table.waiting).toEqual({ kind: 'quake', army: 'red' });
    expect(table.play({ type: 'quake', face }).battle.loose[0].at).toEqual(near(x, y));
    expect(table.waiting.kind).toBe('action');
  });
});

describe('a late arrival', () => {
  const late = toy('late', 'blue', 'figure', 60, 0, { arrivesInRound: 3 });
  const opening = () => new Table([toy('hero', 'red', 'figure', 0, 0, gun(2)), toy('foe', 'blue', 'figure', 20), late]);

  test('can do nothing until its round, and then fights', () => {
    const table = opening().pass(3);
    expect(table.refusalOf({ type: 'rest', unit: 'late' })).toBe('offField');
    expect(table.pass().told).toContain('The late arrives! Put it in the ring.');
    expect(table.pass().refusalOf({ type: 'rest', unit: 'late' })).toBeNull();
  });

  test('keeps its side in the battle', () => {
    const table = opening();
    while (table.unit('foe').status !== 'destroyed') table.wound('foe');
    expect(table.pass(2).unit('late').status).toBe('active');
    expect(table.waiting).toEqual({ kind: 'action', army: 'red' });
  });

  test('leaves with a side that gives in', () => {
    expect(opening().play({ type: 'concede', army: 'blue' }).unit('late').status).toBe('withdrawn');
  });

  test('must come with its machine', () => {
    const units = [toy('hero', 'red', 'figure', 0), toy('tank', 'blue', 'vehicle', 20), { ...late, aboard: 'tank' }];
    expect(openGame(setupOf(units)).refusal.message).toBe('The late must arrive with its machine.');
  });
});

test.each(WEATHERS)('the commander fights to the end in %s, with late arrivals', (weather) => {
  const units = ['red', 'blue'].flatMap((army, seat) => [
    toy(army, army, 'figure', 60 * seat, 0, { parts: [{ tier: 2 }] }),
    toy(`late ${army}`, army, 'figure', 60 * seat, 30, { parts: [{ tier: 2 }], arrivesInRound: 3 }),
  ]);
  const { battle } = accepted(openGame(setupOf(units, { armies: armiesFor('spectate'), weather }))).game;
  expect(playOut(battle, 'red', new Dice(1)).outcome.ending).toBe('wipeOut');
});

test('an army named in the plural is spoken of in the plural', () => {
  const armies = armiesFor('sparring').map((army, seat) => ({ ...army, name: ['Knights', 'Boss'][seat] }));
  const table = duel(2, 20, {}, { armies });
  expect([...table.told, ...table.pass().told]).toEqual(["Knights' turn.", "Boss's turn."]);
  expect(table.play({ type: 'victory', army: 'red' }).told[0]).toMatch(/Knights won!$/);
});

test('a rematch keeps the weather, but is neither the same battle nor the scene again', () => {
  const { battle } = duel(2, 20, {}, { id: 'one', scene: 'first', weather: 'fog' });
  expect(battle.setup).toMatchObject({ id: 'one', scene: 'first' });
  const { id, scene, weather } = rematchOf(battle);
  expect([id, scene, weather]).toEqual([undefined, undefined, 'fog']);
});
