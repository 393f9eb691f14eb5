import { decoderFor, LINE_END } from '../text/decode';

/** Enough for a byte-order mark. */
const SNIFF_BYTES = 2;

async function* decoded(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let held: Uint8Array = new Uint8Array();
  for await (const chunk of chunks) {
    held = Buffer.concat([held, chunk]);
    if (!decoder && held.length < SNIFF_BYTES) continue;
    decoder ??= decoderFor(held);
    yield decoder.decode(held, { stream: true });
    held = new Uint8Array();
  }
  yield (decoder ?? decoderFor(held)).decode(held);
}

/** The lines that are not blank, trimmed, as they arrive. A line over `mostCharacters` is not kept, and comes as null. */
export async function* readLines(
  chunks: AsyncIterable<Uint8Array>,
  mostCharacters: number,
): AsyncGenerator<string | null> {
  const finished = (line: string): (string | null)[] =>
    line.length > mostCharacters ? [null] : [line.trim()].filter(Boolean);
  let unfinished = '';
  for await (const text of decoded(chunks)) {
    const lines = text.split(LINE_END);
    lines[0] = unfinished + lines[0];
    unfinished = (lines.pop() ?? '').slice(0, mostCharacters + 1);
    yield* lines.flatMap(finished);
  }
  yield* finished(unfinished);
}
