import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import demo from '../../fixtures/demo.json';
import { encoderWeights } from '../../src/cli/models/encoder-weights';
import { installModel } from '../../src/cli/models/install';
import { rangefinder } from '../support/command';

const BYTES = Buffer.from('weights');
const ANSWERS = {
  '/whole': (response) => response.end(BYTES),
  '/moved': (response) => response.writeHead(302, { Location: '/whole' }).end(),
  '/other': (response) => response.end('log in!'),
  '/long': (response) => response.end('weights, and more'),
  '/missing': (response) => response.writeHead(404).end(),
  '/cut': (response) => response.writeHead(200, { 'Content-Length': 99 }).write('wei', () => response.destroy()),
};

let server: Server;
let scratch: string;
let folder: string;
let requests: number;

const sha256Of = (bytes) => createHash('sha256').update(bytes).digest('hex');

const modelAt = (path) => ({
  name: 'model',
  published: {
    file: 'model.tflite',
    address: `http://127.0.0.1:${server.address().port}${path}`,
    bytes: BYTES.length,
    sha256: sha256Of(BYTES),
  },
  path: join(folder, 'model.tflite'),
  sha256: sha256Of(BYTES),
  runtime: ['js', 'wasm'].map((ending) => `@mediapipe/tasks-vision/vision_wasm_module_internal.${ending}`),
});
const isNew = async (...job) => (await installModel(...job)).isNew;

beforeEach(async () => {
  requests = 0;
  scratch = mkdtempSync(join(tmpdir(), 'models-'));
  folder = join(scratch, 'detector');
  server = createServer((request, response) => {
    requests++;
    ANSWERS[request.url](response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
});

afterEach(() => {
  vi.unstubAllEnvs();
  server.close().closeAllConnections();
  rmSync(scratch, { recursive: true });
});

test('downloads the model once, puts the runtime beside it, and replaces a damaged copy', async () => {
  expect(await isNew(modelAt('/whole'))).toBe(true);
  expect(readdirSync(folder).map((file) => file.split('.')[1])).toEqual(['tflite', 'js', 'wasm']);
  expect([await isNew(modelAt('/whole')), requests]).toEqual([false, 1]);
  writeFileSync(join(folder, 'model.tflite'), 'wei');
  expect(await isNew(modelAt('/moved'))).toBe(true);
  expect(readFileSync(join(folder, 'model.tflite'))).toEqual(BYTES);
});

test.each([
  ['/other', /its SHA-256 is \w{64}, not \w{64}/],
  ['/missing', /answered 404.*--from FOLDER/],
  ['/long', /more than the file holds/],
  ['/cut', /Cannot download.*--from FOLDER/],
])('a download from %s names its fault and writes nothing', async (path, fault) => {
  await expect(installModel(modelAt(path))).rejects.toThrow(fault);
  expect(existsSync(folder)).toBe(false);
});

test('a local copy is checked in the same way, and needs no network', async () => {
  const install = () => isNew(modelAt('/whole'), scratch);
  await expect(install()).rejects.toThrow(/model\.tflite because there is no such file/);
  writeFileSync(join(scratch, 'model.tflite'), 'other weights');
  await expect(install()).rejects.toThrow(/SHA-256/);
  writeFileSync(join(scratch, 'model.tflite'), BYTES);
  expect([await install(), requests]).toEqual([true, 0]);
});

test('what is installed is the converted file, and a conversion that goes wrong writes nothing', async () => {
  const converted = (convert) => ({ ...modelAt('/whole'), sha256: sha256Of('WEIGHTS'), convert });
  await expect(installModel(converted(async (bytes) => bytes.subarray(1)))).rejects.toThrow(
    /What was made of.*SHA-256/,
  );
  expect(existsSync(folder)).toBe(false);
  await installModel(converted(async (bytes) => Buffer.from(String(bytes).toUpperCase())));
  expect(readFileSync(join(folder, 'model.tflite'), 'utf8')).toBe('WEIGHTS');
});

test('a matrix in 8 bits is within half a step of each weight, and other tensors are copied', () => {
  const weights = fc.float32Array({ minLength: 12, maxLength: 12, min: -4, max: 4, noNaN: true });
  const header = JSON.stringify({
    m: { shape: [3, 4], data_offsets: [0, 48] },
    b: { shape: [2], data_offsets: [8, 16] },
  });
  const length = new BigUint64Array([BigInt(header.length)]);
  const recipe = {
    bytes: 32,
    tensors: [
      { name: 'm', offset: 0, bits: 8 },
      { name: 'b', offset: 24, bits: 32 },
    ],
  };
  fc.assert(
    fc.property(weights, (matrix) => {
      const bytes = encoderWeights(
        Buffer.concat([length.buffer, header, matrix.buffer].map((part) => Buffer.from(part))),
        recipe,
      );
      const floats = new Float32Array(bytes.buffer, 12);
      expect(floats.slice(3)).toEqual(matrix.slice(2, 4));
      for (const [at, weight] of matrix.entries()) {
        const [output, input] = [Math.floor(at / 4), at % 4];
        expect(Math.abs((bytes[3 * input + output] - 128) * floats[output] - weight)).toBeLessThanOrEqual(
          0.501 * floats[output] + 1e-30,
        );
      }
    }),
    { seed: 3, numRuns: 200 },
  );
});

test('with no hub, the command says so once and goes on with the embedded network', () => {
  vi.stubEnv('HF_ENDPOINT', `http://127.0.0.1:${server.address().port}`);
  vi.stubEnv('XDG_CACHE_HOME', scratch);
  vi.stubEnv('RANGEFINDER_SEGMENTER', 'pretrained');
  server.close();
  const taps = [demo.objects.knight, demo.objects.robot].flatMap(({ tap }) => ['--toy', `${tap.x},${tap.y}`]);
  const { status, stderr, json } = rangefinder(['outline', 'fixtures/demo.jpg', ...taps, '--json']);
  expect([status, json.segmenter, json.items.map(({ box }) => box.length)]).toEqual([0, 'embedded', [4, 4]]);
  expect(stderr).toMatch(/^Going on with the embedded network.*rangefinder models --from FOLDER.*\n$/);
  expect(rangefinder(['models', 'segmenter']).stderr).toMatch(/^Cannot download/);
  expect(readdirSync(scratch)).toEqual([]);
});

test('`models` names an unknown model, a folder with none, and a damaged file', () => {
  vi.stubEnv('XDG_CACHE_HOME', scratch);
  const fault = (...args) => rangefinder(['models', ...args]).stderr;
  expect(fault('segmentor')).toMatch(/no model.*choose segmenter or detector/);
  expect(fault('--from', scratch)).toMatch(/holds no model\.safetensors or coco/);
  writeFileSync(join(scratch, 'model.safetensors'), 'half');
  expect(fault('--from', scratch)).toMatch(/model\.safetensors is damaged/);
  expect(readdirSync(scratch)).toEqual(['model.safetensors']);
});
