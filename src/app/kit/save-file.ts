/** Long enough for a phone to hand the file to its viewer. */
const KEEP_MS = 60_000;

/** Offers bytes made on the device as a download. */
export function saveFile(name: string, bytes: Uint8Array, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([new Uint8Array(bytes)], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
