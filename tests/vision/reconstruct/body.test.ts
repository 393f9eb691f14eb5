import { describe, expect, it } from 'vitest';
import { bodyOf, randomItem } from '../../../fixtures/items';
import { phoneCamera } from '../../../fixtures/scene';
import { randomDesign } from '../../../fixtures/toys/catalogue';
import { Dice } from '../../../src/dice/generator';
import { centreOf, gapBetween } from '../../../src/geometry/body';
import { nearestBearing } from '../../../src/geometry/compass';
import { convexHull } from '../../../src/geometry/polygon';
import { mean, median } from '../../../src/geometry/statistics';
import { exactly } from '../../../src/geometry/uncertainty';
import { distance2 } from '../../../src/geometry/vector';
import { boxHeight } from '../../../src/vision/reconstruct/box-height';
import { fitBody, standingAt } from '../../../src/vision/reconstruct/fit';
import { readGap } from '../../../src/vision/reconstruct/gap-reading';
import { footingsOn } from '../../../src/vision/reconstruct/hill';
import { guessSize } from '../../../src/vision/reconstruct/size-model';
import { viewOf } from '../../../src/vision/reconstruct/view-of';
import { perfectView } from '../../support/silhouette';

const from = (azimuthDegrees, elevationDegrees = 45) =>
  phoneCamera({ width: 1920, height: 1920, distanceCm: 100, azimuthDegrees, elevationDegrees });

function sight(item, cameras) {
  const views = cameras.map((camera) => perfectView(item, camera));
  return { body: fitBody(views, standingAt(0)), estimate: views.at(-1).estimate, ground: 0 };
}

function shot([first, second], cameras) {
  const reading = readGap(sight(first, cameras), sight(second, cameras));
  return { ...reading, errorCm: Math.abs(reading.lengthCm - gapBetween(bodyOf(first), bodyOf(second)).lengthCm) };
}

const dice = new Dice(90_001);
const pairs = Array.from({ length: 120 }, () => ({
  toys: [-18, 18].map((y) => randomItem(dice, randomDesign(dice, 'unit'), { x: 0, y })),
  azimuth: dice.between(0, 360),
  elevation: dice.between(30, 80),
}));
const held = (shots) => mean(shots.map(({ errorCm, plusMinusCm }) => Number(errorCm <= plusMinusCm)));

describe('bodies fitted to flawless outlines', () => {
  const once = pairs.map(({ toys, azimuth, elevation }) => shot(toys, [from(azimuth, elevation)]));

  it('give gaps to half a centimetre, in 95% intervals that hold the truth and are not much wider than they need be', () => {
    expect(median(once.map(({ errorCm }) => errorCm))).toBeLessThan(0.5);
    expect(held(once)).toBeGreaterThan(0.92);
    expect(held(once.map((reading) => ({ ...reading, plusMinusCm: reading.plusMinusCm / 2 })))).toBeLessThan(0.9);
  });

  it('are carved by further views, so that errors and intervals shrink and still hold', () => {
    const thrice = pairs.slice(0, 40).map(({ toys, azimuth, elevation }) =>
      shot(
        toys,
        [0, 60, 120].map((step) => from(azimuth + step, elevation)),
      ),
    );
    for (const figure of ['errorCm', 'plusMinusCm']) {
      expect(mean(thrice.map((reading) => reading[figure]))).toBeLessThan(
        0.7 * mean(once.map((reading) => reading[figure])),
      );
    }
    expect(held(thrice)).toBeGreaterThan(0.92);
  });

  it('grow no surer from the same view seen again', () => {
    const { toys } = pairs[0];
    expect(shot(toys, [from(0), from(0), from(0)]).plusMinusCm).toBeCloseTo(shot(toys, [from(0)]).plusMinusCm);
  });

  it.each([
    [30, 'step-right', 70],
    [-30, 'step-left', -70],
    [150, 'step-left', 110],
  ])('seen from %d°, say %s, which narrows the interval', (azimuth, cure, after) => {
    const [before, stepped] = [azimuth, after].map((side) =>
      pairs.slice(0, 20).map(({ toys }) => shot(toys, [from(side)])),
    );
    const interval = (shots) => mean(shots.map(({ plusMinusCm }) => plusMinusCm));
    expect(before.filter((reading) => reading.cure === cure).length).toBeGreaterThanOrEqual(18);
    expect(interval(stepped)).toBeLessThan(0.9 * interval(before));
  });

  it('are doubted on the side where a rival outline differs, and only there', () => {
    const camera = from(0);
    const square = (right) => [900, right].flatMap((x) => [900, 1000].map((y) => ({ x, y })));
    const outline = { box: [900, 900, 1000, 1000], contours: [convexHull(square(1000))], confidence: 0.9 };
    const [sure, disputed] = [[], [{ hull: square(1100), chance: 0.5 }]].map(
      (rivals) => fitBody([viewOf({ ...outline, rivals }, exactly(camera))], standingAt(0)).edgeDeviationsCm,
    );
    const [right, left] = [1, -1].map((x) => nearestBearing({ x, y: 0 }));
    expect(disputed[right]).toBeGreaterThan(5 * sure[right]);
    expect(disputed[left]).toBeCloseTo(sure[left]);
  });

  it('place a toy that is seen from straight above, and doubt only its height', () => {
    const tank = { design: 'tank', at: { x: 0, y: 0 } };
    const { body } = sight(tank, [from(0, 90)]);
    expect(distance2(centreOf(body), centreOf(bodyOf(tank)))).toBeLessThan(0.3);
    expect(body.heightDeviationCm).toBeGreaterThan(3 * Math.max(...body.edgeDeviationsCm));
  });
});

describe('R9: the suggested size', () => {
  it.each([
    ['minifigure', 1, 'figure'],
    ['action-figure', 1.5, 'figure'],
    ['horse', 0.9, 'steed'],
    ['tank', 1.2, 'vehicle'],
    ['tank', 3, 'titan'],
  ])('of a %s at scale %d is %s', (design, scale, size) => {
    const views = [perfectView({ design, scale, at: { x: 0, y: 0 } }, from(20))];
    expect(guessSize(views, fitBody(views, standingAt(0))).size).toBe(size);
  });
});

describe("a hill's height", () => {
  it.each([1, 2, 3, 4])('comes from the shape of box %d', (seed) => {
    const box = { design: 'box', seed, turnRadians: 0.6, at: { x: 5, y: 5 } };
    const { heightCm, deviationCm } = boxHeight(perfectView(box, from(0)));
    expect(deviationCm).toBeLessThan(0.7);
    expect(Math.abs(heightCm - bodyOf(box).heightCm)).toBeLessThan(2 * deviationCm);
  });

  it('is doubted more when the box is seen square-on, and is not claimed for a mug', () => {
    const seen = (design, turnRadians) => boxHeight(perfectView({ design, turnRadians, at: { x: 0, y: 0 } }, from(0)));
    expect(seen('box', 0).deviationCm).toBeGreaterThan(2 * seen('box', 0.6).deviationCm);
    expect(seen('mug', 0)).toBeNull();
  });

  it('comes from a second view of a knight on a 15 cm cushion, whatever was guessed', () => {
    const knight = { design: 'minifigure', at: { x: 0, y: 10 }, baseCm: 15 };
    const views = [from(0), from(50)].map((camera) => perfectView(knight, camera));
    const footings = footingsOn({ view: views[0], heightCm: 7, heightDeviationCm: 4 });
    expect(fitBody(views.slice(0, 1), footings).baseDeviationCm).toBeGreaterThan(3);
    const body = fitBody(views, footings);
    expect(Math.abs(body.baseCm - 15)).toBeLessThan(1);
    expect(body.baseDeviationCm).toBeLessThan(0.7);
    expect(distance2(centreOf(body), centreOf(bodyOf(knight)))).toBeLessThan(1);
  });
});
