// The zip library, set to use the platform's own compression: the page's policy allows it neither wasm nor its workers.
import { configure, Uint8ArrayReader, ZipWriter } from '@zip.js/zip.js/lib/zip-core-custom.js';

configure({ useWebWorkers: false });

export { BlobReader, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';

/** A zip file that is written a file at a time. Each piece goes into a Blob, which the browser keeps outside the page. */
export class ZipFile {
  readonly #parts: Blob[] = [];
  readonly #writer = new ZipWriter(new WritableStream({ write: (chunk) => void this.#parts.push(new Blob([chunk])) }));

  /** A picture is packed already. */
  async add(path: string, bytes: Uint8Array, isPacked = false): Promise<void> {
    await this.#writer.add(path, new Uint8ArrayReader(bytes), isPacked ? { level: 0 } : {});
  }

  async close(): Promise<Blob> {
    await this.#writer.close();
    return new Blob(this.#parts, { type: 'application/zip' });
  }
}
