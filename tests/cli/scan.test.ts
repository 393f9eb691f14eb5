import sharp from 'sharp';
import { beforeAll, expect, test } from 'vitest';
import { writeVideo } from '../../fixtures/clip-actions';
import { phoneCamera, renderScene } from '../../fixtures/scene';
import { centreOf, gapBetween } from '../../src/geometry/body';
import { rangefinder, scratchFiles } from '../support/command';
import { hillField, walkRound } from '../support/walks';

const file = scratchFiles();
const ITEMS = hillField('book', 1);
let walk = [];

beforeAll(() => {
  walk = walkRound(ITEMS, 11, 960);
  writeVideo(
    file('walk.mp4'),
    walk.map(({ picture }) => picture),
  );
  writeVideo(file('still.mp4'), [walk[5].picture, walk[5].picture]);
});

test('a walk gives the book, the height of the toy on it and the gaps, with no tap', async () => {
  const { status, json } = rangefinder(['scan', file('walk.mp4'), '--json', '--annotate', file('plan.png')]);
  const [onFloor, onBook, , , book] = walk[0].objects.map(({ body }) => body);
  const indexOf = (body) =>
    json.found.findIndex(
      ({ kind, cm: [x, y] }) => kind === 'unit' && Math.hypot(x - centreOf(body).x, y - centreOf(body).y) < 1.5,
    );
  const [a, b] = [onFloor, onBook].map(indexOf);
  expect([status, json.warnings]).toEqual([0, []]);
  expect(json.found.map(({ kind }) => kind)).toEqual(['unit', 'unit', 'unit', 'unit', 'terrain']);
  expect(Math.abs(json.found[b].cm[2] - book.heightCm)).toBeLessThan(0.7);
  const pair = json.pairs.find((each) => each.a === Math.min(a, b) && each.b === Math.max(a, b));
  expect(pair).toMatchObject({ band: 'long', confident: true, sight: ['clear', 'clear'] });
  expect(Math.abs(pair.gapCm - gapBetween(onFloor, onBook).lengthCm)).toBeLessThan(pair.plusMinusCm);
  expect((await sharp(file('plan.png')).metadata()).format).toBe('png');
});

test('a phone that stood still gets answers from one view, and a warning', () => {
  const { json } = rangefinder(['scan', file('still.mp4'), '--json']);
  expect(json.warnings).toEqual([expect.stringContaining('hardly moved')]);
  expect(new Set(json.found.map(({ views }) => views))).toEqual(new Set([1]));
});

test('a video with no reference is refused', () => {
  const { picture } = renderScene({ camera: phoneCamera({ width: 320, height: 240 }), items: [], decals: [] });
  writeVideo(file('bare.mp4'), [picture, picture]);
  const { status, json } = rangefinder(['scan', file('bare.mp4'), '--json']);
  expect([status, json.error.code]).toEqual([2, 'no-reference']);
});
