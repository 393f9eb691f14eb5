import { proxy, type Remote, wrap } from 'comlink';
import { Store } from '../store';
import type { Vision } from './worker';

export interface BridgeState {
  readonly status: 'loading' | 'ready' | 'failed';
  /** How much has loaded, from 0 to 1. */
  readonly share: number;
}

interface Connection {
  readonly worker: Worker;
  readonly vision: Remote<Vision>;
  readonly started: Promise<void>;
  /** Calls that will never be answered if the worker dies. */
  readonly waiting: Set<() => void>;
}

/** A worker that fails again this soon after it was replaced waits for the players to ask. */
const RELAPSE_MS = 30_000;

/** Starts the vision worker on demand, gives it one job at a time, and replaces it when it fails. */
export class VisionBridge extends Store<BridgeState> {
  private connection: Connection | null = null;
  private queue: Promise<unknown> = Promise.resolve();
  private jobs = 0;
  private failedAtMs = Number.NEGATIVE_INFINITY;

  constructor() {
    super({ status: 'loading', share: 0 });
  }

  get idle(): boolean {
    return this.jobs === 0 && this.state.status === 'ready';
  }

  start(): Connection {
    if (this.connection) return this.connection;
    this.set({ status: 'loading', share: 0 });
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const vision = wrap<Vision>(worker);
    const started = vision.start(proxy((share) => this.set({ share })));
    const connection = { worker, vision, started, waiting: new Set<() => void>() };
    this.connection = connection;
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.fail(connection, event.message);
    });
    started.then(
      () => this.set({ status: 'ready' }),
      (error) => this.fail(connection, error),
    );
    return connection;
  }

  /** Runs a job that needs nothing loaded, at once. Null if the worker failed. */
  ask<Result>(job: (vision: Remote<Vision>) => Promise<Result>): Promise<Result | null> {
    const connection = this.start();
    return new Promise((resolve) => {
      const abandon = (): void => resolve(null);
      connection.waiting.add(abandon);
      job(connection.vision)
        .then(resolve, (error) => this.fail(connection, error))
        .finally(() => connection.waiting.delete(abandon));
    });
  }

  /** Runs a job once all is loaded and the jobs before it are done. Null if the worker failed. */
  run<Result>(job: (vision: Remote<Vision>) => Promise<Result>): Promise<Result | null> {
    this.jobs++;
    const turn = this.queue
      .then(() =>
        this.state.status === 'failed' ? null : this.ask((vision) => this.start().started.then(() => job(vision))),
      )
      .finally(() => this.jobs--);
    this.queue = turn;
    return turn;
  }

  private fail(connection: Connection, cause: unknown): void {
    if (this.connection !== connection) return;
    console.error('The vision worker failed.', cause);
    connection.worker.terminate();
    this.connection = null;
    const replace = this.state.status === 'ready' && performance.now() - this.failedAtMs > RELAPSE_MS;
    this.failedAtMs = performance.now();
    if (replace) this.start();
    else this.set({ status: 'failed' });
    for (const abandon of connection.waiting) abandon();
  }
}
