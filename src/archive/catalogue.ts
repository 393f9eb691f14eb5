import { OWN_TERRAINS, SAVED_DUEL } from './base-battle';
import { CARRIED_SETTINGS } from './carried-settings';
import { type Format, type Opened, parseRecord } from './format';
import { MUSTER } from './muster';
import { PAUSED_BATTLE } from './paused-battle';
import { homeOf, keyOf, LIST_PREFIX, type Shelf, type Single } from './shelf';
import { ENTRIES, LOGS, PICTURES, SEASONS, UNITS } from './shelves';

// Every kind of saved data, and what a key says of its record.

export type Row = readonly [key: string, stored: unknown];

const SHELVES: readonly Shelf<object>[] = [UNITS, SEASONS, ENTRIES, LOGS, PICTURES];
const SINGLES: readonly Single<unknown>[] = [PAUSED_BATTLE, MUSTER, SAVED_DUEL, OWN_TERRAINS];
/** Each has one record, whose key is its name. */
const LONE_FORMATS: readonly Format<unknown>[] = [...SINGLES, CARRIED_SETTINGS];
export const FORMATS: readonly Format<unknown>[] = [...SHELVES, ...LONE_FORMATS];

export const shelfAt = (key: string): Shelf<object> | undefined =>
  SHELVES.find((shelf) => key.startsWith(keyOf(shelf, '')));
export const singleAt = (key: string): Single<unknown> | undefined => SINGLES.find(({ name }) => name === key);
export const formatAt = (key: string): Format<unknown> | undefined =>
  shelfAt(homeOf(key)) ?? LONE_FORMATS.find(({ name }) => name === homeOf(key));
export const idAt = (key: string): string => key.slice(key.indexOf('/') + 1);

/** Lists are made from the records, and hold nothing of their own. */
export const isRecordKey = (key: string): boolean => !key.startsWith(LIST_PREFIX);

export function openRow([key, stored]: Row): Opened<unknown> {
  const format = formatAt(key);
  if (format) return parseRecord(format, stored);
  const message = 'Something was saved by a newer version of the app: update to open it. It has been kept as it is.';
  return { kind: 'unreadable', why: 'newer', message };
}

export interface Unread {
  readonly key: string;
  readonly noun: string;
  readonly why: 'damaged' | 'newer';
}

/** Rows sorted into what opens and what does not. */
export class Contents {
  readonly unreadable: Unread[] = [];
  /** Readable records that wait aside, because another has their key. */
  readonly aside = new Map<string, unknown>();
  readonly #values = new Map<string, unknown>();

  constructor(rows: readonly Row[]) {
    for (const row of rows.filter(([key]) => isRecordKey(key))) {
      const [[key], opened] = [row, openRow(row)];
      if (opened.kind === 'loaded') (homeOf(key) === key ? this.#values : this.aside).set(key, opened.value);
      else this.unreadable.push({ key, noun: formatAt(key)?.noun ?? 'record', why: opened.why });
    }
  }

  get isEmpty(): boolean {
    return this.#values.size + this.aside.size + this.unreadable.length === 0;
  }

  all<Value>(shelf: Shelf<Value>): Value[] {
    return [...this.#values].filter(([key]) => key.startsWith(keyOf(shelf, ''))).map(([, value]) => value as Value);
  }

  get<Value>(shelf: Shelf<Value>, id: string): Value | undefined {
    return this.#values.get(keyOf(shelf, id)) as Value | undefined;
  }

  current<Value>(single: Single<Value>): Value | undefined {
    return this.#values.get(single.name) as Value | undefined;
  }
}
