import { type BattleLog, logSchema, replay } from '../combat/battle/log';
import type { Format } from './format';

/** The battle in progress is its log. One that does not replay is damaged, however well-formed. */
export const PAUSED_BATTLE: Format<BattleLog> = {
  name: 'paused-battle',
  noun: 'paused battle',
  schema: logSchema.refine((log) => replay(log).ok),
  migrations: [],
};
