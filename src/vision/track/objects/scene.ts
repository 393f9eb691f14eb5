// What is on the floor. It is plain data, so that the page and the worker can each hold it.

import { centreOf } from '../../../geometry/body';
import { BEARINGS, reachesOf, widthsOf } from '../../../geometry/compass';
import { type TablePoint, toDegrees } from '../../../geometry/units';
import type { Hill } from '../../reconstruct/hill';
import type { Sighting } from '../../reconstruct/sighting';

/** `hidden` is under a hand or a box. `gone` has left its place, and has not turned up. All keep their last place. */
export type Visibility = 'seen' | 'hidden' | 'gone' | 'out-of-view';

export interface SceneObject {
  readonly id: string;
  readonly kind: Sighting['kind'];
  /** Its body with its uncertainty, the views that it came from, and the players' corrections. */
  readonly sighting: Sighting;
  readonly visibility: Visibility;
  /** Null while it is in sight. */
  readonly lastSeenS: number | null;
  /** What the game calls it. */
  readonly label: string | null;
  /** The players care about it, so it is looked for when it vanishes, and not forgotten. */
  readonly isKept: boolean;
  /** How many times it has been put down somewhere else. */
  readonly moves: number;
  /** Where it is while a hand has it. Its body moves once it has been let go. */
  readonly carriedTo: TablePoint | null;
  /** Degrees from +x towards +y: what it was given, plus each turn that was clear. */
  readonly facingDeg: number;
  readonly toppled: boolean;
  /** For a part that was seen to land, the object that it came off. */
  readonly owner: string | null;
  /** The missing objects that it may be, the likeliest first. While there are any, it is a question for the players. */
  readonly mayBe: readonly string[];
}

export interface Scene {
  readonly objects: readonly SceneObject[];
  /** Every hill met on this floor, so that each is asked about once. */
  readonly hills: readonly Hill[];
  /** The game knows that this object was hit, so the next part to land is most likely its. */
  readonly partDueFrom: string | null;
}

export const EMPTY_SCENE: Scene = { objects: [], hills: [], partDueFrom: null };

export const placeOf = ({ sighting }: Pick<SceneObject, 'sighting'>): TablePoint => centreOf(sighting.body);

export const objectWithId = ({ objects }: Scene, id: string | null): SceneObject | undefined =>
  objects.find((object) => object.id === id);

export const objectLabelled = ({ objects }: Scene, label: string): SceneObject | undefined =>
  objects.find((object) => object.label === label);

function longestSideDeg({ body }: Sighting): number {
  const widths = widthsOf(reachesOf(body.footprint));
  const { x, y } = BEARINGS[(widths.indexOf(Math.min(...widths)) + BEARINGS.length / 4) % BEARINGS.length];
  return (Math.round(toDegrees(Math.atan2(y, x))) + 360) % 360;
}

export const IN_SIGHT = { visibility: 'seen', lastSeenS: null, carriedTo: null } as const;

/** Until it is told otherwise, it faces along its longest side. */
export const newObject = (id: string, sighting: Sighting): SceneObject => ({
  ...{ id, kind: sighting.kind, sighting, ...IN_SIGHT, label: null, isKept: false, moves: 0 },
  ...{ facingDeg: longestSideDeg(sighting), toppled: false, owner: null, mayBe: [] },
});
