import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { castOf, castScene } from '../../../fixtures/cast';
import { SHEET_FOOTPRINT } from '../../../fixtures/decals';
import { bestAssignment } from '../../../src/geometry/assignment';
import { project } from '../../../src/geometry/camera';
import { raise } from '../../../src/geometry/units';
import { lookOfPortrait } from '../../../src/vision/recognise/look';
import { recogniseAll } from '../../../src/vision/recognise/recognise';
import { paperIn } from '../../../src/vision/recognise/white';
import { truePortrait } from '../../support/portraits';

const namesOf = (known, found) =>
  recogniseAll(known, found).map(({ kind, likeliest }) => [kind, ...likeliest.map(({ id }) => id)].join(' '));

describe('a cast of twelve, met again on another floor and in other light', () => {
  let [roster, floor] = [[], []];
  beforeAll(() => {
    [roster, floor] = [810_001, 810_003].map((seed) => {
      const scene = castScene(castOf(810_000, 12, true), seed, 960);
      const regions = [SHEET_FOOTPRINT.map((corner) => project(scene.camera, raise(corner, 0)))];
      const white = paperIn(scene.picture, { kind: 'sheet', regions });
      return scene.objects.map(({ id, body }, index) => {
        const look = lookOfPortrait(truePortrait(scene, index), white);
        return { id, look, looks: [look], shape: body };
      });
    });
  });

  test('is named, with at most two questions and no wrong name', () => {
    const sure = namesOf(roster, floor).flatMap((name, index) => (name.startsWith('sure') ? [[name, index]] : []));
    expect(sure.filter(([name, index]) => name !== `sure ${floor[index].id}`)).toEqual([]);
    expect(sure.length).toBeGreaterThanOrEqual(10);
  });

  test('lends no name to those that are not in the roster', () => {
    const names = namesOf(roster.slice(0, 6), floor).slice(6);
    expect(names.filter((name) => name.startsWith('sure'))).toEqual([]);
  });

  test('is mostly named from portraits with no sheet or size, too', () => {
    const gallery = roster.map(({ id, look }) => ({ id, looks: [{ ...look, white: [] }] }));
    const right = recogniseAll(gallery, floor).filter(({ likeliest }, index) => likeliest[0]?.id === floor[index].id);
    expect(right.length).toBeGreaterThanOrEqual(10);
  });
});

/** A toy of one colour over another, in a light that multiplies the channels. */
function lookWith(top, bottom, gains = [1, 1, 1], white = gains.map((gain) => 230 * gain)) {
  const pixels = Array.from({ length: 400 }, (_, pixel) => (pixel < 200 ? top : bottom));
  const data = Uint8ClampedArray.from(
    pixels.flatMap((colour) => [...colour.map((level, at) => level * gains[at]), 255]),
  );
  return lookOfPortrait({ width: 20, height: 20, data }, white);
}
const [RED, BLUE, GREY, TAN] = [
  [190, 40, 30],
  [30, 80, 180],
  [150, 150, 150],
  [170, 150, 120],
];
const known = (id, look, more = {}) => ({ id, looks: [look], ...more });
const twins = [known('pip', lookWith(RED, BLUE), { at: { x: 0, y: 0 } }), known('pop', lookWith(RED, BLUE))];
const cube = (sideCm) => ({
  footprint: [
    { x: 0, y: 0 },
    { x: sideCm, y: 0 },
    { x: sideCm, y: sideCm },
    { x: 0, y: sideCm },
  ],
  heightCm: sideCm,
});

test('grey under a warm lamp is not taken for tan', () => {
  const roster = [known('grey', lookWith(GREY, GREY)), known('tan', lookWith(TAN, TAN))];
  expect(namesOf(roster, [{ look: lookWith(GREY, GREY, [1.1, 0.97, 0.78]) }])).toEqual(['sure grey']);
});

test('twins are asked about, whether one is on the floor or both', () => {
  const twin = { look: lookWith(RED, BLUE) };
  expect(namesOf(twins, [twin])).toEqual(['doubt pip pop']);
  expect(recogniseAll(twins, [twin, twin]).map(({ kind }) => kind)).toEqual(['doubt', 'doubt']);
  expect(namesOf(twins.slice(1), [twin, twin])).toEqual(['doubt pop', 'doubt pop']);
});

test('a twin in its own place settles both', () => {
  const found = [50, 1].map((x) => ({ look: lookWith(RED, BLUE), at: { x, y: 0 } }));
  expect(namesOf(twins, found)).toEqual(['sure pop', 'sure pip']);
});

test('size tells toys of one colour apart', () => {
  const roster = [3, 15].map((sideCm) => known(sideCm, lookWith(RED, RED), { shape: cube(sideCm) }));
  expect(namesOf(roster, [{ look: lookWith(RED, RED), shape: cube(14) }])).toEqual(['sure 15']);
});

test('a toy with no look is known by its place alone, and another colour in its place is not', () => {
  const found = (x) => [{ look: lookWith(GREY, GREY), at: { x, y: 0 } }];
  const plain = [{ id: 'plain', looks: [], at: { x: 0, y: 0 } }];
  expect([...namesOf(plain, found(2)), ...namesOf(plain, found(9))]).toEqual(['sure plain', 'stranger']);
  expect(recogniseAll(twins.slice(0, 1), found(0))[0].kind).not.toBe('sure');
});

test('a look of another version, or a damaged one, names nobody and breaks nothing', () => {
  const look = lookWith(RED, BLUE);
  expect(namesOf([known('newer', { ...look, version: 2 })], [{ look }])).toEqual(['stranger']);
  expect(namesOf([], [{ look }])).toEqual(['stranger']);
  const numbers = fc.array(
    fc.oneof(fc.integer({ min: -5, max: 300 }), fc.double({ noNaN: true, noDefaultInfinity: true })),
  );
  fc.assert(
    fc.property(numbers, numbers, (white, values) => {
      const verdicts = recogniseAll([known('junk', { version: 1, white, values }), known('good', look)], [{ look }]);
      expect(verdicts[0].likeliest.map(({ id }) => id)).toContain('good');
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('the assignment is as good as trying every one', () => {
  const bestOf = ([row, ...rest], used) =>
    row
      ? Math.max(
          bestOf(rest, used),
          ...row.map((score, at) => (used.includes(at) ? 0 : score + bestOf(rest, [...used, at]))),
        )
      : 0;
  const score = fc.oneof(fc.integer({ min: -5, max: 9 }), fc.constant(Number.NEGATIVE_INFINITY));
  const tables = fc
    .nat(5)
    .chain((width) => fc.array(fc.array(score, { minLength: width, maxLength: width }), { maxLength: 5 }));
  fc.assert(
    fc.property(tables, (scores) => {
      const { total, columns } = bestAssignment(scores);
      const paired = columns.filter((column) => column >= 0);
      expect(total).toBe(bestOf(scores, []));
      expect(new Set(paired).size).toBe(paired.length);
    }),
    { seed: 1, numRuns: 300 },
  );
});
