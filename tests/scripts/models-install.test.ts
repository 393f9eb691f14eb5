import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { installModel } from '../../scripts/models-install';

const BYTES = Buffer.from('weights');
const ANSWERS = {
  '/whole': (response) => response.end(BYTES),
  '/moved': (response) => response.writeHead(302, { Location: '/whole' }).end(),
  '/other': (response) => response.end('a log-in page'),
  '/missing': (response) => response.writeHead(404).end(),
  '/cut': (response) => response.writeHead(200, { 'Content-Length': 99 }).write('wei', () => response.destroy()),
};

let server: Server;
let scratch: string;
let folder: string;
let requests: number;

const modelAt = (path) => ({
  file: 'model.tflite',
  address: `http://127.0.0.1:${server.address().port}${path}`,
  sha256: createHash('sha256').update(BYTES).digest('hex'),
});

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
  server.close().closeAllConnections();
  rmSync(scratch, { recursive: true });
});

test('downloads the model once, puts the runtime beside it, and replaces a damaged copy', async () => {
  expect(await installModel(modelAt('/whole'), folder)).toBe('installed');
  expect(readdirSync(folder).map((file) => file.split('.')[1])).toEqual(['tflite', 'js', 'wasm']);
  expect([await installModel(modelAt('/whole'), folder), requests]).toEqual(['kept', 1]);
  writeFileSync(join(folder, 'model.tflite'), 'wei');
  expect(await installModel(modelAt('/moved'), folder)).toBe('installed');
  expect(readFileSync(join(folder, 'model.tflite'))).toEqual(BYTES);
});

test.each([
  ['/other', /its SHA-256 is \w{64}, not \w{64}/],
  ['/missing', /answered 404.*--from DIR/],
  ['/cut', /Cannot download.*--from DIR/],
])('a download from %s names its fault and writes nothing', async (path, fault) => {
  await expect(installModel(modelAt(path), folder)).rejects.toThrow(fault);
  expect(existsSync(folder)).toBe(false);
});

test('a local copy is checked in the same way, and needs no network', async () => {
  const install = () => installModel(modelAt('/whole'), folder, scratch);
  await expect(install()).rejects.toThrow(/model\.tflite because there is no such file/);
  writeFileSync(join(scratch, 'model.tflite'), 'other weights');
  await expect(install()).rejects.toThrow(/SHA-256/);
  writeFileSync(join(scratch, 'model.tflite'), BYTES);
  expect([await install(), requests]).toEqual(['installed', 0]);
});
