import { makeRecord, parseRecord } from '../archive/format';
import { isFields } from '../archive/plain';
import type { Single } from '../archive/shelf';
import { putAside, type StorageChange, validate } from './changes';
import { freshId } from './fresh-id';
import type { Keeper } from './keeper';
import { OK, type Written } from './trouble';

/** New with every write, so that a tab can tell whether the stored value is the one that it knows. */
const stampOf = (stored: unknown): unknown => (isFields(stored) ? stored.stamp : undefined);

export const makeStamped = <Value>(single: Single<Value>, value: Value, stamp = freshId()): unknown => ({
  ...makeRecord(single, value),
  stamp,
});

export const restamped = (stored: unknown): unknown => (isFields(stored) ? { ...stored, stamp: freshId() } : stored);

/**
 * One current value. A slot replaces only what it has itself loaded or saved. Anything else in its way, be it another
 * tab's work or data that it cannot read, is put aside untouched.
 */
export class Slot<Value> {
  readonly #keeper: Keeper;
  readonly #single: Single<Value>;
  readonly #signet = freshId();
  #loaded: { readonly stamp: unknown } | null = null;
  #saves = 0;

  constructor(keeper: Keeper, single: Single<Value>) {
    this.#keeper = keeper;
    this.#single = single;
  }

  /** Undefined if there is none, or if it cannot be read, which the keeper reports. */
  async load(): Promise<Value | undefined> {
    return this.#adopt(await this.#read());
  }

  /** Hands over each value that another tab or an import puts here. */
  follow(onChange: (value: Value) => void): () => void {
    return this.#keeper.subscribe(async (news) => {
      if (news !== 'elsewhere') return;
      const saves = this.#saves;
      const stored = await this.#read();
      if (saves !== this.#saves || this.#knows(stored, this.#loaded)) return;
      const value = this.#adopt(stored);
      if (value !== undefined) onChange(value);
    });
  }

  /** The value is trusted, as checking a game means playing all of it again. `alongside` lands with it. */
  save(value: Value, ...alongside: readonly StorageChange[]): Promise<Written> {
    const { name } = this.#single;
    const [loaded, stamp] = [this.#loaded, this.#nextStamp()];
    const replace: StorageChange = async (draft) => {
      const stored = await draft.get(name);
      if (stored !== undefined && !this.#knows(stored, loaded)) {
        const opened = parseRecord(this.#single, stored);
        const isCovered = opened.kind === 'loaded' && this.#single.unite(value, opened.value) === value;
        if (!isCovered) putAside(draft, name, stored);
      }
      draft.put(name, makeStamped(this.#single, value, stamp));
      return OK;
    };
    return this.#keeper.save(replace, ...alongside);
  }

  /** Changes the value as it stands inside the transaction. Doing `revise` twice must be the same as doing it once. */
  change(revise: (value: Value | undefined) => Value): Promise<Written> {
    const { name } = this.#single;
    const stamp = this.#nextStamp();
    return this.#keeper.save(async (draft) => {
      const stored = await draft.get(name);
      const opened = stored === undefined ? null : parseRecord(this.#single, stored);
      const after = validate(this.#single, () => revise(opened?.kind === 'loaded' ? opened.value : undefined));
      if (after.kind === 'failed') return after;
      if (opened?.kind === 'unreadable') putAside(draft, name, stored);
      draft.put(name, makeStamped(this.#single, after.value, stamp));
      return OK;
    });
  }

  #read(): Promise<unknown> {
    return this.#keeper.view((source) => source.get(this.#single.name));
  }

  #adopt(stored: unknown): Value | undefined {
    const value = this.#keeper.open(this.#single, stored);
    this.#loaded = value === undefined ? null : { stamp: stampOf(stored) };
    return value;
  }

  #knows(stored: unknown, loaded: { readonly stamp: unknown } | null): boolean {
    const stamp = stampOf(stored);
    return (loaded !== null && stamp === loaded.stamp) || String(stamp).startsWith(this.#signet);
  }

  #nextStamp(): string {
    return `${this.#signet}-${++this.#saves}`;
  }
}
