import { parseRecord } from '../archive/format';
import { isSame } from '../archive/plain';
import { keyOf, type Shelf } from '../archive/shelf';
import { ALL_SEASONS, CHOSEN_SEASONS, ENTRIES, LOGS, SEASONS } from '../archive/shelves';
import type { BattleLog } from '../combat/battle/log';
import type { Report } from '../combat/campaign/entry';
import { type Filing, fileReport, refileReport, withdrawEntry } from '../combat/campaign/filing';
import type { StoryScene } from '../combat/campaign/scene';
import {
  carryOn,
  currentSeason,
  firstSeasonId,
  openSeason,
  RECENT_SEASONS,
  type Season,
} from '../combat/campaign/season';
import { add, edit, type StorageChange } from './changes';
import type { Source } from './draft';
import { readMany, readPage } from './reading';
import { OK } from './trouble';

// The diary's changes that hang on what is stored. An entry gets its place inside the transaction, so that two tabs
// never write the same scene.

const read = async <Value>(source: Source, shelf: Shelf<Value>, id: string): Promise<Value | undefined> =>
  (await readMany(source, shelf, [id])).at(0);

/** The seasons among which the current one is. */
export async function recentSeasons(source: Source): Promise<readonly Season[]> {
  const pages = await Promise.all(
    [ALL_SEASONS, CHOSEN_SEASONS].map((list) => readPage(source, list, { limit: RECENT_SEASONS })),
  );
  return [...new Map(pages.flatMap(({ items }) => items).map((season) => [season.id, season])).values()];
}

/** A new season whose id is taken by a record that will not open gets another, so that the diary goes on. */
async function withRoom(source: Source, season: Season, now: string, salt: string): Promise<Season> {
  const stored = await source.get(keyOf(SEASONS, season.id));
  const isBlocked = stored !== undefined && parseRecord(SEASONS, stored).kind === 'unreadable';
  return isBlocked ? { ...season, id: firstSeasonId(now, salt) } : season;
}

const inTurn =
  (...changes: readonly StorageChange[]): StorageChange =>
  async (draft, signature) => {
    for (const change of changes) {
      const written = await change(draft, signature);
      if (written.kind === 'failed') return written;
    }
    return OK;
  };

const put =
  <Value extends object>(shelf: Shelf<Value>, id: string, value: Value): StorageChange =>
  async (draft, signature) =>
    ((await read(draft, shelf, id)) ? edit(shelf, id, () => value) : add(shelf, id, value))(draft, signature);

/** Keeps the scene that is rolled, in the season under way or in a new one. */
export const planScene =
  (plan: StoryScene, now: string): StorageChange =>
  async (draft, signature) => {
    const season = await withRoom(draft, openSeason(await recentSeasons(draft), now, plan.id), now, plan.id);
    return put(SEASONS, season.id, { ...season, plan })(draft, signature);
  };

export const continueSeason =
  (id: string, now: string): StorageChange =>
  async (draft, signature) => {
    const current = currentSeason(await recentSeasons(draft));
    return edit(SEASONS, id, (season) => (current?.id === id ? season : carryOn(season, current, now)))(
      draft,
      signature,
    );
  };

async function filingOf(source: Source, id: string): Promise<Filing | undefined> {
  const entry = await read(source, ENTRIES, id);
  const season = entry && (await read(source, SEASONS, entry.season));
  return entry && season && { season, entry };
}

const putFiling = ({ season, entry }: Filing): StorageChange =>
  inTurn(put(SEASONS, season.id, season), put(ENTRIES, entry.id, entry));

/** Writes a report once. A battle is written again if its end was withdrawn, or if its log has changed. */
export const writeReport =
  (report: Report, now: string, log?: BattleLog): StorageChange =>
  async (draft, signature) => {
    const keepLog = log ? [put(LOGS, report.id, log)] : [];
    const written = await filingOf(draft, report.id);
    if (written?.entry.isWithdrawn || (await draft.get(keyOf(ENTRIES, report.id))) === undefined) {
      const { scraps = report.scraps, favourite, at = now } = written?.entry ?? {};
      const filed = fileReport(await recentSeasons(draft), { ...report, scraps, ...(favourite && { favourite }) }, at);
      const season = await withRoom(draft, filed.season, now, report.id);
      return inTurn(putFiling({ season, entry: { ...filed.entry, season: season.id } }), ...keepLog)(draft, signature);
    }
    const keptLog = await read(draft, LOGS, report.id);
    if (!written || !log || !keptLog || isSame(keptLog, log)) return OK;
    return inTurn(putFiling(refileReport(written, report)), ...keepLog)(draft, signature);
  };

/** Corrects an entry that was written by hand. */
export const correctReport =
  (report: Report): StorageChange =>
  async (draft, signature) => {
    const written = await filingOf(draft, report.id);
    return written?.entry.kind === 'hand' ? putFiling(refileReport(written, report))(draft, signature) : OK;
  };

export const withdrawReport =
  (id: string, now: string): StorageChange =>
  async (draft, signature) => {
    const written = await filingOf(draft, id);
    if (!written || written.entry.isWithdrawn) return OK;
    return putFiling(withdrawEntry(written, currentSeason(await recentSeasons(draft)), now))(draft, signature);
  };
