import { type Game, replay } from '../../combat/battle/log';
import { pausedBattleSlot } from '../../storage/paused-battle';
import { Store } from '../store';
import { session } from './session';

const slot = pausedBattleSlot();

export const saving = new Store({ loaded: false, problem: null as string | null, inTheWay: false });

async function load(): Promise<void> {
  const stored = await slot.load();
  const replayed = stored.kind === 'loaded' ? replay(stored.value) : null;
  if (replayed?.ok) session.set({ game: replayed.game });
  const problem = 'message' in stored ? stored.message : replayed?.ok === false ? replayed.refusal.message : null;
  saving.set({ loaded: true, problem, inTheWay: stored.kind === 'unreadable' });
}

void load();

/** Every tap is saved, so that bedtime and a flat battery lose nothing. */
export async function save(game: Game): Promise<void> {
  const written = await slot.save(game.log);
  const failed = written.kind === 'failed';
  saving.set({ problem: failed ? written.message : null, inTheWay: failed && written.why === 'unreadable' });
}

/** Keeps a saved battle that cannot be read, out of the way of new ones. */
export async function setAside(): Promise<void> {
  const written = await slot.setAside();
  saving.set(written.kind === 'ok' ? { problem: null, inTheWay: false } : { problem: written.message });
  if (written.kind === 'ok' && session.state.game) await save(session.state.game);
}
