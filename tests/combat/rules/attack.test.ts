import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { armorClassOf, struckSide } from '../../../src/combat/rules/armor';
import { type Attack, checkAttack } from '../../../src/combat/rules/attack';
import { coinTossOf, dieFacesOf, hitChance, probabilityOf } from '../../../src/combat/rules/chance';
import { type RuleOptions, unitProfile, weaponProfile } from '../../../src/combat/rules/profile';
import { bandLimits } from '../../../src/combat/rules/range';
import { SIDES, SIZES, STEPS, TIERS } from '../../../src/combat/rules/tables';
import { STANDARD_OPTIONS } from './options';

const HAIR = 1e-9;
const attack = (given: Partial<Attack> = {}, options: Partial<RuleOptions> = {}) =>
  checkAttack(
    {
      distanceCm: 5,
      attacker: unitProfile('figure'),
      weapon: weaponProfile(2),
      target: unitProfile('figure'),
      side: 'front',
      aimDeg: 0,
      openCockpitPilot: false,
      ...given,
    },
    { ...STANDARD_OPTIONS, ...options },
  );

describe('bands', () => {
  test.each([
    ['R16', 'figure', false, [10, 25, 50, 100]],
    ['U4', 'steed', false, [10, 25, 50, 100]],
    ['R17', 'vehicle', false, [20, 50, 100, 200]],
    ['R17', 'titan', false, [20, 50, 100, 200]],
    ['R6', 'figure', true, [5, 12.5, 25, 50]],
    ['U3', 'titan', true, [10, 25, 50, 100]],
  ] as const)('%s, U2: a %s (micro %s) is inside each limit and outside a hair beyond it', (_, size, micro, limits) => {
    const bandAt = (distanceCm) => attack({ distanceCm, attacker: unitProfile(size) }, { micro }).band;
    expect(bandLimits(size, micro).map(({ limitCm }) => limitCm)).toEqual(limits);
    expect(limits.map(bandAt)).toEqual(['close', 'medium', 'long', 'far']);
    expect(limits.map((limit) => bandAt(limit + HAIR))).toEqual(['medium', 'long', 'far', 'outOfRange']);
  });

  test.each([
    ['figure', 5],
    ['steed', 10],
    ['vehicle', 10],
    ['titan', 10],
  ] as const)('U5, U4: a %s fights hand to hand up to %d, undoubled', (size, reach) => {
    const swing = { attacker: unitProfile(size), weapon: weaponProfile(2, { melee: true }) };
    expect(attack({ ...swing, distanceCm: reach })).toMatchObject({ band: 'melee', chance: 'sure' });
    expect(attack({ ...swing, distanceCm: reach + HAIR })).toMatchObject({ band: 'outOfRange', blocked: 'range' });
    expect(attack({ ...swing, distanceCm: reach / 2 + HAIR }, { micro: true }).blocked).toBe('range');
  });
});

describe('the ladder', () => {
  test('R16: the faces and coins that succeed give the stated odds', () => {
    expect(STEPS.map(dieFacesOf)).toEqual([[1, 2, 3, 4, 5, 6], [3, 4, 5, 6], [4, 5, 6], [5, 6], []]);
    for (const step of STEPS) expect(probabilityOf(step, 'die')).toBeCloseTo(dieFacesOf(step).length / 6);
    expect(STEPS.map(coinTossOf)).toEqual([
      null,
      { coins: 2, heads: 1 },
      { coins: 1, heads: 1 },
      { coins: 2, heads: 2 },
      null,
    ]);
    expect(STEPS.map((step) => probabilityOf(step, 'coins'))).toEqual([1, 0.75, 0.5, 0.25, 0]);
  });

  test.each([
    ['nothing', {}, ['sure', 'sure', 'likely', 'even', 'longShot']],
    ['a scope', { scope: true }, ['sure', 'sure', 'likely', 'likely', 'even']],
    ['a titan', { titanTarget: true }, ['sure', 'sure', 'sure', 'likely', 'even']],
    ['a titan and a scope', { titanTarget: true, scope: true }, ['sure', 'sure', 'sure', 'likely', 'likely']],
    ['a pilot', { pilotTarget: true }, ['likely', 'likely', 'even', 'longShot', 'none']],
    ['a pilot and a scope', { pilotTarget: true, scope: true }, ['likely', 'likely', 'likely', 'even', 'longShot']],
  ])('R18, U9: the steps with %s', (_, circumstances, steps) => {
    expect(
      (['melee', 'close', 'medium', 'long', 'far'] as const).map((band) => hitChance(band, circumstances).step),
    ).toEqual(steps);
  });

  test('U9: only what moved the step is given as a reason, and a scope extends no range', () => {
    const both = { titanTarget: true, scope: true };
    expect(hitChance('close', both).modifiers).toEqual([]);
    expect(hitChance('long', both).modifiers).toEqual([{ cause: 'titan', steps: 1 }]);
    expect(hitChance('far', { pilotTarget: true, scope: true }).modifiers).toEqual([
      { cause: 'pilot', steps: -1 },
      { cause: 'scope', steps: 1 },
    ]);
    expect(hitChance('outOfRange', both)).toEqual({ step: 'none', modifiers: [] });
  });

  test('U9: range is named before the arc, and the arc before a shot too hard to try', () => {
    const hopeless = { weapon: weaponProfile(4), aimDeg: 90, openCockpitPilot: true };
    expect(attack({ ...hopeless, distanceCm: 101 }).blocked).toBe('range');
    expect(attack({ ...hopeless, distanceCm: 100 }).blocked).toBe('arc');
    expect(attack({ ...hopeless, distanceCm: 100, aimDeg: 0 })).toMatchObject({ blocked: 'tooHard', dieFaces: [] });
  });
});

describe('sides and armor', () => {
  test.each([
    [45, 0, 'front'],
    [-45, 0, 'front'],
    [45 + HAIR, 0, 'right'],
    [-45 - HAIR, 0, 'left'],
    [135 - HAIR, 0, 'right'],
    [-135 + HAIR, 0, 'left'],
    [135, 0, 'back'],
    [-135, 0, 'back'],
    [180, 45, 'back'],
    [180, 45 + HAIR, 'top'],
    [0, -45, 'front'],
    [0, -45 - HAIR, 'bottom'],
  ])('U6: bearing %d at elevation %d strikes the %s', (bearing, elevation, side) => {
    expect(struckSide(bearing, elevation)).toBe(side);
  });

  test.each([
    ['figure', {}, 1],
    ['figure', { weakSides: ['front'] }, 1],
    ['figure', { armor: 'armored' }, 2],
    ['steed', { weakSides: ['front'] }, 2],
    ['steed', { weakSides: ['back'] }, 3],
    ['vehicle', { armor: 'heavy', superSides: ['back'] }, 4],
    ['vehicle', { superSides: ['front'], weakSides: ['front'] }, 4],
    ['titan', { superSides: ['front'] }, 5],
  ] as const)(
    'R24, R25, U12: the front of a %s with %j is class %d, and lower tiers bounce',
    (size, traits, armorClass) => {
      const target = unitProfile(size, traits);
      expect(armorClassOf(target, 'front')).toBe(armorClass);
      for (const tier of TIERS) {
        const verdict = attack({ attacker: unitProfile('titan'), weapon: weaponProfile(tier), target });
        expect(verdict).toMatchObject({
          chance: 'sure',
          bounces: tier < armorClass,
          dodge: tier < armorClass ? 'none' : 'longShot',
        });
      }
    },
  );

  test.each([
    [weaponProfile(2, { mount: 'builtIn' }), 'arc'],
    [weaponProfile(4, { mount: 'turret' }), 'arc'],
    [weaponProfile(4, { melee: true }), 'arc'],
    [weaponProfile(6, { thrown: true }), 'arc'],
    [weaponProfile(5, { mount: 'turret' }), null],
    [weaponProfile(3), null],
  ])('R27, U7: just past 45 degrees, %j is blocked by %s', (weapon, blocked) => {
    const at = (aimDeg) => attack({ attacker: unitProfile('titan'), weapon, aimDeg }, { micro: true }).blocked;
    expect([45, -45, 45 + HAIR, -45 - HAIR].map(at)).toEqual([null, null, blocked, blocked]);
  });
});

describe('what a hit does', () => {
  test('R21, R22, U14: knockback goes by the tier alone, and the part flies twice as far', () => {
    const verdicts = TIERS.map((tier) => attack({ attacker: unitProfile('titan'), weapon: weaponProfile(tier) }));
    expect(verdicts.map((verdict) => verdict.knockbackCm)).toEqual([7, 7, 10, 15, 25, 40]);
    expect(verdicts.map((verdict) => verdict.partFlightCm)).toEqual([14, 14, 20, 30, 50, 80]);
    expect(verdicts.map((verdict) => verdict.partsLost)).toEqual([1, 1, 1, 1, 1, 2]);
    expect(attack({ weapon: weaponProfile(3), target: unitProfile('titan') }).knockbackCm).toBe(10);
    expect(attack({}, { micro: true })).toMatchObject({ knockbackCm: 3.5, partFlightCm: 7 });
  });

  test('R20, U10: tier 1 rolls twice, and one dodge covers both', () => {
    const pistol = { weapon: weaponProfile(1), distanceCm: 50 };
    expect(attack(pistol).attacksPerAction).toBe(2);
    expect(attack(pistol).hitProbability).toBeCloseTo((3 / 4) * (2 / 3));
    expect(attack(pistol, { randomizer: 'coins' }).hitProbability).toBeCloseTo((3 / 4) * (3 / 4));
  });

  test('R30, U11: a blast is dodged at Even, a Sure shot at Long shot, even without propulsion', () => {
    expect(attack({ weapon: weaponProfile(3, { blast: true }) })).toMatchObject({ dodge: 'even', blastRadiusCm: 10 });
    expect(attack({ target: unitProfile('figure', { propulsionLost: true }) })).toMatchObject({
      chance: 'sure',
      dodge: 'longShot',
      blastRadiusCm: 0,
    });
  });

  test('R40: nobody dodges in Hardcore', () => {
    expect(attack({ weapon: weaponProfile(3, { blast: true }) }, { hardcore: true })).toMatchObject({
      dodge: 'none',
      hitProbability: 1,
    });
  });

  test('R31, U15: a throw is one attack that takes two parts at any tier', () => {
    for (const tier of TIERS) {
      expect(attack({ attacker: unitProfile('titan'), weapon: weaponProfile(tier, { thrown: true }) })).toMatchObject({
        attacksPerAction: 1,
        partsLost: 2,
      });
    }
  });

  test('U13: a pilot stays seated while the part flies', () => {
    expect(attack({ openCockpitPilot: true })).toMatchObject({ knockbackCm: 0, partFlightCm: 14 });
  });
});

describe('any attack', () => {
  const seeded = { seed: 16, numRuns: 500 };
  const unit = fc
    .tuple(fc.constantFrom(...SIZES), fc.subarray([...SIDES]))
    .map(([size, weakSides]) => unitProfile(size, { weakSides }));
  const attacks = fc.record({
    distanceCm: fc.integer({ min: 0, max: 420 }).map((halves) => halves / 2),
    attacker: unit,
    target: unit,
    weapon: fc
      .tuple(fc.constantFrom(...TIERS), fc.record({ melee: fc.boolean(), scope: fc.boolean(), blast: fc.boolean() }))
      .map(([tier, traits]) => weaponProfile(tier, traits)),
    side: fc.constantFrom(...SIDES),
    aimDeg: fc.integer({ min: -60, max: 60 }),
  });

  test('is never likelier from further away', () => {
    fc.assert(
      fc.property(
        attacks,
        fc.nat(100),
        (given, further) =>
          attack({ ...given, distanceCm: given.distanceCm + further }).hitProbability <= attack(given).hitProbability,
      ),
      seeded,
    );
  });

  test('R6: at micro scale is the same attack with every length halved', () => {
    fc.assert(
      fc.property(attacks, (given) => {
        const full = attack(given);
        expect(attack({ ...given, distanceCm: given.distanceCm / 2 }, { micro: true })).toEqual({
          ...full,
          knockbackCm: full.knockbackCm / 2,
          partFlightCm: full.partFlightCm / 2,
          blastRadiusCm: full.blastRadiusCm / 2,
        });
      }),
      seeded,
    );
  });

  test('does harm exactly when it is neither blocked nor bounces', () => {
    fc.assert(
      fc.property(attacks, (given) => {
        const verdict = attack(given);
        const harm =
          verdict.partsLost +
          verdict.knockbackCm +
          verdict.partFlightCm +
          verdict.blastRadiusCm +
          verdict.hitProbability;
        expect(harm > 0).toBe(!verdict.blocked && !verdict.bounces);
      }),
      seeded,
    );
  });
});
