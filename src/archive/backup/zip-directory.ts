import { strFromU8 } from 'fflate';
import { type BadBackup, DAMAGED, NOT_A_BACKUP } from './refusal';

// fflate's own reader neither checks sums nor stops a file that outgrows its stated size, so the directory is read here.

export interface ZipEntry {
  readonly name: string;
  readonly method: number;
  readonly isLocked: boolean;
  readonly checksum: number;
  /** As stated, which may be a lie. */
  readonly size: number;
  readonly packedSize: number;
  readonly headerAt: number;
}

const SIGNATURES = { file: 0x04034b50, entry: 0x02014b50, end: 0x06054b50, locator64: 0x07064b50 } as const;
const LENGTHS = { file: 30, entry: 46, end: 22, locator64: 20, longestComment: 0xffff } as const;
/** A 32-bit field with this value is given again, in 64 bits, in the extra field with that tag. */
const SEE_ZIP64 = 0xffffffff;
const ZIP64_TAG = 1;

/** Little-endian numbers. Reading past the end throws. */
class Reader {
  readonly #view: DataView;

  constructor(bytes: Uint8Array) {
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }

  short = (at: number): number => this.#view.getUint16(at, true);
  long = (at: number): number => this.#view.getUint32(at, true);
  huge = (at: number): number => Number(this.#view.getBigUint64(at, true));
}

function findEnd(read: Reader, length: number): number | undefined {
  const last = length - LENGTHS.end;
  for (let at = last; at >= Math.max(0, last - LENGTHS.longestComment); at--) {
    if (read.long(at) === SIGNATURES.end) return at;
  }
  return undefined;
}

function directoryOf(read: Reader, end: number): { readonly count: number; readonly start: number } {
  const locator = end - LENGTHS.locator64;
  if (locator < 0 || read.long(locator) !== SIGNATURES.locator64) {
    return { count: read.short(end + 10), start: read.long(end + 16) };
  }
  const end64 = read.huge(locator + 8);
  return { count: read.huge(end64 + 32), start: read.huge(end64 + 48) };
}

function widened(read: Reader, fields: readonly number[], extraStart: number, extraEnd: number): number[] {
  for (let at = extraStart; at + 4 <= extraEnd; at += 4 + read.short(at + 2)) {
    if (read.short(at) !== ZIP64_TAG) continue;
    let taken = 0;
    return fields.map((field) => (field === SEE_ZIP64 ? read.huge(at + 4 + 8 * taken++) : field));
  }
  return [...fields];
}

function entriesOf(bytes: Uint8Array, read: Reader, end: number): ZipEntry[] | BadBackup {
  const { count, start } = directoryOf(read, end);
  const entries: ZipEntry[] = [];
  for (let at = start; entries.length < count; ) {
    if (read.long(at) !== SIGNATURES.entry) return DAMAGED;
    const nameEnd = at + LENGTHS.entry + read.short(at + 28);
    const extraEnd = nameEnd + read.short(at + 30);
    const narrow = [read.long(at + 24), read.long(at + 20), read.long(at + 42)];
    const [size, packedSize, headerAt] = widened(read, narrow, nameEnd, extraEnd);
    // Our own names are ASCII, so it does not matter how a wrapping folder's name is encoded.
    const name = strFromU8(bytes.subarray(at + LENGTHS.entry, nameEnd), true);
    const isLocked = (read.short(at + 8) & 1) === 1;
    entries.push({
      name,
      method: read.short(at + 10),
      isLocked,
      checksum: read.long(at + 16),
      size,
      packedSize,
      headerAt,
    });
    at = extraEnd + read.short(at + 32);
  }
  return entries;
}

/** What a zip file says that it holds. Nothing is unpacked. */
export function readDirectory(bytes: Uint8Array): ZipEntry[] | BadBackup {
  const read = new Reader(bytes);
  const end = findEnd(read, bytes.length);
  if (end === undefined) return bytes.length >= 4 && read.long(0) === SIGNATURES.file ? DAMAGED : NOT_A_BACKUP;
  try {
    return entriesOf(bytes, read, end);
  } catch {
    return DAMAGED;
  }
}

/** An entry's bytes as they lie in the file, or null if its header is not where the directory says. */
export function packedBytesOf(bytes: Uint8Array, { headerAt, packedSize }: ZipEntry): Uint8Array | null {
  const read = new Reader(bytes);
  if (headerAt + LENGTHS.file > bytes.length || read.long(headerAt) !== SIGNATURES.file) return null;
  const start = headerAt + LENGTHS.file + read.short(headerAt + 26) + read.short(headerAt + 28);
  return bytes.subarray(start, start + packedSize);
}
