import type { Backup } from '../../archive/backup/parse-backup';
import { isDuelFinished, OWN_TERRAINS, SAVED_DUEL } from '../../archive/base-battle';
import type { Contents, Unread } from '../../archive/catalogue';
import { isBattleFinished, PAUSED_BATTLE } from '../../archive/paused-battle';
import type { SeasonTold } from '../../archive/season-page/season-page';
import { ENTRIES, PICTURES, SEASONS, UNITS } from '../../archive/shelves';
import { coolestOf, type Entry, type Fighter, fighterOf, shownScraps } from '../../combat/campaign/entry';
import { isDeleted, type RosterUnit } from '../../combat/campaign/roster';
import { hasEnded, openSeason, type Season } from '../../combat/campaign/season';
import { byTime, compareText } from '../../combat/campaign/stamps';
import { localDay } from '../../text/local-time';

// What `--json` prints. It is apart from the saved formats, so that they can change while it stays.

interface UnitReport extends Pick<RosterUnit, 'id' | 'name' | 'army' | 'size' | 'words'> {
  readonly deleted: boolean;
}

interface FighterReport extends Pick<Fighter, 'name' | 'hits' | 'partsLost' | 'fell'> {
  readonly unit: string | null;
}

export interface EntryReport extends Pick<Entry, 'id' | 'kind' | 'season' | 'title' | 'story'> {
  readonly day: string;
  readonly episode: number | null;
  readonly scene: number | null;
  readonly sides: readonly {
    readonly name: string;
    readonly won: boolean;
    readonly fighters: readonly FighterReport[];
  }[];
  readonly moment: string | null;
  readonly retiree: string | null;
  readonly words: readonly string[];
  readonly photos: number;
}

export interface DiaryReport {
  readonly madeAt: string;
  readonly units: readonly UnitReport[];
  readonly seasons: readonly (Pick<Season, 'id' | 'number' | 'title'> & { readonly ended: boolean })[];
  readonly entries: readonly EntryReport[];
  readonly pictures: number;
  readonly terrains: readonly string[];
  readonly pausedBattle: boolean;
  readonly pausedBaseBattle: boolean;
  readonly unreadable: readonly Pick<Unread, 'key' | 'why'>[];
  readonly lostFiles: readonly string[];
}

const entriesOf = (contents: Contents): Entry[] =>
  contents
    .all(ENTRIES)
    .filter(({ isWithdrawn }) => !isWithdrawn)
    .sort(byTime);

/** Oldest first. Entries whose season cannot be read get one that stands in for it. */
export function seasonsOf(contents: Contents): SeasonTold[] {
  const entries = entriesOf(contents);
  const seasons = new Map(contents.all(SEASONS).map((season) => [season.id, season]));
  for (const { season: id, at } of entries) {
    if (!seasons.has(id)) seasons.set(id, { ...openSeason([], at, id), id, title: 'Loose pages' });
  }
  return [...seasons.values()]
    .sort((first, second) => compareText(first.id, second.id))
    .map((season) => ({ season, entries: entries.filter((entry) => entry.season === season.id) }));
}

/** The marks that keep a right-to-left name in its place in a sentence mean nothing to a program. */
const bare = (text: string): string => text.replace(/[\u2066-\u2069]/g, '');

function entryReport(entry: Entry): EntryReport {
  const { id, kind, season, place } = entry;
  const [scraps, moment] = [shownScraps(entry), coolestOf(entry)];
  return {
    id,
    kind,
    day: entry.foughtOn ?? localDay(new Date(entry.at)),
    season,
    episode: place?.episode ?? null,
    scene: place?.scene ?? null,
    title: bare(entry.title),
    sides: entry.sides.map(({ name, won, fighters }) => ({
      name,
      won,
      fighters: fighters.map(({ name, roster, hits, partsLost, fell }) => ({
        name,
        unit: roster ?? null,
        hits,
        partsLost,
        fell,
      })),
    })),
    story: entry.story.map(bare),
    moment: moment ? bare(moment.text) : null,
    retiree: fighterOf(entry, entry.retiree)?.name ?? null,
    words: scraps.map(({ words }) => words).filter(Boolean),
    photos: scraps.filter(({ photo }) => photo).length,
  };
}

export function reportOf({ madeAt, lostFiles }: Backup, contents: Contents): DiaryReport {
  const units = contents.all(UNITS).sort((first, second) => first.addedAt - second.addedAt);
  const [battle, duel] = [contents.current(PAUSED_BATTLE), contents.current(SAVED_DUEL)];
  return {
    madeAt,
    units: units.map((unit) => {
      const { id, name, army, size, words } = unit;
      return { id, name, army, size, words, deleted: isDeleted(unit) };
    }),
    seasons: seasonsOf(contents).map(({ season }) => {
      const { id, number, title } = season;
      return { id, number, title, ended: hasEnded(season) };
    }),
    entries: entriesOf(contents).map(entryReport),
    pictures: contents.all(PICTURES).length,
    terrains: contents.current(OWN_TERRAINS)?.map(({ name }) => name) ?? [],
    pausedBattle: battle !== undefined && !isBattleFinished(battle),
    pausedBaseBattle: duel !== undefined && !isDuelFinished(duel),
    unreadable: contents.unreadable.map(({ key, why }) => ({ key, why })),
    lostFiles,
  };
}
