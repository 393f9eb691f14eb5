import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { phoneCamera, renderScene } from '../../../fixtures/scene';
import { loadSegmenter } from '../../../src/cli/segmenters';
import { bodyAt, boxShape } from '../../../src/combat/battle/field';
import { project } from '../../../src/geometry/camera';
import { extentOf, reachesOf } from '../../../src/geometry/compass';
import { tablePoint } from '../../../src/geometry/units';
import { locketAt } from '../../../src/referee/portrait/locket';
import { lengthOf, shapeOf } from '../../../src/referee/portrait/shape';
import { snappingAll, snapTap } from '../../../src/referee/portrait/snap';
import { cutOut } from '../../../src/vision/segment/cut-out';
import { boxIoU, covers } from '../../../src/vision/segment/overlap';
import { lookAt } from '../../support/accuracy';

const SEEDED = { seed: 9, numRuns: 100 };

describe('photographing', () => {
  const items = [
    { design: 'tank', at: { x: -22, y: 6 }, seed: 7, turnRadians: 0.3 },
    { design: 'minifigure', at: { x: 17, y: -4 }, seed: 1, scale: 1.4, turnRadians: -1 },
    { design: 'brick', at: { x: 20, y: 12 }, seed: 1 },
  ];
  const scene = renderScene({ camera: phoneCamera({ width: 1200, height: 800, distanceCm: 65 }), items });
  const [tank, figure] = scene.objects;
  const studios = {};

  beforeAll(async () => {
    studios.with = lookAt(await loadSegmenter(), scene);
    studios.without = { ...studios.with, calibration: null };
  });

  it('beside the sheet measures a toy, and takes no portrait of the sheet', async () => {
    const { shape, outline } = await snapTap(studios.with, tank.tap);
    expect(boxIoU(outline.box, tank.box)).toBeGreaterThan(0.8);
    expect(Math.abs(lengthOf(shape) - extentOf(reachesOf(tank.body.footprint)).length)).toBeLessThan(2);
    expect(await snapTap(studios.with, project(scene.camera, tablePoint(0, 0, 0)))).toBeNull();
  });

  it('with no reference cuts a toy out, measures nothing, and finds nothing on bare floor', async () => {
    const snap = await snapTap(studios.without, figure.tap);
    expect(boxIoU(snap.outline.box, figure.box)).toBeGreaterThan(0.8);
    expect(snap.shape).toBeUndefined();
    expect(await snapTap(studios.without, project(scene.camera, tablePoint(-20, -14, 0)))).toBeNull();
  });

  it.each(['with', 'without'])(
    'a whole army %s a reference gives the units and their sizes, and no brick',
    async (kind) => {
      const lists = [];
      for await (const soFar of snappingAll(studios[kind])) lists.push(soFar);
      expect(lists.map(({ length }) => length)).toContain(1);
      const snaps = lists.at(-1).toSorted((first, second) => first.outline.box[0] - second.outline.box[0]);
      expect(snaps.map(({ size }) => size)).toEqual(['vehicle', 'figure']);
      expect([covers(snaps[0].outline, tank.tap), covers(snaps[1].outline, figure.tap)]).toEqual([true, true]);
    },
  );
});

it('a remembered footprint lies along x about its centre, however the toy stood', () => {
  const [width, place] = [fc.integer({ min: 2, max: 10 }), fc.integer({ min: -300, max: 300 })];
  fc.assert(
    fc.property(width, width, place, place, place, (widthCm, longerCm, x, y, degrees) => {
      const lengthCm = widthCm + longerCm;
      const shape = shapeOf(bodyAt(boxShape(lengthCm, widthCm, 5), tablePoint(x, y, 12), degrees));
      // Bearings are 11° apart, so a box may be left turned by half of that.
      expect(Math.abs(lengthOf(shape) / lengthCm - 1)).toBeLessThan(0.1);
      expect(Math.max(...shape.footprint.map((corner) => corner.x))).toBeCloseTo(lengthOf(shape) / 2, 1);
      expect(shape.heightCm).toBe(5);
    }),
    SEEDED,
  );
});

it('a locket is a whole disc inside the picture, wherever the tap', () => {
  const [side, share] = [fc.integer({ min: 12, max: 60 }), fc.double({ min: 0, max: 1, noNaN: true })];
  fc.assert(
    fc.property(side, side, share, share, (width, height, across, down) => {
      const picture = { width, height, data: new Uint8ClampedArray(4 * width * height).fill(200) };
      const locket = locketAt(picture, { x: across * width, y: down * height });
      const [left, top, right, bottom] = locket.box;
      expect(Math.min(left, top, width - 1 - right, height - 1 - bottom)).toBeGreaterThanOrEqual(0);
      const { data } = cutOut(picture, locket);
      const middle = (data.length - 4) / 2;
      expect([...data.slice(0, 4), ...data.slice(middle, middle + 4)]).toEqual([0, 0, 0, 0, 200, 200, 200, 255]);
    }),
    SEEDED,
  );
});
