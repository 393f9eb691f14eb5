// All that the players and the game can tell the scene. The page applies a command at once, and the worker as it arrives.

import { type Hill, sameHill } from '../reconstruct/hill';
import { type Sighting, standOn } from '../reconstruct/sighting';
import { IN_SIGHT, newObject, objectWithId, type Scene, type SceneObject } from '../track/objects/scene';

type Facts = Partial<Pick<SceneObject, 'kind' | 'sighting' | 'label' | 'isKept' | 'facingDeg' | 'owner' | 'mayBe'>>;

export type SceneCommand =
  /** Adds an object, or gives one a new sighting. */
  | { readonly type: 'observe'; readonly id: string; readonly sighting: Sighting; readonly facts?: Facts }
  | { readonly type: 'edit'; readonly id: string; readonly facts: Facts }
  | { readonly type: 'remove'; readonly id: string }
  /** The object that was asked about is the missing one `is`. */
  | { readonly type: 'identify'; readonly id: string; readonly is: string }
  | { readonly type: 'set'; readonly scene: Partial<Scene> };

/** Bounds the work of a frame over a long evening. The oldest object with no label makes room. */
const MOST_OBJECTS = 150;

/** No two objects have one label. */
function edited(scene: Scene, id: string, changes: Partial<SceneObject>): Scene {
  const objects = scene.objects.map((object) => {
    if (object.id === id) return { ...object, ...changes };
    return changes.label && object.label === changes.label ? { ...object, label: null, isKept: false } : object;
  });
  return { ...scene, objects };
}

const removed = (scene: Scene, id: string | undefined): Scene => ({
  ...scene,
  objects: scene.objects.filter((object) => object.id !== id),
});

/** Everything on a hill takes the height that the players gave for one toy. */
function withHill(scene: Scene, hill: Hill): Scene {
  const known = scene.hills.find((other) => sameHill(other, hill));
  if (!known) return { ...scene, hills: [...scene.hills, hill] };
  if (hill.heightDeviationCm > 0 || (known.heightDeviationCm === 0 && known.heightCm === hill.heightCm)) return scene;
  const lifted = (object: SceneObject): SceneObject => {
    const { ground } = object.sighting;
    return typeof ground !== 'number' && sameHill(ground, hill)
      ? { ...object, sighting: standOn(object.sighting, hill) }
      : object;
  };
  return {
    ...scene,
    objects: scene.objects.map(lifted),
    hills: scene.hills.map((other) => (other === known ? hill : other)),
  };
}

function observed(before: Scene, id: string, sighting: Sighting, facts?: Facts): Scene {
  const scene = typeof sighting.ground === 'number' ? before : withHill(before, sighting.ground);
  if (objectWithId(scene, id)) return edited(scene, id, { sighting, ...IN_SIGHT, mayBe: [], ...facts });
  const oldest = scene.objects.length >= MOST_OBJECTS ? scene.objects.find(({ label }) => !label) : undefined;
  const objects = [...removed(scene, oldest?.id).objects, newObject(id, sighting)];
  return edited({ ...scene, objects }, id, { ...facts });
}

/** Another question that is left with one answer, which nothing else claims, is answered with it. */
function identified(before: Scene, id: string, is: string): Scene {
  const [asked, missing] = [objectWithId(before, id), objectWithId(before, is)];
  if (!asked || !missing) return before;
  const scene = edited(removed(before, id), is, { sighting: asked.sighting, ...IN_SIGHT, moves: missing.moves + 1 });
  return scene.objects
    .filter(({ mayBe }) => mayBe.includes(is))
    .reduce((narrowed, other) => {
      const [only, ...more] = other.mayBe.filter((each) => each !== is);
      const claims = narrowed.objects.filter(({ mayBe }) => mayBe.includes(only));
      const isLast = more.length === 0 && claims.length === 1 && objectWithId(narrowed, only)?.visibility === 'gone';
      return isLast ? identified(narrowed, other.id, only) : narrowed;
    }, scene);
}

export function applyCommand(scene: Scene, command: SceneCommand): Scene {
  switch (command.type) {
    case 'observe':
      return observed(scene, command.id, command.sighting, command.facts);
    case 'edit':
      return edited(scene, command.id, command.facts);
    case 'remove':
      return removed(scene, command.id);
    case 'identify':
      return identified(scene, command.id, command.is);
    case 'set':
      return { ...scene, ...command.scene };
  }
}
