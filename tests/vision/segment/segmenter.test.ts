import { describe, expect, it } from 'vitest';
import { makeFloor } from '../../../fixtures/floors';
import { bodyOf, type Item } from '../../../fixtures/items';
import { randomScene } from '../../../fixtures/random-scene';
import { loadSegmenter } from '../../../src/cli/segmenters';
import { project } from '../../../src/geometry/camera';
import { imagePoint, tablePoint } from '../../../src/geometry/units';
import { boxIoU, covers } from '../../../src/vision/segment/overlap';
import { sceneOf } from './close-scene';
import { foundIn, HELD_OUT_SEED, maskIoU } from './outline-truth';

const segmenter = await loadSegmenter();

const overlapOf = async (scene, index) =>
  maskIoU(scene, scene.objects[index], await segmenter.outline(scene.picture, scene.objects[index].tap));

it('gives nothing for a tap on the sheet', async () => {
  const { picture, camera } = randomScene(HELD_OUT_SEED, { floor: 'wood' });
  expect(await segmenter.outline(picture, project(camera, tablePoint(4.5, 0, 0)))).toBeNull();
});

describe('a tap', () => {
  it('outlines a 1 cm helmet and a 40 cm bear in the same picture', async () => {
    const bear: Item = { design: 'teddy', seed: 5, at: { x: 12, y: 22 }, turnRadians: -1.9 };
    const items: Item[] = [
      { design: 'helmet', seed: 3, at: { x: -12, y: -4 } },
      { ...bear, scale: 40 / bodyOf(bear).heightCm },
    ];
    const scene = sceneOf(
      items,
      { width: 1280, height: 960, distanceCm: 80, elevationDegrees: 35, target: { x: 0, y: 25 } },
      { floor: makeFloor('carpet', 2) },
    );
    expect(await overlapOf(scene, 0)).toBeGreaterThan(0.6);
    expect(await overlapOf(scene, 1)).toBeGreaterThan(0.88);
  });

  it('tells a toy from the book that it stands on', async () => {
    const book: Item = { design: 'book', seed: 4, at: { x: 0, y: 0 }, turnRadians: 0.4 };
    const scene = sceneOf([{ design: 'horse', seed: 5, at: { x: 1, y: 0 }, baseCm: bodyOf(book).heightCm }, book], {
      distanceCm: 50,
    });
    expect(await overlapOf(scene, 0)).toBeGreaterThan(0.75);
    expect(await overlapOf(scene, 1)).toBeGreaterThan(0.75);
    const { terrain, unit, part } = (await segmenter.outline(scene.picture, scene.objects[1].tap)).looksLike;
    expect(terrain).toBeGreaterThan(Math.max(unit, part));
  });

  it.each([0, 4, 14])('means a small figure, and not cushion %i under it', async (seed) => {
    const cushion: Item = { design: 'cushion', seed, at: { x: 24, y: 14 }, scale: 0.8 };
    const figure: Item = { design: 'minifigure', seed: seed + 9, at: cushion.at, baseCm: bodyOf(cushion).heightCm };
    const scene = sceneOf([figure, cushion], { width: 1440, height: 1080, distanceCm: 95 });
    const [{ tap, box }] = scene.objects;
    expect(boxIoU((await segmenter.outline(scene.picture, tap)).box, box)).toBeGreaterThan(0.45);
  });

  it('leaves out a long hard shadow, and gives nothing on it, on bare floor or off the picture', async () => {
    const light = { azimuthRadians: Math.PI, elevationRadians: 0.5, softnessRadians: 0.02, lampShare: 0.75 };
    const scene = sceneOf([{ design: 'robot', seed: 2, at: { x: -8, y: 0 } }], {}, { light });
    expect(await overlapOf(scene, 0)).toBeGreaterThan(0.88);
    for (const tap of [
      project(scene.camera, tablePoint(4, 0, 0)),
      imagePoint(500, 420),
      imagePoint(-40, 9),
      imagePoint(Number.NaN, 9),
    ]) {
      expect(await segmenter.outline(scene.picture, tap)).toBeNull();
    }
  });

  it("keeps the box of a toy that the picture's edge cuts inside the picture", async () => {
    const scene = sceneOf([{ design: 'brick-car', seed: 6, at: { x: 25, y: 0 } }]);
    const { box } = await segmenter.outline(scene.picture, scene.objects[0].tap);
    expect(box[2]).toBe(scene.picture.width - 1);
    expect(boxIoU(box, scene.objects[0].box)).toBeGreaterThan(0.8);
  });

  it.each([1, 7, 300])('finds nothing in a black picture %i pixels wide', async (width) => {
    const picture = { width, height: 5, data: new Uint8ClampedArray(4 * width * 5) };
    expect(await segmenter.outline(picture, imagePoint(0, 0))).toBeNull();
    expect(await foundIn(segmenter, picture)).toEqual([]);
  });
});

describe('a corrective click', () => {
  const scene = sceneOf([
    { design: 'tank', seed: 10, at: { x: -4, y: 0 }, turnRadians: 2.6 },
    { design: 'minifigure', seed: 2, scale: 1.5, at: { x: 3.5, y: 0 }, turnRadians: -1.5 },
  ]);
  const [tank, figure] = scene.objects;
  const mendedBy = (...clicks) => segmenter.outline(scene.picture, tank.tap, { clicks });

  it('adds a neighbour, and takes it away again', async () => {
    expect(covers(await mendedBy(), figure.tap)).toBe(false);
    const joined = await mendedBy({ at: figure.tap, effect: 'add' });
    expect(maskIoU(scene, tank, joined) + maskIoU(scene, figure, joined)).toBeGreaterThan(0.85);
    expect(joined.box[2]).toBeGreaterThan(figure.box[2] - 8);
    const parted = await mendedBy({ at: figure.tap, effect: 'add' }, { at: figure.tap, effect: 'remove' });
    expect(covers(parted, figure.tap)).toBe(false);
    expect(maskIoU(scene, tank, parted)).toBeGreaterThan(0.8);
  });

  it('is obeyed even where the network disagrees', async () => {
    const onTank = imagePoint(tank.tap.x + 25, tank.tap.y + 15);
    const onFloor = imagePoint(tank.tap.x, tank.box[3] + 12);
    expect([covers(await mendedBy(), onTank), covers(await mendedBy(), onFloor)]).toEqual([true, false]);
    const outline = await mendedBy({ at: onTank, effect: 'remove' }, { at: onFloor, effect: 'add' });
    expect([covers(outline, onTank), covers(outline, onFloor), covers(outline, tank.tap)]).toEqual([false, true, true]);
  });
});
