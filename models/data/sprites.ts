// A sprite is a few things and their shadows, with no floor: training lays each one on many floors.
import { toLevel } from '../../fixtures/render/colour';
import { randomLight } from '../../fixtures/render/light';
import { renderSolids } from '../../fixtures/render/solid-layer';
import { hullPointsOf } from '../../fixtures/render/solids';
import type { Dice } from '../../src/dice/generator';
import { type Camera, idealLens, lookAt, project } from '../../src/geometry/camera';
import { boxAround } from '../../src/geometry/polygon';
import { type Box, type TablePoint, tablePoint, toRadians, type Vec3 } from '../../src/geometry/units';
import { add, scale, vec3 } from '../../src/geometry/vector';
import { type Cast, randomGroup } from './groups';

const MOST_SIDE_PX = 320;
const MOST_ITEMS = 15;
/** In the order of compose.py. */
const KINDS = ['unit', 'part', 'terrain', 'hand'];
/** The first item is about this large, unless the group would then not fit. */
const FIRST_ITEM_PX = { alone: 124, inGroup: 88, part: 52 };
const SHADOW_ROOM_PX = 20;
/** What is lower than this is often photographed from straight above. */
const FLAT_CM = 2.5;

const boxOf = (camera: Camera, points: readonly Vec3[]): Box =>
  boxAround(points.flatMap((point) => project(camera, point as TablePoint) ?? []));
const longSide = ([left, top, right, bottom]: Box): number => Math.max(right - left, bottom - top);

/** A narrow view that holds the whole group, in a square just large enough. */
function cameraOn(dice: Dice, points: readonly Vec3[][], firstItemPx: number): Camera {
  const all = points.flat();
  const [left, near, right, far] = boxAround(all);
  const middle = tablePoint((left + right) / 2, (near + far) / 2, Math.max(...all.map(({ z }) => z)) / 2);
  const isFlat = 2 * middle.z < FLAT_CM && dice.chance(0.6);
  const elevation = toRadians(
    isFlat ? dice.between(65, 89) : dice.chance(0.7) ? dice.between(25, 70) : dice.between(10, 89),
  );
  const distance = Math.max(2.5 * Math.max(right - left, far - near, 2 * middle.z), dice.between(20, 120));
  const position = add(middle, scale(vec3(0, -Math.cos(elevation), Math.sin(elevation)), distance)) as TablePoint;
  const unzoomed = lookAt(idealLens({ width: 1, height: 1 }, 1), position, middle, 0.22 * dice.normal());
  const reach = Math.max(...boxOf(unzoomed, all).map(Math.abs));
  const focalPx = Math.min(
    firstItemPx / longSide(boxOf(unzoomed, points[0])),
    (MOST_SIDE_PX / 2 - SHADOW_ROOM_PX) / reach,
  );
  const side = 16 * Math.ceil((reach * focalPx + SHADOW_ROOM_PX) / 8);
  return { ...unzoomed, width: side, height: side, focalPx };
}

/** Bytes: the side in sixteens, and the items' kinds; then for each pixel its colour and the floor's light; then the mask. */
export function renderSprite(dice: Dice, cast: Cast): Uint8ClampedArray {
  const things = randomGroup(dice, cast);
  const points = things.map(({ solids }) => hullPointsOf(solids));
  const framing = things[0].kind === 'part' ? 'part' : things.length > 1 ? 'inGroup' : 'alone';
  const camera = cameraOn(dice, points, FIRST_ITEM_PX[framing]);
  const groups = things.map((thing, index) => ({ ...thing, id: index + 1 }));
  const { colour, floorLight, mask } = renderSolids(camera, groups, randomLight(dice));
  const start = 1 + MOST_ITEMS;
  const bytes = new Uint8ClampedArray(start + 5 * mask.length);
  bytes.set([camera.width / 16, ...things.map(({ kind }) => KINDS.indexOf(kind))]);
  for (let pixel = 0; pixel < mask.length; pixel++) {
    for (let channel = 0; channel < 3; channel++)
      bytes[start + 4 * pixel + channel] = toLevel(colour[3 * pixel + channel]);
    bytes[start + 4 * pixel + 3] = toLevel(floorLight[pixel]);
  }
  bytes.set(mask, start + 4 * mask.length);
  return bytes;
}
