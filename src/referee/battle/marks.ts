// What to draw on the floor, in table coordinates.

import { ahead } from '../../combat/battle/field';
import { moveRing, partsInReach } from '../../combat/battle/queries/choices';
import { reachFor, unitOf } from '../../combat/battle/queries/lookup';
import type { Battle, Happening } from '../../combat/battle/state';
import { type Body, pointBody } from '../../geometry/body';
import { type FloorPoint, flatten, type TablePoint } from '../../geometry/units';
import { distance2 } from '../../geometry/vector';
import { ringAround } from '../../vision/reconstruct/projection';

export type Tone = 'move' | 'further' | 'reach' | 'blast' | 'shot' | 'slide' | 'part' | 'order';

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
