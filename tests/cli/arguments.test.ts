import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Failure } from '../../src/cli/failure';
import { hintsOf, pixelOf, referenceOf, toyOf } from '../../src/cli/measure/arguments';
import { repeated } from '../../src/cli/measure/flags';
import { unitsOf } from '../../src/cli/track/arguments';
import { calibrate } from '../../src/vision/calibrate/calibrate';

const picture = { width: 160, height: 120, data: new Uint8ClampedArray(4 * 160 * 120) };
const ODD = [
  '',
  ' ',
  '0',
  '-0',
  '-1',
  '.5',
  '1e-300',
  '1e200',
  '1e999',
  '0x10',
  'NaN',
  'Infinity',
  '5 mm',
  '1.2.3',
  '５',
];

/** A right value, with some of its numbers replaced, and sometimes with junk put in. */
const spoilt = (right) =>
  fc
    .tuple(
      fc.array(fc.tuple(fc.nat(9), fc.oneof(fc.constantFrom(...ODD), fc.nat(170).map(String))), { maxLength: 3 }),
      fc.nat(60),
      fc.oneof({ weight: 3, arbitrary: fc.constant('') }, fc.string({ maxLength: 2 })),
    )
    .map(([changes, at, junk]) => {
      const words = right.split(',');
      for (const [index, word] of changes) words[index % words.length] = word;
      const text = words.join(',');
      return text.slice(0, at) + junk + text.slice(at);
    });

const numbersIn = (value) =>
  typeof value === 'object' && value
    ? Object.values(value).flatMap(numbersIn)
    : typeof value === 'number'
      ? [value]
      : [];

/** Tapped references need no OpenCV, so their numbers are followed all the way to a camera. */
const cameraFrom = (flags) => calibrate({}, picture, referenceOf(flags, picture), hintsOf(flags, picture));
const RECTANGLE = '40,30,120,30,120,90,40,90,40,30';

test.each([
  ['--point', '10,20', (text) => pixelOf(picture, '--point', text)],
  ['--toy', '10,20,4.5', (text) => toyOf(picture, text)],
  ['--unit', 'tank=10,20,steed', (text) => unitsOf([text])],
  ['--marker', 'DICT_5X5_50:0:50,5', (marker) => referenceOf({ marker }, picture)],
  ['--ruler-mm', '97', (rulerMm) => hintsOf({ rulerMm }, picture)],
  ['--rectangle', RECTANGLE, (rectangle) => cameraFrom({ rectangle })],
  ['--tape-marks', '20,60,140,70,50', (tapeMarks) => cameraFrom({ tapeMarks })],
  ['--gravity', '0,0,1', (gravity) => cameraFrom({ rectangle: RECTANGLE, gravity })],
  ['--focal-px', '120', (focalPx) => cameraFrom({ rectangle: RECTANGLE, focalPx })],
])('any %s gives finite numbers, or a failure that names the flag', (flag, right, parse) => {
  expect(numbersIn(parse(right))).not.toEqual([]);
  fc.assert(
    fc.property(spoilt(right), (text) => {
      try {
        const parsed = parse(text);
        return numbersIn(parsed).every(Number.isFinite) && !/NaN|Infinity/.test(parsed.advice);
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        return error.code === 'bad-argument' && error.message.includes(flag);
      }
    }),
    { seed: 7, numRuns: 200 },
  );
});

test('a flag may be repeated a hundred times, and no more', () => {
  const hundred = Array(100)
    .fill('1,1')
    .reduce((earlier, value) => repeated('--point')(value, earlier), []);
  expect(hundred).toHaveLength(100);
  expect(() => repeated('--point')('1,1', hundred)).toThrow('--point is given over 100 times');
});
