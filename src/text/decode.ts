/** Notepad and PowerShell save UTF-16. It shows in its mark or, as JSON begins with ASCII, in a zero byte. */
export function decoderFor([first, second]: Uint8Array): TextDecoder {
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder('utf-16be');
  if ((first === 0xff && second === 0xfe) || second === 0) return new TextDecoder('utf-16le');
  return new TextDecoder('utf-8');
}

/** UTF-8 or UTF-16, less its byte-order mark. Bytes that are neither come out as U+FFFD. */
export const decodeText = (bytes: Uint8Array): string => decoderFor(bytes).decode(bytes);

export const LINE_END = /\r\n?|\n/;
