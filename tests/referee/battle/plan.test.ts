import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { play } from '../../../src/combat/battle/log';
import { unitOf } from '../../../src/combat/battle/queries/lookup';
import { cm, tablePoint } from '../../../src/geometry/units';
import { readyMarks, trailMarks } from '../../../src/referee/battle/marks';
import { planOf } from '../../../src/referee/battle/plan';
import { usualBody } from '../../../src/referee/battle/scenery';
import { duel, played, started, toy } from './support';

const plan = (game, aim = {}, doubtCm = 0) => planOf(game.battle, { unit: 'hero', target: 'foe', ...aim }, cm(doubtCm));
const calls = ({ branches }) =>
  branches.map(({ overCm, upToCm, outcome }) => [overCm, upToCm, outcome.problem?.reason ?? outcome.step]);
const roll = (face) => ({ type: 'roll', roll: { face } });

describe('an attack', () => {
  test('gives the band, the roll and why, and carries the measured gap and side into its event', () => {
    const { outcome } = plan(duel(34, { parts: [{ tier: 2 }, { kind: 'scope' }] }, { facingDeg: 0 }));
    expect(outcome).toMatchObject({ band: 'long', step: 'likely', why: 'Long range, scope +1', actions: 1 });
    expect(outcome.events).toMatchObject([{ type: 'attack', gapCm: 34, side: 'back' }]);
  });

  test('takes a typed distance and side over the map, and is then in no doubt', () => {
    const typed = plan(duel(300), { gapCm: 25, side: 'left' }, 2);
    expect(typed).toMatchObject({
      plusMinusCm: 0,
      branches: [],
      outcome: { band: 'medium', events: [{ side: 'left' }] },
    });
  });

  test('that would bounce says where to aim instead, and needs no roll', () => {
    const { outcome } = plan(duel(30, {}, { size: 'steed' }));
    expect(outcome).toMatchObject({ step: null, bounce: expect.stringContaining('try the back') });
  });

  test('asks for the tier of a weapon that has none yet', () => {
    expect(plan(duel(30, { parts: undefined })).unknown).toMatchObject({ kind: 'weapon' });
    expect(plan(duel(30)).unknown).toBeUndefined();
  });

  test('R30: with a blast shows its ring and who is inside', () => {
    const game = started([
      toy('hero', 'red', 0, { parts: [{ tier: 3, specials: ['blast'] }] }),
      toy('foe', 'blue', 40),
      toy('near', 'blue', 50),
      toy('clear', 'blue', 55),
    ]);
    const { marks, events } = plan(game).outcome;
    expect(events).toMatchObject([{ bystanders: [{ unit: 'near' }] }]);
    expect(marks[0]).toMatchObject({ kind: 'area', tone: 'blast' });
    expect(Math.max(...marks[0].shape.map(({ x }) => x))).toBeCloseTo(51);
  });

  test('R21: once it lands, the floor shows where the unit slides and the part flies', () => {
    const game = duel(8);
    const hit = played(game, ...plan(game).outcome.events, roll(1), { type: 'lose', parts: ['foe-gun'] });
    expect(trailMarks(hit.happenings).map(({ tone, from, to }) => [tone, from.x, to.x])).toEqual([
      ['part', 10, 24],
      ['slide', 10, 17],
    ]);
  });
});

describe('too close to call', () => {
  test('U2: gives both outcomes, parted at the limit', () => {
    expect(calls(plan(duel(25.4), {}, 1))).toEqual([
      [null, 25, 'likely'],
      [25, null, 'even'],
    ]);
    expect(calls(plan(duel(99.5), {}, 1))).toEqual([
      [null, 100, 'longShot'],
      [100, null, 'range'],
    ]);
    expect(calls(plan(duel(12, {}, {}, { micro: true }), {}, 1))).toEqual([
      [null, 12.5, 'likely'],
      [12.5, null, 'even'],
    ]);
  });

  test('is not raised clear of a limit, nor when both sides of it give the same roll', () => {
    expect(plan(duel(26.1), {}, 1).branches).toEqual([]);
    expect(plan(duel(25.4, { parts: [{ tier: 2 }, { kind: 'scope' }] }), {}, 1).branches).toEqual([]);
    expect(plan(duel(22, {}, { size: 'steed' }), {}, 3).branches).toEqual([]);
  });

  test('is raised for a move that may cost another action', () => {
    const { branches } = plan(duel(200), { target: tablePoint(30.5, 0, 0) }, 1);
    expect(branches.map(({ outcome }) => outcome.actions)).toEqual([1, 2]);
  });

  test('offers the true roll, whatever the true gap inside the interval', () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 0, max: 1100 }),
        fc.integer({ min: 1, max: 300 }),
        fc.integer({ min: -10, max: 10 }),
        (gapMm, doubtMm, tenths) => {
          const game = duel(gapMm / 10);
          const { outcome, branches } = plan(game, {}, doubtMm / 10);
          const trueCm = Math.max(0, Math.round(gapMm + (doubtMm * tenths) / 10) / 10);
          const offered = branches.find(({ upToCm }) => upToCm === null || trueCm <= upToCm)?.outcome ?? outcome;
          expect(offered.band).toBe(plan(game, { gapCm: trueCm }).outcome.band);
        },
      ),
      { seed: 25, numRuns: 60 },
    );
  });
});

describe('what cannot be done', () => {
  test('out of range, one tap goes closer, and another overrules', () => {
    const game = duel(120);
    const { outcome, remedy } = plan(game);
    expect(outcome.problem).toMatchObject({ reason: 'range', overrulable: true });
    expect(plan(played(game, ...remedy.events)).outcome).toMatchObject({ gapCm: 90, band: 'far' });
    expect(plan(game, { overrule: true }).outcome).toMatchObject({ problem: null, step: 'longShot' });
  });

  test('going closer stops within reach, short of the target', () => {
    const game = duel(20, { parts: [{ id: 'sword', tier: 2, melee: true }] });
    expect(plan(played(game, ...plan(game, { option: 'sword' }).remedy.events)).outcome).toMatchObject({
      gapCm: 2.5,
      band: 'melee',
    });
  });

  test('U7: a front-only weapon offers the turn that brings it to bear', () => {
    const game = duel(20, { facingDeg: 90, parts: [{ tier: 4 }] });
    expect(plan(played(game, ...plan(game).remedy.events)).outcome.problem).toBeNull();
  });

  test('a move that is too long offers to go as far as it can, climb included', () => {
    const hill = { id: 'hill', kind: 'hill', body: usualBody('hill', { x: 90, y: 0 }) };
    const game = duel(200, {}, {}, { terrain: [hill] });
    const { at } = unitOf(played(game, ...plan(game, { target: tablePoint(150, 0, 0) }).remedy.events).battle, 'hero');
    expect([at.z, Math.hypot(at.x, at.z)]).toEqual([3, expect.closeTo(90)]);
  });
});

test('R13: a move shows a ring for each action left, and ends facing the nearest enemy', () => {
  const game = duel(100);
  const reaches = ({ battle }) =>
    readyMarks(battle, 'hero').map(({ shape }) => Math.round(Math.max(...shape.map(({ y }) => y))));
  expect(reaches(game)).toEqual([30, 60, 90]);
  const moved = played(game, ...plan(game, { target: tablePoint(-40, 0, 0) }).outcome.events);
  expect(reaches(moved)).toEqual([30]);
  expect(unitOf(moved.battle, 'hero').facingDeg).toBe(0);
});

test("R28, R29: a tap on a loose part picks up one's own, and shoots at the enemy's", () => {
  const drop = (game, unit) => played(game, { type: 'wound', unit }, { type: 'lose', parts: [`${unit}-gun`] });
  const game = drop(drop(duel(3), 'hero'), 'foe');
  expect(plan(game, { target: 'hero-gun' }).outcome).toMatchObject({ step: 'even', events: [{ type: 'recover' }] });
  expect(plan(game, { target: 'foe-gun' }).outcome.events).toMatchObject([{ type: 'deny' }]);
  expect(readyMarks(game.battle, 'hero').at(-1).tone).toBe('reach');
});

test('R31 to R35: every weapon and ability is among the options, and each can be played', () => {
  const builtIn = ['grapple', 'pull', 'push', 'control', 'cover', 'shift'].map((ability) => ({ ability }));
  const hill = { id: 'hill', kind: 'hill', body: usualBody('hill', { x: 0, y: 14 }) };
  const game = started(
    [
      toy('hero', 'red', 0, { builtIn, parts: [{ tier: 2 }, { kind: 'pet', tier: 1 }] }),
      toy('horse', 'red', -8, { size: 'steed' }),
      toy('foe', 'blue', 5),
    ],
    { terrain: [hill] },
  );
  const playable = (target) => {
    const all = plan(game, { target }).options.map(({ key }) => plan(game, { target, option: key }).outcome.events);
    return [
      ...new Set(
        all.filter((events) => play(game, ...events).ok).map(([{ type, thrown }]) => (thrown ? 'throw' : type)),
      ),
    ];
  };
  expect(playable('foe')).toEqual(['attack', 'shove', 'control', 'throw']);
  expect(playable('horse')).toEqual(['board']);
  expect(playable(tablePoint(0, 5, 3))).toEqual(['move', 'cover', 'shift']);
});
