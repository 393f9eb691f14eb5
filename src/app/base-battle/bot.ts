import { wrap } from 'comlink';
import type { BotName } from '../../base-battle/bots/names';
import type { Move } from '../../base-battle/rules/move';
import type { View } from '../../base-battle/rules/view';
import type { Think } from './bot-worker';
import { motionShare } from './motion';

/** Even a bot that knows at once waits this long, so that a child can follow each step. */
const LEAST_PAUSE_MS = 900;

export const randomSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

/** A bot in a worker, which is sent its own view and nothing else. */
export class Bot {
  private readonly worker = new Worker(new URL('./bot-worker.ts', import.meta.url), { type: 'module' });
  private readonly think = wrap<Think>(this.worker);
  /** A worker that fails to load never answers. */
  private readonly broken = new Promise<null>((resolve) => this.worker.addEventListener('error', () => resolve(null)));

  /** Null if the worker has failed. */
  async move(name: BotName, view: View): Promise<Move | null> {
    const pause = new Promise((resolve) => setTimeout(resolve, LEAST_PAUSE_MS * motionShare()));
    const move = await Promise.race([this.think(name, view, randomSeed()).catch(() => null), this.broken]);
    await pause;
    return move;
  }

  stop(): void {
    this.worker.terminate();
  }
}
