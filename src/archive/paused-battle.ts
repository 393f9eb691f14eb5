import { type BattleLog, logSchema, replay } from '../combat/battle/log';
import { onlyOptionalFieldsAdded } from './format';
import { isSame } from './plain';
import { type Single, startsWith } from './shelf';

export const continuesLog = (later: BattleLog, earlier: BattleLog): boolean =>
  isSame(later.setup, earlier.setup) && startsWith(later.entries, earlier.entries);

export function isBattleFinished(log: BattleLog): boolean {
  const replayed = replay(log);
  return replayed.ok && replayed.game.battle.waiting.kind === 'over';
}

/** A finished battle gives way to another, as it is the diary's to keep. */
function uniteBattles(ours: BattleLog, theirs: BattleLog): BattleLog | null {
  if (continuesLog(ours, theirs)) return ours;
  if (continuesLog(theirs, ours)) return theirs;
  if (isBattleFinished(theirs)) return ours;
  return isBattleFinished(ours) && !isSame(ours.setup, theirs.setup) ? theirs : null;
}

/** The battle in progress is its log. One that does not replay is damaged, however well-formed. */
export const PAUSED_BATTLE: Single<BattleLog> = {
  name: 'paused-battle',
  noun: 'paused battle',
  schema: logSchema.refine((log) => replay(log).ok),
  migrations: [onlyOptionalFieldsAdded],
  unite: uniteBattles,
};
