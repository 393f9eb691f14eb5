// The embedded network by itself, as it stands in for the segmenter. It is rougher, and must still be honest.
import { beforeAll, expect, it } from 'vitest';
import { loadSegmenter } from '../../../src/cli/segmenters';
import { findFigures, findsIn, gapFigures, heldOutScene, lookAt, ourShots } from '../../support/accuracy';

const SCENES = 8;
const shots = [];
const finds = [];

beforeAll(async () => {
  const segmenter = await loadSegmenter();
  for (let index = 0; index < SCENES; index++) {
    const scene = heldOutScene(index, 1920);
    const look = lookAt(segmenter, scene);
    shots.push(...(await ourShots(scene, look)));
    finds.push(...(await findsIn(scene, look)));
  }
}, 900_000);

it('reads gaps and bands with intervals that hold', () => {
  const figures = gapFigures(shots);
  expect(shots.length).toBeGreaterThan(100);
  expect(figures.medianCm).toBeLessThanOrEqual(0.8);
  expect(figures.rightBand).toBeGreaterThanOrEqual(92);
  expect(figures.wrongAndSure).toBeLessThanOrEqual(1);
  expect(figures.held).toBeGreaterThanOrEqual(90);
});

// Just below what these scenes give it. tests/segmenter/accuracy.check.ts holds the segmenter to more.
it('finds most units and loose parts with no tap, and tells them apart', () => {
  const figures = findFigures(finds);
  expect(figures.units).toBeGreaterThanOrEqual(90);
  expect(figures.parts).toBeGreaterThanOrEqual(74);
  expect(figures.real).toBeGreaterThanOrEqual(90);
  expect(figures.rightKind).toBeGreaterThanOrEqual(85);
});
