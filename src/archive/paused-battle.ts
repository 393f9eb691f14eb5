import { type BattleLog, logSchema, replay } from '../combat/battle/log';
import { isSame } from './plain';
import { type Single, startsWith } from './shelf';

export const continuesLog = (later: BattleLog, earlier: BattleLog): boolean =>
  isSame(later.setup, earlier.setup) && startsWith(later.entries, earlier.entries);

/** The battle in progress is its log. One that does not replay is damaged, however well-formed. */
export const PAUSED_BATTLE: Single<BattleLog> = {
  name: 'paused-battle',
  noun: 'paused battle',
  schema: logSchema.refine((log) => replay(log).ok),
  migrations: [],
  unite: (ours, theirs) => (continuesLog(ours, theirs) ? ours : continuesLog(theirs, ours) ? theirs : null),
};
