export type Fields = Readonly<Record<string, unknown>>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Far deeper than any format, and shallow enough for the stack. Below it, a damaged record's cycle is cut. */
const MOST_DEPTH = 64;
const BYTES = '$bytes';

function bytesOf(value: unknown): Uint8Array | null {
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  return ArrayBuffer.isView(value) ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength) : null;
}

function plainOf(value: unknown, parents: readonly unknown[]): unknown {
  if (typeof value === 'bigint') return String(value);
  if (typeof value !== 'object' || value === null || value instanceof Date) return value;
  if (parents.length > MOST_DEPTH || parents.includes(value)) return null;
  const bytes = bytesOf(value);
  if (bytes) return { [BYTES]: base64Of(bytes) };
  const path = [...parents, value];
  if (Array.isArray(value) || value instanceof Map || value instanceof Set) {
    return [...value].map((item) => plainOf(item, path));
  }
  const fields = Object.entries(value).sort(([first], [second]) => (first < second ? -1 : 1));
  return Object.fromEntries(fields.map(([name, field]) => [name, plainOf(field, path)]));
}

/** Anything that storage may hold, as JSON with sorted keys. Bytes become `{"$bytes": base64}`. */
export const makePlainText = (value: unknown): string => JSON.stringify(plainOf(value, [])) ?? 'null';

function revive(_name: string, value: unknown): unknown {
  if (!isFields(value) || typeof value[BYTES] !== 'string' || Object.keys(value).length > 1) return value;
  try {
    return Uint8Array.from(atob(value[BYTES]), (letter) => letter.charCodeAt(0)).buffer;
  } catch {
    return value;
  }
}

/** Throws on what is not JSON. */
export const parsePlainText = (text: string): unknown =>
  text.includes(BYTES) ? JSON.parse(text, revive) : JSON.parse(text);

export const isSame = (first: unknown, second: unknown): boolean =>
  first === second || makePlainText(first) === makePlainText(second);

/** Odd multipliers that mix well: FNV's prime, and the golden ratio's. */
const HASH_MULTIPLIERS = [0x01000193, 0x9e3779b1];

/** 64 bits that tell one value from another, in hex. It guards against chance, not against forgery. */
export function fingerprintOf(value: unknown): string {
  const text = makePlainText(value);
  return HASH_MULTIPLIERS.map((multiplier) => {
    let hash = text.length;
    for (let at = 0; at < text.length; at++) {
      hash = Math.imul(hash ^ text.charCodeAt(at), multiplier);
      hash ^= hash >>> 15;
    }
    return (hash >>> 0).toString(16).padStart(8, '0');
  }).join('');
}

/** Few enough arguments for any engine's stack. */
const CHUNK_BYTES = 0x4000;

export function base64Of(bytes: Uint8Array): string {
  let binary = '';
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES)
    binary += String.fromCharCode(...bytes.subarray(start, start + CHUNK_BYTES));
  return btoa(binary);
}
