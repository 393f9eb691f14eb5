import type { Row } from '../archive/catalogue';

/** The keys that begin with `prefix` and lie between `after` and `before`, in order, up to `limit` of them. */
export interface Span {
  readonly prefix: string;
  readonly after?: string;
  readonly before?: string;
  readonly limit?: number;
}

/** Somewhere to read from. Inside a transaction, await nothing but these calls, or it ends. */
export interface Source {
  get(key: string): Promise<unknown>;
  rows(span: Span): Promise<Row[]>;
}

const NOTHING: Source = { get: async () => undefined, rows: async () => [] };

/** Writes held in memory over a source, and seen by whoever reads through it. */
export class StorageDraft implements Source {
  /** `undefined` deletes. */
  readonly writes = new Map<string, unknown>();
  readonly #source: Source;

  constructor(source: Source = NOTHING) {
    this.#source = source;
  }

  put(key: string, stored: unknown): void {
    this.writes.set(key, stored);
  }

  putAll(rows: Iterable<Row>): void {
    for (const [key, stored] of rows) this.put(key, stored);
  }

  async get(key: string): Promise<unknown> {
    return this.writes.has(key) ? this.writes.get(key) : this.#source.get(key);
  }

  async rows({ prefix, after = '', before, limit }: Span): Promise<Row[]> {
    const written = [...this.writes].filter(
      ([key]) => key.startsWith(prefix) && key > after && !(before && key >= before),
    );
    const below = await this.#source.rows({ prefix, after, before, limit: limit && limit + written.length });
    return [...new Map([...below, ...written])]
      .filter(([, stored]) => stored !== undefined)
      .sort(([first], [second]) => (first < second ? -1 : 1))
      .slice(0, limit);
  }
}
