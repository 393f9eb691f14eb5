import { parseRecord } from '../archive/format';
import { isSame } from '../archive/plain';
import { keyOf, type Shelf } from '../archive/shelf';
import { ALL_SEASONS, ENTRIES, LOGS, SEASONS } from '../archive/shelves';
import type { BattleLog } from '../combat/battle/log';
import type { Report } from '../combat/campaign/entry';
import { fileReport, refileReport } from '../combat/campaign/filing';
import type { StoryScene } from '../combat/campaign/scene';
import { firstSeasonId, openSeason, RECENT_SEASONS, type Season } from '../combat/campaign/season';
import { add, edit, type StorageChange } from './changes';
import type { Source } from './draft';
import { readMany, readPage } from './reading';
import { OK } from './trouble';

// The diary's changes that hang on what is stored. An entry gets its place inside the transaction, so that two tabs
// never write the same scene.

const read = async <Value>(source: Source, shelf: Shelf<Value>, id: string): Promise<Value | undefined> =>
  (await readMany(source, shelf, [id])).at(0);

const recentSeasons = async (source: Source): Promise<readonly Season[]> =>
  (await readPage(source, ALL_SEASONS, { limit: RECENT_SEASONS })).items;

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

/** Writes a report once. Only a battle whose log has changed, by an undo after its end, is written again. */
export const writeReport =
  (report: Report, now: string, log?: BattleLog): StorageChange =>
  async (draft, signature) => {
    const keepLog = log ? [put(LOGS, report.id, log)] : [];
    if ((await draft.get(keyOf(ENTRIES, report.id))) === undefined) {
      const filed = fileReport(await recentSeasons(draft), report, now);
      const season = await withRoom(draft, filed.season, now, report.id);
      const entry = { ...filed.entry, season: season.id };
      return inTurn(put(SEASONS, season.id, season), add(ENTRIES, entry.id, entry), ...keepLog)(draft, signature);
    }
    const [written, keptLog] = [await read(draft, ENTRIES, report.id), await read(draft, LOGS, report.id)];
    const home = written && (await read(draft, SEASONS, written.season));
    if (!written || !home || !log || !keptLog || isSame(keptLog, log)) return OK;
    const { season, entry } = refileReport({ season: home, entry: written }, report);
    return inTurn(put(SEASONS, season.id, season), put(ENTRIES, entry.id, entry), ...keepLog)(draft, signature);
  };
