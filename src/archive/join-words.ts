// Two phones have each added to one text. What they share is kept once, and nothing that either typed is lost.

const ELLIPSIS = '…';
/** Fewer words than this at the start of two sentences are a coincidence, such as "The". */
const LEAST_SHARED_WORDS = 2;

const sentencesOf = (line: string): string[] => line.split(/(?<=[.!?。])\s+/u).filter((sentence) => sentence.trim());
const wordsOf = (sentence: string): string[] => sentence.replace(ELLIPSIS, '').trim().split(/\s+/u);
/** Going on with a sentence changes the stop after its last word. */
const bare = (word = ''): string => word.replace(/[.,;:!?]+$/u, '');

function sharedWords(first: readonly string[], second: readonly string[]): number {
  const differs = first.findIndex((word, at) => at >= second.length || bare(word) !== bare(second[at]));
  return differs < 0 ? first.length : differs;
}

/** What a sentence says beyond the known ones: all of it, its end, or nothing. */
function newsIn(sentence: string, known: readonly string[][]): string {
  const words = wordsOf(sentence);
  const isEnding = sentence.startsWith(ELLIPSIS);
  if (isEnding && known.some((own) => own.map(bare).join(' ').endsWith(words.map(bare).join(' ')))) return '';
  const shares = known.map((own) => {
    const shared = sharedWords(words, own);
    return shared >= Math.min(LEAST_SHARED_WORDS, own.length, words.length) ? shared : 0;
  });
  const shared = Math.max(0, ...shares);
  if (shared === 0) return sentence;
  return shared === words.length ? '' : newsIn(ELLIPSIS + words.slice(shared).join(' '), known);
}

/** Our text, then on new lines what only theirs has. Joining the same text again adds nothing. */
export function joinWords(ours: string, theirs: string): string {
  if (theirs.startsWith(ours)) return theirs;
  const known = ours.split('\n').flatMap(sentencesOf).map(wordsOf);
  const lacking = theirs.split('\n').map((line) =>
    sentencesOf(line)
      .map((sentence) => newsIn(sentence, known))
      .filter(Boolean)
      .join(' '),
  );
  return [ours, ...lacking.filter(Boolean)].join('\n');
}
