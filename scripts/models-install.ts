import { createHash } from 'node:crypto';
import { copyFile, mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Failure } from '../src/cli/failure';
import { readUserFile } from '../src/cli/files';

interface Model {
  readonly file: string;
  readonly address: string;
  readonly sha256: string;
}

const FILE = 'coco_ssd_mobilenet_v1_1.0_quant_2018_06_29.tflite';
const COMMIT = 'dd3362ea685bb7ab1f7268c81ec567d3b720ae57';

export const COCO_SSD: Model = {
  file: FILE,
  address: `https://raw.githubusercontent.com/tensorflow/tflite-support/${COMMIT}/tensorflow_lite_support/cc/test/testdata/task/vision/${FILE}`,
  sha256: '61d598093ed03ed41aa47c3a39a28ac01e960d6a810a5419b9a5016a1e9c469b',
};

/** MediaPipe's runtime is kept beside the model, so that a build without the model is without its 11 MB too. */
const RUNTIME = ['vision_wasm_module_internal.js', 'vision_wasm_module_internal.wasm'];
/** The model is 4 MB. */
const MOST_MEGABYTES = 50;
const PATIENCE_MS = 300_000;
const OTHER_WAY = 'or give a folder that holds it, with npm run models -- --from DIR';

const sha256Of = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');

async function download({ address }: Model): Promise<Uint8Array> {
  try {
    const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    const { message, cause } = error as Error;
    const why = cause instanceof Error ? cause.message : message;
    throw new Failure('no-download', `Cannot download ${address} (${why}): check the connection, ${OTHER_WAY}.`);
  }
}

async function obtain(model: Model, from?: string): Promise<Uint8Array> {
  const source = from === undefined ? model.address : join(from, model.file);
  const bytes = from === undefined ? await download(model) : await readUserFile(source, MOST_MEGABYTES);
  if (sha256Of(bytes) === model.sha256) return bytes;
  const hashes = `its SHA-256 is ${sha256Of(bytes)}, not ${model.sha256}`;
  throw new Failure('wrong-hash', `${source} is damaged or another file, since ${hashes}: get it again.`);
}

/** Puts the model and its runtime in `folder`, unless it is there. Nothing is written until its hash is right. */
export async function installModel(model: Model, folder: string, from?: string): Promise<'kept' | 'installed'> {
  const path = join(folder, model.file);
  const present = await readFile(path).catch(() => null);
  const bytes = present && sha256Of(present) === model.sha256 ? null : await obtain(model, from);
  await mkdir(folder, { recursive: true });
  const { resolve } = createRequire(import.meta.url);
  for (const file of RUNTIME) await copyFile(resolve(`@mediapipe/tasks-vision/${file}`), join(folder, file));
  if (!bytes) return 'kept';
  await writeFile(`${path}.part`, bytes);
  await rename(`${path}.part`, path);
  return 'installed';
}
