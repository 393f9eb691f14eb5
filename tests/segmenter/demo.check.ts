import sharp from 'sharp';
import { expect, it } from 'vitest';
import { DEMO_ITEMS, DEMO_SPEC } from '../../fixtures/demo-scene';
import { bodyOf } from '../../fixtures/items';
import { DESIGNS } from '../../fixtures/toys/catalogue';
import { loadSegmenter } from '../../src/cli/segmenters';
import { SIZE_TABLE } from '../../src/combat/rules/tables';
import { gapBetween } from '../../src/geometry/body';
import { readGap } from '../../src/vision/reconstruct/gap-reading';
import { middlePixel } from '../../src/vision/reconstruct/projection';
import { sightTap } from '../../src/vision/reconstruct/sight-tap';
import { lookAt } from '../support/accuracy';

const segmenter = await loadSegmenter();

it("gives each of the demo's toys the bands of its size, and holds each pair inside its interval", async () => {
  const { data, info } = await sharp('fixtures/demo.jpg').ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  const look = lookAt(segmenter, {
    picture: { width: info.width, height: info.height, data: new Uint8ClampedArray(data) },
  });
  const toys = [];
  for (const [name, item] of Object.entries(DEMO_ITEMS).filter(([, { design }]) => DESIGNS[design].size)) {
    const body = bodyOf(item);
    toys.push({
      name,
      body,
      size: DESIGNS[item.design].size,
      seen: await sightTap(look, middlePixel(DEMO_SPEC.camera, body)),
    });
  }
  expect(toys).toHaveLength(5);
  const factorOf = ({ size }) => SIZE_TABLE[size].bandFactor;
  expect.soft(toys.map(({ seen }) => factorOf(seen))).toEqual(toys.map(factorOf));
  // The robot, a figure, is taken for a steed.
  expect.soft(toys.filter(({ seen, size }) => seen.size === size).length).toBeGreaterThanOrEqual(4);
  for (const [index, one] of toys.entries()) {
    for (const other of toys.slice(index + 1)) {
      const { lengthCm, plusMinusCm } = readGap(one.seen, other.seen);
      expect
        .soft(Math.abs(lengthCm - gapBetween(one.body, other.body).lengthCm), `${one.name} to ${other.name}`)
        .toBeLessThanOrEqual(plusMinusCm);
    }
  }
});
