import { quoted } from '../text/words';
import { badArgument } from './failure';

/** On a command line "Wipe-out", "wipeout" and "wipeOut" are one word. */
const folded = (word: string): string => word.toLowerCase().replace(/[\s_-]/g, '');

export const named = <Word extends string>(words: readonly Word[], typed: string): Word | undefined =>
  words.find((word) => folded(word) === folded(typed));

/** The one of `words` that was given to `flag`. */
export function choiceOf<Word extends string>(flag: string, words: readonly Word[], typed: string): Word {
  const word = named(words, typed);
  if (word) return word;
  throw badArgument(`${flag} must be one of ${words.join(', ')}, not ${quoted(typed)}.`);
}
