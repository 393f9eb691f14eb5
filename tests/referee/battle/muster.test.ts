import { expect, test } from 'vitest';
import { bodyAt, boxShape } from '../../../src/combat/battle/field';
import { setupFaults } from '../../../src/combat/battle/setup/faults';
import { MISSIONS, MODES, VARIANTS } from '../../../src/combat/battle/tables';
import { tablePoint } from '../../../src/geometry/units';
import { boardOfSetup, pieceOn, terrainOn } from '../../../src/referee/battle/board';
import {
  changeToy,
  corrected,
  newMuster,
  setupOf,
  withoutToy,
  withReadyMade,
  withSideCount,
  withSize,
  withToy,
} from '../../../src/referee/battle/muster';
import { newTerrain, reshaped } from '../../../src/referee/battle/scenery';

const ready = (changes = {}) => withReadyMade({ ...newMuster('sparring'), ...changes });
const pieceIn = (muster, id) => pieceOn(boardOfSetup(setupOf(muster)), id);

test('R36, R37: lent toys make a lawful battle of every mode, mission and variant', () => {
  for (const mode of MODES) {
    for (const kind of MISSIONS) {
      expect(
        setupFaults(setupOf(withReadyMade({ ...newMuster(mode), mission: { kind }, variants: VARIANTS }))),
      ).toEqual([]);
    }
  }
});

test('a set-up with no toys yet can be drawn, whatever its mission', () => {
  for (const kind of MISSIONS) {
    const { pieces } = boardOfSetup(setupOf({ ...newMuster('solo'), mission: { kind }, variants: ['lava'] }));
    expect(pieces.filter(({ at }) => !Number.isFinite(at.x + at.y))).toEqual([]);
  }
});

test('a measured toy stays as it lies, whichever end is called its front', () => {
  const at = tablePoint(10, 20, 0);
  const seen = bodyAt(boxShape(15, 8, 7), at, 30);
  const muster = withToy(newMuster('sparring'), { army: 'red', size: 'vehicle', at, seen });
  const { body, unit } = pieceIn(corrected(muster, { type: 'place', id: 'toy-1', facingDeg: 123 }), 'toy-1');
  expect(unit.facingDeg).toBe(123);
  expect(body.footprint).toEqual(seen.footprint.map(({ x, y }) => ({ x: expect.closeTo(x), y: expect.closeTo(y) })));
});

test('goals, objects and the escorted figure go where they are tapped', () => {
  const at = tablePoint(7, 8, 0);
  for (const [kind, id] of [
    ['hold', 'goal'],
    ['delivery', 'object-2'],
    ['escort', 'traveller'],
  ]) {
    expect(pieceIn(corrected(ready({ mission: { kind } }), { type: 'place', id, at }), id).at).toEqual(at);
  }
});

test('R41: lava brings rugs until the players mark their own, and keeps them beside a hill', () => {
  const muster = ready({ variants: ['lava'] });
  const kinds = (changed) => terrainOn(boardOfSetup(setupOf(changed))).map(({ kind }) => kind);
  const hill = newTerrain([], 'hill', tablePoint(0, 90, 0));
  expect(kinds(corrected(muster, { type: 'terrain', terrain: hill }))).toEqual(['island', 'island', 'island', 'hill']);
  expect(kinds(corrected(muster, { type: 'clearTerrain', id: 'island-2' }))).toEqual(['island', 'island']);
});

test('terrain is moved, turned and grown about its own middle', () => {
  const { footprint } = reshaped(newTerrain([], 'wall', tablePoint(50, 50, 0)), {
    to: { x: 0, y: 10 },
    turnDeg: 90,
    factor: 2,
  }).body;
  expect([Math.max(...footprint.map(({ x }) => x)), Math.max(...footprint.map(({ y }) => y))]).toEqual([
    expect.closeTo(30),
    expect.closeTo(13),
  ]);
});

test('nothing is left pointing at a toy or a side that has gone', () => {
  const riding = changeToy(ready({ mission: { kind: 'leader', leaders: ['toy-2'] } }), 'toy-1', { aboard: 'toy-2' });
  expect(setupOf(riding).mission).toEqual({ kind: 'leader', leaders: ['toy-2', 'toy-4'] });
  const four = withReadyMade(withSideCount({ ...riding, mission: { kind: 'guard', army: 'gold' } }, 4));
  for (const changed of [
    withoutToy(riding, 'toy-2'),
    withSize(riding, 'toy-2', 'figure'),
    withSize(riding, 'toy-1', 'titan'),
    withSideCount(four, 2),
  ]) {
    expect(setupFaults(setupOf(changed))).toEqual([]);
  }
});

test('a described part keeps its place among the others', () => {
  const scoped = corrected(ready(), { type: 'describe', gear: { id: 'toy-1/part-2', kind: 'scope' } });
  expect(pieceIn(scoped, 'toy-1').unit.parts.map(({ kind }) => kind)).toEqual(['weapon', 'scope', 'plain']);
});

test.each(['leader', 'nemesis'])('the crown of a %s that leaves does not pass to the next toy to join', (kind) => {
  const crowned = ready({ mission: { kind, unit: 'toy-6', leaders: ['toy-6'] } });
  const replaced = withToy(withoutToy(crowned, 'toy-6'), { army: 'blue', size: 'figure' });
  expect(pieceIn(crowned, 'toy-6').crowned).toBe(true);
  expect(['toy-4', 'toy-6'].map((id) => pieceIn(replaced, id).crowned)).toEqual([true, false]);
});
