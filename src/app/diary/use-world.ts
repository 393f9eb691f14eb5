import type { World } from '../../combat/campaign/forces';
import { openSeason, type Season } from '../../combat/campaign/season';
import { useKept } from '../keeping/use-kept';
import { readRecentSeasons } from '../war/seasons';
import { readUnits } from '../war/units';
import { now } from '../war/writing';

export type OpenWorld = World & { readonly season: Season };

/** The roster, and the season that takes the next scene. A new season is saved only with its first roll or entry. */
export const useWorld = (): OpenWorld | undefined =>
  useKept(async () => {
    const [recent, roster] = await Promise.all([readRecentSeasons(), readUnits()]);
    return { season: openSeason(recent, now(), 'unsaved'), roster };
  }, []);
