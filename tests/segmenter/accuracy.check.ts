import { beforeAll, expect, it } from 'vitest';
import { loadSegmenter } from '../../src/cli/segmenters';
import { findFigures, findsIn, gapFigures, heldOutScene, lookAt, ourShots } from '../support/accuracy';

const SCENES = 8;
const shots = [];
const finds = [];
const sizes = [];

beforeAll(async () => {
  const segmenter = await loadSegmenter();
  for (let index = 0; index < SCENES; index++) {
    const scene = heldOutScene(index, 1920);
    const look = lookAt(segmenter, scene);
    const tapped = await ourShots(scene, look);
    shots.push(...tapped);
    sizes.push(...tapped.sizes);
    finds.push(...(await findsIn(scene, look)));
  }
}, 900_000);

// Floors, so that a drop fails. `npm run bench -- accuracy` holds the product's targets.
it('reads gaps and bands from taps no worse than recorded', () => {
  const figures = gapFigures(shots);
  expect(shots.length).toBeGreaterThan(100);
  expect(figures.medianCm).toBeLessThanOrEqual(0.6);
  expect(figures.p90Cm).toBeLessThanOrEqual(3.3);
  expect(figures.rightBand).toBeGreaterThanOrEqual(92);
  expect(figures.wrongAndSure).toBeLessThanOrEqual(1);
  expect(figures.tooClose).toBeLessThanOrEqual(28);
  expect(figures.held).toBeGreaterThanOrEqual(90);
});

it('finds units and loose parts with no tap, and tells them apart', () => {
  const figures = findFigures(finds);
  expect(figures.units).toBeGreaterThanOrEqual(92);
  expect(figures.parts).toBeGreaterThanOrEqual(80);
  expect(figures.real).toBeGreaterThanOrEqual(90);
  expect(figures.rightKind).toBeGreaterThanOrEqual(85);
});

it('gives toys their sizes no worse than recorded', () => {
  expect(sizes.filter(Boolean).length / sizes.length).toBeGreaterThanOrEqual(0.85);
});
