// The players' word on which object is which of the battle's pieces, as commands to the scene.

import { centreOf } from '../../geometry/body';
import { distance2 } from '../../geometry/vector';
import type { Sighting } from '../../vision/reconstruct/sighting';
import type { SceneCommand } from '../../vision/scene/commands';
import { objectSeenAs } from '../../vision/scene/queries';
import { objectLabelled, placeOf, type Scene } from '../../vision/track/objects/scene';
import { LEAST_CHANGE_CM } from '../battle/sightings';

/** "This is that unit." Unless it `swaps`, a toy that has another name is a neighbour, and keeps it. */
export function unitIsHere(
  scene: Scene,
  label: string,
  sighting: Sighting,
  freshId: string,
  swaps = false,
): SceneCommand[] {
  const [own, there] = [objectLabelled(scene, label), objectSeenAs(scene, sighting)];
  const isTaken = there?.label && there !== own;
  const id = ((!isTaken || swaps) && there?.id) || own?.id || freshId;
  const observe: SceneCommand = { type: 'observe', id, sighting, facts: { kind: 'unit', label, isKept: true } };
  // Whoever was thought to stand there takes its old place.
  return isTaken && swaps && own
    ? [observe, { type: 'edit', id: own.id, facts: { label: there.label, isKept: true } }]
    : [observe];
}

/** "The part is here." */
export function partIsHere(scene: Scene, label: string, spot: Sighting, freshId: string): SceneCommand[] {
  const own = objectLabelled(scene, label);
  const there = scene.objects.find(
    (object) => object.kind === 'part' && distance2(placeOf(object), centreOf(spot.body)) < LEAST_CHANGE_CM,
  );
  const observe: SceneCommand = {
    type: 'observe',
    id: there?.id ?? freshId,
    sighting: spot,
    facts: { kind: 'part', label },
  };
  return own && own !== there ? [{ type: 'remove', id: own.id }, observe] : [observe];
}

/** Takes the names off the objects whose labels are not `isKept`: another battle's toys have the same ids. */
export const unlabelled = ({ objects }: Scene, isKept: (label: string) => boolean = () => false): SceneCommand[] =>
  objects
    .filter(({ label }) => label && !isKept(label))
    .map(({ id }) => ({ type: 'edit', id, facts: { label: null, isKept: false, owner: null } }));
