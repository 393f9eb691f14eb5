import { idAt, type Row, shelfAt } from '../archive/catalogue';
import { editsOf } from '../archive/edits';
import { makeRecord } from '../archive/format';
import { continuesLog, isBattleFinished, PAUSED_BATTLE } from '../archive/paused-battle';
import { isSame } from '../archive/plain';
import { keyOf } from '../archive/shelf';
import { ENTRIES, LOGS, SEASONS } from '../archive/shelves';
import type { Entry } from '../combat/campaign/entry';
import { battleIdOf } from '../combat/campaign/report';
import type { Season } from '../combat/campaign/season';
import type { Source } from './draft';
import { openStored, readMany } from './reading';

// Two phones can each finish one paused battle, and write different entries under its id. Both happened.

const FORK = '~';

const isSameEnding = (first: Entry, second: Entry): boolean =>
  first.at === second.at || (isSame(first.story, second.story) && isSame(first.sketch, second.sketch));

/** The id of the battle that can still be finished here after the import, if there is one. */
async function openBattleId(source: Source, rows: readonly Row[]): Promise<string | undefined> {
  const ours = openStored(PAUSED_BATTLE, await source.get(PAUSED_BATTLE.name));
  if (!ours || isBattleFinished(ours)) return undefined;
  const theirs = openStored(PAUSED_BATTLE, rows.find(([key]) => key === PAUSED_BATTLE.name)?.[1]);
  return theirs && continuesLog(theirs, ours) ? undefined : battleIdOf(ours);
}

/** The id that an arriving entry has here: the battle's own, unless another ending holds it, or is still to come. */
async function localIdOf(source: Source, entry: Entry, openId: string | undefined): Promise<string> {
  const [battleId] = entry.id.split(FORK);
  const forkId = `${battleId}${FORK}${Date.parse(entry.at)}`;
  if ((await source.get(keyOf(ENTRIES, forkId))) !== undefined) return forkId;
  const [ours] = await readMany(source, ENTRIES, [battleId]);
  if (ours) return isSameEnding(ours, entry) ? battleId : forkId;
  return battleId === openId ? forkId : entry.id;
}

function renamedIn(season: Season, rename: (id: string) => string): Season {
  const { scenes, prologue, plan } = season;
  return {
    ...season,
    scenes: scenes.map((mark) => ({ ...mark, id: rename(mark.id) })),
    ...(prologue && { prologue: { ...prologue, id: rename(prologue.id) } }),
    ...(plan?.after && { plan: { ...plan, after: rename(plan.after) } }),
  };
}

/** Arriving rows, with each entry, its log and its line in the season under the id that it has here. */
export async function withForksApart(source: Source, rows: readonly Row[]): Promise<readonly Row[]> {
  const entries = rows.flatMap(([key, stored]) => (shelfAt(key) === ENTRIES && openStored(ENTRIES, stored)) || []);
  const openId = await openBattleId(source, rows);
  const pairs = await Promise.all(
    entries.map(async (entry) => [entry.id, await localIdOf(source, entry, openId)] as const),
  );
  const moved = new Map(pairs.filter(([id, localId]) => id !== localId));
  if (moved.size === 0) return rows;
  const rename = (id: string): string => moved.get(id) ?? id;
  return rows.map(([key, stored]): Row => {
    const [shelf, id] = [shelfAt(key), rename(idAt(key))];
    if (shelf === LOGS) return [keyOf(LOGS, id), stored];
    const entry = shelf === ENTRIES && openStored(ENTRIES, stored);
    if (entry) return [keyOf(ENTRIES, id), { ...(stored as object), ...makeRecord(ENTRIES, { ...entry, id }) }];
    const season = shelf === SEASONS && openStored(SEASONS, stored);
    if (!season) return [key, stored];
    const edits = Object.entries(editsOf(stored)).map(([path, vector]) => [
      path.split('/').map(rename).join('/'),
      vector,
    ]);
    return [key, { ...makeRecord(SEASONS, renamedIn(season, rename)), edits: Object.fromEntries(edits) }];
  });
}
