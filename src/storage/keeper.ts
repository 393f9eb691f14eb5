import type { UseStore } from 'idb-keyval';
import type { Row } from '../archive/catalogue';
import type { Signature } from '../archive/edits';
import type { Format } from '../archive/format';
import { PICTURES } from '../archive/picture';
import { isSame } from '../archive/plain';
import { keyOf, type List, type Shelf } from '../archive/shelf';
import type { StorageChange } from './changes';
import { connectToApp, Database } from './database';
import { type Source, StorageDraft } from './draft';
import { freshId } from './fresh-id';
import { openStored, type Page, type PageSpan, readMany, readPage } from './reading';
import { OK, type Trouble, troubleOf, type Written } from './trouble';

export interface Status {
  /** Why storage cannot be used just now. */
  readonly trouble: Trouble | null;
  /** Whether there is work that only this tab's memory holds, because of that. */
  readonly hasUnsaved: boolean;
  /** The latest record that would not open, or change that was turned down. */
  readonly complaint: string | null;
}

/** `made`: this tab has a change for its readers. `written`: it is stored. `elsewhere`: anything may have changed. */
type News = 'made' | 'written' | 'elsewhere' | 'status';

type StorageJob = readonly { readonly change: StorageChange; readonly signature: Signature }[];

/** Storage fails with a `DOMException`. These come of the change itself, and would hold up all later work for ever. */
const OWN_FAULTS = [TypeError, RangeError, URIError];

function turnDown(error: unknown): Trouble {
  if (!OWN_FAULTS.some((kind) => error instanceof kind)) throw error;
  return { kind: 'failed', why: 'invalid', message: `That cannot be saved: ${String(error)}` };
}

/** A change that is invalid takes the rest of its job with it. One that meets an unreadable record does not. */
async function runJob(job: StorageJob, draft: StorageDraft): Promise<Written> {
  const trial = new StorageDraft(draft);
  let outcome = OK;
  for (const { change, signature } of job) {
    const written = await change(trial, signature).catch(turnDown);
    if (written.kind === 'failed' && written.why === 'invalid') return written;
    if (written.kind === 'failed') outcome = written;
  }
  draft.putAll(trial.writes);
  return outcome;
}

/**
 * One tab's way into storage. Calls run in the order made and never reject. What cannot be written waits in memory,
 * where readers see it, and goes with the next save or `retry`.
 */
export class Keeper {
  readonly #database: Database;
  readonly #now: () => number;
  readonly #writer = freshId();
  readonly #listeners = new Set<(news: News) => void>();
  /** What this tab last saw of storage, less the pictures. Readers get it while storage is out of reach. */
  readonly #remembered = new StorageDraft();
  readonly #outcomes = new WeakMap<StorageJob, Written>();
  #waiting: StorageJob[] = [];
  #lastWrite: Promise<unknown> = Promise.resolve();
  #allCalls: Promise<unknown> = Promise.resolve();
  #lastTime = 0;
  #status: Status = { trouble: null, hasUnsaved: false, complaint: null };

  constructor(connect: () => UseStore = connectToApp, now: () => number = Date.now) {
    this.#database = new Database(connect);
    this.#now = now;
  }

  get status(): Status {
    return this.#status;
  }

  subscribe(listener: (news: News) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  announce(news: News): void {
    for (const listener of [...this.#listeners]) listener(news);
  }

  /** All of the changes land together. The answer is that of the first try. */
  save(...changes: readonly StorageChange[]): Promise<Written> {
    const job = changes.map((change) => ({ change, signature: this.#sign() }));
    this.#waiting.push(job);
    const written = this.#inTurn(async () => {
      const flushed = await this.#flush();
      return this.#outcomes.get(job) ?? flushed;
    });
    this.announce('made');
    return written;
  }

  async retry(): Promise<Written> {
    const written = await this.#inTurn(() => this.#flush(true));
    if (written.kind === 'ok') this.announce('elsewhere');
    return written;
  }

  /** Like `save`, for work that the user can simply ask for again: after a failure nothing of it is kept. */
  attempt<Answer>(work: (draft: StorageDraft) => Promise<Answer>): Promise<Answer | Trouble> {
    return this.#inTurn(async () => {
      const flushed = await this.#flush();
      if (flushed.kind === 'failed') return flushed;
      const done = await this.#write(work).then((answer) => ({ answer }), troubleOf);
      if (!('answer' in done)) return done;
      this.announce('elsewhere');
      return done.answer;
    });
  }

  /** Reads storage with the waiting work laid over it. `isWhole` is false when only memory could be read. */
  view<Answer>(look: (source: Source, isWhole: boolean) => Promise<Answer>): Promise<Answer> {
    const lookAt = async (source: Source, isWhole: boolean): Promise<Answer> => {
      const draft = new StorageDraft(source);
      for (const job of [...this.#waiting]) await runJob(job, draft);
      return look(draft, isWhole);
    };
    return this.#betweenWrites(() =>
      this.#database
        .read((source) => lookAt(this.#remembering(source), true))
        .catch((error: unknown) => {
          this.#report({ trouble: troubleOf(error) });
          return lookAt(this.#remembered, false);
        }),
    );
  }

  /** Undefined if there is none, or if it cannot be read, which is reported. */
  async get<Value>(shelf: Shelf<Value>, id: string): Promise<Value | undefined> {
    return (await this.getMany(shelf, [id]))[0];
  }

  /** Those that there are, in the order asked. */
  getMany<Value>(shelf: Shelf<Value>, ids: readonly string[]): Promise<Value[]> {
    return this.view((source) => readMany(source, shelf, ids, this.#complain));
  }

  page<Value>(list: List<Value>, span: PageSpan = {}): Promise<Page<Value>> {
    return this.view((source) => readPage(source, list, span, this.#complain));
  }

  /** The one entrance, with whatever will not open reported. */
  open<Value>(format: Format<Value>, stored: unknown): Value | undefined {
    return openStored(format, stored, this.#complain);
  }

  async #flush(evenIfIdle = false): Promise<Written> {
    if (this.#waiting.length === 0 && !evenIfIdle) return OK;
    const jobs = [...this.#waiting];
    const outcomes = await this.#write(async (draft) => {
      const written: Written[] = [];
      for (const job of jobs) written.push(await runJob(job, draft));
      return written;
    }).catch(troubleOf);
    if (!Array.isArray(outcomes)) {
      this.#report({ trouble: outcomes, hasUnsaved: this.#waiting.length > 0 });
      return outcomes;
    }
    this.#waiting = this.#waiting.slice(jobs.length);
    for (const [index, outcome] of outcomes.entries()) {
      this.#outcomes.set(jobs[index], outcome);
      if (outcome.kind === 'failed') this.#complain(outcome);
    }
    const wasTroubled = this.#status.trouble !== null;
    this.#report({ trouble: null, hasUnsaved: false });
    if (wasTroubled && !evenIfIdle) this.announce('elsewhere');
    return OK;
  }

  async #write<Answer>(work: (draft: StorageDraft) => Promise<Answer>): Promise<Answer> {
    const { answer, writes } = await this.#database.write(async (draft) => ({
      answer: await work(draft),
      writes: draft.writes,
    }));
    this.#remember(writes);
    if (writes.size > 0) this.announce('written');
    return answer;
  }

  #remember(rows: Iterable<Row>): void {
    this.#remembered.putAll([...rows].filter(([key]) => !key.startsWith(keyOf(PICTURES, ''))));
  }

  #remembering(source: Source): Source {
    return {
      get: async (key) => {
        const stored = await source.get(key);
        this.#remember([[key, stored]]);
        return stored;
      },
      rows: async (span) => {
        const rows = await source.rows(span);
        // A backup reads everything, which is too much to hold on to.
        if (span.prefix) this.#remember(rows);
        return rows;
      },
    };
  }

  readonly #complain = ({ message }: { readonly message: string }): void => this.#report({ complaint: message });

  #report(change: Partial<Status>): void {
    const status = { ...this.#status, ...change };
    if (isSame(status, this.#status)) return;
    this.#status = status;
    this.announce('status');
  }

  #sign(): Signature {
    this.#lastTime = Math.max(this.#now(), this.#lastTime + 1);
    return { writer: this.#writer, time: this.#lastTime };
  }

  /** A write runs alone, so that no reader sees its work both stored and waiting. */
  #inTurn<Answer>(work: () => Promise<Answer>): Promise<Answer> {
    const answer = this.#allCalls.then(work);
    this.#lastWrite = answer.catch(() => undefined);
    this.#allCalls = this.#lastWrite;
    return answer;
  }

  /** Reads run side by side, so that a page of portraits arrives at once. */
  #betweenWrites<Answer>(work: () => Promise<Answer>): Promise<Answer> {
    const answer = this.#lastWrite.then(work);
    this.#allCalls = Promise.allSettled([this.#allCalls, answer]).then(() => undefined);
    return answer;
  }
}
