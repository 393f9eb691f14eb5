import { dropToFloor } from '../../geometry/camera';
import { cm } from '../../geometry/units';
import type { Outline } from '../segment/outline';
import { covers, middleOf } from '../segment/overlap';
import type { Hill } from './hill';
import { asHill, groundProbes, knownHillUnder } from './hill-under';
import { isReference } from './kind';
import type { Look } from './look';
import { type Sighting, sightingFrom, standOn } from './sighting';
import { viewOf } from './view-of';

/** A thing that was taken to be on the floor, lifted onto `ground` if that is its hill. */
function onHillOf(look: Look, thing: Sighting, ground: Outline | null): Sighting {
  const { outline } = thing;
  if (!outline || !ground || thing.kind === 'terrain' || thing.ground !== 0) return thing;
  const hill = groundProbes(look, outline).some((probe) => covers(ground, probe)) && asHill(look, outline, ground);
  return hill ? standOn(thing, hill) : thing;
}

/** Every unit, loose part and piece of terrain in view, with no tap. After each close look it yields all found so far. */
export async function* findingThings(look: Look, hills: readonly Hill[] = []): AsyncGenerator<Sighting[]> {
  const { calibration } = look;
  const judged = new Set<Outline>();
  let things: Sighting[] = [];
  for await (const outlines of look.segmenter.findAll(look.picture)) {
    things = things.filter(({ outline }) => outline && outlines.includes(outline));
    for (const outline of outlines.filter((each) => !judged.has(each))) {
      judged.add(outline);
      if (!dropToFloor(calibration.camera, middleOf(outline.box)) || isReference(outline, calibration)) continue;
      const onFloor = sightingFrom(outline, [viewOf(outline, calibration)], cm(0));
      const hill = onFloor.kind !== 'terrain' && knownHillUnder(look, outline, hills);
      const thing = hill
        ? standOn(onFloor, hill)
        : things.reduce((own, other) => onHillOf(look, own, other.outline), onFloor);
      things = [...things.map((other) => onHillOf(look, other, outline)), thing];
    }
    yield things;
  }
}

export async function findThings(look: Look, hills: readonly Hill[] = []): Promise<Sighting[]> {
  let things: Sighting[] = [];
  for await (things of findingThings(look, hills));
  return things;
}
