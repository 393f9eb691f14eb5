import { allGear, unitOf } from './lookup';
import { type Setup, setupSchema } from './setup';
import type { Battle } from './state';

/**
 * The same battle from its start, keeping what the players said of their toys on the way: tiers, names and armor. It is
 * another battle to the diary, and a scene is played only once.
 */
export function rematchOf(battle: Battle): Setup {
  const { id: _id, scene: _scene, ...setup } = battle.setup;
  const described = allGear(battle);
  // The schema strips what a part gains in battle: its owner and its place.
  return setupSchema.parse({
    ...setup,
    units: setup.units.map((unit) => {
      const { name, armor, weakSides, superSides, jet, seat, builtIn, home } = unitOf(battle, unit.id);
      const parts = unit.parts.map((part) => described.find(({ id }) => id === part.id) ?? part);
      return { ...unit, ...home, name, armor, weakSides, superSides, jet, seat, builtIn, parts };
    }),
  });
}
