import { describe, expect, it } from 'vitest';
import { castOf, castScene } from '../../fixtures/cast';
import type { Item } from '../../fixtures/items';
import { randomScene } from '../../fixtures/random-scene';
import { loadSegmenter } from '../../src/cli/segmenters';
import { project } from '../../src/geometry/camera';
import { tablePoint } from '../../src/geometry/units';
import { boxIoU } from '../../src/vision/segment/overlap';
import { sceneOf } from '../vision/segment/close-scene';
import { findScores, foundIn, HELD_OUT_SEED, maskIoU, meanOf } from '../vision/segment/outline-truth';

const segmenter = await loadSegmenter();

const _overlapOf = async (scene, index) =>
  maskIoU(scene, scene.objects[index], await segmenter.outline(scene.picture, scene.objects[index].tap));

describe('on random battles that training never saw', () => {
  const scenes = (['wood', 'carpet', 'tile', 'play-mat', 'plain'] as const).map((floor, index) =>
    randomScene(HELD_OUT_SEED + index, { floor, units: 6, parts: 4 }),
  );

  it('outlines tapped units, and knows about how well', async () => {
    const taps = [];
    for (const scene of scenes) {
      for (const truth of scene.objects.filter(({ kind }) => kind === 'unit')) {
        const outline = await segmenter.outline(scene.picture, truth.tap);
        taps.push({ overlap: maskIoU(scene, truth, outline), confidence: outline?.confidence ?? 0 });
      }
    }
    expect(taps.length).toBeGreaterThan(25);
    expect(meanOf(taps.map(({ overlap }) => overlap))).toBeGreaterThan(0.85);
    expect(meanOf(taps.map(({ overlap, confidence }) => Math.abs(overlap - confidence)))).toBeLessThan(0.1);
  });

  it('finds units and parts with no tap, and little else', async () => {
    const searches = [];
    for (const scene of scenes) searches.push({ scene, finds: await foundIn(segmenter, scene.picture) });
    const scores = findScores(searches);
    expect(scores.units).toBeGreaterThanOrEqual(0.92);
    expect(scores.parts).toBeGreaterThanOrEqual(0.8);
    expect(scores.real).toBeGreaterThanOrEqual(0.9);
  });

  it('gives nothing for a tap on the sheet', async () => {
    for (const { picture, camera } of scenes) {
      expect(await segmenter.outline(picture, project(camera, tablePoint(4.5, 0, 0)))).toBeNull();
    }
  });
});

it('finds as two a plane and a robot that all but touch in the picture', async () => {
  const { picture, objects } = castScene(castOf(1000, 12, true), 1020);
  const finds = await foundIn(segmenter, picture);
  for (const { box } of objects.filter(({ design }) => design === 'plane' || design === 'robot'))
    expect(Math.max(...finds.map((find) => boxIoU(find.box, box)))).toBeGreaterThan(0.7);
});

it('parts a dinosaur from the robot behind it, which one look runs together', async () => {
  const items: Item[] = [
    { design: 'dinosaur', seed: 1, at: { x: 0, y: -4 } },
    { design: 'robot', seed: 1, at: { x: 3, y: 9 } },
  ];
  const { picture, objects } = sceneOf(items, { distanceCm: 70, elevationDegrees: 40 });
  const finds = await foundIn(segmenter, picture);
  for (const { box } of objects) expect(Math.max(...finds.map((find) => boxIoU(find.box, box)))).toBeGreaterThan(0.6);
});
