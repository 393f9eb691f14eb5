import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { phoneAddresses } from '../../src/cli/serve/addresses';
import { certificateFor } from '../../src/cli/serve/certificate';
import { serve } from '../../src/cli/serve/serve';

const LOOPBACK = '127.0.0.1';
let home: string;
const running = [];

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'rangefinder-serve-'));
  vi.stubEnv('XDG_CACHE_HOME', join(home, 'cache'));
  mkdirSync(join(home, 'dist/assets'), { recursive: true });
  writeFileSync(join(home, 'dist/index.html'), 'the app');
  writeFileSync(join(home, 'dist/assets/net.wasm'), 'wasm');
  writeFileSync(join(home, 'dist/.hidden'), 'private');
  writeFileSync(join(home, 'diary.txt'), 'private');
});

afterEach(() => {
  for (const serving of running.splice(0)) serving.stop();
  vi.unstubAllEnvs();
  rmSync(home, { recursive: true });
});

async function start(options = {}) {
  const serving = await serve({ host: LOOPBACK, port: 0, httpsPort: 0, https: true, dir: `${home}/dist`, ...options });
  running.push(serving);
  const [port, httpsPort] = [...serving.greeting.matchAll(/:(\d+)\//g)].map((match) => Number(match[1]));
  return { greeting: serving.greeting, port, httpsPort };
}

const ask = (options, client: typeof http | typeof https = http) =>
  new Promise((resolve, reject) => {
    const request = client.request({ host: LOOPBACK, ...options }, async (response) => {
      const body = (await response.toArray()).join('');
      const { 'content-type': type, 'content-security-policy': policy } = response.headers;
      resolve({ status: response.statusCode, type, policy, body });
    });
    request.on('error', reject).end();
  });

const keptCertificate = () => join(home, 'cache/toy-rangefinder/certificate.json');

test('serves the app over HTTP, and over HTTPS with a certificate for its address and a QR code', async () => {
  const { greeting, port, httpsPort } = await start();
  const ca = JSON.parse(readFileSync(keptCertificate(), 'utf8')).cert;
  expect(await ask({ port })).toMatchObject({ status: 200, body: 'the app' });
  expect(await ask({ port: httpsPort, ca }, https)).toMatchObject({ status: 200, body: 'the app' });
  expect(await ask({ port, path: '/assets/net.wasm' })).toMatchObject({ type: 'application/wasm' });
  expect(greeting).toContain(`https://${LOOPBACK}:${httpsPort}/`);
  expect(greeting).toMatch(/[█▀▄ ]{25}/);
});

test('binds the page and each worker to its own origin, and lets the vision worker alone use eval', async () => {
  const { port } = await start({ https: false });
  const workers = ['/assets/bot-worker-a1_B-2c3.js', '/assets/vision-worker-a1_B-2c3.js'];
  for (const path of workers) writeFileSync(join(home, 'dist', path), '');
  const policies = await Promise.all(['/', ...workers].map(async (path) => (await ask({ port, path })).policy));
  for (const policy of policies) expect(policy).toMatch(/^default-src 'none';.*connect-src 'self'/);
  expect(policies.map((policy) => policy.includes('unsafe'))).toEqual([false, false, true]);
  expect(policies[0]).toContain("frame-ancestors 'none'");
});

test('serves the built files and nothing else, and outlives odd requests and a new build', async () => {
  const { port } = await start({ https: false });
  for (const path of ['/../diary.txt', '/%2e%2e/diary.txt', '/assets/..%2f..%2fdiary.txt', '/.hidden', '/assets/']) {
    expect(await ask({ port, path }), path).toMatchObject({ status: 404, body: '' });
  }
  expect(await ask({ port, path: '/%' })).toMatchObject({ status: 400, body: '' });
  expect(await ask({ port, method: 'PUT' })).toMatchObject({ status: 405 });
  expect(await ask({ port, headers: { range: 'bytes=5-2' } })).toMatchObject({ status: 416 });
  rmSync(join(home, 'dist/assets/net.wasm'));
  // As a build does. Written in place, the file would grow under the last answer, which may still be reading it.
  rmSync(join(home, 'dist/index.html'));
  writeFileSync(join(home, 'dist/index.html'), 'the newer app');
  expect(await ask({ port, path: '/assets/net.wasm' })).toMatchObject({ status: 404 });
  expect(await ask({ port })).toMatchObject({ body: 'the newer app' });
});

test('names a missing build, and the flag that mends a busy port', async () => {
  await expect(start({ dir: home })).rejects.toThrow(/no built app.*npm run build/);
  const { port } = await start({ https: false });
  await expect(start({ port })).rejects.toThrow(/in use.* --port/);
  await expect(start({ httpsPort: port })).rejects.toThrow(/in use.* --https-port/);
});

test('keeps its certificate private, and until the address changes or the file is damaged', async () => {
  const first = await certificateFor(['localhost']);
  expect(statSync(keptCertificate()).mode & 0o077).toBe(0);
  expect(await certificateFor(['localhost'])).toEqual(first);
  const second = await certificateFor(['localhost', LOOPBACK]);
  expect(second).not.toEqual(first);
  writeFileSync(keptCertificate(), '{"cert": "cut off');
  expect((await certificateFor(['localhost'])).cert).toContain('BEGIN CERTIFICATE');
});

test('offers phones the Wi-Fi address before a bridge, and never loopback', () => {
  const at = (address, internal = false) => [{ address, family: 'IPv4', internal }];
  const interfaces = { lo: at(LOOPBACK, true), docker0: at('198.51.100.1'), wlan0: at('192.0.2.7') };
  expect(phoneAddresses(undefined, interfaces)).toEqual(['192.0.2.7', '198.51.100.1']);
  expect(phoneAddresses(LOOPBACK, interfaces)).toEqual([LOOPBACK]);
});

test('serves a range of a file', async () => {
  const { port } = await start({ https: false });
  expect(await ask({ port, path: '/index.html', headers: { range: 'bytes=4-' } })).toMatchObject({
    status: 206,
    body: 'app',
  });
  expect(await ask({ port, path: '/index.html', headers: { range: 'bytes=90-' } })).toMatchObject({ status: 416 });
});

test('closes the file of each download that is cancelled', async () => {
  writeFileSync(join(home, 'dist/assets/large.bin'), Buffer.alloc(30e6));
  const { port } = await start({ https: false });
  const openFiles = () => readdirSync('/dev/fd').length;
  const before = openFiles();
  for (let count = 0; count < 20; count++) {
    const request = http
      .get({ host: LOOPBACK, port, path: '/assets/large.bin', agent: false })
      .on('error', () => undefined);
    await once(request, 'response');
    request.destroy();
  }
  await vi.waitFor(() => expect(openFiles()).toBeLessThan(before + 5), 60_000);
});
