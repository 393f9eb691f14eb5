import type { Entry, Fighter, Honor } from './entry';
import { byTime } from './stamps';

/** One battle, as one unit had it. */
export interface Appearance {
  readonly entry: Entry;
  readonly fighter: Fighter;
  readonly result: 'won' | 'lost' | 'drew';
  readonly honors: readonly Honor['objective'][];
  /** It fell last, and sat out the rest of `entry.season`. */
  readonly retired: boolean;
}

export interface UnitRecord {
  /** Newest first. */
  readonly battles: readonly Appearance[];
  readonly wins: number;
  readonly hits: number;
  readonly partsLost: number;
  readonly falls: number;
  readonly honors: readonly Honor['objective'][];
}

function appearancesIn(entry: Entry, rosterId: string): Appearance[] {
  const isDraw = !entry.sides.some(({ won }) => won);
  return entry.sides.flatMap(({ won, fighters }) =>
    fighters
      .filter(({ roster }) => roster === rosterId)
      .map((fighter) => ({
        entry,
        fighter,
        result: isDraw ? 'drew' : won ? 'won' : 'lost',
        honors: entry.honors.filter((honor) => honor.fighters.includes(fighter.id)).map(({ objective }) => objective),
        retired: entry.retiree === fighter.id,
      })),
  );
}

/** A roster unit's history, from any entries that include its own. `retiredIds` tells whether it is retired now. */
export function recordOf(rosterId: string, entries: readonly Entry[]): UnitRecord {
  const battles = entries
    .toSorted(byTime)
    .reverse()
    .flatMap((entry) => appearancesIn(entry, rosterId));
  const total = (countOf: (battle: Appearance) => number | boolean): number =>
    battles.reduce((sum, battle) => sum + Number(countOf(battle)), 0);
  return {
    battles,
    wins: total(({ result }) => result === 'won'),
    hits: total(({ fighter }) => fighter.hits),
    partsLost: total(({ fighter }) => fighter.partsLost),
    falls: total(({ fighter }) => fighter.fell),
    honors: battles.flatMap(({ honors }) => honors),
  };
}
