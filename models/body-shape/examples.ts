import { bodyOf, randomItem, solidsOf } from '../../fixtures/items';
import { hullPointsOf } from '../../fixtures/render/solids';
import { DESIGNS, type DesignName, randomDesign } from '../../fixtures/toys/catalogue';
import type { Dice } from '../../src/dice/generator';
import { type Camera, idealLens, lookAt, project } from '../../src/geometry/camera';
import { along, BEARINGS, extentOf, reachesOf } from '../../src/geometry/compass';
import { boxAround, convexHull } from '../../src/geometry/polygon';
import {
  type ImagePoint,
  imagePoint,
  type TablePoint,
  tablePoint,
  toRadians,
  type Vec3,
} from '../../src/geometry/units';
import { dot, vec3 } from '../../src/geometry/vector';
import { SIDE_COUNT } from '../../src/vision/reconstruct/shape-features';
import { inputsOf } from '../../src/vision/reconstruct/shape-model';
import { LEARNED_SIZES, sizeInputsOf } from '../../src/vision/reconstruct/size-model';
import { measureSilhouette } from '../../src/vision/reconstruct/view-of';
import type { Kind } from '../../src/vision/segment/outline';

/** For each side and then the top: `lever` times the height that the model gives should come to `target`. */
export interface Example {
  readonly inputs: readonly number[];
  readonly levers: readonly number[];
  readonly targets: readonly number[];
  /** For the size model: its inputs, and then the index of the toy's size. Empty for what is no unit. */
  readonly sizeRow: readonly number[];
}

const KIND_MIX: readonly Kind[] = ['unit', 'unit', 'unit', 'unit', 'unit', 'unit', 'part', 'terrain'];
/** Based models, playsets and tall household things, which random scenes do not have. */
const RARER: readonly DesignName[] = [
  'miniature',
  'miniature',
  'army-man',
  'cavalry',
  'monster',
  'pawn',
  'plush',
  'moulded-tank',
  'boat',
  'wagon',
  'driven-car',
  'appliance',
  'appliance',
  'bottle',
  'jug',
  'tin',
  'building',
];
const RARER_SHARE = 0.3;
const VIEWS_OF_EACH = 12;
/** Most toys are about as large as the generator makes them, and some are twice that. */
const SCALES = [1, 1, 1, 0.8, 1.3, 2];
const LENS = idealLens({ width: 4000, height: 4000 }, 1000);
/** Toys are stretched by up to this factor on each axis, to stand in for those that the generator never makes. */
const STRETCH = 1.25;
/** Of a toy's size: how far each piece of an outline strays. */
const OUTLINE_NOISE = 0.006;
/** How often a toy is called by the wrong kind, so that the model does not lean on it too hard. */
const WRONG_KIND_CHANCE = 0.08;

/** Of a toy's size: an outline is fatter or thinner than the toy by about this much. */
const SWELLING = { mean: 0.006, deviation: 0.012 };

/** This many points give a round piece's outline well enough, in a fraction of the time. */
const MOST_CORNERS = 48;

function outermost(dice: Dice, points: readonly Vec3[]): readonly Vec3[] {
  if (points.length <= MOST_CORNERS) return points;
  const furthest = (way: Vec3): Vec3 =>
    points.reduce((best, point) => (dot(point, way) > dot(best, way) ? point : best));
  const ways = Array.from({ length: MOST_CORNERS }, () => vec3(dice.normal(), dice.normal(), dice.normal()));
  return [...new Set(ways.map(furthest))];
}

/** A toy's outline as the hulls of its pieces, spoilt as a segmenter spoils them. */
function outlineOf(dice: Dice, camera: Camera, pieces: readonly TablePoint[][], sizePx: number): ImagePoint[][] {
  const swellingPx = sizePx * (SWELLING.mean + SWELLING.deviation * dice.normal());
  const stray = (): number => dice.normal() * OUTLINE_NOISE * sizePx;
  return pieces.map((piece) => {
    const hull = convexHull(piece.flatMap((point) => project(camera, point) ?? []));
    const [left, top, right, bottom] = boxAround(hull);
    const [middleX, middleY] = [(left + right) / 2, (top + bottom) / 2];
    const [shiftX, shiftY] = [stray(), stray()];
    return hull.map(({ x, y }) => {
      const growth = Math.max(0.2, 1 + swellingPx / (1e-9 + Math.hypot(x - middleX, y - middleY)));
      return imagePoint(middleX + shiftX + growth * (x - middleX), middleY + shiftY + growth * (y - middleY));
    });
  });
}

/** Views of one random toy. */
export function examplesOfOneToy(dice: Dice): Example[] {
  const design = dice.chance(RARER_SHARE) ? dice.pick(RARER) : randomDesign(dice, dice.pick(KIND_MIX));
  const item = randomItem(dice, design, { x: 0, y: 0 });
  const corners = solidsOf({ ...item, turnRadians: 0 }).map((solid) => hullPointsOf([solid]));
  const plan = convexHull(corners.flat());
  const sketch = corners.map((piece) => outermost(dice, piece));
  const { footprint, heightCm } = bodyOf(item);
  const sizeCm = Math.max(extentOf(reachesOf(footprint)).length, heightCm);
  const { size } = DESIGNS[design];
  return Array.from({ length: VIEWS_OF_EACH }, (_, view) => {
    const scale = SCALES[view % SCALES.length];
    const [long, wide, tall] = [0, 1, 2].map(() => STRETCH ** dice.between(-1, 1));
    const turn = dice.between(0, 2 * Math.PI);
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    const placed = ({ x, y, z }: Vec3): TablePoint =>
      tablePoint(long * x * cos - wide * y * sin, long * x * sin + wide * y * cos, tall * z);
    const pieces = sketch.map((piece) => piece.map(placed));
    const elevation = toRadians(dice.between(18, 88));
    const distanceCm = sizeCm * 3 * 10 ** dice.share();
    const eye = tablePoint(-distanceCm * Math.cos(elevation), 0, tall * heightCm + distanceCm * Math.sin(elevation));
    const camera = lookAt(LENS, eye, tablePoint(0, 0, 0));
    const contours = outlineOf(dice, camera, pieces, (sizeCm * LENS.focalPx) / distanceCm);
    const { tangents, shape } = measureSilhouette({ box: boxAround(contours.flat()), contours, confidence: 1 }, camera);
    const kind = dice.chance(WRONG_KIND_CHANCE) ? dice.pick(KIND_MIX) : DESIGNS[item.design].kind;
    const { radius, sides } = shape;
    const reachesCm = reachesOf(plan.map(placed));
    const bearings = Array.from({ length: SIDE_COUNT }, (_, side) => {
      const steps = Math.round(((side - sides[0]) * BEARINGS.length) / SIDE_COUNT);
      return (steps + BEARINGS.length) % BEARINGS.length;
    });
    return {
      inputs: inputsOf(shape, kind),
      sizeRow: size ? [...sizeInputsOf(shape, scale * eye.z), LEARNED_SIZES.indexOf(size)] : [],
      levers: [...bearings.map((bearing) => tangents[bearing].slope), 1],
      targets: [
        ...bearings.map(
          (bearing) => along(BEARINGS[bearing], eye) + tangents[bearing].slope * eye.z - reachesCm[bearing],
        ),
        tall * heightCm,
      ].map((lengthCm) => lengthCm / (radius * eye.z)),
    };
  });
}
