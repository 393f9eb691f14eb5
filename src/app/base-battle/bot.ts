import type { BotName } from '../../base-battle/bots/names';
import type { DuelMove } from '../../base-battle/rules/move';
import type { PlayerView } from '../../base-battle/rules/view';
import { randomSeed } from '../random-seed';
import { WorkerLine } from '../workers/worker-line';
import type { Thinker } from './bot-worker';
import { motionShare } from './motion';

/** Even a bot that knows at once waits this long, so that a child can follow each step. */
const LEAST_PAUSE_MS = 900;
/** A bot thinks for a second, so one that is silent for this many has hung. */
const PATIENCE_S = 30;

const startWorker = (): WorkerLine<Thinker> =>
  new WorkerLine(new Worker(new URL('./bot-worker.ts', import.meta.url), { type: 'module' }));

/** A bot in a worker, which is sent its own view and nothing else. */
export class Bot {
  private line = startWorker();
  private isStopped = false;

  /** A worker that has died is replaced. Null if the new one fails too. */
  async move(name: BotName, view: PlayerView): Promise<DuelMove | null> {
    const pause = new Promise((resolve) => setTimeout(resolve, LEAST_PAUSE_MS * motionShare()));
    const ask = (): Promise<DuelMove | null> =>
      this.line.call(async (bot) => await bot.think(name, view, randomSeed()), PATIENCE_S);
    const asked = this.line;
    let move = await ask();
    if (!move && !this.isStopped) {
      if (this.line === asked) this.line = startWorker();
      move = await ask();
    }
    await pause;
    return move;
  }

  stop(): void {
    this.isStopped = true;
    this.line.close();
  }
}
