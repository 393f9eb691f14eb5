import { allGear, unitOf } from '../queries/lookup';
import type { Battle } from '../state';
import { type Setup, setupSchema, traitsSchema } from './setup';

/**
 * The same battle from its start, keeping what the players said of their toys on the way: tiers and traits. It is
 * another battle to the diary, and a scene is played only once.
 */
export function rematchOf(battle: Battle): Setup {
  const { id: _id, scene: _scene, ...setup } = battle.setup;
  const described = allGear(battle);
  // The schema strips what a part gains in battle: its owner and its place.
  return setupSchema.parse({
    ...setup,
    units: setup.units.map((unit) => {
      const fought = unitOf(battle, unit.id);
      const parts = unit.parts.map((part) => described.find(({ id }) => id === part.id) ?? part);
      return { ...unit, ...fought.home, ...traitsSchema.parse(fought), parts };
    }),
  });
}
