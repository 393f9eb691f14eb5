import { currentSeason, retiredIds, type Season } from '../../combat/campaign/season';
import { recentSeasons } from '../../storage/diary-changes';
import { keeper } from '../keeping/keeper';
import { useKept } from '../keeping/use-kept';

export const readRecentSeasons = (): Promise<readonly Season[]> => keeper.view(recentSeasons);

/** The roster ids of the units that sit out the rest of this season. */
export const readRetired = async (): Promise<ReadonlySet<string>> =>
  retiredIds(currentSeason(await readRecentSeasons()));

const NOBODY: ReadonlySet<string> = new Set();

export const useRetired = (): ReadonlySet<string> => useKept(readRetired, []) ?? NOBODY;
