import { armyOf } from '../../combat/battle/queries/lookup';
import { rematchOf } from '../../combat/battle/setup/rematch';
import type { Portrait } from '../../combat/battle/setup/setup';
import type { Battle } from '../../combat/battle/state';
import type { Fighter } from '../../combat/campaign/entry';
import type { RosterUnit } from '../../combat/campaign/roster';
import { asSeen, rosterUnitOf } from '../../referee/battle/enlist';
import type { Png, SeenToy } from '../../referee/battle/looks';
import type { Muster, Toy } from '../../referee/battle/muster';
import { freshId } from '../../storage/fresh-id';
import { addUnits, nameFor } from '../war/units';
import { changeEntry } from '../war/writing';
import { inTurn } from './saving';

/** A toy that the camera has seen, with a silly name of its own, and its cut-out stored as its portrait. */
export function recruitOf({ toys, variants }: Muster, army: string, seen: SeenToy): Omit<Toy, 'id'> {
  const size = variants.includes('figures') ? 'figure' : seen.size;
  const name = nameFor(
    size,
    toys.flatMap((toy) => toy.name ?? []),
  );
  const toy = { army, size, name, ...asSeen(seen) };
  return seen.png ? { ...toy, portrait: storePortrait(seen.png) } : toy;
}

export function storePortrait({ bytes, width, height }: Png): Portrait {
  const id = freshId();
  void addUnits([], [{ id, bytes }]);
  return { picture: id, width, height };
}

/** The toys of a battle that were photographed for it, as the roster would keep them. */
export function newcomersOf(battle: Battle, muster: Muster | null): RosterUnit[] {
  const now = Date.now();
  return rematchOf(battle).units.flatMap((fighter, index) => {
    const toy = muster?.toys.find(({ id }) => id === fighter.id);
    return rosterUnitOf(fighter, toy, armyOf(battle, fighter.army).name, now + index) ?? [];
  });
}

/** Puts them in the roster, and gives each its page of the diary. */
export function keepNewcomers(entryId: string, units: readonly RosterUnit[]): void {
  const linked = (fighter: Fighter): Fighter =>
    units.some(({ id }) => id === fighter.portrait) ? { ...fighter, roster: fighter.portrait } : fighter;
  void addUnits(units);
  inTurn(() =>
    changeEntry(entryId, (entry) => ({
      ...entry,
      sides: entry.sides.map((side) => ({ ...side, fighters: side.fighters.map(linked) })),
    })),
  );
}
