import { release } from './release';

/** Fetches a file, and says how many of its bytes have come, counted after any decompression. */
export async function download(address: string, onBytes: (bytes: number) => void): Promise<Blob> {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`${address} did not load: ${response.status}`);
  const reader = response.body.getReader();
  const pieces: Blob[] = [];
  let bytes = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    bytes += pieces[pieces.push(new Blob([piece.value])) - 1].size;
    release(piece.value);
    onBytes(bytes);
  }
  return new Blob(pieces);
}
