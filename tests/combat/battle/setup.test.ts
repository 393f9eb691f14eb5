import { describe, expect, test } from 'vitest';
import { bodyAt, boxShape, poseOf } from '../../../src/combat/battle/field';
import { openGame } from '../../../src/combat/battle/log';
import { canAct } from '../../../src/combat/battle/queries/lookup';
import { previewAttack } from '../../../src/combat/battle/queries/preview';
import { createSetup } from '../../../src/combat/battle/setup/create-setup';
import { unfairnessOf } from '../../../src/combat/battle/setup/fairness';
import { setupFaults } from '../../../src/combat/battle/setup/faults';
import { armiesFor, modeOf } from '../../../src/combat/battle/setup/modes';
import { rematchOf } from '../../../src/combat/battle/setup/rematch';
import { traitsSchema } from '../../../src/combat/battle/setup/setup';
import { MODES } from '../../../src/combat/battle/tables';
import { distance2 } from '../../../src/geometry/vector';
import { at, gun, near, setupOf, Table, toy } from './table';

const foe = toy('foe', 'blue', 'figure', 50);
const bare = (size) => [
  { army: 'red', size },
  { army: 'blue', size },
];

describe('default kits', () => {
  test.each([
    ['figure', 3, 5],
    ['steed', 5, 7],
    ['vehicle', 10, 12],
    ['titan', 20, 22],
  ])('R9 a %s has %i parts and takes %i hits', (size, parts, hits) => {
    const table = new Table(bare(size));
    expect(table.unit('unit-2').parts).toHaveLength(parts);
    expect(table.wound('unit-2', hits - 1).unit('unit-2').status).toBe('crippled');
    expect(table.wound('unit-2').unit('unit-2').status).toBe('destroyed');
  });

  test('a weapon has no tier until the players describe it', () => {
    const table = new Table([toy('hero', 'red', 'figure', 0), foe]);
    expect(previewAttack(table.battle, { unit: 'hero', target: 'foe' }).refusal.reason).toBe('tierUnknown');
    const [weapon] = table.unit('hero').parts;
    expect(table.refusalOf({ type: 'describe', gear: { ...weapon, tier: 5 } })).toBe('breaksRules');
    table.play({ type: 'describe', gear: { ...weapon, tier: 2 } });
    expect(table.preview('hero', 'foe').verdict.chance).toBe('even');
  });

  test('a rematch starts afresh, but asks for no tier twice', () => {
    const table = new Table([toy('hero', 'red', 'figure', 0), foe]);
    const rifle = { id: 'hero/part-1', kind: 'weapon', name: 'rifle', tier: 2 };
    table.play({ type: 'describe', gear: rifle }).place('hero', 30).wound('hero', 5);
    const [hero] = rematchOf(table.battle).units;
    expect([hero.at, hero.parts.length, hero.parts[0]]).toEqual([at(0), 3, rifle]);
  });

  test('a rematch keeps every trait that the players corrected', () => {
    const table = new Table([toy('hero', 'red', 'figure', 0), toy('car', 'red', 'vehicle', 0, 40), foe]);
    const traits = {
      name: 'Zoom',
      armor: 'light',
      weakSides: ['left'],
      superSides: ['front'],
      jet: true,
      needsPilot: true,
      seat: 'canopy',
      builtIn: [],
    };
    expect(Object.keys(traits)).toEqual(Object.keys(traitsSchema.shape));
    expect(rematchOf(table.play({ type: 'edit', unit: 'car', traits }).battle).units[1]).toMatchObject(traits);
  });

  test('a nemesis that came back with no pilot does without one, but only until the rematch', () => {
    const car = toy('car', 'blue', 'steed', 200, 0, { needsPilot: true });
    const table = new Table([toy('hero', 'red', 'figure', 0), car, toy('driver', 'blue', 'figure', 200, 40)], {
      mission: { kind: 'nemesis', unit: 'car' },
    });
    expect(canAct(table.battle, table.unit('car'))).toBe(false);
    while (table.unit('car').status !== 'destroyed') table.wound('car');
    table.pass();
    expect(canAct(table.battle, table.unit('car'))).toBe(true);
    expect(rematchOf(table.battle).units[1].needsPilot).toBe(true);
  });

  test('unnamed twins are told apart', () => {
    const same = { army: 'red', size: 'figure' };
    const { units } = setupOf([same, same, { army: 'blue', size: 'titan' }]);
    expect(units.map(({ name }) => name)).toEqual(['red figure 1', 'red figure 2', 'blue titan']);
    expect(distance2(units[0].at, units[1].at)).toBeGreaterThan(10);
  });

  test('a measured body keeps its place whichever way the unit faces', () => {
    const body = bodyAt(boxShape(12, 4, 5), at(30, -7, 3), 25);
    const pose = poseOf(body, 140);
    const again = bodyAt(pose.shape, pose.at, pose.facingDeg);
    expect(again.footprint.map((corner) => ({ ...corner, z: 0 }))).toEqual(
      body.footprint.map(({ x, y }) => near(x, y)),
    );
    expect(again.baseCm).toBe(3);
  });
});

test('R4 sides begin 300 apart, face to face; R6 and U3 micro scale halves that', () => {
  const [red, blue] = setupOf(bare('figure')).units;
  expect(distance2(red.at, blue.at)).toBeCloseTo(300);
  expect([Math.round(red.facingDeg) + 0, Math.abs(Math.round(blue.facingDeg))]).toEqual([0, 180]);
  const small = setupOf(bare('figure'), { micro: true }).units;
  expect(distance2(small[0].at, small[1].at)).toBeCloseTo(150);
});

describe('a set-up that breaks the rules names the fault', () => {
  test.each([
    ['R9', 'figure', { partCount: 4 }, 'has 4 parts, but a figure holds 3'],
    ['U18', 'titan', { partCount: 21 }, 'a titan holds 20'],
    ['R10', 'steed', gun(2, { mount: 'builtIn' }), 'is built in'],
    ['R23', 'steed', gun(5), 'a steed carries up to tier 4'],
    ['R26', 'steed', { superSides: ['front'] }, 'a steed may have none'],
    ['R26', 'titan', { superSides: ['front', 'back', 'left', 'top'] }, 'a titan may have 3'],
    ['R30', 'figure', gun(2, { specials: ['blast'] }), 'its tier allows none'],
    ['R30', 'vehicle', gun(4, { specials: ['blast', 'chain'] }), 'its tier allows 1'],
    ['U12', 'vehicle', { armor: 'armored' }, 'its armor is light or heavy'],
    ['U20', 'figure', { jet: true }, 'only machines are jets'],
    ['R33', 'figure', { aboard: 'foe' }, 'not a machine of its own side'],
    ['R33', 'steed', { needsPilot: true }, 'Red cannot fight with only empty machines'],
    ['ids', 'figure', { id: 'foe' }, '"foe" is taken'],
  ])('%s: a %s with %j', (_, size, traits, words) => {
    const { refusal } = openGame(setupOf([toy('hero', 'red', size, 0, 0, traits), foe]));
    expect(refusal.message).toContain(words);
  });

  test('R12 only a vehicle may be overloaded', () => {
    expect(setupFaults(setupOf([toy('tank', 'red', 'vehicle', 0, 0, { partCount: 14 }), foe]))).toEqual([]);
  });

  test('R39 figure fights have no machines, though a guarded tower may stand', () => {
    const variants = ['figures'];
    expect(setupFaults(setupOf([toy('tank', 'red', 'vehicle', 0), foe], { variants }))[0]).toContain(
      'leave out the tank',
    );
    expect(setupFaults(setupOf(bare('figure'), { variants, mission: { kind: 'guard' } }))).toEqual([]);
  });

  test('every side needs a toy, and an enemy', () => {
    expect(setupFaults(setupOf([foe]))).toEqual(['Give Red a toy.']);
    const armies = armiesFor('sparring').map((army) => ({ ...army, team: 'us' }));
    expect(setupFaults(createSetup({ armies, units: bare('figure') }))[0]).toContain('one team');
  });
});

describe('fairness', () => {
  const against = (tier, traits) =>
    new Table([toy('hero', 'red', 'figure', 0, 0, gun(tier)), toy('tank', 'blue', 'vehicle', 50, 0, traits)], {}, null);

  test('R5 a battle does not start while a side cannot hurt an enemy, unless all accept it', () => {
    const table = against(2, {});
    expect(unfairnessOf(table.battle)).toMatchObject([{ army: 'red', unit: 'tank' }]);
    expect(table.refusalOf({ type: 'start', army: 'red' })).toBe('unfair');
    expect(table.refusalOf({ type: 'initiative', faces: [6, 1] })).toBe('unfair');
    expect(table.refusalOf({ type: 'start', army: 'red', overrule: true })).toBeNull();
  });

  test('U26 any exposed side counts, and so do slams', () => {
    expect(unfairnessOf(against(3, { weakSides: ['back'] }).battle)).toEqual([]);
    expect(unfairnessOf(against(3, { weakSides: ['bottom'] }).battle)).toHaveLength(1);
    const unarmed = [toy('van', 'red', 'vehicle', 0, 0, { parts: [] }), toy('tank', 'blue', 'vehicle', 50)];
    expect(unfairnessOf(new Table(unarmed, {}, null).battle)).toEqual([]);
  });
});

test.each(MODES)('R37 %s has its players and teams', (mode) => {
  const armies = armiesFor(mode, 3);
  const expected = {
    solo: [['human', 'commander', 'commander'], 2],
    together: [['human', 'human', 'commander'], 2],
    sparring: [['human', 'human', 'human'], 3],
    spectate: [['commander', 'commander', 'commander'], 3],
  };
  expect([armies.map(({ player }) => player), new Set(armies.map(({ team }) => team)).size]).toEqual(expected[mode]);
  expect(modeOf(armies)).toBe(mode);
});
