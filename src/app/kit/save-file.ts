/** Long enough for a phone to hand the file to its viewer. */
const KEEP_MS = 60_000;

/** Offers bytes made on the device as a download. */
export function saveFile(name: string, file: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
