import { PAUSED_BATTLE } from '../archive/paused-battle';
import type { BattleLog } from '../combat/battle/log';
import { Slot } from './slot';

/** Save `game.log` after every entry; `replay` turns a loaded log back into the game. */
export const pausedBattleSlot = (): Slot<BattleLog> => new Slot(PAUSED_BATTLE.name, PAUSED_BATTLE);
