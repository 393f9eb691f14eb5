import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkDamage } from '../../../src/combat/rules/damage';
import { checkMove } from '../../../src/combat/rules/move';
import { unitProfile } from '../../../src/combat/rules/profile';
import { checkRam } from '../../../src/combat/rules/ram';
import { checkReach } from '../../../src/combat/rules/reach';
import { SIZE_TABLE, SIZES } from '../../../src/combat/rules/tables';
import { STANDARD_OPTIONS } from './options';

const HAIR = 1e-9;
const MICRO = { ...STANDARD_OPTIONS, micro: true };

describe('recovering', () => {
  const reach = (size, given, options = STANDARD_OPTIONS) =>
    checkReach({ distanceCm: 0, unit: unitProfile(size), parts: 0, owner: 'own', ...given }, options);

  test.each([
    ['figure', 5, 3],
    ['steed', 10, 5],
    ['vehicle', 10, 10],
    ['titan', 10, 20],
  ])('R9, R28: a %s reaches %d and holds %d parts', (size, reachCm, limit) => {
    expect(reach(size, { distanceCm: reachCm, parts: limit - 1 })).toEqual({
      reachCm,
      blocked: null,
      chance: 'even',
      probability: 0.5,
    });
    expect(reach(size, { distanceCm: reachCm + HAIR })).toMatchObject({ blocked: 'range', probability: 0 });
    expect(reach(size, { parts: limit })).toMatchObject({ blocked: 'full', chance: 'none' });
    expect(reach(size, {}, MICRO).reachCm).toBe(reachCm / 2);
  });

  test("U23: an ally's part can be recovered and an enemy's cannot", () => {
    expect(reach('figure', { owner: 'ally' }).blocked).toBeNull();
    expect(reach('figure', { owner: 'enemy', parts: 3 }).blocked).toBe('enemyPart');
    expect(reach('figure', { owner: 'enemy', distanceCm: 6 }).blocked).toBe('range');
  });
});

describe('moving', () => {
  test.each([
    ['R13', 'figure', { heaviestTier: 2, armor: 'armored' }, 30, 50, false, null],
    ['R14, U21', 'figure', { heaviestTier: 3, thrusters: true }, 15, 30, true, null],
    ['R13', 'steed', { heaviestTier: 4 }, 40, 50, false, null],
    ['R14', 'steed', { armor: 'heavy' }, 20, 30, true, null],
    ['R14', 'titan', { superSides: ['top'] }, 20, 30, true, null],
    ['R14', 'vehicle', { armor: 'heavy', thrusters: true, heaviestTier: 5 }, 40, 50, false, null],
    ['U21', 'vehicle', { heaviestTier: 6, thrusters: true }, 20, 30, true, null],
    ['R15', 'vehicle', { jet: true }, 60, 100, false, 10],
    ['U20', 'vehicle', { jet: true, armor: 'heavy' }, 20, 30, true, null],
    ['U19', 'figure', { propulsionLost: true, heaviestTier: 3 }, 10, 10, true, null],
    ['U20', 'steed', { jet: true, propulsionLost: true }, 10, 10, false, null],
    ['U19', 'vehicle', { propulsionLost: true }, 0, 0, false, null],
    ['U19', 'titan', { propulsionLost: true }, 0, 0, false, null],
  ] as const)('%s: a %s with %j moves %d and boosts %d', (_, size, traits, moveCm, boostCm, slow, sidestepCm) => {
    const unit = unitProfile(size, traits);
    expect(checkMove({ unit, boost: false }, STANDARD_OPTIONS)).toMatchObject({ allowedCm: moveCm, slow, sidestepCm });
    expect(checkMove({ unit, boost: true }, STANDARD_OPTIONS).allowedCm).toBe(boostCm);
    expect(checkMove({ unit, boost: false }, MICRO)).toMatchObject({
      allowedCm: moveCm / 2,
      sidestepCm: sidestepCm && 5,
    });
  });

  test('R16, U19: a boost is Likely, but without propulsion nobody boosts', () => {
    const chance = (size, propulsionLost) =>
      checkMove({ unit: unitProfile(size, { propulsionLost }), boost: true }, STANDARD_OPTIONS).chance;
    expect([chance('figure', false), chance('figure', true), chance('titan', true)]).toEqual([
      'likely',
      'sure',
      'none',
    ]);
  });
});

describe('damage', () => {
  const damage = (size, parts, hits, partsPerHit: 1 | 2 = 1, propulsionLost = false) =>
    checkDamage({ unit: unitProfile(size, { propulsionLost }), parts, hits, partsPerHit });

  test('R9: fully equipped, the sizes take 5, 7, 12 and 22 hits', () => {
    expect(SIZES.map((size) => damage(size, SIZE_TABLE[size].partLimit, 0).hitsToDestroy)).toEqual([5, 7, 12, 22]);
  });

  test('R11: parts go first, then propulsion, then the core', () => {
    expect([2, 3, 4, 5, 1e15].map((hits) => damage('figure', 3, hits).state)).toEqual([
      'active',
      'active',
      'crippled',
      'destroyed',
      'destroyed',
    ]);
  });

  test('R12, U18: an overload of any size goes in one step, leaving 9', () => {
    expect(damage('vehicle', 10, 0).overloaded).toBe(false);
    expect(damage('vehicle', 11, 0)).toMatchObject({ partsLeft: 11, overloaded: true, hitsToDestroy: 12 });
    expect(damage('vehicle', 40, 1)).toMatchObject({ partsLeft: 9, overloaded: false });
    expect(damage('vehicle', 40, 1, 2).partsLeft).toBe(8);
  });

  test('U18: a two-part hit runs on into propulsion and the core', () => {
    expect([damage('figure', 1, 1, 2).state, damage('figure', 0, 1, 2).state]).toEqual(['crippled', 'destroyed']);
  });

  test('U19: recovered parts shield the core, but propulsion stays lost', () => {
    expect(damage('figure', 2, 0, 1, true)).toMatchObject({ state: 'crippled', hitsToDestroy: 3 });
  });

  test('hits taken one at a time end where they do all at once', () => {
    fc.assert(
      fc.property(fc.nat(16), fc.nat(14), fc.constantFrom(1 as const, 2 as const), (parts, hits, perHit) => {
        let now = damage('vehicle', parts, 0, perHit);
        for (let hit = 0; hit < hits && now.state !== 'destroyed'; hit++)
          now = damage('vehicle', now.partsLeft, 1, perHit, now.state === 'crippled');
        expect(now).toEqual(damage('vehicle', parts, hits, perHit));
      }),
      { seed: 11, numRuns: 400 },
    );
  });
});

describe('ramming', () => {
  const ram = (attacker, target, given = {}) =>
    checkRam(
      { distanceCm: 0, attacker, target: unitProfile(target), side: 'back', slam: false, ...given },
      STANDARD_OPTIONS,
    );

  test.each([
    ['steed', 3, 10, [null, null, 'size', 'size']],
    ['vehicle', 4, 15, [null, null, null, 'size']],
    ['titan', 5, 25, [null, null, null, null]],
  ] as const)(
    'R34, U22: a %s strikes at tier %d, rams nothing larger and slams anything',
    (size, tier, knockbackCm, blocked) => {
      expect(SIZES.map((target) => ram(unitProfile(size), target).blocked)).toEqual(blocked);
      expect(ram(unitProfile(size), 'titan', { slam: true })).toMatchObject({
        blocked: null,
        tier,
        chance: 'sure',
        dodge: 'longShot',
        partsLost: 1,
        knockbackCm,
      });
    },
  );

  test.each([
    [{}, false, 40],
    [{ armor: 'heavy' }, false, 20],
    [{ jet: true }, false, 60],
    [{ propulsionLost: true }, true, 10],
  ] as const)('U22: with %j (slam %s) the range is %d', (traits, slam, rangeCm) => {
    const at = (distanceCm) => ram(unitProfile('vehicle', traits), 'figure', { slam, distanceCm }).blocked;
    expect([at(rangeCm), at(rangeCm + HAIR)]).toEqual([null, 'range']);
  });

  test('U22: a ram needs propulsion, even from a steed that can crawl', () => {
    const lame = unitProfile('steed', { propulsionLost: true });
    expect(ram(lame, 'figure', { distanceCm: 99 })).toMatchObject({
      blocked: 'propulsion',
      rangeCm: 10,
      hitProbability: 0,
    });
    expect(ram(lame, 'titan').blocked).toBe('size');
  });
});
