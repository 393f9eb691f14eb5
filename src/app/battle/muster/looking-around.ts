// "Look around": the toys, hills and walls that a walk has found join the set-up by themselves.

import { useEffect } from 'react';
import type { Terrain } from '../../../combat/battle/setup/setup';
import { centreOf } from '../../../geometry/body';
import { contains } from '../../../geometry/polygon';
import { asSeen, sidesFor } from '../../../referee/battle/enlist';
import { changeToy, type Muster, withArmy, withToy } from '../../../referee/battle/muster';
import { scannedTerrain } from '../../../referee/battle/scenery';
import type { SceneCommand } from '../../../vision/scene/commands';
import { objectWithId, type SceneObject } from '../../../vision/track/objects/scene';
import { scanning, useScanning } from '../../floor/scanning';
import { cutOuts, scene } from '../../floor/scene-store';
import { settings } from '../../settings';
import { useStore } from '../../store';
import { readRoster } from '../../war/roster-units';
import { changeMuster } from '../acts';
import { nameAll } from '../naming';
import { recruitOf } from '../recruit';
import { session } from '../session';

const SCANNED = 'scanned-';

/** The toys that walks have enlisted, and the objects that have been asked about. */
const own = new Set<string>();
const asked = new Set<string>();

function withScenery(muster: Muster, objects: readonly SceneObject[]): Muster {
  const scanned = objects.flatMap(({ id, kind, sighting }) =>
    kind === 'terrain' ? [scannedTerrain(SCANNED + id, sighting.body)] : [],
  );
  const marked = muster.terrain.filter(({ id }) => !id.startsWith(SCANNED));
  const isNew = ({ body }: Terrain): boolean =>
    !marked.some((other) => other.kind !== 'island' && contains(body.footprint, centreOf(other.body)));
  return { ...muster, terrain: [...marked, ...scanned.filter(isNew)] };
}

/** The far army may come into view last, so the sides are chosen afresh each time. */
function withSides(muster: Muster): Muster {
  const free = muster.toys.flatMap(({ id, at }) => (own.has(id) && at ? [{ id, at }] : []));
  const sides = sidesFor(
    { ...muster, toys: muster.toys.filter(({ id }) => !own.has(id)) },
    free.map(({ at }) => at),
  );
  return free.reduce((sided, { id }, index) => withArmy(sided, id, sides[index]), muster);
}

async function takeField(): Promise<void> {
  const roster = await readRoster();
  if (!session.state.isLookingAround) return;
  const objects = scanning.state.found.flatMap((id) => objectWithId(scene.state, id) ?? []);
  const toys = objects
    .filter(({ id, kind, label }) => kind === 'unit' && !label && !asked.has(id))
    .map(({ id, sighting }) => ({ id, seen: { ...sighting, png: cutOuts.state[id] } }));
  const known =
    toys.length > 0
      ? nameAll(
          toys.map(({ seen }) => seen),
          roster,
        )
      : [];
  let muster = withScenery(session.state.muster, objects);
  const labels: SceneCommand[] = [];
  for (const { id, seen } of toys) {
    asked.add(id);
    if (known.includes(seen)) continue;
    muster = withToy(muster, recruitOf(muster, muster.armies[0].id, seen));
    const label = muster.toys[muster.toys.length - 1].id;
    own.add(label);
    labels.push({ type: 'edit', id, facts: { label, isKept: true } });
  }
  for (const { label, sighting } of objects) if (label) muster = changeToy(muster, label, asSeen(sighting));
  changeMuster(withSides(muster));
  scene.command(...labels);
}

export function useLookingAround(): void {
  const { isLookingAround, stage } = useStore(session);
  const isWanted = useStore(settings).battleCamera && isLookingAround && stage === 'muster';
  useScanning(isWanted);
  useEffect(() => {
    if (!isWanted) return;
    let { found } = scanning.state;
    const stop = scanning.subscribe(() => {
      if (found === scanning.state.found) return;
      ({ found } = scanning.state);
      if (found.length > 0) void takeField();
    });
    return () => {
      stop();
      own.clear();
      asked.clear();
    };
  }, [isWanted]);
}
