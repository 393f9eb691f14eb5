// What happened between two scenes, to the objects that have names and to their parts.
import { type Cm, cm, type TablePoint } from '../../geometry/units';
import { distance3 } from '../../geometry/vector';
import { objectWithId, placeOf, type Scene, type SceneObject } from '../track/objects/scene';

export type SceneEvent =
  | {
      readonly type: 'unit-moved';
      readonly unit: string;
      readonly from: TablePoint;
      readonly to: TablePoint;
      readonly distanceCm: Cm;
    }
  | { readonly type: 'unit-turned'; readonly unit: string; readonly facingDeg: number }
  | { readonly type: 'unit-toppled' | 'unit-stood-up'; readonly unit: string }
  | { readonly type: 'part-landed' | 'part-moved' | 'part-picked-up'; readonly part: string }
  | { readonly type: 'newcomer'; readonly place: TablePoint }
  | { readonly type: 'question'; readonly question: string };

function eventsOf(before: SceneObject | undefined, after: SceneObject): SceneEvent[] {
  const { id, label: unit, facingDeg, toppled } = after;
  const to = placeOf(after);
  if (after.owner)
    return before?.moves === after.moves ? [] : [{ type: before ? 'part-moved' : 'part-landed', part: id }];
  if (after.mayBe.length > 0) return before?.mayBe.length ? [] : [{ type: 'question', question: id }];
  if (!before) return unit ? [] : [{ type: 'newcomer', place: to }];
  if (!unit) return [];
  const from = placeOf(before);
  const events: (SceneEvent | false)[] = [
    before.moves < after.moves && { type: 'unit-moved', unit, from, to, distanceCm: cm(distance3(from, to)) },
    before.toppled !== toppled && { type: toppled ? 'unit-toppled' : 'unit-stood-up', unit },
    before.facingDeg !== facingDeg && { type: 'unit-turned', unit, facingDeg },
  ];
  return events.filter((event) => event !== false);
}

export const eventsBetween = (before: Scene, after: Scene): SceneEvent[] => [
  ...after.objects.flatMap((object) => eventsOf(objectWithId(before, object.id), object)),
  ...before.objects
    .filter(({ id, owner }) => owner && !objectWithId(after, id))
    .map(({ id }) => ({ type: 'part-picked-up', part: id }) as const),
];
