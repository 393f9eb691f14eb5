import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { autoEvents } from '../../../src/combat/battle/commander/autoplay';
import { nextOrder } from '../../../src/combat/battle/commander/planner';
import { playOut, simulate } from '../../../src/combat/battle/commander/simulation';
import { eventSchema } from '../../../src/combat/battle/events';
import { ahead } from '../../../src/combat/battle/field';
import { weaponsOf } from '../../../src/combat/battle/gear';
import { logSchema, openGame, play, replay, undo } from '../../../src/combat/battle/log';
import { actionsOf, moveEvent, readyUnits } from '../../../src/combat/battle/queries/choices';
import { previewAttack, previewDeny } from '../../../src/combat/battle/queries/preview';
import { missionText, promptOf } from '../../../src/combat/battle/queries/prompt';
import { openBattle } from '../../../src/combat/battle/reducer';
import { createSetup } from '../../../src/combat/battle/setup/create-setup';
import { unfairnessOf } from '../../../src/combat/battle/setup/fairness';
import { armiesFor } from '../../../src/combat/battle/setup/modes';
import { ABILITIES, MISSIONS, SPECIALS, VARIANTS } from '../../../src/combat/battle/tables';
import { SIZE_TABLE, TIER_TABLE } from '../../../src/combat/rules/tables';
import { Dice } from '../../../src/dice/generator';
import { accepted, at, block, duel } from './table';

function randomUnit(dice, army, spot, size) {
  const tier = dice.integer(size === 'figure' ? 1 : 2, SIZE_TABLE[size].heaviestTier);
  const specials = dice.shuffled(SPECIALS).slice(0, dice.integer(0, TIER_TABLE[tier].mostSpecials));
  const weapon = { kind: dice.chance(0.1) ? 'pet' : 'weapon', tier, specials, melee: dice.chance(0.2) };
  const extra = dice.pick([
    {},
    { kind: 'scope' },
    { kind: 'armor' },
    { kind: 'thrusters', weakSide: 'back' },
    { ability: dice.pick(ABILITIES), tier: 2 },
  ]);
  const machine = {
    jet: dice.chance(0.2),
    armor: dice.pick(['light', 'heavy']),
    seat: dice.pick(['saddle', 'openCockpit', 'canopy']),
  };
  const partCount = size === 'vehicle' && dice.chance(0.1) ? 12 : 2;
  return {
    army,
    size,
    at: ahead(spot, dice.between(0, 360), 20),
    parts: [weapon, extra],
    partCount,
    ...(size === 'figure' ? {} : machine),
  };
}

/** Small armies that start close, so that a thousand battles take seconds. Any 160 in a row hold every mission with every mix of variants. */
function randomSetup(index, dice) {
  const variants = VARIANTS.filter((_, bit) => Math.floor(index / MISSIONS.length) & (1 << bit));
  const armies = armiesFor(dice.pick(['spectate', 'solo']), dice.pick([2, 2, 2, 2, 2, 2, 3, 4]));
  const sizes = variants.includes('figures') ? ['figure'] : ['figure', 'figure', 'steed', 'vehicle', 'titan'];
  const units = armies.flatMap(({ id }, seat) => {
    const camp = ahead(at(0), (360 * seat) / armies.length, 35);
    const first = { ...randomUnit(dice, id, camp, dice.pick(sizes)), id };
    const rides = first.size !== 'figure' && dice.chance(0.5);
    const second = { ...randomUnit(dice, id, camp, 'figure'), aboard: rides ? id : undefined };
    return dice.chance(0.6) ? [first] : [{ ...first, needsPilot: rides }, second];
  });
  const spot = () => dice.between(-50, 50);
  const terrain = [
    block('wall', 'wall', spot(), spot(), 2, 25, 9),
    block('hill', 'hill', spot(), spot(), 20, 20, 8),
    block('rug', 'island', 0, 0, 110, 80, 0),
  ];
  const mission = { kind: MISSIONS[index % MISSIONS.length] };
  const house = { micro: dice.chance(0.2), centreToCentre: dice.chance(0.1), randomizer: dice.pick(['die', 'coins']) };
  const isSmallHaul = ['delivery', 'assembly'].includes(mission.kind) && dice.chance(0.5);
  const objects = isSmallHaul ? [{ id: 'gem', name: 'gem', at: at(0) }] : undefined;
  return createSetup({ armies, units, terrain, objects, mission, variants, ...house });
}

function fairBattle(index, dice) {
  for (;;) {
    const { battle } = accepted(openBattle(randomSetup(index, dice)));
    if (unfairnessOf(battle).length === 0) return battle;
  }
}

const partsOf = ({ units, loose }) => [...units.flatMap((unit) => [...unit.parts, ...unit.crossedOff]), ...loose];
const inventoryOf = (battle) =>
  partsOf(battle)
    .map(({ id, owner }) => `${id} of ${owner}`)
    .toSorted()
    .join();
const stored = (log) => logSchema.parse(JSON.parse(JSON.stringify(log)));
const asJson = (battle) => JSON.parse(JSON.stringify(battle));

describe('1,000 battles, over every mix of variants, end, keep every part, and replay to the same state', () => {
  test.each(MISSIONS)('%s', (kind) => {
    const dice = new Dice(MISSIONS.indexOf(kind));
    const endings = new Set();
    for (let index = MISSIONS.indexOf(kind); index < 1000; index += MISSIONS.length) {
      const opened = fairBattle(index, dice);
      const count = partsOf(opened).length;
      const entries = [];
      const { battle, outcome } = playOut(opened, dice.pick(opened.armies).id, dice, (events, now) => {
        entries.push(events);
        if (partsOf(now).length !== count) throw new Error(`Battle ${index} has a part too many or too few.`);
      });
      expect(inventoryOf(battle)).toBe(inventoryOf(opened));
      expect(asJson(accepted(replay(stored({ setup: opened.setup, entries }))).game.battle)).toEqual(asJson(battle));
      endings.add(outcome.ending);
    }
    expect(endings).toContain(kind === 'wipeOut' ? kind : 'mission');
  });
});

/** Whatever a child might tap, the rare actions and the corrections too. Much of it is refused. */
function whimOf(battle, dice) {
  const anyone = dice.pick(battle.units);
  const unit = dice.pick(readyUnits(battle)) ?? anyone;
  const spot = ahead(unit.at, dice.between(0, 360), dice.between(0, 60));
  const part = dice.pick(battle.loose)?.id ?? 'nothing';
  const aim = { unit: unit.id, weapon: dice.pick(weaponsOf(unit))?.id, overrule: dice.chance(0.3) };
  const attack = () => [previewAttack(battle, { ...aim, target: anyone.id, thrown: dice.chance(0.2) }).event];
  const offer = () => [dice.pick(actionsOf(battle, unit.id).offers)?.event];
  const auto = () => autoEvents(battle, dice);
  const whims = [
    ...[attack, attack, offer, offer, offer, auto, auto, auto, auto],
    () => [previewDeny(battle, { ...aim, part }).event],
    () => [{ ...moveEvent(battle, unit.id, spot), overrule: aim.overrule }],
    () => [{ type: 'place', id: anyone.id, at: spot }],
    () => [{ type: 'mend', unit: anyone.id, part }],
    () => [dice.chance(0.3) ? { type: 'wound', unit: anyone.id } : { type: 'rest' }],
    () => [dice.chance(0.05) ? { type: 'concede', army: anyone.army } : { type: 'endTurn' }],
    () => nextOrder(battle)?.[dice.pick(['cantSee', 'cantGetThere'])] ?? [],
  ];
  return dice.pick(whims)().filter(Boolean);
}

test('whatever players tap, the battle keeps its parts, can say what comes next, and the commander can carry on', () => {
  const dice = new Dice(9);
  const played = new Set();
  for (let index = 0; index < 80; index++) {
    let { game } = accepted(openGame(fairBattle(index, dice).setup));
    const inventory = inventoryOf(game.battle);
    for (let tap = 0; tap < 120 && game.battle.waiting.kind !== 'over'; tap++) {
      const next = play(game, ...whimOf(game.battle, dice));
      if (next.ok) game = next.game;
      else expect(next.refusal.message).toMatch(/^\P{Ll}.*[.!?]$/u);
      const { battle, happenings } = game;
      const words = [promptOf(battle), missionText(battle), ...happenings.map(({ text }) => text)].join(' ');
      expect(words).not.toMatch(/undefined|NaN|Infinity/);
      if (battle.turn) accepted(play(game, ...autoEvents(battle, dice)));
    }
    expect(inventoryOf(game.battle)).toBe(inventory);
    expect(asJson(accepted(replay(stored(game.log))).game.battle)).toEqual(asJson(game.battle));
    for (const { type } of game.log.entries.flat()) played.add(type);
  }
  expect([...played]).toEqual(
    expect.arrayContaining(['aura', 'control', 'shove', 'board', 'bailOut', 'deny', 'objection']),
  );
});

test('mirrored armies win about equally often once the first turn is shared', () => {
  const army = (id, x) => [
    { army: id, size: 'figure', at: at(x, x / 4), parts: [{ tier: 3 }], partCount: 1 },
    { army: id, size: 'steed', at: at(x, -x / 4), parts: [{ tier: 3 }], partCount: 1 },
  ];
  const setup = createSetup({ armies: armiesFor('spectate'), units: [...army('red', -30), ...army('blue', 30)] });
  const [red, blue] = simulate(accepted(openBattle(setup)).battle, 300, 1).wins;
  expect(red + blue).toBeGreaterThan(290);
  // Three standard deviations of a fair coin.
  expect(Math.abs(red - blue)).toBeLessThan(3 * Math.sqrt(red + blue));
});

describe('the log', () => {
  test('undo takes back one tap at a time, and stops at the beginning', () => {
    const table = duel(2, 20);
    const before = table.game;
    table.play(table.preview('hero', 'foe').event, { type: 'roll', roll: { success: true } });
    expect(table.waiting.purpose).toBe('dodge');
    expect(undo(table.game)).toEqual(before);
    expect(undo(table.game, 9).battle.waiting.kind).toBe('start');
  });

  test('a tap with a refused event changes nothing', () => {
    const { game } = duel(2, 20);
    const before = structuredClone(game);
    const result = play(game, { type: 'operate', unit: 'hero' }, { type: 'operate', unit: 'nobody' });
    expect([result.refusal.reason, game]).toEqual(['unknown', before]);
  });

  test('an event that could not be read back is refused, with the field named', () => {
    const { refusal } = play(duel(2, 20).game, { type: 'move', unit: 'hero', distanceCm: Number.NaN });
    expect(refusal).toMatchObject({ reason: 'malformed', message: expect.stringContaining('distanceCm') });
  });

  test('no event, however wrong, throws', () => {
    const games = [duel(2, 20).game, duel(2, 20).wound('foe').attack('hero', 'foe').game];
    const id = fc.constantFrom('hero', 'foe', 'gun', 'fists', 'red', 'foe/part-3', '__proto__', '');
    const number = fc.oneof(fc.integer({ min: 0, max: 6 }), fc.double());
    const ids = Object.fromEntries(
      ['unit', 'target', 'weapon', 'part', 'gear', 'id', 'army', 'machine', 'object'].map((key) => [key, id]),
    );
    const event = fc.record({
      type: fc.constantFrom(...eventSchema.options.map(({ shape }) => shape.type.value)),
      ...ids,
      ...Object.fromEntries(['gapCm', 'distanceCm', 'aimDeg', 'facingDeg', 'face'].map((key) => [key, number])),
      side: fc.constant('back'),
      parts: fc.array(id),
      roll: fc.oneof(fc.record({ face: number }), fc.record({ heads: number }), fc.jsonValue()),
      overrule: fc.boolean(),
    });
    fc.assert(
      fc.property(fc.constantFrom(...games), event, (game, wrong) => {
        const result = play(game, wrong);
        return result.ok ? replay(stored(result.game.log)).ok : result.refusal.message.length > 0;
      }),
      { seed: 3, numRuns: 1500 },
    );
  });
});
