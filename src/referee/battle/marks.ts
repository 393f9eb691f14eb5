// What to draw on the floor, in table coordinates.

import { ahead, solidsOf } from '../../combat/battle/field';
import { moveRing, partsInReach } from '../../combat/battle/queries/choices';
import { reachFor, unitOf } from '../../combat/battle/queries/lookup';
import type { Battle, Happening } from '../../combat/battle/state';
import { scaled } from '../../combat/rules/range';
import { type Body, centreOf, pointBody } from '../../geometry/body';
import { contains, meanPoint } from '../../geometry/polygon';
import { deadGround } from '../../geometry/sight-line';
import { type FloorPoint, flatten, type TablePoint, tablePoint } from '../../geometry/units';
import { distance2 } from '../../geometry/vector';
import { ringAround } from '../../vision/reconstruct/projection';
import type { Board } from './board';

export type Tone = 'move' | 'further' | 'reach' | 'blast' | 'shot' | 'slide' | 'part' | 'order' | 'hidden' | 'wind';

export type Mark =
  | { readonly kind: 'area'; readonly tone: Tone; readonly shape: readonly FloorPoint[]; readonly heightCm: number }
  | { readonly kind: 'arrow'; readonly tone: Tone; readonly from: TablePoint; readonly to: TablePoint }
  | { readonly kind: 'spot'; readonly tone: Tone; readonly at: TablePoint };

export const ringMark = (tone: Tone, body: Body, distanceCm: number): Mark => ({
  kind: 'area',
  tone,
  shape: ringAround(body.footprint, distanceCm),
  heightCm: body.baseCm,
});

export const arrowMarks = (tone: Tone, from: TablePoint, to: TablePoint | null): Mark[] =>
  to && distance2(from, to) > 0 ? [{ kind: 'arrow', tone, from, to }] : [];

/** One ring for each move that the unit has left; for a jet, the lanes ahead of it (R15). */
export function moveMarks(battle: Battle, id: string): Mark[] {
  const { centre, radiusCm, moves, sidestepCm, facingDeg } = moveRing(battle, id);
  const lane = (count: number, halfWidthCm: number): FloorPoint[] =>
    [
      [0, 1],
      [1, 1],
      [1, -1],
      [0, -1],
    ].map(([forward, side]) =>
      flatten(ahead(ahead(centre, facingDeg, forward * count * radiusCm), facingDeg + 90, side * count * halfWidthCm)),
    );
  return Array.from({ length: radiusCm > 0 ? moves : 0 }, (_, index): Mark => {
    const tone = index === 0 ? 'move' : 'further';
    if (sidestepCm === null) return ringMark(tone, pointBody(centre), radiusCm * (index + 1));
    return { kind: 'area', tone, shape: lane(index + 1, sidestepCm), heightCm: centre.z };
  });
}

export function reachMark(battle: Battle, id: string): Mark {
  const unit = unitOf(battle, id);
  return ringMark('reach', unit.body, reachFor(battle, unit));
}

/** What a unit that is ready could do from where it stands. */
export const readyMarks = (battle: Battle, id: string): Mark[] => [
  ...moveMarks(battle, id),
  ...(partsInReach(battle, id).length > 0 ? [reachMark(battle, id)] : []),
];

/** The map's shade reaches this many centimetres from the toy: past the far band. */
const SHADE_CM = 400;

/** The floor on which terrain would hide a toy like this one from it. */
export function shadeMarks(battle: Battle, id: string): Mark[] {
  const { body } = unitOf(battle, id);
  return solidsOf(battle.terrain).flatMap((solid): Mark[] => {
    const shape = contains(solid.footprint, centreOf(body)) ? [] : deadGround(body, solid, body.heightCm, SHADE_CM);
    return shape.length > 0 ? [{ kind: 'area', tone: 'hidden', shape, heightCm: 0 }] : [];
  });
}

const WIND_ARROW_CM = 40;

/** The way that the wind blows, through the middle of the toys. */
export function windMarks({ setup, pieces }: Board): Mark[] {
  if (setup.weather !== 'wind' || pieces.length === 0) return [];
  const { x, y } = meanPoint(pieces.map(({ at }) => at));
  const [from, to] = [-0.5, 0.5].map((share) =>
    ahead(tablePoint(x, y, 0), setup.northDeg + 90, share * scaled(WIND_ARROW_CM, setup.micro)),
  );
  return arrowMarks('wind', from, to);
}

const TONES: Partial<Record<Happening['kind'], Tone>> = {
  moved: 'move',
  slid: 'slide',
  blown: 'slide',
  shaken: 'part',
  partLost: 'part',
  partMoved: 'part',
};

/** Where the latest events sent units and parts. */
export const trailMarks = (happenings: readonly Happening[]): Mark[] =>
  happenings.flatMap(({ kind, from, to }): Mark[] => {
    if (kind === 'arrived' && to) return [{ kind: 'spot', tone: 'order', at: to }];
    const tone = TONES[kind];
    return tone && from && to ? arrowMarks(tone, from, to) : [];
  });
