import { expect, it } from 'vitest';
import { makeFloor } from '../../fixtures/floors';
import { bodyOf } from '../../fixtures/items';
import { phoneCamera, renderScene } from '../../fixtures/scene';
import { loadSegmenter } from '../../src/cli/segmenters';
import { mean } from '../../src/geometry/statistics';
import { boxIoU, covers } from '../../src/vision/segment/overlap';
import { foundIn, maskIoU } from '../vision/segment/outline-truth';

const segmenter = await loadSegmenter();
const WELL_BOXED = 0.7;

const sceneOf = (items, view = {}, floor = makeFloor('wood', 10)) =>
  renderScene({ camera: phoneCamera({ width: 800, height: 600, distanceCm: 45, ...view }), floor, decals: [], items });

async function outlinesOf({ picture, objects }) {
  const outlines = [];
  for (const { tap } of objects) outlines.push(await segmenter.outline(picture, tap));
  return outlines;
}

const wellBoxed = ({ objects }, outlines) =>
  mean(objects.map(({ box }, index) => Number(boxIoU(outlines[index]?.box ?? [0, 0, 0, 0], box) >= WELL_BOXED)));

it('is the pretrained segmenter that these tests run', () => {
  expect(segmenter.name).toBe('pretrained');
});

it('outlines designs that training never saw', async () => {
  const designs = ['spider', 'locomotive', 'cannon', 'snowman'];
  const items = designs.flatMap((design, column) =>
    [0, 1].map((row) => ({
      design,
      seed: 50 + row,
      at: { x: 14 * column - 21, y: 16 * row - 6 },
      turnRadians: column + 2 * row,
    })),
  );
  const scene = sceneOf(items, { width: 1280, height: 720, distanceCm: 55 }, makeFloor('carpet', 4));
  expect(wellBoxed(scene, await outlinesOf(scene))).toBeGreaterThanOrEqual(7 / 8);
});

it.each([1, 2, 3])('takes in the whole of a thin barrel, on tank %i', async (seed) => {
  const scene = sceneOf([{ design: 'moulded-tank', seed, at: { x: 0, y: 0 } }], { distanceCm: 60 });
  const [{ box }] = await outlinesOf(scene);
  for (const [side, truth] of scene.objects[0].box.entries())
    expect(Math.abs(box[side] - truth)).toBeLessThanOrEqual(4);
});

it.each(['miniature', 'army-man'])(
  'parts a rank of the %s whose footprints touch, tapped and found',
  async (design) => {
    const member = { design, seed: 21, at: { x: 0, y: 0 }, turnRadians: -Math.PI / 2 };
    const across = bodyOf(member).footprint.map(({ x }) => x);
    const scene = sceneOf(
      [-1, 0, 1].map((place) => ({ ...member, at: { x: place * (Math.max(...across) - Math.min(...across)), y: 0 } })),
      { distanceCm: 35 },
    );
    const finds = (await foundIn(segmenter, scene.picture)).sort((a, b) => a.box[0] - b.box[0]);
    for (const outlines of [await outlinesOf(scene), finds]) {
      const held = outlines.map((outline) =>
        scene.objects.filter(({ tap }) => covers(outline, tap)).map(({ id }) => id),
      );
      expect(held).toEqual([[1], [2], [3]]);
      for (const [index, truth] of scene.objects.entries())
        expect(maskIoU(scene, truth, outlines[index])).toBeGreaterThan(0.65);
    }
  },
);

it('leaves out the magazine under a toy', async () => {
  const magazine = { design: 'magazine', seed: 8, at: { x: 0, y: 0 }, turnRadians: 0.3 };
  const scene = sceneOf([
    { design: 'cavalry', seed: 4, at: { x: 1, y: 0 }, baseCm: bodyOf(magazine).heightCm },
    magazine,
  ]);
  const [rider] = scene.objects;
  expect(maskIoU(scene, rider, await segmenter.outline(scene.picture, rider.tap))).toBeGreaterThan(0.8);
});

it('joins a neighbour at one corrective tap, and parts it at another', async () => {
  const scene = sceneOf(
    [-1.6, 1.6].map((x) => ({ design: 'miniature', seed: 5, at: { x, y: 0 } })),
    { distanceCm: 30 },
  );
  const [left, right] = scene.objects;
  const after = (...effects) =>
    segmenter.outline(scene.picture, left.tap, { clicks: effects.map((effect) => ({ at: right.tap, effect })) });
  const joined = await after('add');
  expect(maskIoU(scene, left, joined) + maskIoU(scene, right, joined)).toBeGreaterThan(0.8);
  const parted = await after('add', 'remove');
  expect([covers(parted, right.tap), maskIoU(scene, left, parted) > 0.75]).toEqual([false, true]);
});
