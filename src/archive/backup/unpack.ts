import { Inflate } from 'fflate';
import { packedBytesOf, type ZipEntry } from './zip-directory';

const METHODS = { stored: 0, deflated: 8 } as const;
/** Deflate grows at most about 1,032 times, so a lie is caught within 17 MB. */
const STEP_BYTES = 16_384;
const MOST_GROWTH = 1040;

const CRC_POLYNOMIAL = 0xedb88320;
const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, byte) => {
  let sum = byte;
  for (let bit = 0; bit < 8; bit++) sum = sum & 1 ? CRC_POLYNOMIAL ^ (sum >>> 1) : sum >>> 1;
  return sum;
});

function checksumOf(bytes: Uint8Array): number {
  let sum = -1;
  for (let at = 0; at < bytes.length; at++) sum = CRC_TABLE[(sum ^ bytes[at]) & 0xff] ^ (sum >>> 8);
  return ~sum >>> 0;
}

/** `overgrown`: it held more than it said, and was stopped there. */
export type Unpacked = Uint8Array<ArrayBuffer> | 'damaged' | 'overgrown';

function inflate(packed: Uint8Array, size: number): Unpacked {
  if (size > packed.length * MOST_GROWTH) return 'damaged';
  const bytes = new Uint8Array(size);
  let filled = 0;
  const stream = new Inflate((chunk) => {
    if (filled + chunk.length <= size) bytes.set(chunk, filled);
    filled += chunk.length;
  });
  try {
    for (let at = 0; at < packed.length && filled <= size; at += STEP_BYTES) {
      stream.push(packed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= packed.length);
    }
  } catch {
    return 'damaged';
  }
  // A flipped bit can make a file a little longer. Only a lie makes it far longer.
  if (filled > 2 * size + STEP_BYTES) return 'overgrown';
  return filled === size ? bytes : 'damaged';
}

export const canUnpack = ({ method }: ZipEntry): boolean => method === METHODS.stored || method === METHODS.deflated;

/** It never keeps more than the entry's stated size. */
export function unpack(zip: Uint8Array, entry: ZipEntry): Unpacked {
  const packed = packedBytesOf(zip, entry);
  const isStored = entry.method === METHODS.stored;
  if (!packed || (isStored && packed.length !== entry.size)) return 'damaged';
  const bytes = isStored ? new Uint8Array(packed) : inflate(packed, entry.size);
  return typeof bytes === 'string' || checksumOf(bytes) === entry.checksum ? bytes : 'damaged';
}
