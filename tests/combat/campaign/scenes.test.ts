import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isOnIsland } from '../../../src/combat/battle/field';
import { gapOf, gapToSpot } from '../../../src/combat/battle/queries/lookup';
import { createSetup } from '../../../src/combat/battle/setup/create-setup';
import { unfairnessOf } from '../../../src/combat/battle/setup/fairness';
import { MISSIONS } from '../../../src/combat/battle/tables';
import { entrySchema } from '../../../src/combat/campaign/entry';
import { rollScene, votesOf } from '../../../src/combat/campaign/roll-up';
import { sceneSchema } from '../../../src/combat/campaign/scene';
import { retiredIds, seasonSchema } from '../../../src/combat/campaign/season';
import { ROWS, SHEETS } from '../../../src/combat/campaign/sheets';
import { SIZES } from '../../../src/combat/rules/tables';
import { setupOf } from '../../../src/referee/battle/muster';
import { musterOfScene } from '../../../src/referee/battle/scene-muster';
import { opened, rowOf, TOY_BOX, unit, War } from './war';

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const seen = (war, sheet, count = 60) => [...new Set(seeds(count).map((seed) => rowOf(war.roll(seed), sheet)))].sort();

/** Knights have won, and a Robot has retired. */
function underWay(roster = [...TOY_BOX, unit('r5', 'Robots')]) {
  const war = new War(roster);
  war.tell({ blue: ['r5'], last: ['r5'] });
  return war;
}

function staged(rows, staging = {}, war = underWay(), seed = 1) {
  const scene = war.roll(seed, { event: 'none', objective: 'firstHit', mission: 'hold', forces: 'equal', ...rows });
  const { battle } = opened(war.stage(scene, staging).draft);
  const [attackers, defenders] = [scene.attacker, scene.defender].map(({ id }) =>
    battle.units.filter(({ army, role }) => army === id && role === 'fighter'),
  );
  const gaps = (ones, others) =>
    ones.flatMap((one) => others.filter((other) => other !== one).map((other) => gapOf(battle, one, other)));
  return { scene, battle, attackers, defenders, gaps };
}

describe('R45: the six sheets', () => {
  test('every row and every mission comes up, about as often as a die gives it', () => {
    const war = underWay();
    const scenes = seeds(300).map((seed) => war.roll(seed));
    for (const sheet of SHEETS) {
      const counts = ROWS[sheet].map((row) => scenes.filter((scene) => rowOf(scene, sheet) === row).length);
      expect(Math.min(...counts), sheet).toBeGreaterThan(25);
    }
    expect(new Set(scenes.map(({ mission }) => mission))).toEqual(new Set(MISSIONS));
    for (const { mission, throws } of scenes) {
      expect(['nemesis', 'wipeOut', 'assembly', 'breakthrough'].includes(mission)).toBe(throws.mission.second >= 4);
    }
  });

  test.each(SHEETS.flatMap((sheet) => ROWS[sheet].map((row) => [sheet, row])))(
    '%s: %s sets up a battle that the commander plays to its end',
    (sheet, row) => {
      const war = underWay();
      const scene = war.roll(7 * SHEETS.indexOf(sheet) + ROWS[sheet].indexOf(row), {
        ...(sheet !== 'forces' && { forces: row === 'weakSide' ? 'champion' : 'equal' }),
        ...(row === 'longShot' && { event: 'none' }),
        [sheet]: row,
      });
      expect(rowOf(scene, sheet)).toBe(row);
      const entry = war.fight(scene);
      expect(entrySchema.parse(entry)).toEqual(entry);
      expect(entry.rounds).toBeGreaterThan(0);
    },
  );

  test.each([
    ['equal', 3, 3],
    ['figures', 3, 3],
    ['extraAttacker', 4, 3],
    ['extraDefender', 3, 4],
    ['champion', 3, 1],
    ['latecomers', 3, 3],
  ])('forces: %s fields %i against %i', (forces, ...counts) => {
    const { battle, attackers, defenders } = staged({ forces });
    expect([attackers.length, defenders.length]).toEqual(counts);
    expect(battle.setup.variants.includes('figures')).toBe(forces === 'figures');
    const late = [attackers, defenders].map(
      (units) => units.filter(({ arrivesInRound }) => arrivesInRound === 3).length,
    );
    expect(late).toEqual(forces === 'latecomers' ? [1, 1] : [0, 0]);
    if (forces === 'champion')
      expect([...attackers, ...defenders].map(({ size }) => size)).toEqual(['figure', 'figure', 'figure', 'vehicle']);
  });

  test.each([false, true])('starts keep their distances, halved at micro scale (U3): %s', (micro) => {
    const least = (start, pick = ({ attackers, defenders }) => [attackers, defenders]) => {
      const field = staged({ start }, { micro });
      return Math.min(...field.gaps(...pick(field))) * (micro ? 2 : 1);
    };
    const everybody = ({ battle }) => [battle.units, battle.units];
    for (const [start, wanted, slack, pick] of [
      ['apart', 300, 20],
      ['highGround', 300, 20],
      ['standoff', 50, 20],
      ['ambush', 30, 45],
      ['surrounded', 150, 45],
      ['scattered', 60, 80, everybody],
    ]) {
      expect(least(start, pick), start).toBeGreaterThanOrEqual(wanted);
      expect(least(start, pick), start).toBeLessThan(wanted + slack);
    }
  });

  test('the defender has the high ground, and the attacker deploys last in an ambush', () => {
    const { attackers, defenders } = staged({ start: 'highGround' });
    expect([attackers, defenders].map((units) => units.every(({ at }) => at.z > 0))).toEqual([false, true]);
    const war = underWay();
    expect(war.stage(war.roll(1, { story: 'pursuit', start: 'ambush' })).placing.map(({ army }) => army)).toEqual([
      'blue',
      'red',
    ]);
  });

  test('no start puts a runner within one activation of the flag', () => {
    for (const start of ROWS.start) {
      for (const seed of seeds(6)) {
        const { battle, attackers, defenders, scene } = staged({ start, mission: 'race' }, {}, underWay(), seed);
        for (const runner of scene.mission === 'race' ? [...attackers, ...defenders] : attackers) {
          const goal = battle.goals.find(({ army = runner.army }) => army === runner.army);
          expect(gapToSpot(battle, runner, goal.at), start).toBeGreaterThan(130);
        }
      }
    }
  });

  test("the Battle screen's set-up keeps every unit, flag, object and hill where the scene put it", () => {
    const war = underWay();
    for (const [seed, mission] of [...ROWS.mission, ...ROWS.mission].entries()) {
      const battle = war.stage(war.roll(seed, { mission, start: ROWS.start[1 + (seed % 5)] }));
      expect(setupOf(musterOfScene(battle, 'id'))).toEqual(createSetup({ ...battle.draft, id: 'id' }));
    }
  });

  test('events reach the battle, and nobody starts in the lava', () => {
    for (const event of ['wind', 'fog', 'quake', 'mud']) expect(staged({ event }).battle.setup.weather).toBe(event);
    for (const start of ROWS.start) {
      const { battle } = staged({ event: 'lava', mission: 'escort', start });
      expect(battle.setup.variants).toEqual(['lava']);
      expect(battle.units.filter(({ body }) => !isOnIsland(battle.terrain, body))).toEqual([]);
    }
  });

  test('the same ground keeps its hill, a prize lies on the floor, and revenge names the latest retiree', () => {
    const war = underWay();
    expect(war.roll(1, { story: 'revenge' }).avenged).toBe('R5');
    const prized = war.roll(1, { story: 'prize' });
    expect(opened(war.stage(prized).draft).log.setup.prize.name).toBe(prized.prize);
    war.fight(war.roll(2, { start: 'apart', objective: 'highGround' }));
    const hills = (story) => staged({ story, start: 'apart' }, {}, war).battle.terrain.length;
    expect([hills('sameGround'), hills('newGround')]).toEqual([1, 0]);
  });
});

describe('U29: votes, rerolls and the attacker', () => {
  test('most votes win, dice break a tie, and other sheets keep their rolls', () => {
    const { world } = underWay();
    const roll = (seed, votes) => rollScene(world, { id: 'scene', seed, votes });
    const voted = roll(1, { event: [2, 6, 2] });
    expect(voted).toMatchObject({ event: 'wind', throws: { event: { by: 'vote', faces: [] } }, story: roll(1).story });
    expect(roll(1, votesOf(voted))).toEqual(voted);
    expect(new Set(seeds(20).map((seed) => roll(seed, { event: [2, 6, 2, 6, 1] }).event))).toEqual(
      new Set(['wind', 'mud']),
    );
  });

  test('the winner attacks, or the loser when it strikes back; after a draw or at first, dice decide', () => {
    const war = underWay();
    expect(['pursuit', 'strikeBack'].map((story) => war.roll(1, { story }).attacker.name)).toEqual([
      'Knights',
      'Robots',
    ]);
    expect(war.roll(1).attackFaces).toBeUndefined();
    war.tell({ winner: null });
    for (const scenes of [war, new War()].map((each) => seeds(12).map((seed) => each.roll(seed)))) {
      expect(new Set(scenes.map(({ attacker }) => attacker.name)).size).toBe(2);
      expect(scenes.every(({ attackFaces: [high, low] }) => high > low)).toBe(true);
    }
  });

  test('stories that the diary cannot supply are rerolled, even when voted for', () => {
    const war = new War();
    expect(seen(war, 'story')).toEqual(['newGround', 'prize']);
    expect(war.roll(1, { story: 'revenge' }).throws.story.by).toBe('roll');
    war.tell({ winner: null });
    expect(seen(war, 'story')).toEqual(['newGround', 'prize', 'sameGround']);
  });

  test('rows that the toys cannot supply are rerolled', () => {
    const pistol = { parts: [{ id: 'pistol', kind: 'weapon', tier: 1, melee: true }] };
    const two = new War([unit('a', '', 'figure', pistol), unit('b', '', 'figure', pistol)]);
    expect(seen(two, 'forces')).toEqual(['equal', 'figures']);
    expect(seen(two, 'start')).not.toContain('surrounded');
    expect(seen(two, 'mission')).not.toContain('guard');
    expect(seen(two, 'objective')).toEqual(['firstHit', 'highGround', 'loseNobody', 'recoverTwo']);
    expect(seen(new War([unit('a', '', 'vehicle'), unit('b', '', 'vehicle')]), 'forces')).toEqual(['equal']);
  });

  test('a tank stays at home when nothing could hurt it (R5)', () => {
    const weak = { parts: [{ id: 'pistol', kind: 'weapon', tier: 1 }] };
    const war = new War([unit('tank', 'A', 'vehicle'), unit('a', 'A'), unit('b', 'B', 'figure', weak)]);
    for (const seed of seeds(12)) expect(unfairnessOf(opened(war.stage(war.roll(seed)).draft).battle)).toEqual([]);
  });

  test('a side with no toys left, or a roster that shrank after the roll, still has a battle', () => {
    const war = new War([unit('a'), unit('b')]);
    war.tell({ red: ['a'], blue: ['b'], last: ['b'] });
    const scene = war.roll(1, { forces: 'equal' });
    expect(
      war
        .stage(scene)
        .draft.units.map(({ rosterId }) => rosterId)
        .sort(),
    ).toEqual(['a', undefined]);
    expect(war.stage({ ...scene, forces: 'latecomers' }).draft.units.length).toBe(2);
  });
});

test('R43 to R45: any toy box fights scene after scene, and no retiree takes the field', () => {
  const toy = fc.record({
    army: fc.constantFrom('', 'A', 'B'),
    size: fc.constantFrom('figure', ...SIZES),
    needsPilot: fc.constantFrom(false, false, true),
  });
  const wars = fc.property(fc.array(toy, { maxLength: 7 }), fc.nat(), fc.constantFrom(1, 3), (toys, seed, strength) => {
    const war = new War(
      toys.map(({ army, size, needsPilot }, index) =>
        unit(`u${index}`, army, size, { needsPilot: needsPilot && size !== 'figure' }),
      ),
    );
    for (const step of seeds(3)) {
      const scene = war.roll(seed + step, {}, { strength });
      expect(sceneSchema.parse(scene)).toEqual(scene);
      expect(scene.after).toBe(war.entries.at(-1)?.id);
      const fielded = war.stage(scene).draft.units.flatMap(({ rosterId }) => rosterId ?? []);
      expect(fielded.filter((id) => retiredIds(war.season).has(id))).toEqual([]);
      expect(new Set(fielded).size).toBe(fielded.length);
      const entry = war.fight(scene);
      expect([entrySchema.parse(entry), seasonSchema.parse(war.season)]).toEqual([entry, war.season]);
      expect([entry.title, ...entry.story, ...entry.moments.map(({ text }) => text)].join()).not.toMatch(
        /undefined|NaN| {2}/,
      );
    }
  });
  fc.assert(wars, { seed: 43, numRuns: 15 });
});
