import { type BattleLog, logSchema } from '../combat/battle/log';
import { type Entry, entrySchema, rosterIdsOf } from '../combat/campaign/entry';
import { type RosterUnit, rosterUnitSchema } from '../combat/campaign/roster';
import { type Season, seasonSchema } from '../combat/campaign/season';
import { onlyOptionalFieldsAdded } from './format';
import { type List, lastFirst, newestFirst, oldestFirst, type Shelf } from './shelf';

export { PICTURES } from './picture';

export const UNITS: Shelf<RosterUnit> = {
  name: 'unit',
  noun: 'unit',
  schema: rosterUnitSchema,
  migrations: [(older) => ({ ...(older as object), otherPortraits: [] })],
  placings: ({ addedAt }) => [{ list: ALL_UNITS.name, order: oldestFirst(addedAt) }],
};

/** Oldest first, deleted ones too. */
export const ALL_UNITS: List<RosterUnit> = { shelf: UNITS, name: 'units' };

export const SEASONS: Shelf<Season> = {
  name: 'season',
  noun: 'season',
  schema: seasonSchema,
  migrations: [onlyOptionalFieldsAdded],
  placings: ({ id, chosenAt }) => [
    { list: ALL_SEASONS.name, order: lastFirst(id) },
    ...(chosenAt ? [{ list: CHOSEN_SEASONS.name, order: newestFirst(Date.parse(chosenAt)) }] : []),
  ],
};

/** The last id first. */
export const ALL_SEASONS: List<Season> = { shelf: SEASONS, name: 'seasons' };

/** Those that the players asked to carry on, the latest first. */
export const CHOSEN_SEASONS: List<Season> = { shelf: SEASONS, name: 'chosen-seasons' };

export const ENTRIES: Shelf<Entry> = {
  name: 'entry',
  noun: 'diary entry',
  schema: entrySchema,
  migrations: [onlyOptionalFieldsAdded],
  placings: (entry) =>
    (entry.isWithdrawn
      ? []
      : [ALL_ENTRIES, entriesOfSeason(entry.season), ...rosterIdsOf(entry).map(entriesOfUnit)]
    ).map(({ name }) => ({
      list: name,
      order: newestFirst(Date.parse(entry.at)),
    })),
};

/** Every list of entries has the newest first. */
export const ALL_ENTRIES: List<Entry> = { shelf: ENTRIES, name: 'entries' };
export const entriesOfSeason = (id: string): List<Entry> => ({ shelf: ENTRIES, name: `entries-of-season-${id}` });
export const entriesOfUnit = (id: string): List<Entry> => ({ shelf: ENTRIES, name: `entries-of-unit-${id}` });

/** A finished battle, under its entry's id. It is played again only when it is watched. */
export const LOGS: Shelf<BattleLog> = {
  name: 'log',
  noun: 'battle log',
  schema: logSchema,
  migrations: [onlyOptionalFieldsAdded],
};
