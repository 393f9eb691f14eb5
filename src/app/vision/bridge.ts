import { proxy, type Remote, wrap } from 'comlink';
import { Store } from '../store';
import type { Duty, Vision } from './worker';

export interface BridgeState {
  readonly status: 'loading' | 'ready' | 'failed';
  /** How much has loaded, from 0 to 1. */
  readonly share: number;
  /** How many workers have been started. Each begins knowing nothing. */
  readonly generation: number;
}

interface Connection {
  readonly worker: Worker;
  readonly vision: Remote<Vision>;
  readonly loaded: Promise<boolean>;
  /** Calls that will never be answered if the worker dies. */
  readonly waiting: Set<() => void>;
}

/** A worker that fails again this soon after it was replaced waits for the players to ask. */
const RELAPSE_MS = 30_000;

/** Starts the vision worker on demand, gives it one job at a time, and replaces it when it fails. */
export class VisionBridge extends Store<BridgeState> {
  private readonly duty: Duty;
  private connection: Connection | null = null;
  private queue: Promise<unknown> = Promise.resolve();
  private jobs = 0;
  private failedAtMs = Number.NEGATIVE_INFINITY;

  constructor(duty: Duty) {
    super({ status: 'loading', share: 0, generation: 0 });
    this.duty = duty;
  }

  get idle(): boolean {
    return this.jobs === 0 && this.state.status === 'ready';
  }

  start(): Connection {
    if (this.connection) return this.connection;
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const vision = wrap<Vision>(worker);
    const loaded = this.load(vision);
    const connection = { worker, vision, loaded, waiting: new Set<() => void>() };
    this.connection = connection;
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.fail(connection, event.message);
    });
    this.set({ status: 'loading', share: 0, generation: this.state.generation + 1 });
    return connection;
  }

  /** A browser remembers a script that failed to load, so trying again takes a new worker. */
  restart(): void {
    this.stop();
    this.start();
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
    const whenLoaded = async (vision: Remote<Vision>): Promise<Result | null> =>
      (await this.start().loaded) ? job(vision) : null;
    this.jobs++;
    const turn = this.queue
      .then(() => (this.state.status === 'failed' ? null : this.ask(whenLoaded)))
      .finally(() => this.jobs--);
    this.queue = turn;
    return turn;
  }

  /** A worker that could not load its eyes is kept: it can still open a photo. */
  private async load(vision: Remote<Vision>): Promise<boolean> {
    try {
      await vision.start(
        this.duty,
        proxy((share) => this.set({ share })),
      );
      this.set({ status: 'ready' });
      return true;
    } catch (error) {
      console.error('The vision worker could not load.', error);
      this.set({ status: 'failed' });
      return false;
    }
  }

  private stop(): void {
    this.connection?.worker.terminate();
    for (const abandon of this.connection?.waiting ?? []) abandon();
    this.connection = null;
  }

  private fail(connection: Connection, cause: unknown): void {
    if (this.connection !== connection) return;
    console.error('The vision worker failed.', cause);
    this.stop();
    const replace = this.state.status === 'ready' && performance.now() - this.failedAtMs > RELAPSE_MS;
    this.failedAtMs = performance.now();
    if (replace) this.start();
    else this.set({ status: 'failed' });
  }
}
