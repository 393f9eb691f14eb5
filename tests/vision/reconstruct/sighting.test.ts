import { beforeAll, describe, expect, it } from 'vitest';
import { bodyOf } from '../../../fixtures/items';
import { phoneCamera, renderScene } from '../../../fixtures/scene';
import { loadSegmenter } from '../../../src/cli/segmenters';
import { centreOf, gapBetween } from '../../../src/geometry/body';
import { project } from '../../../src/geometry/camera';
import { polygonGap } from '../../../src/geometry/polygon';
import { exactly } from '../../../src/geometry/uncertainty';
import { floorPoint, imagePoint, tablePoint } from '../../../src/geometry/units';
import { distance2 } from '../../../src/geometry/vector';
import { callReach, callShot } from '../../../src/referee/measure/call';
import { findThings } from '../../../src/vision/reconstruct/find';
import { readGap } from '../../../src/vision/reconstruct/gap-reading';
import { withHeight } from '../../../src/vision/reconstruct/hill';
import { lookAgain } from '../../../src/vision/reconstruct/look-again';
import { ringAround, runsRound } from '../../../src/vision/reconstruct/projection';
import { sightTap } from '../../../src/vision/reconstruct/sight-tap';
import { moveSighting, sightPoint, standOn, unmeasuredHill } from '../../../src/vision/reconstruct/sighting';
import { heldOutScene, lookAt } from '../../support/accuracy';

const cushion = { design: 'cushion', at: { x: 32, y: 14 }, scale: 0.8, seed: 2 };
const hillCm = bodyOf(cushion).heightCm;
const items = [
  { design: 'tank', at: { x: -20, y: -14 }, seed: 3, turnRadians: 0.5 },
  { design: 'horse', at: { x: -20, y: 20 }, seed: 1, turnRadians: 0.3 },
  { design: 'minifigure', at: cushion.at, seed: 4, scale: 1.3, baseCm: hillCm },
  cushion,
];
const [TANK, HORSE, KNIGHT] = [0, 1, 2];
const trueGap = (a, b) => gapBetween(bodyOf(items[a]), bodyOf(items[b])).lengthCm;

const segmenter = await loadSegmenter();
let front: ReturnType<typeof viewFrom>;
let side: ReturnType<typeof viewFrom>;

function viewFrom(azimuthDegrees) {
  const camera = phoneCamera({ width: 1440, height: 1080, distanceCm: 95, azimuthDegrees, target: { x: 5, y: 5 } });
  const scene = renderScene({ camera, items });
  const look = lookAt(segmenter, scene);
  return { scene, look, tap: (index, options) => sightTap(look, scene.objects[index].tap, options) };
}

beforeAll(() => {
  [front, side] = [0, 70].map((azimuth) => viewFrom(azimuth));
});

describe('a tap', () => {
  it.each([
    ['bare floor', 0, -25],
    ['the sheet', 0, 0],
  ])('on %s is a point, which gets no confident band until it is confirmed', async (_, x, y) => {
    const point = await sightTap(front.look, project(front.scene.camera, tablePoint(x, y, 0)));
    expect(point.kind).toBe('point');
    expect(distance2(centreOf(point.body), { x, y })).toBeLessThan(0.3);
    const horse = await front.tap(HORSE);
    const call = (spot) => callShot(readGap(horse, spot), { shooter: 'figure', micro: false });
    expect(call(point)).toMatchObject({ confident: false, advice: expect.stringContaining('no toy') });
    expect(callReach(readGap(horse, point), 'figure', false)).toBe('maybe');
    expect(readGap(horse, { ...point, unconfirmed: false }).cure).not.toBe('confirm-spot');
  });

  it('above the horizon, or at a height above the camera, is refused', async () => {
    const low = exactly(phoneCamera({ elevationDegrees: 12 }));
    expect(sightPoint(low, imagePoint(640, 20)).advice).toContain('horizon');
    expect((await front.tap(TANK, { baseCm: 150 })).advice).toContain('above the camera');
  });
});

describe('two toys', () => {
  it('give the same gap from different sides, within the intervals', async () => {
    const [first, second] = [
      readGap(await front.tap(TANK), await front.tap(HORSE)),
      readGap(await side.tap(TANK), await side.tap(HORSE)),
    ];
    expect(Math.abs(first.lengthCm - second.lengthCm)).toBeLessThan(Math.hypot(first.plusMinusCm, second.plusMinusCm));
    for (const { lengthCm, plusMinusCm } of [first, second]) {
      expect(Math.abs(lengthCm - trueGap(TANK, HORSE))).toBeLessThan(plusMinusCm);
    }
  });

  it('get a narrower interval from a second view, and nothing from the same view again', async () => {
    const toys = [await front.tap(TANK), await front.tap(HORSE)];
    expect(await lookAgain(front.look, toys[0])).toBeNull();
    const carved = readGap(await lookAgain(side.look, toys[0]), await lookAgain(side.look, toys[1]));
    expect(carved.plusMinusCm).toBeLessThan(0.75 * readGap(...toys).plusMinusCm);
    expect(Math.abs(carved.lengthCm - trueGap(TANK, HORSE))).toBeLessThan(carved.plusMinusCm);
  });

  it('follow a drag', async () => {
    const dragged = moveSighting(await front.tap(TANK), floorPoint(0, 40));
    expect(distance2(centreOf(dragged.body), { x: 0, y: 40 })).toBeLessThan(1e-6);
  });
});

describe('a knight on a cushion', () => {
  const call = async (knight) => callShot(readGap(await front.tap(TANK), knight), { shooter: 'figure', micro: false });

  it('gets no confident band, tapped or found, while the cushion is unmeasured', async () => {
    expect(await call(await front.tap(KNIGHT))).toMatchObject({
      confident: false,
      advice: expect.stringContaining('hill'),
    });
    expect((await findThings(front.look)).filter(unmeasuredHill)).toHaveLength(1);
    expect(unmeasuredHill(await front.tap(TANK))).toBeNull();
  });

  it('is asked about once: the answer holds from another side too', async () => {
    const asked = await front.tap(KNIGHT);
    const hill = withHeight(unmeasuredHill(asked), hillCm);
    for (const knight of [standOn(asked, hill), await side.tap(KNIGHT, { hills: [hill] })]) {
      expect(unmeasuredHill(knight)).toBeNull();
      expect(knight.body.baseCm).toBeCloseTo(hillCm);
      expect(distance2(centreOf(knight.body), centreOf(bodyOf(items[KNIGHT])))).toBeLessThan(1.5);
    }
  });

  it('has its height measured by a second view', async () => {
    const knight = await lookAgain(side.look, await front.tap(KNIGHT));
    expect(unmeasuredHill(knight)).toBeNull();
    expect(Math.abs(knight.body.baseCm - hillCm)).toBeLessThan(1.2);
  });
});

it('a soldier who peeps over a box is on the floor, and not on the box', async () => {
  const scene = heldOutScene(2, 1920);
  const soldier = scene.objects.find(({ design }) => design === 'soldier');
  expect(await sightTap(lookAt(segmenter, scene), soldier.tap)).toMatchObject({ kind: 'unit', ground: 0 });
});

describe('a range ring', () => {
  const tank = bodyOf(items[TANK]);

  it("lies at its distance from the toy's edge, all the way round", () => {
    for (const corner of ringAround(tank.footprint, 25))
      expect(polygonGap(tank.footprint, [corner])).toBeCloseTo(25, 1);
  });

  it('is closed when wholly in view, and open where it passes behind the camera', () => {
    const ringAt = (distanceCm) => runsRound(front.scene.camera, ringAround(tank.footprint, distanceCm), tank.baseCm);
    const [near] = ringAt(10);
    expect(near.at(-1)).toEqual(near[0]);
    const far = ringAt(100);
    expect(far.length).toBeGreaterThan(0);
    for (const run of far) expect(run.at(-1)).not.toEqual(run[0]);
  });
});
