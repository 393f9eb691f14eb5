/** The ways in which editors save text. */
export const ENCODINGS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
};

/** What Windows PowerShell's `>` writes. */
export const inUtf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
