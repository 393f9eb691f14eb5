import { LINE_END } from '../text/words';

/** The lines that are not blank, trimmed, as they arrive. A line over `mostCharacters` is not kept, and comes as null. */
export async function* readLines(
  chunks: AsyncIterable<Uint8Array>,
  mostCharacters: number,
): AsyncGenerator<string | null> {
  const finished = (line: string): (string | null)[] =>
    line.length > mostCharacters ? [null] : [line.trim()].filter(Boolean);
  let unfinished = '';
  const decoder = new TextDecoder();
  for await (const chunk of chunks) {
    const lines = decoder.decode(chunk, { stream: true }).split(LINE_END);
    lines[0] = unfinished + lines[0];
    unfinished = (lines.pop() ?? '').slice(0, mostCharacters + 1);
    yield* lines.flatMap(finished);
  }
  yield* finished(unfinished);
}
