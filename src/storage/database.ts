import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import type { Row } from '../archive/catalogue';
import { type Source, type Span, StorageDraft } from './draft';

export const connectToApp = (): UseStore => createStore('toy-rangefinder', 'saved');

/** Safari may never answer a request to open. A healthy browser answers in a small share of this. */
const CONNECT_PATIENCE_MS = 8000;
export const LAST_LETTER = '\uffff';

async function rowsOf(store: IDBObjectStore, { prefix, after, before, limit }: Span): Promise<Row[]> {
  const range = IDBKeyRange.bound(after || prefix, before ?? prefix + LAST_LETTER, Boolean(after), Boolean(before));
  const [keys, values] = await Promise.all([
    promisifyRequest(store.getAllKeys(range, limit)),
    promisifyRequest(store.getAll(range, limit)),
  ]);
  return keys.map((key, index) => [String(key), values[index]]);
}

const sourceOf = (store: IDBObjectStore): Source => ({
  get: (key) => promisifyRequest(store.get(key)),
  rows: (span) => rowsOf(store, span),
});

async function commit<Answer>(store: IDBObjectStore, work: (draft: StorageDraft) => Promise<Answer>): Promise<Answer> {
  const { transaction } = store;
  const isWritten = new Promise<boolean>((resolve) => {
    transaction.addEventListener('complete', () => resolve(true));
    transaction.addEventListener('abort', () => resolve(false));
  });
  const draft = new StorageDraft(sourceOf(store));
  const answer = await work(draft);
  try {
    for (const [key, stored] of draft.writes) {
      if (stored === undefined) store.delete(key);
      else store.put(stored, key);
    }
  } catch (error) {
    // Or the writes before this one would land without it.
    transaction.abort();
    throw error;
  }
  if (!(await isWritten)) throw transaction.error ?? new Error('The write was abandoned.');
  return answer;
}

/** Transactions on IndexedDB. After any failure the next one opens a new connection, as Safari drops them in sleep. */
export class Database {
  readonly #connect: () => UseStore;
  #connection: UseStore | null = null;

  constructor(connect: () => UseStore) {
    this.#connect = connect;
  }

  read<Answer>(work: (source: Source) => Promise<Answer>): Promise<Answer> {
    return this.#transact('readonly', (store) => work(sourceOf(store)));
  }

  /** All that `work` puts in the draft is written, or none of it. No other tab writes in between. */
  write<Answer>(work: (draft: StorageDraft) => Promise<Answer>): Promise<Answer> {
    return this.#transact('readwrite', (store) => commit(store, work));
  }

  /** A connection that has dropped is mended by opening another, which is not worth a notice. So `work` may run twice. */
  #transact<Answer>(mode: IDBTransactionMode, work: (store: IDBObjectStore) => Promise<Answer>): Promise<Answer> {
    const wasConnected = this.#connection !== null;
    const answer = this.#tryOnce(mode, work);
    return wasConnected ? answer.catch(() => this.#tryOnce(mode, work)) : answer;
  }

  async #tryOnce<Answer>(mode: IDBTransactionMode, work: (store: IDBObjectStore) => Promise<Answer>): Promise<Answer> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      return await new Promise<Answer>((resolve, reject) => {
        let isLate = false;
        timer = setTimeout(() => {
          isLate = true;
          reject(new Error('Storage did not open.'));
        }, CONNECT_PATIENCE_MS);
        this.#connection ??= this.#connect();
        this.#connection(mode, async (store) => {
          clearTimeout(timer);
          if (!isLate) resolve(await work(store));
        }).catch(reject);
      });
    } catch (error) {
      this.#connection = null;
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }
}
