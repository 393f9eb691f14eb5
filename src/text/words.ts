import { distance } from 'fastest-levenshtein';

const folded = (word: string): string => word.trim().toLowerCase();

/** The one of `words` that was typed, in whatever letter case. Undefined if it is none, or could be several. */
export function wordAmong<Word extends string>(words: readonly Word[], typed: string): Word | undefined {
  const exact = words.find((word) => word === typed);
  if (exact !== undefined) return exact;
  const alike = new Set(words.filter((word) => folded(word) === folded(typed)));
  return alike.size === 1 ? [...alike][0] : undefined;
}

/** Letters added, dropped or changed: "armour" is one from "armor". */
const MOST_SLIPS = 2;

/** The word that a misspelling is nearest to, if any is near. */
export function nearestWord(words: readonly string[], typed: string): string | undefined {
  const slips = words.map((word) =>
    Math.abs(word.length - typed.length) > MOST_SLIPS
      ? Number.POSITIVE_INFINITY
      : distance(folded(word), folded(typed)),
  );
  const least = Math.min(...slips);
  return least <= Math.min(MOST_SLIPS, typed.length / 2) ? words[slips.indexOf(least)] : undefined;
}

/** Enough to recognise what was typed by. */
const MOST_QUOTED_LETTERS = 40;

/** Text for one line of a message: a file must not be able to move a terminal's cursor. */
export const oneLine = (text: string): string => text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ');

/** What somebody typed, cut short, for a message. */
export const quoted = (typed: string): string =>
  `"${oneLine(typed.slice(0, MOST_QUOTED_LETTERS))}${typed.length > MOST_QUOTED_LETTERS ? '…' : ''}"`;

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const LINE_END = /\r\n?|\n/;
