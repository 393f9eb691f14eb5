// JSON.parse says nothing of where a fault is on an iPhone, and quietly drops one of two fields with the same name.
import { type Node, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { quoted } from './words';

type Syntax =
  { readonly ok: true; readonly tree: Node } | { readonly ok: false; readonly cause: string; readonly offset: number };

/** Several times any file of ours, and far less than would overflow the parser's stack. */
const MOST_DEPTH = 64;
/** A curly quote this many characters before a fault is its likely cause: the length of a field's name. */
const CURLY_REACH = 20;

/** A string, which must stay as it is, or else a keyword or one of the odd spaces that come with pasted text. */
const LOOSE_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|\b(?:true|false|null)\b|[^\S\r\n ]/gi;

/** The same text, with the same length, in which `TRUE` is `true` and a no-break space is a space. */
const tightened = (text: string): string =>
  text.replace(LOOSE_TOKEN, (token) => (token.startsWith('"') ? token : token.toLowerCase().trim() || ' '));

const CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  CommaExpected: 'a comma is missing',
  ColonExpected: 'a colon is missing',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'more follows its end',
  InvalidCommentToken: 'it has a comment, which JSON does not allow',
  UnexpectedEndOfString: 'a closing quote is missing',
  UnexpectedEndOfNumber: 'a number is unfinished',
  InvalidCharacter: 'a tab or another hidden character is between quotes',
  InvalidEscapeCharacter: 'a backslash between quotes must be doubled',
  InvalidUnicode: 'a backslash between quotes must be doubled',
};

function causeOf(code: ReturnType<typeof printParseErrorCode>, text: string, offset: number, length: number): string {
  const [before, token] = [text.slice(0, offset), text.slice(offset, offset + length)];
  if (/[“”„]/.test(before.slice(-CURLY_REACH) + token)) return 'it has curly quotes where JSON needs straight ones';
  if (/^['‘]/.test(token)) return 'it has single quotes where JSON needs double ones';
  if (before.trimEnd().endsWith(',') && /^[\]},]/.test(token)) return 'there is a comma too many';
  if (/\d,$/.test(before.slice(-2)) && /^\d/.test(token)) return 'a decimal needs a dot, and not a comma';
  if (/^(NaN|-?Infinity)$/.test(token)) return `${token} is no number`;
  if (code === 'InvalidSymbol' && /^\p{L}/u.test(token)) return `${quoted(token)} needs double quotes round it`;
  return CAUSES[code] ?? (token ? `${quoted(token)} is out of place` : 'it ends too soon');
}

/** Thrown to stop the parser, which would otherwise carry on past a fault. */
class Stop extends Error {
  readonly offset: number;

  constructor(cause: string, offset: number) {
    super(cause);
    this.offset = offset;
  }
}

function checkSyntax(text: string): void {
  let depth = 0;
  const enter = (offset: number): void => {
    if (++depth > MOST_DEPTH) throw new Stop(`its brackets go more than ${MOST_DEPTH} deep`, offset);
  };
  const leave = (): void => void depth--;
  const onError = (code: number, offset: number, length: number): void => {
    throw new Stop(causeOf(printParseErrorCode(code), text, offset, length), offset);
  };
  const visitor = { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave, onError };
  visit(text, visitor, { disallowComments: true });
}

/** The tree of a JSON text, or the first thing that keeps it from being one. */
export function parseJson(typed: string): Syntax {
  const text = tightened(typed);
  try {
    checkSyntax(text);
  } catch (thrown) {
    if (thrown instanceof Stop) return { ok: false, cause: thrown.message, offset: thrown.offset };
    throw thrown;
  }
  return { ok: true, tree: parseTree(text) as Node };
}
