import { PAUSED_BATTLE } from '../../archive/paused-battle';
import { type BattleLog, type Game, replay } from '../../combat/battle/log';
import { Slot } from '../../storage/slot';
import { keeper } from '../keeping/keeper';
import { Store } from '../store';
import { NOT_POINTING, session } from './session';

const slot = new Slot(keeper, PAUSED_BATTLE);

export const saving = new Store({ loaded: false });

function adopt(log: BattleLog): void {
  const replayed = replay(log);
  if (!replayed.ok) return;
  // A tab that another has overtaken steps back to the lobby, so that only one of them plays on.
  const stage = session.state.stage === 'muster' ? {} : ({ ...NOT_POINTING, stage: 'lobby', watching: false } as const);
  session.set({ game: replayed.game, ...stage });
}

async function load(): Promise<void> {
  const log = await slot.load();
  if (log) adopt(log);
  saving.set({ loaded: true });
  slot.follow(adopt);
}

void load();

/** Every tap is saved, so that bedtime and a flat battery lose nothing. */
export async function save(game: Game): Promise<void> {
  await slot.save(game.log);
}
