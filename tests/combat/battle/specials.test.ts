import { describe, expect, test } from 'vitest';
import { actionsOf, moveEvent, readyUnits } from '../../../src/combat/battle/queries/choices';
import { previewAttack } from '../../../src/combat/battle/queries/preview';
import { at, block, gun, near, Table, toy } from './table';

const struck = (preview) => preview.bystanders.map(({ unit }) => unit);
const armed = (special, others, more) =>
  new Table([toy('hero', 'red', 'figure', 0, 0, gun(3, { specials: [special] })), ...others], more);
const offer = (table, unit, label) =>
  actionsOf(table.battle, unit).offers.find((choice) => choice.label === label)?.event;

describe('R30 and U16', () => {
  const crowd = [
    toy('foe', 'blue', 'figure', 12),
    toy('pal', 'red', 'figure', 12, 12),
    toy('tank', 'blue', 'vehicle', 12, -8, { facingDeg: 90 }),
    toy('far', 'blue', 'figure', 24.1),
  ];

  test('a blast strikes all within its radius, friends and shooter too, each with its own armor and Even dodge', () => {
    const table = armed('blast', crowd);
    expect(struck(table.preview('hero', 'foe'))).toEqual(['hero', 'pal', 'tank']);
    expect(table.attack('hero', 'foe').waiting).toMatchObject({ unit: 'foe', purpose: 'dodge', chance: 'even' });
    table.roll(4, 4, 3).shed();
    expect(['foe', 'hero', 'pal'].map((id) => table.unit(id).parts.length)).toEqual([3, 3, 2]);
    expect([table.unit('pal').at, table.told.at(-1)]).toEqual([near(12, 22), 'It bounces off the tank.']);
  });

  test('nobody is struck when the main roll misses', () => {
    const table = armed('blast', crowd).attack('hero', 'foe', { gapCm: 20 }).roll(2);
    expect([table.waiting.kind, table.battle.loose]).toEqual(['action', []]);
  });

  test('a blast that bounces off its target still strikes the others', () => {
    const table = armed('blast', crowd).attack('hero', 'tank', { side: 'front' }).resolve();
    expect([table.unit('tank').parts.length, table.unit('foe').parts.length]).toEqual([10, 2]);
  });

  test('pierce strikes all along its line, through walls, up to the range limit', () => {
    const line = [10, 20, 102, 105].map((x) => toy(`x${x}`, 'blue', 'figure', x));
    const table = armed(
      'pierce',
      [...line, toy('aside', 'blue', 'figure', 50, 3), toy('behind', 'blue', 'figure', -9)],
      {
        terrain: [block('wall', 'wall', 15, 0, 1, 30, 10)],
      },
    );
    const preview = table.preview('hero', 'x20');
    expect([struck(preview), preview.sight]).toEqual([['x10', 'x102'], 'clear']);
    expect(table.play(preview.event).roll(6, 6).waiting).toMatchObject({ unit: 'x10', chance: 'longShot' });
  });

  test('a chain must jump to one more unit, friend or foe, and never to the shooter', () => {
    const table = armed('chain', crowd.slice(0, 2));
    const { event, chainChoices } = table.preview('hero', 'foe');
    expect(chainChoices.map(({ id }) => id)).toEqual(['pal']);
    expect(table.refusalOf({ ...event, bystanders: [] })).toBe('mustChain');
    expect(table.refusalOf({ ...event, bystanders: [{ unit: 'hero', side: 'front', by: 'chain' }] })).toBe(
      'wrongBystander',
    );
    expect(table.play(event).resolve().unit('pal').parts).toHaveLength(2);
  });

  test('a chain prefers an enemy, but the attacker chooses', () => {
    const table = armed('chain', crowd);
    expect(struck(table.preview('hero', 'foe'))).toEqual(['tank']);
    expect(struck(table.preview('hero', 'foe', { chainTo: 'pal' }))).toEqual(['pal']);
  });
});

describe('pilots', () => {
  const crewed = (seat, starter = 'red') =>
    new Table(
      [
        toy('car', 'red', 'steed', 0, 0, { needsPilot: true, seat, parts: [] }),
        toy('pilot', 'red', 'figure', 0, 0, { aboard: 'car', ...gun(2) }),
        toy('foe', 'blue', 'figure', 22, 0, { parts: [{ id: 'rifle', tier: 2 }] }),
      ],
      {},
      starter,
    );

  test('R33 a machine acts only with a figure aboard, or an antenna', () => {
    const car = toy('car', 'red', 'steed', 0, 0, { needsPilot: true, parts: [{ id: 'mast', kind: 'antenna' }] });
    const table = new Table([car, toy('pilot', 'red', 'figure', 7), toy('foe', 'blue', 'figure', 90)]);
    expect(readyUnits(table.battle)).toHaveLength(2);
    table.play({ type: 'wound', unit: 'car' }, { type: 'lose', parts: ['mast'] });
    expect(table.refusalOf({ type: 'operate', unit: 'car' })).toBe('noPilot');
    table.play(offer(table, 'pilot', 'Board the car')).play(moveEvent(table.battle, 'car', at(30)));
    expect([table.unit('pilot').at, table.actionsLeft]).toEqual([at(30, 0, 2), 1]);
  });

  test('U25 machine and pilot share one activation, even after bailing out', () => {
    const table = crewed('saddle').attack('pilot', 'foe').roll(1);
    expect(table.refusalOf(moveEvent(table.battle, 'pilot', at(5)))).toBe('aboard');
    table.play({ type: 'bailOut', unit: 'pilot' });
    expect([table.unit('pilot').at, table.actionsLeft]).toEqual([near(0, 2), 1]);
    expect(table.play(moveEvent(table.battle, 'pilot', at(5))).waiting.army).toBe('blue');
  });

  test('R18 and U13 an exposed pilot is harder to hit, stays seated, and its part flies', () => {
    const table = crewed('openCockpit', 'blue');
    expect(table.unit('car').profile.weakSides).toContain('top');
    expect(table.preview('foe', 'pilot').why).toBe('Medium range, pilot −1');
    table.attack('foe', 'pilot').resolve();
    expect([table.unit('pilot').at, table.battle.loose[0].at]).toEqual([at(0, 0, 2), near(-14)]);
  });

  test('U9 a far pilot cannot be tried without a scope, unless the players allow it', () => {
    const table = crewed('saddle', 'blue');
    expect(table.preview('foe', 'pilot', { gapCm: 80 }).problem.reason).toBe('tooHard');
    expect(table.attack('foe', 'pilot', { gapCm: 80, overrule: true }).waiting.chance).toBe('longShot');
  });

  test('R33 and U13 a pilot dies with its machine, unless a canopy saves it and its weapons', () => {
    expect(crewed('openCockpit').wound('car', 7).unit('pilot').status).toBe('destroyed');
    const table = crewed('canopy', 'blue');
    expect(previewAttack(table.battle, { unit: 'foe', target: 'pilot' }).refusal.reason).toBe('sheltered');
    expect(table.wound('car', 7).unit('pilot')).toMatchObject({ status: 'active', aboard: undefined, at: at(0) });
    expect(table.pass().preview('pilot', 'foe').weapon.id).toBe('gun');
  });

  test('a machine that loses its antenna in the middle of its go stops there', () => {
    const car = toy('car', 'red', 'steed', 0, 0, { needsPilot: true, parts: [{ id: 'mast', kind: 'antenna' }] });
    const table = new Table([car, toy('pal', 'red', 'figure', 70), toy('foe', 'blue', 'figure', 90)]);
    table.play({ type: 'operate', unit: 'car' }, { type: 'wound', unit: 'car' }, { type: 'lose', parts: ['mast'] });
    expect(table.battle.turn.active).toBeNull();
  });

  test('a side with nothing left but an empty machine has lost', () => {
    expect(crewed('saddle').wound('pilot', 5).waiting.outcome.winners).toEqual(['blue']);
  });
});

describe('R34 and U22', () => {
  const facing = (size, gapCm) =>
    new Table([
      toy('bike', 'red', 'steed', 0, 0, { facingDeg: 90 }),
      toy('foe', 'blue', size, gapCm + 2, 0, { armor: size === 'figure' ? undefined : 'light' }),
    ]);

  test('a ram is Sure, goes any way, and stops at contact', () => {
    const table = facing('figure', 40).attack('bike', 'foe', { weapon: 'ram' });
    expect(table.waiting.purpose).toBe('dodge');
    table.resolve();
    expect([table.unit('bike').at, table.unit('foe').at, table.actionsLeft]).toEqual([near(40), near(52), 2]);
  });

  test('a ram needs propulsion and a target no larger; a slam needs only reach', () => {
    const problem = (table, weapon) => table.preview('bike', 'foe', { weapon }).problem?.reason;
    expect(problem(facing('figure', 41), 'ram')).toBe('range');
    expect(problem(facing('vehicle', 10), 'ram')).toBe('tooBig');
    expect(problem(facing('figure', 5).wound('bike', 6), 'ram')).toBe('immobile');
    expect(problem(facing('vehicle', 10).wound('bike', 6), 'slam')).toBeUndefined();
    expect(problem(facing('vehicle', 11), 'slam')).toBe('range');
  });
});

describe('R35 and U24', () => {
  const mage = (ability, others, more = {}) =>
    new Table([toy('mage', 'red', 'figure', 0, 0, { parts: [{ id: 'wand', ability, tier: 3 }] }), ...others], more);
  const foe = (x, more) => toy('foe', 'blue', 'figure', x, 0, more);
  const wand = { unit: 'mage', gear: 'wand' };

  test.each([
    ['push', 'Push', 52, 77],
    ['pull', 'Pull', 52, 27],
    ['grapple', 'Grapple', 12, 2],
  ])('a %s is Even, reaches 50 and shifts 25', (ability, verb, from, to) => {
    const table = mage(ability, [foe(from)]);
    const event = offer(table, 'mage', `${verb} the foe`);
    expect(table.refusalOf({ ...event, gapCm: 50.1 })).toBe('range');
    expect(table.play(event).roll(3).unit('foe').at).toEqual(at(from));
    expect(table.play(event).roll(4).unit('foe').at).toEqual(near(to));
  });

  test('nothing larger is shoved, and U3 micro scale halves the shift', () => {
    const shove = { type: 'shove', ...wand, target: 'foe', gapCm: 8 };
    expect(mage('push', [toy('foe', 'blue', 'steed', 10)]).refusalOf(shove)).toBe('tooBig');
    expect(
      mage('push', [foe(10)], { micro: true })
        .play(shove)
        .roll(6)
        .unit('foe').at,
    ).toEqual(near(22.5));
  });

  test('an aura is an Even blast round its user, who is spared', () => {
    const table = mage('aura', [foe(12), toy('far', 'blue', 'figure', -13)]);
    expect(table.play(offer(table, 'mage', 'Unleash the aura')).roll(4).waiting).toMatchObject({
      unit: 'foe',
      chance: 'even',
    });
    table.resolve();
    expect(['mage', 'foe', 'far'].map((id) => table.unit(id).parts.length)).toEqual([3, 2, 3]);
  });

  test('cover is built at Even within reach, and terrain is shifted 25 at Long shot', () => {
    const wall = block('wall', 'wall', 5, 0, 1, 10, 5);
    const cover = { type: 'cover', ...wand, wall: 'wall', body: wall.body, gapCm: 4 };
    expect(mage('cover', [foe(50)]).refusalOf({ ...cover, gapCm: 6 })).toBe('range');
    expect(
      mage('cover', [foe(50)])
        .play(cover)
        .roll(4).battle.terrain,
    ).toEqual([wall]);
    const shift = { type: 'shift', ...wand, terrain: 'wall', headingDeg: 0, gapCm: 4 };
    const table = mage('shift', [foe(50)], { terrain: [wall] })
      .play(shift)
      .roll(4);
    expect(table.battle.terrain).toEqual([wall]);
    expect(table.play(shift).roll(5).battle.terrain).toEqual([block('wall', 'wall', 30, 0, 1, 10, 5)]);
  });

  test("control spends the controller's remaining actions, never on self-destruction", () => {
    const table = mage('control', [foe(20, gun(3, { specials: ['blast'] })), toy('pal', 'blue', 'figure', 30)]);
    table.play(offer(table, 'mage', 'Control the foe')).roll(5);
    expect(table.preview('foe', 'pal').problem.reason).toBe('selfHarm');
    table.place('pal', 40).attack('foe', 'pal');
    expect(table.waiting).toMatchObject({ army: 'red', unit: 'foe' });
    table.resolve().play({ type: 'operate', unit: 'foe' });
    expect([table.unit('pal').parts.length, table.waiting.army]).toEqual([2, 'blue']);
    expect(readyUnits(table.battle)).toHaveLength(2);
  });
});
