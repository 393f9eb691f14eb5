import { describe, expect, test } from 'vitest';
import { bodyAt, boxShape } from '../../../src/combat/battle/field';
import { setupFaults } from '../../../src/combat/battle/setup/faults';
import { armiesFor } from '../../../src/combat/battle/setup/modes';
import { newRosterUnit } from '../../../src/combat/campaign/roster';
import { tablePoint } from '../../../src/geometry/units';
import { boardOfSetup, pieceOn } from '../../../src/referee/battle/board';
import { withIdentity, withNewcomers, withRosterUnit, withTiersOf } from '../../../src/referee/battle/enlist';
import { nearestAttacker } from '../../../src/referee/battle/flow';
import { suspectsIn, withConfirmedLook } from '../../../src/referee/battle/identify';
import { corrected, newMuster, setupOf, withToy } from '../../../src/referee/battle/muster';
import { framesOf } from '../../../src/referee/battle/replay';
import { isSameScene, musterOfScene, piecesOfStep } from '../../../src/referee/battle/scene-muster';
import { played, started, toy } from './support';

const unit = (id, army = '', more = {}) => newRosterUnit({ id, name: id, army, size: 'figure', addedAt: 0, ...more });
const seenAt = (x) => ({ body: bodyAt(boxShape(2, 2, 4), tablePoint(x, 0, 0), 0) });
const sidesOf = ({ toys }) => toys.map(({ rosterId, army }) => `${rosterId} ${army}`);
const found = (muster, places, roster = places.map(([each]) => each)) =>
  withNewcomers(
    muster,
    places.map(([each, x]) => ({ unit: each, seen: seenAt(x) })),
    roster,
  );

test('a roster unit brings its name, parts and footprint, and is never in a battle twice', () => {
  const shape = boxShape(9, 4, 3);
  const bob = unit('bob', '', { name: 'Bob', shape, parts: [{ id: 'axe', kind: 'weapon', tier: 3 }] });
  const muster = withRosterUnit(withRosterUnit(newMuster('sparring'), bob, 'red'), bob, 'blue');
  expect(setupOf(muster).units).toMatchObject([
    { name: 'Bob', rosterId: 'bob', army: 'blue', shape, parts: [{ tier: 3 }] },
  ]);
});

describe('toys that the camera finds by itself', () => {
  const empty = newMuster('sparring');

  test('keep to their armies, wherever they stand and whenever they are found', () => {
    const roster = [unit('a', 'Knights'), unit('b', 'knights '), unit('c', 'Pirates'), unit('d')];
    const first = found(
      empty,
      [
        [roster[0], 0],
        [roster[1], 90],
      ],
      roster,
    );
    expect(sidesOf(first)).toEqual(['a red', 'b red']);
    expect(
      sidesOf(
        found(
          first,
          [
            [roster[3], 12],
            [roster[2], 10],
          ],
          roster,
        ),
      ).slice(2),
    ).toEqual(['d blue', 'c blue']);
  });

  test.each(['', 'Everybody'])('split by where they stand when all are in the army "%s"', (army) => {
    const places = [60, 0, 50, 10].map((x) => [unit(`at-${x}`, army), x]);
    expect(sidesOf(found(empty, places))).toEqual(['at-60 blue', 'at-0 red', 'at-50 blue', 'at-10 red']);
  });
});

test('saying who a toy is takes the name from the toy that had it, and moves neither', () => {
  const bob = unit('bob', '', { size: 'steed' });
  const muster = withToy(found(newMuster('sparring'), [[bob, 0]]), {
    army: 'blue',
    size: 'figure',
    at: tablePoint(40, 0, 0),
  });
  const setup = setupOf(withIdentity(muster, 'toy-2', bob));
  expect(setup.units.map(({ name, size, at }) => [name, size, at.x])).toEqual([
    ['red steed', 'steed', 0],
    ['bob', 'steed', 40],
  ]);
  expect(setupFaults(setup)).toEqual([]);
});

test('a battle settles an unknown tier in the roster, and overrules no known one', () => {
  const bob = unit('bob', '', {
    parts: [
      { id: 'axe', kind: 'weapon', name: 'Chopper' },
      { id: 'bow', kind: 'weapon', tier: 1 },
    ],
  });
  const [fighter] = setupOf(withRosterUnit(newMuster('sparring'), bob, 'red')).units;
  const parts = fighter.parts.map((part) => ({ ...part, name: 'sword', tier: 2, melee: true }));
  expect(withTiersOf(bob, { ...fighter, parts }).parts).toEqual([
    { ...bob.parts[0], tier: 2, melee: true },
    bob.parts[1],
  ]);
});

test('a confirmed look never pushes out the portrait', () => {
  const looks = [1, 2, 3, 4, 5, 6, 7, 8].reduce(withConfirmedLook, unit('bob')).looks;
  expect(looks).toEqual([1, 8, 7, 6, 5, 4]);
});

describe('a scene', () => {
  const units = [
    toy('hero', 'red', 0, { rosterId: 'hero' }),
    toy('foe', 'blue', 50, { rosterId: 'foe' }),
    toy('late', 'blue', 70, { rosterId: 'late', arrivesInRound: 3 }),
  ];
  const goals = [{ id: 'goal', at: tablePoint(5, 80, 0) }];
  const prize = { name: 'crown', at: tablePoint(25, 9, 0) };
  const draft = {
    scene: 'one',
    armies: armiesFor('solo'),
    units,
    mission: { kind: 'hold' },
    goals,
    prize,
    weather: 'fog',
  };
  const scene = { title: 'Fog', draft, placing: [{ army: 'blue', text: 'Blue first.' }], notes: [] };
  const muster = musterOfScene(scene, 'battle');
  const board = boardOfSetup(setupOf(muster));

  test('reaches the battle as the diary gave it', () => {
    expect(board.setup).toMatchObject({
      id: 'battle',
      scene: 'one',
      weather: 'fog',
      goals,
      prize,
      armies: draft.armies,
    });
    expect(piecesOfStep(board, scene.placing[0]).map(({ id }) => id)).toEqual(['foe']);
  });

  test('is still the same scene once its prize has been dragged, but not in other weather', () => {
    const dragged = corrected(muster, { type: 'place', id: 'prize', at: tablePoint(1, 2, 0) });
    expect(pieceOn(boardOfSetup(setupOf(dragged)), 'prize').at).toEqual(tablePoint(1, 2, 0));
    expect([dragged, { ...muster, weather: 'mud' }].map((other) => isSameScene(muster, other))).toEqual([true, false]);
  });

  test('looks only for its own toys that are due and not yet seen, and not at their places on the map', () => {
    const roster = ['hero', 'foe', 'late', 'bystander'].map((id) => unit(id));
    const suspects = suspectsIn({ board, muster, sightings: { hero: seenAt(0) }, isMustering: true }, roster, roster);
    expect(suspects.map(({ name, at }) => [name, at])).toEqual([['foe', undefined]]);
  });
});

const skirmish = () => started([toy('far', 'red', -40), toy('near', 'red', 0), toy('foe', 'blue', 20)]);

test('a tap on a foe wakes the nearest toy that may still act', () => {
  const rested = played(skirmish(), { type: 'rest', unit: 'near' });
  expect([skirmish(), rested].map(({ battle }) => nearestAttacker(battle, 'foe'))).toEqual(['near', 'far']);
  expect(nearestAttacker(rested.battle, 'near')).toBeNull();
});

test('a replay has a frame for each piece of news, and stops where its log does', () => {
  const move = { type: 'move', unit: 'near', distanceCm: 9, to: tablePoint(0, 9, 0) };
  const { log } = [move, { type: 'endTurn' }, { type: 'concede', army: 'blue' }].reduce(
    (game, event) => played(game, event),
    skirmish(),
  );
  expect(framesOf(log).map(({ step, line }) => [step, line])).toEqual([
    [0, 'Be the last side standing.'],
    [2, 'The near moved 9 cm.'],
    [4, 'Blue gave in. The other side gave in. Red won!'],
  ]);
  expect(framesOf({ ...log, entries: log.entries.slice(1) })).toHaveLength(1);
});
