import { describe, expect, test } from 'vitest';
import { autoEvents, isCommandersCall, rollOrder } from '../../../src/combat/battle/commander/autoplay';
import { nextOrder } from '../../../src/combat/battle/commander/planner';
import { armiesFor } from '../../../src/combat/battle/setup/modes';
import { Dice } from '../../../src/dice/generator';
import { distance2 } from '../../../src/geometry/vector';
import { at, block, gun, near, Table, toy } from './table';

const [CHARGE, OBJECTIVE, RECOVER, REPOSITION, SUPPORT, CHAOS] = [1, 2, 3, 4, 5, 6];
const tank = (more = {}) => toy('tank', 'red', 'vehicle', 0, 0, { armor: 'light', ...gun(3), ...more });
const knight = (x, y = 0) => toy('knight', 'blue', 'figure', x, y);

function ordered(units, face, more = {}, headingFace = undefined) {
  const table = new Table(units, { armies: armiesFor('spectate'), ...more });
  table.play({ type: 'order', unit: units[0].id, face, headingFace });
  return [table, nextOrder(table.battle)];
}

describe('R38', () => {
  test('Charge assaults the nearest enemy, whatever the mission', () => {
    const [table, order] = ordered([tank(), toy('king', 'blue', 'figure', -200), knight(70)], CHARGE, {
      mission: { kind: 'leader' },
    });
    expect(order).toMatchObject({
      text: 'Move the tank 62 cm towards the knight, to the ring, then shoot the knight.',
      ring: near(62),
      target: 'knight',
    });
    expect(table.play(...order.done).waiting).toMatchObject({ purpose: 'dodge', unit: 'knight' });
  });

  test('Charge goes round to a side that it can hurt', () => {
    const [, order] = ordered([tank({ size: 'steed' }), toy('fort', 'blue', 'vehicle', 50)], CHARGE);
    expect(order.done.at(-1)).toMatchObject({ type: 'attack', side: 'back' });
  });

  test('Objective pursues the mission past a nearer enemy', () => {
    const units = [tank(), toy('king', 'blue', 'figure', -200), knight(10)];
    expect(ordered(units, OBJECTIVE, { mission: { kind: 'leader' } })[1].target).toBe('king');
    const [, run] = ordered(units, OBJECTIVE, { mission: { kind: 'race' }, goals: [{ id: 'goal', at: at(0, 500) }] });
    expect(run).toMatchObject({ text: 'Move the tank 120 cm towards the flag, to the ring.', ring: near(0, 120) });
  });

  test('Recover fetches a lost part', () => {
    const [table] = ordered([tank(), knight(300)], RECOVER);
    table.wound('tank').place('tank/part-10', 0, 30);
    table.play(...nextOrder(table.battle).done);
    expect(nextOrder(table.battle).text).toBe('The tank: try to pick up the part.');
  });

  test('Recover, with nothing lost, hides behind a wall or backs off', () => {
    const [, hide] = ordered([tank(), knight(50)], RECOVER, { terrain: [block('wall', 'wall', 0, 30, 2, 10, 9)] });
    expect(hide.ring.x).toBeLessThan(0);
    expect(hide.ring.y).toBeGreaterThan(30);
    expect(ordered([tank(), knight(50)], RECOVER)[1].ring).toEqual(near(-40));
  });

  test('Reposition seeks height, or else a flank', () => {
    const [, climb] = ordered([tank(), knight(100)], REPOSITION, {
      terrain: [block('hill', 'hill', 0, 30, 20, 20, 8)],
    });
    expect(climb).toMatchObject({ ring: near(0, 30, 8), target: 'knight' });
    expect(['left', 'right']).toContain(ordered([tank(), knight(50)], REPOSITION)[1].done.at(-1).side);
  });

  test('Support joins the nearest ally, or fires from afar', () => {
    const [, join] = ordered([tank(), toy('pal', 'red', 'figure', 0, 90), knight(400)], SUPPORT);
    expect(join.ring).toEqual(near(0, 58));
    expect(ordered([tank(), knight(90)], SUPPORT)[1]).toMatchObject({
      text: 'The tank: shoot the knight.',
      ring: undefined,
    });
  });

  test.each([
    [1, -40, 0],
    [2, 0, 40],
    [3, 40, 0],
    [4, 0, -40],
    [5, 24, 32],
    [6, -24, -32],
  ])('U27 Chaos heading %i follows the agreed north, then fires', (headingFace, x, y) => {
    const [, order] = ordered([tank(), knight(60, 80)], CHAOS, { northDeg: 180 }, headingFace);
    expect(order).toMatchObject({ ring: near(x, y), target: 'knight' });
  });

  test('it takes the shot with the best odds, and turns first if it must', () => {
    const units = [tank({ ...gun(4), facingDeg: 90 }), knight(70), toy('giant', 'blue', 'titan', -80)];
    const [table, order] = ordered(units, SUPPORT);
    expect(order.text).toBe('The tank: turn and shoot the giant.');
    expect([table.play(...order.done).waiting.chance, table.actionsLeft]).toEqual(['likely', 1]);
  });

  test('it keeps its blasts off its friends', () => {
    const units = [
      tank(gun(3, { specials: ['blast'] })),
      toy('pal', 'red', 'figure', 45),
      knight(50),
      toy('loner', 'blue', 'figure', -90),
    ];
    expect(ordered(units, SUPPORT)[1].target).toBe('loner');
  });

  test('it walks round a wall, and does not shoot through it', () => {
    const terrain = [block('wall', 'wall', 10, 0, 2, 40, 9)];
    expect(ordered([tank(), knight(60)], SUPPORT, { terrain })[1].text).toBe('The tank stays where it is.');
    expect(Math.abs(ordered([tank(), knight(60)], CHARGE, { terrain })[1].ring.y)).toBeGreaterThan(20);
  });

  test('R33 a figure boards an idle machine, and then drives it', () => {
    const [table] = ordered(
      [toy('pilot', 'red', 'figure', -20, 0, { parts: [] }), tank({ needsPilot: true }), knight(300)],
      CHARGE,
    );
    const texts = [1, 2, 3].map(() => {
      const { text, done } = nextOrder(table.battle);
      table.play(...done);
      return text;
    });
    expect(texts).toEqual([
      'Move the pilot 15 cm towards the tank, to the ring.',
      'The pilot: climb aboard the tank.',
      'Move the tank 40 cm towards the knight, to the ring.',
    ]);
  });

  test('it asks for a tier that nobody has settled', () => {
    const [table, order] = ordered([toy('tank', 'red', 'vehicle', 0), knight(60)], SUPPORT);
    expect(order).toMatchObject({ text: "How strong is the tank's cannon?", askTier: { id: 'tank/part-1' } });
    expect(nextOrder(table.play(...order.done).battle).target).toBe('knight');
  });
});

describe('objections', () => {
  const units = [tank(), knight(70), toy('archer', 'blue', 'figure', 70, 45)];

  test(`"can't get there" spends nothing, and gives another ring`, () => {
    const [table, order] = ordered(units, CHARGE);
    const again = nextOrder(table.play(...order.cantGetThere).battle);
    expect([table.unit('tank').at, table.actionsLeft]).toEqual([at(0), 3]);
    expect(distance2(again.ring, order.ring)).toBeGreaterThanOrEqual(15);
  });

  test(`"can't see it" keeps the move, and picks another target`, () => {
    const [table, order] = ordered(units, CHARGE);
    const again = nextOrder(table.play(...order.cantSee).battle);
    expect([table.unit('tank').at, again.target]).toEqual([order.ring, 'archer']);
  });

  test.each(['cantGetThere', 'cantSee'])('a unit that is always told %s gives up in the end', (answer) => {
    const [table] = ordered(units, CHARGE);
    for (let times = 0; times < 7 && nextOrder(table.battle); times++) table.play(...nextOrder(table.battle)[answer]);
    expect(table.waiting).toEqual({ kind: 'action', army: 'blue' });
  });
});

describe('U27', () => {
  test('the three units nearest an enemy act, and dice break ties', () => {
    const rank = [90, 10, -10, 40].map((y) => toy(`y${y}`, 'red', 'figure', 0, y));
    const table = new Table([...rank, knight(200)], { armies: armiesFor('spectate') });
    const firsts = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => rollOrder(table.battle, new Dice(seed)).unit);
    expect(new Set(firsts)).toEqual(new Set(['y10', 'y-10']));
    const dice = new Dice(1);
    while (table.waiting.army === 'red') table.play(rollOrder(table.battle, dice), { type: 'rest' });
    expect(table.story.flatMap(({ unit }) => unit ?? []).toSorted()).toEqual(['y-10', 'y10', 'y40']);
  });

  test('it gives up plain plates first and weapons last', () => {
    const parts = [{ id: 'sword', tier: 2 }, { id: 'plate' }, { id: 'scope', kind: 'scope' }];
    const table = new Table([tank(), toy('knight', 'blue', 'figure', 9, 0, { parts })], { armies: armiesFor('solo') });
    expect(isCommandersCall(table.battle)).toBe(false);
    for (const _ of [1, 2]) {
      expect(isCommandersCall(table.play({ type: 'wound', unit: 'knight' }).battle)).toBe(true);
      table.play(...autoEvents(table.battle, new Dice(1)));
    }
    expect(table.battle.loose.map(({ id }) => id)).toEqual(['plate', 'scope']);
  });
});
