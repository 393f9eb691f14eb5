const folded = (word: string): string => word.trim().toLowerCase();

/** The one of `words` that was typed, in whatever letter case. Undefined if it is none, or could be several. */
export function wordAmong<Word extends string>(words: readonly Word[], typed: string): Word | undefined {
  const exact = words.find((word) => word === typed);
  if (exact !== undefined) return exact;
  const alike = new Set(words.filter((word) => folded(word) === folded(typed)));
  return alike.size === 1 ? [...alike][0] : undefined;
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
