import { describe, expect, test } from 'vitest';
import { matDecal } from '../../../../fixtures/decals';
import { makeFloor } from '../../../../fixtures/floors';
import { LOOKALIKES, lookalikeDecal } from '../../../../fixtures/lookalikes';
import { YELLOW } from '../../../../fixtures/render/colour';
import { PHONE_FINISH } from '../../../../fixtures/render/finish';
import { renderScene } from '../../../../fixtures/scene';
import { bentTapeDecals, tapeDecal } from '../../../../fixtures/tape';
import { randomTapeSpec } from '../../../../fixtures/tape-scene';
import { BRICK_CM, brick, PLATE_CM, STUD_CM } from '../../../../fixtures/toys/design';
import { Dice } from '../../../../src/dice/generator';
import { dropToFloor, gravityOf } from '../../../../src/geometry/camera';
import { contains } from '../../../../src/geometry/polygon';
import { median } from '../../../../src/geometry/statistics';
import { toRadians } from '../../../../src/geometry/units';
import { add, scale, vec3 } from '../../../../src/geometry/vector';
import { findTapes } from '../../../../src/vision/calibrate/tape/find';
import { fromTapes } from '../../../../src/vision/calibrate/tape/from-tape';
import { Pyramid } from '../../../../src/vision/image/pyramid';
import { readers } from '../../../support/readers';
import { Session } from '../../../support/tracking';
import { expectMeasures, refusal } from '../expectations';
import { floorErrors, percentAt, shareHeld } from '../floor-truth';
import { lengthBetween, shoot, view } from './shots';

const tapesIn = (picture) => findTapes({ pyramid: new Pyramid(picture), reader: readers.tapes });

describe('a tape and gravity', () => {
  test.each([
    ['yellow', 'cm', 'along', 1.9, 20, 'cm'],
    ['yellow', 'inch', 'before', 2.5, 160, 'inch'],
    ['tailor', 'dual', 'across', 1.9, 215, 'cm'],
    ['wooden', 'cm', 'before', 2.5, 90, 'cm'],
    ['steel', 'inch', 'across', 1.6, 305, 'inch'],
  ])('reads %s in %s, numerals %s, %d cm wide, turned %d°', (style, unit, numerals, widthCm, degrees, read) => {
    const shot = shoot([tapeDecal({ style, unit, numerals, widthCm, lengthCm: 40, turnRadians: toRadians(degrees) })]);
    const calibration = shot.read();
    expect(calibration).toMatchObject({ kind: 'tape', unit: read, warnings: [] });
    expectMeasures(calibration, shot.camera, 1);
  });

  const shot = shoot([tapeDecal({ unit: 'inch', lengthCm: 44 })], view({ azimuthDegrees: 25 }));

  test('takes gravity of either sign and any size, and is found with no request for a tape', () => {
    const calibration = shot.read({ kind: 'auto' }, { gravity: scale(gravityOf(shot.camera), -9.81) });
    expect(calibration.kind).toBe('tape');
    expectMeasures(calibration, shot.camera, 1);
    expect(calibration.focalReading.focalPx / shot.camera.focalPx).toBeCloseTo(1, 1);
  });

  test('draws its ticks on the printed ones, square across the tape, and outlines it', () => {
    const { ticks, regions } = shot.read();
    const ends = ticks.map((tick) => tick.map((pixel) => dropToFloor(shot.camera, pixel)));
    const offTickCm = ({ x }) => Math.abs(x + 22 - 2.54 * Math.round((x + 22) / 2.54));
    // One line for each inch, right across. The tape shows 17 marks.
    expect(ticks.length).toBeGreaterThan(13);
    expect(Math.max(...ends.flat().map(offTickCm))).toBeLessThan(0.15);
    expect(median(ends.map(([edge]) => Math.abs(edge.y)))).toBeCloseTo(0.95, 1);
    expect([0, 3].map((y) => contains(regions[0], shot.pixelAt(15, y)))).toEqual([true, false]);
  });

  test('believes the ticks, and says so, when told the wrong unit', () => {
    const calibration = shot.read({ kind: 'tape', unit: 'cm' });
    expect(calibration).toMatchObject({ unit: 'inch', warnings: [expect.stringMatching(/marked in inches/)] });
    expectMeasures(calibration, shot.camera, 1);
  });

  test('refuses gravity by which the tape is not on a floor', () => {
    expect(shot.read({ kind: 'tape' }, { gravity: vec3(1, 0, 0) })).toMatchObject({ reason: 'too-oblique' });
  });

  test('reads past toys that stand on it, and glare', () => {
    const items = [{ design: 'tank', at: { x: -8, y: 0 }, turnRadians: 1.4 }];
    const busy = shoot([tapeDecal({ lengthCm: 50, glareAtCm: 36 })], view(), { items, floor: makeFloor('wood', 3) });
    expectMeasures(busy.read(), busy.camera, 1.5);
  });

  test('measures random battles to 1%, never misreads one, and its intervals hold', () => {
    const dice = new Dice(1);
    const errors = [0, 1, 2, 3].map((seed) => {
      const { spec } = randomTapeSpec(100 + seed, { width: 960, height: 540, units: 2, parts: 1, terrain: 0 });
      const camera = view({
        elevationDegrees: dice.between(40, 70),
        focalPx: dice.between(660, 820),
        k1: 0.02 * dice.normal(),
      });
      const { picture } = renderScene({ ...spec, camera });
      const jolt = scale(vec3(dice.normal(), dice.normal(), dice.normal()), toRadians(0.4));
      const calibration = fromTapes(picture, tapesIn(picture), { gravity: add(gravityOf(camera), jolt) });
      return calibration.kind === 'tape' ? floorErrors(calibration, camera) : [];
    });
    expect(errors.filter((own) => own.length > 0).length).toBeGreaterThanOrEqual(3);
    expect(percentAt(errors.flat(), 0.5)).toBeLessThan(1);
    expect(percentAt(errors.flat(), 1)).toBeLessThan(8);
    expect(shareHeld(errors.flat())).toBeGreaterThan(0.9);
  });
});

describe('the unit', () => {
  test.each([
    ['cm', 2.5],
    ['inch', 1.6],
  ])('of a tape in %s with no small ticks follows from its numerals', (unit, widthCm) => {
    const shot = shoot([tapeDecal({ unit, widthCm, smallTicks: false, lengthCm: 45, turnRadians: 0.3 })]);
    const calibration = shot.read();
    expect(calibration.unit).toBe(unit);
    expectMeasures(calibration, shot.camera, 1);
  });

  test('is asked for when the width fits both, and then believed', () => {
    const shot = shoot([tapeDecal({ widthCm: 1.3, smallTicks: false, lengthCm: 36 })], view({ distanceCm: 42 }));
    expect(shot.read({ kind: 'auto' })).toEqual(refusal('unit-unknown', /centimetres or in inches/));
    expectMeasures(shot.read({ kind: 'auto', tapeUnit: 'cm' }), shot.camera, 1.5);
  });

  test('is not inches because a dark line down a metric tape makes one lane look like a narrow tape', () => {
    const lane = tapeDecal({ widthCm: 0.9, smallTicks: false, lengthCm: 30 });
    const rest = matDecal(() => [200, 160, 30], 30, 1.2, { at: { x: 0, y: 1.05 } });
    const shot = shoot([lane, rest], view({ distanceCm: 34 }), { floor: () => [60, 45, 40] });
    expect(shot.read({ kind: 'tape' }).unit).not.toBe('inch');
  });

  test.each(['along', 'before'])('is not doubled by the rhythm of blurred numerals that read %s', (numerals) => {
    const tape = tapeDecal({ style: 'tailor', widthCm: 2.5, numerals, lengthCm: 60, turnRadians: 0.4 });
    const shot = shoot([tape], view({ distanceCm: 65 }), { finish: { ...PHONE_FINISH, blurPx: 1 } });
    expectMeasures(shot.read(), shot.camera, 1.5);
  });

  test.each([
    ['cm', 9],
    ['inch', 14],
  ])('of a close-up in %s comes from the small ticks, with no gravity', (unit, distanceCm) => {
    const camera = view({ distanceCm, elevationDegrees: 80 });
    const shot = shoot(
      [tapeDecal({ style: 'steel', unit, widthCm: 2.5, turnRadians: 0.1, numerals: 'before' })],
      camera,
    );
    const calibration = shot.read({ kind: 'tape' }, {});
    expect(calibration.unit).toBe(unit);
    expect(lengthBetween(calibration, shot.pixelAt(-4, -0.4), shot.pixelAt(4, 0.4)).cm).toBeCloseTo(8.04, 1);
  });
});

describe('with no gravity', () => {
  const acrossOf = (shot, calibration) => lengthBetween(calibration, shot.pixelAt(0, -12), shot.pixelAt(0, 18));
  const straight = shoot([tapeDecal({ lengthCm: 44, widthCm: 2.5, smallTicks: false })]);
  const alone = straight.read({ kind: 'tape' }, {});

  test('lengths along one tape stay exact, and the interval across it widens to hold the truth', () => {
    const along = lengthBetween(alone, straight.pixelAt(-15, 0), straight.pixelAt(15, 0));
    expect(Math.abs(along.cm - 30)).toBeLessThan(0.15);
    expect(along.deviationCm).toBeLessThan(0.2);
    const across = acrossOf(straight, alone);
    expect(across.deviationCm).toBeGreaterThan(4 * along.deviationCm);
    expect(Math.abs(across.cm - 30)).toBeLessThan(2 * across.deviationCm);
    expect(alone.warnings).toEqual([expect.stringMatching(/across the tape/)]);
  });

  test.each([
    ['a tape bent round a corner', bentTapeDecals({ at: { x: -16, y: -10 }, lengthCm: 28, widthCm: 2.5 })],
    [
      'two tapes',
      [
        tapeDecal({ at: { x: 0, y: -9 }, lengthCm: 36 }),
        tapeDecal({ unit: 'inch', style: 'tailor', at: { x: 3, y: 11 }, lengthCm: 36, turnRadians: 0.9 }),
      ],
    ],
  ])('%s fixes the whole floor', (_, decals) => {
    const shot = shoot(decals);
    const calibration = shot.read({ kind: 'tape' }, {});
    expect(calibration.warnings).toEqual([]);
    expect(calibration.regions).toHaveLength(2);
    expectMeasures(calibration, shot.camera, 1);
    expect(acrossOf(shot, calibration).deviationCm).toBeLessThan(acrossOf(straight, alone).deviationCm / 2);
  });
});

describe('what is no tape', () => {
  const ribbon = (x) => (x - Math.floor(x) < 0.2 ? [30, 30, 30] : [242, 200, 40]);
  const checks = (x, y) => ((Math.floor(x / 3) + Math.floor(y / 3)) & 1 ? [200, 205, 70] : [140, 130, 135]);
  test.each([
    ['floorboards', [], makeFloor('wood', 5)],
    ['checked tiles', [], checks],
    ['a rug', [], makeFloor('rug', 4)],
    ['a road mat', [], makeFloor('play-mat', 6)],
    ['a yellow ribbon with a stripe each centimetre', [matDecal(ribbon, 45, 1.9)], () => [110, 92, 80]],
  ])('%s', (_, decals, floor) => {
    const shot = shoot(decals, view({ azimuthDegrees: 10 }), { floor });
    expect(shot.read({ kind: 'tape', unit: 'cm' })).toEqual(refusal('no-reference', /No tape/));
  });

  test.each([
    ['plates', PLATE_CM, 70, 10],
    ['plates', PLATE_CM, 50, 160],
    ['bricks', BRICK_CM, 75, 100],
    ['bricks', BRICK_CM, 60, 40],
  ])(
    'the studs of a row of %s %d cm high, from %d° up and %d° round',
    (_, heightCm, elevationDegrees, azimuthDegrees) => {
      const scenery = [-2, -1, 0, 1, 2].flatMap((place) => brick([place * 6 * STUD_CM, 0, 0], 6, 2, heightCm, YELLOW));
      const shot = shoot([], view({ distanceCm: 40, elevationDegrees, azimuthDegrees }), { scenery });
      expect(shot.read({ kind: 'tape', unit: 'cm' })).toEqual(refusal('no-reference', /No tape/));
    },
  );

  test.each(LOOKALIKES)('%s', (kind) => {
    const dice = new Dice(kind.length);
    const shot = shoot([-9, 0, 9].map((y) => lookalikeDecal(kind, dice, { at: { x: 0, y }, turnRadians: y / 60 })));
    expect(shot.read({ kind: 'tape', unit: 'cm' })).toEqual(refusal('no-reference', /No tape/));
  });

  test('checks as small as the units of a tape', () => {
    const camera = view({ distanceCm: 85, azimuthDegrees: 10, elevationDegrees: 55 });
    const { picture } = renderScene({ camera, decals: [], floor: (x, y) => checks(2 * x, 2 * y) });
    expect(tapesIn(picture)).toEqual([]);
  });

  test.each([1, 2, 40])('a blank picture %d px square', (side) => {
    expect(tapesIn({ width: side, height: side, data: new Uint8ClampedArray(4 * side * side) })).toEqual([]);
  });
});

test('the scale that was read close up holds when the player steps back to see three metres', () => {
  const decals = [tapeDecal({ lengthCm: 44 })];
  const walk = Array.from({ length: 26 }, (_, step) => {
    const camera = view({
      width: 640,
      height: 400,
      focalPx: 500,
      distanceCm: 38 * 1.075 ** step,
      target: { x: 0, y: step },
    });
    return renderScene({ camera, decals, floor: makeFloor('wood', 1), seed: step });
  });
  const last = walk.at(-1);
  const session = new Session({ hints: { gravity: gravityOf(last.camera) } }).play(walk.map((still) => ({ still })));
  expect(tapesIn(last.picture)).toEqual([]);
  expect(session.last.calibration.kind).toBe('tape');
  const errors = floorErrors(session.last.calibration, last.camera);
  expect(percentAt(errors, 0.5)).toBeLessThan(3);
  expect(shareHeld(errors)).toBeGreaterThan(0.9);
});
