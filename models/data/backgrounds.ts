import { matDecal, sheetDecal, tapeLikeDecal } from '../../fixtures/decals';
import { type FloorName, makeFloor } from '../../fixtures/floors';
import { PERFECT_FINISH } from '../../fixtures/render/finish';
import type { Decal, Floor } from '../../fixtures/render/floor-layer';
import { randomLight } from '../../fixtures/render/light';
import { moved, turned } from '../../fixtures/render/solids';
import { phoneCamera, renderScene } from '../../fixtures/scene';
import { roomEdge } from '../../fixtures/toys/terrain';
import type { Dice } from '../../src/dice/generator';
import { SHEET_LETTERS } from '../../src/vision/calibrate/sheet-layout';

const SIDE_PX = 320;
/** Patterned floors are the hard ones, so they come far more often than in life. */
const FLOORS: FloorName[] = [
  'wood',
  'wood',
  'wood',
  'wood',
  'tile',
  'tile',
  'carpet',
  'carpet',
  'shag',
  'plain',
  'plain',
  'paper',
  'rug',
  'rug',
  'rug',
  'geometric',
  'play-mat',
  'play-mat',
  'play-mat',
];

const anyFloor = (dice: Dice): Floor => makeFloor(dice.pick(FLOORS), dice.integer(0, 2 ** 31));

function randomDecals(dice: Dice, viewCm: number): Decal[] {
  const within = (reachCm: number): { at: { x: number; y: number }; turnRadians: number } => ({
    at: { x: dice.between(-reachCm, reachCm), y: dice.between(-reachCm, reachCm) },
    turnRadians: dice.between(0, 2 * Math.PI),
  });
  return [
    ...(dice.chance(0.15) ? [matDecal(anyFloor(dice), 160, 120, within(70))] : []),
    ...(dice.chance(0.22) ? [sheetDecal({ letter: dice.pick(SHEET_LETTERS), ...within(6 + viewCm / 3) })] : []),
    ...(dice.chance(0.12) ? [tapeLikeDecal(dice, within(viewCm / 3))] : []),
  ];
}

/** A piece of floor with no toys on it, as RGBA bytes. */
export function renderBackground(dice: Dice): Uint8ClampedArray {
  const inRoom = dice.chance(0.12);
  const viewCm = inRoom ? dice.between(40, 110) : 12 * 10 ** dice.share();
  const distanceCm = Math.max(viewCm * 1.3, dice.between(50, 120));
  const camera = phoneCamera({
    width: SIDE_PX,
    height: SIDE_PX,
    focalPx: (SIDE_PX * distanceCm) / viewCm,
    distanceCm,
    elevationDegrees: inRoom ? dice.between(12, 45) : dice.between(25, 89),
    rollDegrees: 6 * dice.normal(),
  });
  const scenery = inRoom
    ? turned(moved(roomEdge(dice), [dice.between(10, 45), 0, 0]), [0, 0, dice.between(0.7, 2.4)])
    : [];
  const decals = randomDecals(dice, viewCm);
  return renderScene({
    camera,
    floor: anyFloor(dice),
    decals,
    scenery,
    light: randomLight(dice),
    finish: PERFECT_FINISH,
  }).picture.data;
}
