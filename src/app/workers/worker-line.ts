import { type Remote, wrap } from 'comlink';
import { type Mortal, watchLifeline } from './lifeline';

/** `silent` is a worker that took too long: it may only be slow. */
export type Death = 'threw' | 'vanished' | 'silent';

interface WorkerCall {
  readonly abandon: () => void;
  readonly patienceS: number;
  waitedS: number;
}

/** Silence is counted in ticks and not by the clock, so that the time for which a phone slept does not count. */
const TICK_S = 1;

/** The line to one worker, for that worker's life. Whichever way it dies, every call is answered, with null. */
export class WorkerLine<Api extends Mortal> {
  readonly remote: Remote<Api>;
  private readonly worker: Worker;
  private readonly onDeath: (death: Death) => void;
  private readonly calls = new Set<WorkerCall>();
  private readonly ticker = setInterval(() => this.tick(), 1000 * TICK_S);
  private isOpen = true;

  constructor(worker: Worker, onDeath: (death: Death) => void = () => undefined) {
    this.worker = worker;
    this.onDeath = onDeath;
    this.remote = wrap<Api>(worker);
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.die('threw', event.message);
    });
    worker.addEventListener('messageerror', () => this.die('threw', 'Its answer could not be read.'));
    // Without the lifeline, a death is still noticed as silence.
    watchLifeline(this.remote as Mortal, () => this.die('vanished', 'It was shut down.')).catch(() => undefined);
  }

  /** A job that throws ends the worker too: wasm that has aborted, or run out of memory, never works again. */
  call<Result>(job: (remote: Remote<Api>) => Promise<Result>, patienceS: number): Promise<Result | null> {
    if (!this.isOpen) return Promise.resolve(null);
    return new Promise((resolve) => {
      const call = { abandon: (): void => resolve(null), patienceS, waitedS: 0 };
      this.calls.add(call);
      const attempt = async (): Promise<Result> => job(this.remote);
      attempt()
        .then(resolve, (error) => this.die('threw', error))
        .finally(() => this.calls.delete(call));
    });
  }

  /** The worker has shown that it is getting on, so every call's wait starts again. */
  heardFrom(): void {
    for (const call of this.calls) call.waitedS = 0;
  }

  close(): void {
    this.isOpen = false;
    clearInterval(this.ticker);
    this.worker.terminate();
    for (const { abandon } of this.calls) abandon();
    this.calls.clear();
  }

  private tick(): void {
    if (globalThis.document?.visibilityState === 'hidden') return;
    for (const call of this.calls) {
      call.waitedS += TICK_S;
      if (call.waitedS > call.patienceS) this.die('silent', `It gave no answer in ${call.patienceS} s.`);
    }
  }

  private die(death: Death, cause: unknown): void {
    if (!this.isOpen) return;
    console.error('A worker failed.', cause);
    this.close();
    this.onDeath(death);
  }
}
