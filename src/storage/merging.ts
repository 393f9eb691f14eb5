import { SAVED_DUEL, type SavedDuel } from '../archive/base-battle';
import { CARRIED_SETTINGS } from '../archive/carried-settings';
import { idAt, openRow, type Row, shelfAt, singleAt } from '../archive/catalogue';
import { type Clash, clashesOf } from '../archive/clashes';
import { editsOf, mergeEdited } from '../archive/edits';
import { parseRecord } from '../archive/format';
import { mergeUnits } from '../archive/merge-units';
import { continuesLog, PAUSED_BATTLE } from '../archive/paused-battle';
import { type Fields, isSame } from '../archive/plain';
import { asideKeyOf, homeOf, type Shelf, type Single, UNLISTED_PREFIX } from '../archive/shelf';
import { ENTRIES, LOGS, PICTURES, UNITS } from '../archive/shelves';
import type { BattleLog } from '../combat/battle/log';
import { battleIdOf } from '../combat/campaign/report';
import { isDeleted, type RosterUnit } from '../combat/campaign/roster';
import { putAside, shelve, validate } from './changes';
import type { StorageDraft } from './draft';
import { withForksApart } from './forks';
import { readMany } from './reading';
import { makeStamped } from './slot';

/** What an import does with one record. `aside`: another has its key. `kept`: it cannot be read, and is copied. */
export interface IncomingRecord {
  readonly key: string;
  readonly outcome: 'added' | 'changed' | 'aside' | 'kept';
  /** As it will be, if it can be read. */
  readonly value?: unknown;
  readonly clashes?: readonly Clash[];
  /** A toy that is on the shelf here was deleted on the other phone. */
  readonly deletes?: boolean;
}

type MergeOutcome = Omit<IncomingRecord, 'key'> | null;

async function waitAside(draft: StorageDraft, [key, stored]: Row, value?: unknown): Promise<MergeOutcome> {
  if ((await draft.get(asideKeyOf(key, stored))) !== undefined) return null;
  putAside(draft, key, stored);
  return { outcome: value === undefined ? 'kept' : 'aside', value };
}

async function keepUnreadable(draft: StorageDraft, [key, stored]: Row): Promise<MergeOutcome> {
  const ours = await draft.get(key);
  if (ours !== undefined) return isSame(ours, stored) ? null : waitAside(draft, [homeOf(key), stored]);
  if ((await draft.get(asideKeyOf(key, stored))) !== undefined) return null;
  draft.put(key, stored);
  if (homeOf(key) === key) draft.put(UNLISTED_PREFIX + key, key);
  return { outcome: 'kept' };
}

async function mergeShelved(draft: StorageDraft, shelf: Shelf<object>, row: Row, value: object): Promise<MergeOutcome> {
  const [key, theirs] = row;
  const stored = await draft.get(key);
  const ours = stored === undefined ? null : parseRecord(shelf, stored);
  if (ours?.kind === 'unreadable' && ours.why === 'newer') return waitAside(draft, row, value);
  if (ours?.kind !== 'loaded') {
    if (ours) putAside(draft, key, stored);
    shelve(draft, shelf, idAt(key), { value, edits: editsOf(theirs) });
    return { outcome: 'added', value };
  }
  if (shelf === PICTURES) return null;
  const before = { value: ours.value as Fields, edits: editsOf(stored) };
  const arriving = { value: value as Fields, edits: editsOf(theirs) };
  const [merged, ...copies] =
    shelf === UNITS ? mergeUnits(before, arriving) : [mergeEdited(before, arriving), before, arriving];
  if (isSame(merged, before)) return null;
  const after = validate(shelf, () => merged.value);
  if (after.kind === 'failed') return waitAside(draft, row, value);
  shelve(draft, shelf, idAt(key), { value: after.value, edits: merged.edits, before: ours.value });
  const clashes = clashesOf(copies[0], copies[1], merged.value);
  const deletes = shelf === UNITS && !isDeleted(ours.value as RosterUnit) && isDeleted(after.value as RosterUnit);
  return {
    outcome: 'changed',
    value: after.value,
    ...(clashes.length > 0 && { clashes }),
    ...(deletes && { deletes }),
  };
}

/** Whether an arriving game, other than ours, has since been played to its end and is in the diary. */
async function isStale(draft: StorageDraft, single: Single<unknown>, theirs: unknown, ours: unknown): Promise<boolean> {
  if (single === SAVED_DUEL) {
    const [{ id }, own] = [(theirs as SavedDuel).duel, (ours as SavedDuel).duel];
    return id !== own.id && (await readMany(draft, ENTRIES, [id])).length > 0;
  }
  const paused = theirs as BattleLog;
  if (single !== PAUSED_BATTLE || continuesLog(paused, ours as BattleLog)) return false;
  return (await readMany(draft, LOGS, [battleIdOf(paused)])).some((log) => continuesLog(log, paused));
}

async function mergeSingle(
  draft: StorageDraft,
  single: Single<unknown>,
  [key, theirs]: Row,
  value: unknown,
): Promise<MergeOutcome> {
  const { name } = single;
  const stored = await draft.get(name);
  const opened = stored === undefined ? null : parseRecord(single, stored);
  if (opened?.kind === 'unreadable' && opened.why === 'newer') return waitAside(draft, [name, theirs], value);
  const ours = opened?.kind === 'loaded' ? opened.value : undefined;
  const united = ours === undefined ? value : single.unite(ours, value);
  if (ours !== undefined && isSame(united, ours)) return null;
  if (ours !== undefined && (await isStale(draft, single, value, ours))) return null;
  if (united === null || key !== name) return waitAside(draft, [name, theirs], value);
  if (stored !== undefined && ours === undefined) putAside(draft, name, stored);
  draft.put(name, stored === undefined ? theirs : makeStamped(single, united));
  return { outcome: ours === undefined ? 'added' : 'changed', value: united };
}

async function mergeRow(draft: StorageDraft, row: Row): Promise<MergeOutcome> {
  const [home, opened] = [homeOf(row[0]), openRow(row)];
  const [shelf, single] = [shelfAt(home), singleAt(home)];
  if (opened.kind === 'loaded' && shelf) return mergeShelved(draft, shelf, [home, row[1]], opened.value as object);
  if (opened.kind === 'loaded' && single) return mergeSingle(draft, single, row, opened.value);
  // Settings live outside the database, and the app takes them from the backup itself.
  if (home === CARRIED_SETTINGS.name) return opened.kind === 'loaded' ? null : waitAside(draft, [home, row[1]]);
  return keepUnreadable(draft, row);
}

/** Takes a backup's rows into the draft, and says what was new and what gave way. */
export async function mergeRows(draft: StorageDraft, rows: readonly Row[]): Promise<IncomingRecord[]> {
  // Games in progress come after the diary, which says whether they have ended, and what waited aside comes last.
  const rank = ([key]: Row): number => Number(!shelfAt(key)) + Number(homeOf(key) !== key);
  const arrivals: IncomingRecord[] = [];
  for (const row of (await withForksApart(draft, rows)).toSorted((first, second) => rank(first) - rank(second))) {
    const outcome = await mergeRow(draft, row);
    if (outcome) arrivals.push({ key: homeOf(row[0]), ...outcome });
  }
  return arrivals;
}
