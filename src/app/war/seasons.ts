import { ALL_SEASONS } from '../../archive/shelves';
import { currentSeason, RECENT_SEASONS, retiredIds, type Season } from '../../combat/campaign/season';
import { keeper } from '../keeping/keeper';
import { useKept } from '../keeping/use-kept';

export const readRecentSeasons = async (): Promise<readonly Season[]> =>
  (await keeper.page(ALL_SEASONS, { limit: RECENT_SEASONS })).items;

/** The roster ids of the units that sit out the rest of this season. */
export const readRetired = async (): Promise<ReadonlySet<string>> =>
  retiredIds(currentSeason(await readRecentSeasons()));

const NOBODY: ReadonlySet<string> = new Set();

export const useRetired = (): ReadonlySet<string> => useKept(readRetired, []) ?? NOBODY;
