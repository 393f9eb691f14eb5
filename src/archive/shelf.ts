import type { Format } from './format';
import { fingerprintOf, isFields, isSame } from './plain';

/** A record's place in one list. Lists run in rising `order`, compared as text. */
interface Placing {
  readonly list: string;
  readonly order: string;
}

/** A format with many records, each under a key of its own. */
export interface Shelf<Value> extends Format<Value> {
  placings?(value: Value): readonly Placing[];
}

/** Some of a shelf's records, in order, which can be read a page at a time. */
export interface List<Value> {
  readonly shelf: Shelf<Value>;
  readonly name: string;
}

/** A format with one current value, such as the paused battle. */
export interface Single<Value> extends Format<Value> {
  /** One value that loses nothing of either, or null when they are different things, and one must wait aside. */
  unite(ours: Value, theirs: Value): Value | null;
}

export const LIST_PREFIX = 'list/';
export const ASIDE_PREFIX = 'aside/';
/** Before the key of a record that could not be read when it came, and so is in no list yet. */
export const UNLISTED_PREFIX = `${LIST_PREFIX}unlisted/`;

export const keyOf = (shelf: Format<unknown>, id: string): string => `${shelf.name}/${id}`;

export const listPrefixOf = (name: string): string => `${LIST_PREFIX}${encodeURIComponent(name)}/`;

/** The keys by which lists find a record. Each holds the record's id. */
export const listKeysOf = <Value>(shelf: Shelf<Value>, id: string, value: Value): string[] =>
  (shelf.placings?.(value) ?? []).map(({ list, order }) => `${listPrefixOf(list)}${order}/${id}`);

/** Where a record waits, untouched, when another has its key. The same record gets the same place, whatever its stamp. */
export const asideKeyOf = (key: string, stored: unknown): string =>
  `${ASIDE_PREFIX}${fingerprintOf(isFields(stored) ? { ...stored, stamp: undefined } : stored)}/${key}`;

/** The key that a record had before it was put aside. Any other key is its own home. */
export const homeOf = (key: string): string => (key.startsWith(ASIDE_PREFIX) ? key.split('/').slice(2).join('/') : key);

const TIME_DIGITS = String(Number.MAX_SAFE_INTEGER).length;

/** Orders for times, in milliseconds since 1970. */
export const oldestFirst = (time: number): string => String(time).padStart(TIME_DIGITS, '0');
export const newestFirst = (time: number): string => oldestFirst(Number.MAX_SAFE_INTEGER - time);

const LAST_CODE = 0xffff;

/** An order that runs against that of `text`. The `~` puts a text after all that begin with it. */
export const lastFirst = (text: string): string =>
  `${text.replace(/[\s\S]/g, (letter) => (LAST_CODE - letter.charCodeAt(0)).toString(16).padStart(4, '0'))}~`;

export const startsWith = <Item>(list: readonly Item[], start: readonly Item[]): boolean =>
  start.length <= list.length && isSame(list.slice(0, start.length), start);
