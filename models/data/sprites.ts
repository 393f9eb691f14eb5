import { bodyOf, groupsOf, type Item, randomItem, slidClear } from '../../fixtures/items';
import { toLevel } from '../../fixtures/render/colour';
import { randomLight } from '../../fixtures/render/light';
import { renderSolids } from '../../fixtures/render/solid-layer';
import { hullPointsOf } from '../../fixtures/render/solids';
import { DESIGNS, type DesignName, type Kind, randomDesign } from '../../fixtures/toys/catalogue';
import type { Dice } from '../../src/dice/generator';
import { type Camera, lookAt, project } from '../../src/geometry/camera';
import { boxAround } from '../../src/geometry/polygon';
import { type Box, type TablePoint, tablePoint, toRadians, type Vec3 } from '../../src/geometry/units';
import { add, scale, vec3 } from '../../src/geometry/vector';
import { KINDS } from '../../src/vision/outline/outliner';

// A sprite is a few things and their shadows, with no floor: training lays each one on many floors.

const SIDE_PX = 176;
const MOST_ITEMS = 8;
/** The first item is about this large, unless the group would then not fit. */
const FIRST_ITEM_PX = { unit: 96, terrain: 96, part: 56 };
/** Half of the sprites are this much larger, so that a close look at one piece of a toy is still sharp. */
const ENLARGED = 1.55;
/** The group leaves this share of the sprite's width to its shadows. */
const SHADOW_ROOM = 0.1;
/** Toys of many pieces that are the most easily cut short, so they are drawn more often. */
const SPRAWLING: DesignName[] = ['plane', 'plane', 'craft', 'minifigure', 'lying-minifigure'];
const ORIGIN = { x: 0, y: 0 };

function standingOnTerrain(dice: Dice): Item[] {
  const hill = {
    ...randomItem(dice, dice.pick(['book', 'book', 'book', 'book', 'book', 'box', 'cushion']), ORIGIN),
    scale: dice.between(0.7, 1),
  };
  const rider = randomItem(dice, randomDesign(dice, dice.chance(0.93) ? 'unit' : 'part'), {
    x: dice.between(-3, 3),
    y: dice.between(-3, 3),
  });
  return [{ ...rider, scale: dice.between(0.8, 1.2), baseCm: bodyOf(hill).heightCm }, hill];
}

function randomGroup(dice: Dice): Item[] {
  if (dice.chance(0.14)) return standingOnTerrain(dice);
  const kind = dice.pick<Kind>(['unit', 'unit', 'unit', 'unit', 'unit', 'unit', 'part', 'part', 'terrain']);
  const first = kind === 'unit' && dice.chance(0.3) ? dice.pick(SPRAWLING) : randomDesign(dice, kind);
  const items = [randomItem(dice, first, ORIGIN)];
  const neighbours = dice.pick([0, 0, 0, 0, 0, 0, 1, 1, 1, 2]);
  const footprints = neighbours ? [bodyOf(items[0]).footprint] : [];
  while (items.length <= neighbours) {
    const other = kind === 'part' || dice.chance(0.2) ? 'part' : 'unit';
    const design = kind !== 'terrain' && dice.chance(0.35) ? items[0].design : randomDesign(dice, other);
    // Loose bricks that touch would look like one built toy.
    const gapCm = other === 'unit' && dice.chance(0.5) ? 0 : dice.between(0.4, 2.5);
    const item = slidClear(randomItem(dice, design, ORIGIN), dice.between(0, 2 * Math.PI), footprints, gapCm);
    items.push(item);
    if (items.length <= neighbours) footprints.push(bodyOf(item).footprint);
  }
  return items;
}

const boxOf = (camera: Camera, points: readonly Vec3[]): Box =>
  boxAround(points.flatMap((point) => project(camera, point as TablePoint) ?? []));
const longSide = ([left, top, right, bottom]: Box): number => Math.max(right - left, bottom - top);

/** A narrow view that holds the whole group. */
function cameraOn(dice: Dice, points: readonly Vec3[][], firstItemPx: number): Camera {
  const all = points.flat();
  const [left, near, right, far] = boxAround(all);
  const middle = tablePoint((left + right) / 2, (near + far) / 2, Math.max(...all.map(({ z }) => z)) / 2);
  const elevation = toRadians(dice.chance(0.7) ? dice.between(28, 80) : dice.between(10, 89));
  const distance = Math.max(2.5 * Math.max(right - left, far - near, 2 * middle.z), dice.between(20, 120));
  const position = add(middle, scale(vec3(0, -Math.cos(elevation), Math.sin(elevation)), distance)) as TablePoint;
  const unzoomed = lookAt({ width: 1, height: 1, focalPx: 1, k1: 0 }, position, middle, 0.22 * dice.normal());
  const reach = Math.max(...boxOf(unzoomed, all).map(Math.abs));
  const focalPx = Math.min(
    firstItemPx / longSide(boxOf(unzoomed, points[0])),
    ((1 - SHADOW_ROOM) * SIDE_PX) / 2 / reach,
  );
  return { ...unzoomed, width: SIDE_PX, height: SIDE_PX, focalPx };
}

/** Bytes: the items' kinds; then for each pixel its colour and the floor's light; then the mask. */
export function renderSprite(dice: Dice): Uint8ClampedArray {
  const items = randomGroup(dice);
  const groups = groupsOf(items);
  const kinds = items.map(({ design }) => DESIGNS[design].kind);
  const points = groups.map(({ solids }) => hullPointsOf(solids));
  const camera = cameraOn(dice, points, FIRST_ITEM_PX[kinds[0]] * (dice.chance(0.5) ? 1 : ENLARGED));
  const { colour, floorLight, mask } = renderSolids(camera, groups, randomLight(dice));
  const bytes = new Uint8ClampedArray(MOST_ITEMS + 5 * mask.length);
  bytes.set(kinds.map((kind) => KINDS.indexOf(kind)));
  for (let pixel = 0; pixel < mask.length; pixel++) {
    for (let channel = 0; channel < 3; channel++)
      bytes[MOST_ITEMS + 4 * pixel + channel] = toLevel(colour[3 * pixel + channel]);
    bytes[MOST_ITEMS + 4 * pixel + 3] = toLevel(floorLight[pixel]);
  }
  bytes.set(mask, MOST_ITEMS + 4 * mask.length);
  return bytes;
}
