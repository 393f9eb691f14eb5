import { existsSync, readdirSync } from 'node:fs';
import fc from 'fast-check';
import sharp from 'sharp';
import { beforeAll, describe, expect, it } from 'vitest';
import { phoneCamera, renderScene } from '../../fixtures/scene';
import { Failure } from '../../src/cli/failure';
import { hintsOf, numbersOf, referenceOf, toyOf } from '../../src/cli/measure/arguments';
import { toSharp } from '../../src/cli/picture';
import { gapBetween } from '../../src/geometry/body';
import { project } from '../../src/geometry/camera';
import { tablePoint } from '../../src/geometry/units';
import { boxIoU } from '../../src/vision/segment/overlap';
import { rangefinder, scratchFiles } from '../support/command';

const scratch = scratchFiles();
const photo = scratch('floor $(1) é.jpg');
const scene = renderScene({
  camera: phoneCamera(),
  items: [
    { design: 'brick-car', at: { x: -22, y: 0 }, seed: 3 },
    { design: 'minifigure', at: { x: 20, y: -5 }, seed: 4 },
  ],
});
const typed = ({ x, y }) => `${x},${y}`;
const spot = (x, y) => typed(project(scene.camera, tablePoint(x, y, 0)));
const toys = scene.objects.map(({ tap }) => `--toy=${typed(tap)}`);

beforeAll(() => toSharp(scene.picture).jpeg({ quality: 92 }).toFile(photo));

describe('rangefinder measure', () => {
  it('lists points, then toys, every pair and all that it finds, and draws them', async () => {
    const drawn = scratch('drawn.png');
    const { json } = rangefinder([
      'measure',
      photo,
      ...toys,
      '--point',
      spot(-10, -20),
      '--find',
      '--annotate',
      drawn,
      '--debug',
      scratch('stages'),
      '--json',
    ]);
    expect(readdirSync(scratch('stages')).length).toBeGreaterThan(3);
    expect(json).toMatchObject({ width: 1280, height: 720, reference: { kind: 'sheet' } });
    expect(json.items.map(({ kind }) => kind)).toEqual(['point', 'toy', 'toy']);
    expect(json.items[0].cm.map(Math.round)).toEqual([-10, -20, 0]);
    expect(Object.keys(json.items[2])).toEqual(expect.arrayContaining(['px', 'cm', 'box', 'footprintCm', 'heightCm']));
    expect(json.items[2].size).toBe('figure');
    expect(json.pairs.map(({ a, b }) => [a, b]).join(' ')).toBe('0,1 0,2 1,2');
    expect(json.pairs[2]).toMatchObject({ band: 'long', tooClose: false });
    const trueCm = gapBetween(scene.objects[0].body, scene.objects[1].body).lengthCm;
    expect(Math.abs(json.pairs[2].gapCm - trueCm)).toBeLessThan(json.pairs[2].plusMinusCm);
    expect(json.found.map(({ kind }) => kind)).toEqual(['unit', 'unit']);
    const { data } = await sharp(drawn).raw().toBuffer({ resolveWithObject: true });
    const { x, y } = scene.objects[0].tap;
    expect([...data.subarray(4 * (y * 1280 + x)).subarray(0, 3)]).toEqual([0xff, 0xd2, 0x3f]);
  });

  it('prints a table for people, and corrects for a shrunken print', () => {
    const { stdout } = rangefinder([
      'measure',
      photo,
      '--point',
      spot(-20, -20),
      '--point',
      spot(20, -20),
      '--ruler-mm',
      '90,0',
    ]);
    expect(stdout).toMatch(/0–1\s+(35\.9|36\.0|36\.1) cm.* long/);
  });

  it('refuses a picture with no reference: exit 2, one line, and a code', async () => {
    await toSharp(scene.picture).extract({ left: 0, top: 0, width: 450, height: 720 }).toFile(scratch('bare.png'));
    const run = rangefinder(['measure', scratch('bare.png'), '--annotate', scratch('none.png'), '--json']);
    expect([run.status, run.json.error.code]).toEqual([2, 'no-reference']);
    expect(run.stderr).toBe(`${run.json.error.message}\n`);
    expect(existsSync(scratch('none.png'))).toBe(false);
  });

  it('refuses two references at once', () => {
    const { status, json } = rangefinder(['measure', photo, '--tape', '--marker', 'DICT_4X4_50:0:70', '--json']);
    expect([status, json.error.code]).toEqual([2, 'bad-argument']);
  });
});

describe('rangefinder outline', () => {
  it('boxes each tapped toy, and cuts out the first', async () => {
    const { json } = rangefinder(['outline', photo, ...toys, '--out', scratch('car.png'), '--json']);
    for (const [index, { box }] of scene.objects.entries())
      expect(boxIoU(json.items[index].box, box)).toBeGreaterThan(0.8);
    const [left, top, right, bottom] = json.items[0].box;
    const cutout = sharp(scratch('car.png'));
    expect(await cutout.metadata()).toMatchObject({ width: right - left + 1, height: bottom - top + 1 });
    expect((await cutout.stats()).channels[3]).toMatchObject({ min: 0, max: 255 });
  });

  it('with no flags only opens the picture, however small', async () => {
    await toSharp(scene.picture).resize(1, 1).toFile(scratch('dot.png'));
    expect(rangefinder(['outline', scratch('dot.png'), '--json']).json).toEqual({
      width: 1,
      height: 1,
      items: [],
      found: [],
    });
  });
});

describe('flags', () => {
  const size = { width: 1280, height: 720 };

  it('take a decimal comma where it can mean only one thing', () => {
    expect(referenceOf({ marker: 'DICT_5X5_50:3:50,5' }, size)).toMatchObject({ id: 3, sideCm: expect.closeTo(5.05) });
  });

  it.each([
    [() => toyOf(size, '100,200,5,0'), 'decimals with a dot'],
    [() => toyOf(size, '100'), 'every number'],
    [() => toyOf(size, '100,'), 'plain numbers'],
    [() => toyOf(size, '100,720'), 'outside the picture'],
    [() => toyOf(size, '100,200,-1'), 'below the floor'],
    [() => referenceOf({ tapeMarks: '1,1,500,1,5,0' }, size), 'decimals with a dot'],
    [() => referenceOf({ tapeMarks: '1,1,500,1,0' }, size), 'above zero'],
    [() => referenceOf({ tape: 'feet' }, size), 'cm, inch'],
    [() => referenceOf({ marker: '50' }, size), 'DICT:ID:MM'],
    [() => hintsOf({ focalPx: '26' }, size), 'give pixels'],
    [() => hintsOf({ gravity: '0,0,0' }, size), 'points nowhere'],
    [() => hintsOf({ rulerMm: 'true' }, size), 'one number'],
  ])('name the cause of a fault (%#)', (parse, cause) => {
    expect(parse).toThrow(cause);
  });

  it('give finite numbers or a failure for any text', () => {
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom(...'0199,,.e-+ xI') }), (text) => {
        try {
          return numbersOf('--toy', 'X,Y[,Z]', text).every(Number.isFinite);
        } catch (error) {
          return error instanceof Failure;
        }
      }),
      { seed: 9, numRuns: 1000 },
    );
  });
});
