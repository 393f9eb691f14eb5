import { makeRecord, parseRecord } from '../format';
import { PICTURES, type StoredPicture } from '../picture';

// Where a photo was taken can hide in EXIF, XMP, IPTC, comments, or a second picture after the first one's end.

type ByteRun = readonly [start: number, end: number];

const JPEG = { lead: 0xff, start: 0xd8, end: 0xd9, scan: 0xda, firstNote: 0xe0, firstRestart: 0xd0 } as const;
/** The notes that say how to read the colours. */
const JPEG_COLOUR_NOTES = ['JFIF', 'ICC_PROFILE', 'Adobe'];
const PNG_SIGNATURE = '\x89PNG\r\n\x1a\n';
const PNG_PIXEL_CHUNKS = new Set([
  'IHDR',
  'PLTE',
  'tRNS',
  'IDAT',
  'IEND',
  'gAMA',
  'cHRM',
  'sRGB',
  'iCCP',
  'sBIT',
  'pHYs',
]);
/** A chunk's length, name and checksum. */
const PNG_CHUNK_FRAME = 12;

const textAt = (bytes: Uint8Array, at: number, length: number): string =>
  String.fromCharCode(...bytes.subarray(at, at + length));

/** In coded pixels, a lead byte is followed only by zero or a restart. */
function endOfScan(bytes: Uint8Array, from: number): number {
  for (let at = bytes.indexOf(JPEG.lead, from); at >= 0; at = bytes.indexOf(JPEG.lead, at + 1)) {
    const next = bytes[at + 1];
    if (next !== 0 && !(next >= JPEG.firstRestart && next < JPEG.start)) return at;
  }
  return bytes.length;
}

function jpegRuns(bytes: Uint8Array): ByteRun[] {
  const runs: ByteRun[] = [[0, 2]];
  for (let at = bytes.indexOf(JPEG.lead, 2); at >= 0; at = bytes.indexOf(JPEG.lead, at)) {
    while (bytes[at + 1] === JPEG.lead) at++;
    const marker = bytes[at + 1];
    if (marker === JPEG.end) return [...runs, [at, at + 2]];
    if (at + 4 > bytes.length) break;
    const headerEnd = at + 2 + ((bytes[at + 2] << 8) | bytes[at + 3]);
    const end = marker === JPEG.scan ? endOfScan(bytes, headerEnd) : headerEnd;
    const isColourNote = JPEG_COLOUR_NOTES.some((name) => textAt(bytes, at + 4, name.length) === name);
    if (marker < JPEG.firstNote || isColourNote) runs.push([at, end]);
    at = end;
  }
  return runs;
}

function pngRuns(bytes: Uint8Array): ByteRun[] {
  const view = new DataView(bytes.buffer);
  const runs: ByteRun[] = [[0, PNG_SIGNATURE.length]];
  for (let at = PNG_SIGNATURE.length; at + PNG_CHUNK_FRAME <= bytes.length; ) {
    const [end, name] = [at + PNG_CHUNK_FRAME + view.getUint32(at), textAt(bytes, at + 4, 4)];
    if (PNG_PIXEL_CHUNKS.has(name)) runs.push([at, end]);
    if (name === 'IEND') break;
    at = end;
  }
  return runs;
}

function runsOf(bytes: Uint8Array): ByteRun[] {
  if (bytes[0] === JPEG.lead && bytes[1] === JPEG.start) return jpegRuns(bytes);
  return textAt(bytes, 0, PNG_SIGNATURE.length) === PNG_SIGNATURE ? pngRuns(bytes) : [[0, bytes.length]];
}

/** The same pixels, with nothing that says where, when or by whom they were taken. */
export function barePicture(picture: StoredPicture): StoredPicture {
  const bytes = new Uint8Array(picture.bytes);
  const pieces = runsOf(bytes).map(([start, end]) => bytes.subarray(start, end));
  const length = pieces.reduce((sum, piece) => sum + piece.length, 0);
  if (length === bytes.length) return picture;
  const bare = new Uint8Array(length);
  let filled = 0;
  for (const piece of pieces) {
    bare.set(piece, filled);
    filled += piece.length;
  }
  return { type: picture.type, bytes: bare.buffer };
}

/** Any other record is left as it is. */
export function bareRecord(stored: unknown): unknown {
  const opened = parseRecord(PICTURES, stored);
  return opened.kind === 'loaded' ? makeRecord(PICTURES, barePicture(opened.value)) : stored;
}
