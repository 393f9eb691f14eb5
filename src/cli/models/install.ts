import { createHash } from 'node:crypto';
import { copyFile, mkdir, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { Failure } from '../failure';
import { readUserFile, unwritableFile, writeUserFile } from '../files';
import { Progress } from '../progress';

interface Published {
  readonly file: string;
  readonly address: string;
  readonly bytes: number;
  readonly sha256: string;
}

export interface Model {
  readonly name: string;
  readonly published: Published;
  /** Where it is installed, and the checksum of that file. */
  readonly path: string;
  readonly sha256: string;
  /** Makes the installed file from the published one, where they differ. */
  readonly convert?: (published: Buffer) => Promise<Uint8Array>;
  /** Files of npm packages that go beside it. */
  readonly runtime?: readonly string[];
}

/** A download may be as slow as it likes, but one that sends nothing for this long has stopped. */
const SILENCE_MS = 30_000;

const sha256Of = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');

async function download({ name, published: { address, bytes, file } }: Model): Promise<Buffer> {
  const [progress, stop] = [new Progress(process.stderr), new AbortController()];
  const silence = setTimeout(() => stop.abort(new Error('the server fell silent')), SILENCE_MS);
  try {
    const response = await fetch(address, { signal: stop.signal });
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    const [reader, whole] = [response.body.getReader(), Buffer.alloc(bytes)];
    let received = 0;
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      if (received + piece.value.length > bytes) throw new Error('the server sent more than the file holds');
      whole.set(piece.value, received);
      received += piece.value.length;
      silence.refresh();
      progress.show(received / 1e6, bytes / 1e6, `MB of the ${name}`);
    }
    return whole.subarray(0, received);
  } catch (error) {
    const { message, cause } = error as Error;
    const cure = `check the connection, or run rangefinder models --from FOLDER with a folder that holds ${file}`;
    throw new Failure(
      'no-download',
      `Cannot download ${address} (${cause instanceof Error ? cause.message : message}): ${cure}.`,
    );
  } finally {
    clearTimeout(silence);
    stop.abort();
    progress.clear();
  }
}

function checked<Bytes extends Uint8Array>(bytes: Bytes, sha256: string, source: string): Bytes {
  const own = sha256Of(bytes);
  if (own === sha256) return bytes;
  throw new Failure(
    'wrong-hash',
    `${source} is damaged or another file, since its SHA-256 is ${own}, not ${sha256}: get it again.`,
  );
}

async function obtain(model: Model, from?: string): Promise<Uint8Array> {
  const { published, convert } = model;
  const source = from === undefined ? published.address : join(from, published.file);
  const bytes =
    from === undefined ? await download(model) : await readUserFile(source, Math.ceil(published.bytes / 1e6));
  checked(bytes, published.sha256, source);
  return convert ? checked(await convert(bytes), model.sha256, `What was made of ${source}`) : bytes;
}

/** The installed file's bytes. Null if it is missing or damaged. */
async function installed({ path, sha256 }: Model): Promise<Uint8Array | null> {
  const bytes = await readFile(path).catch(() => null);
  return bytes && sha256Of(bytes) === sha256 ? bytes : null;
}

/** Installs a model from its publisher or from a folder, unless it is there. Nothing is written until its checksum is right. */
export async function installModel(model: Model, from?: string): Promise<{ bytes: Uint8Array; isNew: boolean }> {
  const present = await installed(model);
  const bytes = present ?? (await obtain(model, from));
  const folder = dirname(model.path);
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch((error) => Promise.reject(unwritableFile(folder, error)));
  const { resolve } = createRequire(import.meta.url);
  for (const file of model.runtime ?? []) await copyFile(resolve(file), join(folder, basename(file)));
  if (!present) await writeUserFile(model.path, bytes);
  return { bytes, isNew: !present };
}
