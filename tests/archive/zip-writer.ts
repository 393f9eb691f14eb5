import { crc32, deflateRawSync } from 'node:zlib';

const numbers = (...fields: [size: 2 | 4 | 8, value: number][]) =>
  Buffer.concat(
    fields.map(([size, value]) => {
      const bytes = Buffer.alloc(8);
      bytes.writeBigUInt64LE(BigInt(value));
      return bytes.subarray(0, size);
    }),
  );

/** A zip file as other programs write it, built on Node's zlib and not on the product's code. `sizes` lies, by name. */
export function zipOf(files: Record<string, Uint8Array>, style = {}): Buffer {
  const { stored = false, descriptors = false, zip64 = false, comment = '', sizes = {}, locked = false } = style;
  const [body, directory] = [[], []];
  const narrow = (value) => [4, zip64 ? 0xffffffff : value];
  let at = 0;
  for (const [path, bytes] of Object.entries(files)) {
    const [name, packed] = [Buffer.from(path), stored ? bytes : deflateRawSync(bytes)];
    const [sum, size] = [crc32(bytes), sizes[path] ?? bytes.length];
    const facts = numbers([4, sum], narrow(packed.length), narrow(size));
    const head = numbers([2, 45], [2, (descriptors ? 8 : 0) + Number(locked)], [2, stored ? 0 : 8], [4, 0x210000]);
    const times = numbers([2, 0x5855], [2, 8], [8, 0]);
    const extra = zip64
      ? Buffer.concat([times, numbers([2, 1], [2, 24], [8, size], [8, packed.length], [8, at])])
      : Buffer.of();
    const local = Buffer.concat([
      numbers([4, 0x04034b50]),
      head,
      descriptors ? Buffer.alloc(12) : facts,
      numbers([2, name.length], [2, times.length]),
      name,
      times,
      packed,
      descriptors ? Buffer.concat([numbers([4, 0x08074b50]), facts]) : Buffer.of(),
    ]);
    const tail = numbers([2, name.length], [2, extra.length], [2, 0], [8, 0], narrow(at));
    directory.push(numbers([4, 0x02014b50], [2, 45]), head, facts, tail, name, extra);
    body.push(local);
    at += local.length;
  }
  const [count, length] = [body.length, Buffer.concat(directory).length];
  const end64 = numbers([4, 0x06064b50], [8, 44], [4, 45], [8, 0], [8, count], [8, count], [8, length], [8, at]);
  const locator = numbers([4, 0x07064b50], [4, 0], [8, at + length], [4, 1]);
  const counted = [2, zip64 ? 0xffff : count];
  const end = numbers([4, 0x06054b50], [4, 0], counted, counted, narrow(length), narrow(at), [2, comment.length]);
  return Buffer.concat([...body, ...directory, ...(zip64 ? [end64, locator] : []), end, Buffer.from(comment)]);
}
