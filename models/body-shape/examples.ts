import { bodyOf, randomItem, solidsOf } from '../../fixtures/items';
import { hullPointsOf } from '../../fixtures/render/solids';
import { DESIGNS, randomDesign } from '../../fixtures/toys/catalogue';
import type { Dice } from '../../src/dice/generator';
import { lookAt, project } from '../../src/geometry/camera';
import { BEARINGS, extentOf, reachesOf } from '../../src/geometry/compass';
import { boxAround, convexHull } from '../../src/geometry/polygon';
import { exactly } from '../../src/geometry/uncertainty';
import { imagePoint, tablePoint, toRadians } from '../../src/geometry/units';
import { SIDE_COUNT, shapeFeaturesOf } from '../../src/vision/outline/body/shape-features';
import { reachAt, viewOf } from '../../src/vision/outline/body/view';
import type { Kind } from '../../src/vision/outline/outliner';

/** For each side and then the top: `lever` times the height that the model gives should come to `target`. */
export interface Example {
  readonly inputs: readonly number[];
  readonly levers: readonly number[];
  readonly targets: readonly number[];
}

const KIND_MIX: readonly Kind[] = ['unit', 'unit', 'unit', 'unit', 'unit', 'unit', 'part', 'terrain'];
const VIEWS_OF_EACH = 12;
const LENS = { width: 4000, height: 4000, focalPx: 1000, k1: 0 };
/** Toys are stretched by up to this factor on each axis, to stand in for those that the generator never makes. */
const STRETCH = 1.25;
/** Of a toy's size: how far an outline's corners stray. */
const OUTLINE_NOISE = 0.012;
/** How often a toy is called by the wrong kind, so that the model does not lean on it too hard. */
const WRONG_KIND_CHANCE = 0.08;

/** Views of one random toy. */
export function examplesOfOneToy(dice: Dice): Example[] {
  const item = randomItem(dice, randomDesign(dice, dice.pick(KIND_MIX)), { x: 0, y: 0 });
  const corners = hullPointsOf(solidsOf({ ...item, turnRadians: 0 }));
  const { footprint, heightCm } = bodyOf(item);
  const sizeCm = Math.max(extentOf(reachesOf(footprint)).length, heightCm);
  return Array.from({ length: VIEWS_OF_EACH }, () => {
    const [long, wide, tall] = [0, 1, 2].map(() => STRETCH ** dice.between(-1, 1));
    const turn = dice.between(0, 2 * Math.PI);
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    const points = corners.map(({ x, y, z }) =>
      tablePoint(long * x * cos - wide * y * sin, long * x * sin + wide * y * cos, tall * z),
    );
    const elevation = toRadians(dice.between(18, 88));
    const distanceCm = sizeCm * 3 * 10 ** dice.share();
    const eye = tablePoint(-distanceCm * Math.cos(elevation), 0, tall * heightCm + distanceCm * Math.sin(elevation));
    const camera = lookAt(LENS, eye, tablePoint(0, 0, 0));
    const stray = (): number => (dice.normal() * OUTLINE_NOISE * sizeCm * LENS.focalPx) / distanceCm;
    const rim = convexHull(points.flatMap((point) => project(camera, point) ?? [])).map(({ x, y }) =>
      imagePoint(x + stray(), y + stray()),
    );
    const view = viewOf({ box: boxAround(rim), contours: [rim], confidence: 1 }, exactly(camera));
    const kind = dice.chance(WRONG_KIND_CHANCE) ? dice.pick(KIND_MIX) : DESIGNS[item.design].kind;
    const { values, radius, sides } = shapeFeaturesOf(view, kind);
    const radiusCm = radius * eye.z;
    const reachesCm = reachesOf(convexHull(points));
    const bearings = Array.from({ length: SIDE_COUNT }, (_, side) => {
      const steps = Math.round(((side - sides[0]) * BEARINGS.length) / SIDE_COUNT);
      return (steps + BEARINGS.length) % BEARINGS.length;
    });
    return {
      inputs: values,
      levers: [...bearings.map((bearing) => view.tangents[bearing].slope), 1],
      targets: [...bearings.map((bearing) => reachAt(view, bearing, 0) - reachesCm[bearing]), tall * heightCm].map(
        (lengthCm) => lengthCm / radiusCm,
      ),
    };
  });
}
