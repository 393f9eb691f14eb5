import { expect, test } from 'vitest';
import { phoneCamera } from '../../../fixtures/scene';
import { centreOf } from '../../../src/geometry/body';
import { BEARINGS } from '../../../src/geometry/compass';
import { exactly } from '../../../src/geometry/uncertainty';
import { floorPoint, imagePoint, tablePoint } from '../../../src/geometry/units';
import { distance3 } from '../../../src/geometry/vector';
import { boardOfBattle, pieceOn } from '../../../src/referee/battle/board';
import { newTerrain } from '../../../src/referee/battle/scenery';
import {
  doubtOf,
  onKnownGround,
  PLACED_BY_HAND_CM,
  placeAsSeen,
  recognise,
  unitUnder,
} from '../../../src/referee/battle/sightings';
import { middlePixel } from '../../../src/vision/reconstruct/projection';
import { moveSighting, pointAt } from '../../../src/vision/reconstruct/sighting';
import { blockAt, sceneWith } from '../../support/block';
import { duel, played } from './support';

const camera = phoneCamera({ width: 1280, height: 720, distanceCm: 90, elevationDegrees: 50 });
const game = duel(20);
const board = boardOfBattle(game.battle);

function sightingOf(id) {
  const point = pointAt(exactly(camera), floorPoint(0, 0));
  return {
    ...point,
    kind: 'unit',
    body: { ...point.body, ...pieceOn(board, id).body, edgeDeviationsCm: BEARINGS.map(() => 0.2) },
  };
}
const sightings = { hero: sightingOf('hero'), foe: sightingOf('foe') };
const seenAt = (x) => moveSighting(sightings.foe, floorPoint(x, 0));
const slid = boardOfBattle(played(game, { type: 'place', id: 'foe', at: tablePoint(29, 0, 0) }).battle);

test("a gap is as sure as the camera's look, until one of the toys is slid by hand", () => {
  const aim = { unit: 'hero', target: 'foe' };
  expect(doubtOf(board, sceneWith(sightings), aim)).toBeCloseTo(1.96 * Math.hypot(0.2, 0.2));
  expect(doubtOf(slid, sceneWith(sightings), aim)).toBe(PLACED_BY_HAND_CM);
});

test('no shot at a toy that has vanished is sure', () => {
  const scene = sceneWith(sightings);
  const lifted = {
    ...scene,
    objects: scene.objects.map((toy) => (toy.id === 'foe' ? { ...toy, visibility: 'gone' } : toy)),
  };
  expect(doubtOf(board, lifted, { unit: 'hero', target: 'foe' })).toBeGreaterThan(25);
});

test('a toy is known where it should stand, or where it stood if nobody has slid it, and nowhere else', () => {
  expect([30, 22, 24].map((x) => recognise(slid, sightings, seenAt(x))?.id)).toEqual(['foe', 'foe', undefined]);
  const taller = { ...sightings.foe, body: { ...sightings.foe.body, heightCm: 7 } };
  expect(recognise(slid, sightings, taller)).toBeUndefined();
});

test('a toy that is seen again is put there, and is sure again', () => {
  const seen = seenAt(31);
  const after = boardOfBattle(played(game, placeAsSeen(pieceOn(board, 'foe'), seen)).battle);
  expect(pieceOn(after, 'foe').at.x).toBeCloseTo(31);
  expect(doubtOf(after, sceneWith({ ...sightings, foe: seen }), { unit: 'hero', target: 'foe' })).toBeLessThan(1);
});

test('a tap finds the unit under it, or just beside it', () => {
  const { x, y } = middlePixel(camera, pieceOn(board, 'foe').body);
  expect([0, 30, 90].map((offset) => unitUnder(board, camera, imagePoint(x + offset, y), 24)?.id)).toEqual([
    'foe',
    'foe',
    undefined,
  ]);
});

test('a toy on a marked hill is measured on top of it, though the camera missed the hill', () => {
  const terrain = newTerrain([], 'hill', tablePoint(-30, 30, 0));
  const hilly = boardOfBattle(played(game, { type: 'terrain', terrain }).battle);
  const missed = blockAt(camera, -30, 30, 0, 3);
  const errorCm = ({ body }) => distance3(centreOf(body), tablePoint(-30, 30, 3));
  expect(errorCm(missed)).toBeGreaterThan(4);
  expect(errorCm(onKnownGround(hilly, missed))).toBeLessThan(1);
  const beside = blockAt(camera, 10, 30);
  expect(onKnownGround(hilly, beside)).toBe(beside);
});
