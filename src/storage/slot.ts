import { createStore, get, set, type UseStore, update } from 'idb-keyval';
import { type Format, makeRecord, type Opened, parseRecord } from '../archive/format';

export interface StorageFailure {
  readonly kind: 'failed';
  /** `conflict`: another tab saved since this one loaded. `unreadable`: `setAside` what is there first. */
  readonly why: 'full' | 'unavailable' | 'conflict' | 'unreadable';
  readonly message: string;
}

export type Loaded<Value> = { readonly kind: 'empty' } | Opened<Value> | StorageFailure;
export type Written = { readonly kind: 'ok' } | StorageFailure;

const MESSAGES: Readonly<Record<StorageFailure['why'], (noun: string) => string>> = {
  full: (noun) => `This device is full, so the ${noun} is not saved: free some space.`,
  unavailable: (noun) => `The browser will not keep the ${noun} just now: leave this tab open.`,
  conflict: (noun) => `Another tab has changed the ${noun}: reload to carry on from there.`,
  unreadable: (noun) => `A ${noun} that cannot be opened is in the way: set it aside to save a new one.`,
};

export const appStore = (): UseStore => createStore('toy-rangefinder', 'saved');

const stampOf = (stored: unknown): unknown => (stored as { readonly stamp?: unknown } | null | undefined)?.stamp;

const freshStamp = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

/**
 * One saved value. Calls run in the order made and never reject. A slot overwrites only what it has itself loaded or
 * saved, so neither another tab's work nor data that it cannot read is ever lost.
 */
export class Slot<Value> {
  readonly #key: string;
  readonly #format: Format<Value>;
  readonly #connect: () => UseStore;
  #store: UseStore | null = null;
  /** Of the record that this slot last read or wrote. */
  #known: { readonly stamp: unknown } | null = null;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(key: string, format: Format<Value>, connect: () => UseStore = appStore) {
    this.#key = key;
    this.#format = format;
    this.#connect = connect;
  }

  load(): Promise<Loaded<Value>> {
    return this.#run(async (store) => {
      const stored: unknown = await get(this.#key, store);
      const loaded = stored === undefined ? ({ kind: 'empty' } as const) : parseRecord(this.#format, stored);
      this.#known = loaded.kind === 'loaded' ? { stamp: stampOf(stored) } : null;
      return loaded;
    });
  }

  /** After a failure the caller still has the value, and the next save tries afresh. */
  save(value: Value): Promise<Written> {
    return this.#run((store) => this.#replace(store, { ...makeRecord(this.#format, value), stamp: freshStamp() }));
  }

  clear(): Promise<Written> {
    return this.#run((store) => this.#replace(store, undefined));
  }

  /** Moves data that cannot be read, untouched, to a key of its own, which frees the slot. Other data stays. */
  setAside(): Promise<Written> {
    return this.#run(async (store) => {
      const stored: unknown = await get(this.#key, store);
      if (stored === undefined || parseRecord(this.#format, stored).kind === 'loaded') return { kind: 'ok' };
      await set(`${this.#key}/set-aside/${freshStamp()}`, stored, store);
      this.#known = { stamp: stampOf(stored) };
      return this.#replace(store, undefined);
    });
  }

  async #replace(store: UseStore, record: { readonly stamp: string } | undefined): Promise<Written> {
    let written: Written = { kind: 'ok' };
    const replaced = (stored: unknown): unknown => {
      if (stored === undefined || (this.#known && stampOf(stored) === this.#known.stamp)) return record;
      written = this.#failure(parseRecord(this.#format, stored).kind === 'loaded' ? 'conflict' : 'unreadable');
      return stored;
    };
    await update(this.#key, replaced, store);
    if (written.kind === 'ok') this.#known = record ? { stamp: record.stamp } : null;
    return written;
  }

  #failure(why: StorageFailure['why']): StorageFailure {
    return { kind: 'failed', why, message: MESSAGES[why](this.#format.noun) };
  }

  #run<Answer>(work: (store: UseStore) => Promise<Answer>): Promise<Answer | StorageFailure> {
    const answer = this.#queue
      .then(() => {
        this.#store ??= this.#connect();
        return work(this.#store);
      })
      .catch((error: unknown) => {
        // Safari drops connections while a page sleeps, so the next call opens a new one.
        this.#store = null;
        return this.#failure((error as Error | null)?.name === 'QuotaExceededError' ? 'full' : 'unavailable');
      });
    this.#queue = answer;
    return answer;
  }
}
