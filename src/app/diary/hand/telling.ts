import { useState } from 'react';
import { type Telling, type ToldFighter, type ToldSide, tellingSchema } from '../../../combat/campaign/by-hand';
import { bannersFor } from '../../../combat/campaign/camps';
import { type Fielded, lineupOf } from '../../../combat/campaign/forces';
import type { RosterUnit } from '../../../combat/campaign/roster';
import type { Scene } from '../../../combat/campaign/scene';
import { freshId } from '../../../storage/fresh-id';
import { localDay } from '../../../text/local-time';
import type { OpenWorld } from '../use-world';

/** A half-filled form outlives a reload here. It is no part of the diary until it is written. */
const KEY = 'toy-rangefinder/telling';

export const today = (): string => localDay(new Date());

export const fighterFrom = ({ id, name, size, portrait }: RosterUnit): ToldFighter => ({
  id,
  roster: id,
  name,
  size,
  ...(portrait && { portrait: portrait.picture }),
  fate: 'stood',
});

function blankTelling(world: OpenWorld, scene: Scene | undefined): Telling {
  const banners = scene ? [scene.attacker, scene.defender] : bannersFor(world.season, world.roster);
  const fielded = scene ? lineupOf(scene, world).units : [];
  const told = ({ id, rosterId, size }: Fielded): ToldFighter => {
    const unit = world.roster.find((each) => each.id === rosterId);
    return unit ? fighterFrom(unit) : { id, name: size, size, fate: 'stood' };
  };
  const sides = banners.map(
    ({ id, name }): ToldSide => ({
      army: id,
      name,
      won: false,
      honored: false,
      fighters: fielded.filter(({ army }) => army === id).map(told),
    }),
  );
  return { id: freshId(), title: '', foughtOn: today(), sides, story: '', moment: '', ...(scene && { scene }) };
}

function keptTelling(): Telling | undefined {
  try {
    return tellingSchema.parse(JSON.parse(localStorage.getItem(KEY) ?? ''));
  } catch {
    return undefined;
  }
}

export function keepTelling(telling: Telling | null): void {
  try {
    if (telling) localStorage.setItem(KEY, JSON.stringify(telling));
    else localStorage.removeItem(KEY);
  } catch {
    // The form on the screen still holds it.
  }
}

export function useTelling(world: OpenWorld, scene: Scene | undefined): [Telling, (change: Partial<Telling>) => void] {
  const [telling, setTelling] = useState(() => {
    const kept = keptTelling();
    return kept && kept.scene?.id === scene?.id ? kept : blankTelling(world, scene);
  });
  const change = (changed: Partial<Telling>): void => {
    setTelling({ ...telling, ...changed });
    keepTelling({ ...telling, ...changed });
  };
  return [telling, change];
}
