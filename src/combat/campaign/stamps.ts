import { z } from 'zod';

// Ids and times. Both compare as plain text, so that every phone puts a merged diary in the same order.

export const idSchema = z.string().min(1);
/** As `Date.toISOString` writes it. */
export const timeSchema = z.iso.datetime({ precision: 3 });

export const compareText = (first: string, second: string): number => Number(first > second) - Number(first < second);

interface Stamped {
  readonly id: string;
  readonly at: string;
}

/** Oldest first. */
export const byTime = (first: Stamped, second: Stamped): number =>
  compareText(first.at, second.at) || compareText(first.id, second.id);

/** `now`, unless a clock that was set back would put it before `earlier`. */
export const timeAfter = (earlier: string | undefined, now: string): string =>
  earlier === undefined || now > earlier ? now : new Date(Date.parse(earlier) + 1).toISOString();

/** A seed from any text (FNV-1a), so that the diary's dice fall the same way however often an entry is written. */
export const seedOf = (text: string): number =>
  [...text].reduce((hash, letter) => Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x01000193), 0x811c9dc5) >>> 0;
