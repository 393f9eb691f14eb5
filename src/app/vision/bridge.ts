import { proxy, type Remote } from 'comlink';
import { Store } from '../store';
import { type Death, WorkerLine } from '../workers/worker-line';
import type { Loading } from './loading';
import type { Duty, Vision } from './worker';

interface BridgeState extends Loading {
  /** The last three wait for `restart`: the worker's files did not arrive, it died time after time, or its sums are wrong. */
  readonly status: 'loading' | 'ready' | 'not-loaded' | 'crashing' | 'miscounting';
  readonly share: number;
  /** How many workers have been started. Each begins knowing nothing. */
  readonly generation: number;
}

export type Job<Result> = (vision: Remote<Vision>) => Promise<Result>;

interface Connection {
  readonly line: WorkerLine<Vision>;
  readonly loaded: Promise<boolean>;
}

/** So many deaths within this time are a loop, which another worker would not end. */
const LOOP = { deaths: 3, withinMs: 180_000 } as const;
/** Seconds of silence that mean a hung worker. A slow phone takes about a tenth of each. */
export const PATIENCE_S = { look: 30, wholePicture: 90, download: 90 } as const;
/** A worker that fell silent may only have been slow, so the next gets twice as long, up to this many times the usual. */
const MOST_LENIENCE = 4;

/** A worker's memory is given back this long after the last screen that needs it. Loading it again takes seconds. */
const REST_AFTER_MS = 45_000;

const startWorker = (): Worker => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

/** Starts the vision worker on demand, gives it one job at a time, and replaces it when it dies. */
export class VisionBridge extends Store<BridgeState> {
  private readonly duty: Duty;
  private readonly spawn: () => Worker;
  private connection: Connection | null = null;
  private queue: Promise<unknown> = Promise.resolve();
  private jobs = 0;
  private deathsMs: number[] = [];
  private lenience = 1;
  private isPlain = false;
  private users = 0;
  private resting: ReturnType<typeof setTimeout> | undefined;

  constructor(duty: Duty, spawn = startWorker) {
    super({ status: 'loading', share: 0, generation: 0 });
    this.duty = duty;
    this.spawn = spawn;
  }

  get idle(): boolean {
    return this.jobs === 0 && this.state.status === 'ready';
  }

  get hasFailed(): boolean {
    return this.state.status !== 'loading' && this.state.status !== 'ready';
  }

  /** Starts a worker unless there is one, or the last one failed for good. */
  start(): void {
    if (!this.hasFailed) this.connect();
  }

  /** Keeps a worker loaded until the returned function is called, and for a while after. */
  keepAwake(): () => void {
    clearTimeout(this.resting);
    this.users++;
    if (this.hasFailed && this.duty === 'detection') this.restart();
    else this.start();
    return () => {
      if (--this.users === 0) this.resting = setTimeout(() => this.stop(), REST_AFTER_MS);
    };
  }

  /** A browser remembers a script that failed to load, so trying again takes a new worker. */
  restart(): void {
    this.stop();
    this.deathsMs = [];
    this.connect();
  }

  /** Gives the worker's memory back. The next job starts another. */
  stop(): void {
    this.connection?.line.close();
    this.connection = null;
    if (this.state.status === 'ready') this.set({ status: 'loading', share: 0 });
  }

  /** Runs a job that needs nothing loaded, at once. Null if the worker failed. */
  ask<Result>(job: Job<Result>): Promise<Result | null> {
    return this.connect().line.call(job, this.lenience * PATIENCE_S.wholePicture);
  }

  /** Runs a job once all is loaded and the jobs before it are done. Null if the worker that it was meant for failed. */
  run<Result>(job: Job<Result>, patienceS: number = PATIENCE_S.look): Promise<Result | null> {
    if (this.hasFailed) return Promise.resolve(null);
    const { line, loaded } = this.connect();
    this.jobs++;
    const turn = this.queue
      .then(async () => ((await loaded) ? line.call(job, this.lenience * patienceS) : null))
      .finally(() => this.jobs--);
    this.queue = turn;
    return turn;
  }

  private connect(): Connection {
    if (this.connection) return this.connection;
    const line = new WorkerLine<Vision>(this.spawn(), (death) => this.mourn(death));
    const connection = { line, loaded: this.load(line) };
    this.connection = connection;
    this.set({ status: 'loading', share: 0, segmenter: undefined, generation: this.state.generation + 1 });
    return connection;
  }

  /** A worker that could not load its networks is kept: it can still open a photo. */
  private async load(line: WorkerLine<Vision>): Promise<boolean> {
    const onLoading = proxy((news: Loading): void => {
      line.heardFrom();
      if (this.connection?.line === line) this.set(news);
    });
    const notLoaded = (cause: unknown): 'not-loaded' => {
      console.error('The vision worker could not load.', cause);
      return 'not-loaded';
    };
    const status = await line.call(
      (vision) =>
        vision
          .start(this.duty, onLoading, this.isPlain)
          .then((isSound) => (isSound ? ('ready' as const) : ('miscounting' as const)), notLoaded),
      this.lenience * PATIENCE_S.download,
    );
    if (status === 'miscounting' && !this.isPlain) {
      this.isPlain = true;
      this.restart();
    } else if (status) this.set({ status });
    return status === 'ready';
  }

  private mourn(death: Death): void {
    const nowMs = performance.now();
    const { status, share } = this.state;
    this.connection = null;
    this.deathsMs = [...this.deathsMs.filter((atMs) => nowMs - atMs < LOOP.withinMs * this.lenience), nowMs];
    if (death === 'silent') this.lenience = Math.min(MOST_LENIENCE, 2 * this.lenience);
    const neverArrived = status === 'loading' && (death === 'silent' || (death === 'threw' && share === 0));
    if (neverArrived || status === 'not-loaded') this.set({ status: 'not-loaded' });
    else if (this.deathsMs.length >= LOOP.deaths) this.set({ status: 'crashing' });
    else this.connect();
  }
}
