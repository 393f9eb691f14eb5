// The roster, as a battle uses it.
import { createContext, type ReactElement, type ReactNode, use } from 'react';
import { UNITS } from '../../archive/shelves';
import type { UnitSetup } from '../../combat/battle/setup/setup';
import { isDeleted, type RosterUnit } from '../../combat/campaign/roster';
import { keeper } from '../keeping/keeper';
import { useKept } from '../keeping/use-kept';
import { readRetired } from './seasons';
import { readUnits } from './units';

export interface Roster {
  readonly all: readonly RosterUnit[];
  /** Neither deleted nor retired. */
  readonly offered: readonly RosterUnit[];
  readonly retired: readonly RosterUnit[];
}

export async function readRoster(): Promise<Roster> {
  const [all, retiredIds] = await Promise.all([readUnits(), readRetired()]);
  const kept = all.filter((unit) => !isDeleted(unit));
  return {
    all,
    offered: kept.filter(({ id }) => !retiredIds.has(id)),
    retired: kept.filter(({ id }) => retiredIds.has(id)),
  };
}

const Cast = createContext<readonly RosterUnit[]>([]);

/** Reads the roster's side of a battle's units once, for all of their tokens and cards. */
export function WithCast({ units, children }: { units: readonly UnitSetup[]; children: ReactNode }): ReactElement {
  const ids = units.flatMap(({ rosterId }) => rosterId ?? []);
  return <Cast value={useKept(() => keeper.getMany(UNITS, ids), [ids.join()]) ?? []}>{children}</Cast>;
}

export const useRosterUnit = (id: string | undefined): RosterUnit | undefined =>
  use(Cast).find((unit) => unit.id === id);
