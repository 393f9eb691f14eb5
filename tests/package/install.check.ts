// `npm run test:package`. It needs the npm registry and the model hub, so it is no part of `npm test`.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import demo from '../../fixtures/demo.json';
import { dependencies, name } from '../../package.json';
import { gapBetween } from '../../src/geometry/body';
import { distance2 } from '../../src/geometry/vector';
import { SEGMENTER_WEIGHTS } from '../../src/hosting/segmenter-weights';
import { scratchFiles } from '../support/command';

const CHECKOUT = resolve('.');
const PHOTO = resolve('fixtures/demo.jpg');
const FRAMES = 3;
/** Within the unseen far sides of two toys. */
const TOLERANCE_CM = 2.5;
const { knight, robot } = demo.objects;

const scratch = scratchFiles();
const pixelOf = ({ tap }) => `${tap.x},${tap.y}`;

/** As from a user's own terminal: nothing that `npm run` and Vitest have set leads back to the checkout. */
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([key]) => !/^(INIT_CWD|NODE_ENV|npm_package_)/.test(key))),
  XDG_CACHE_HOME: scratch('cache'),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
};

const run = async (cwd: string, program: string, ...args: string[]) =>
  (await promisify(execFile)(program, args, { cwd, env })).stdout;

async function pack() {
  const [{ filename }] = JSON.parse(await run(CHECKOUT, 'npm', 'pack', '--json', '--pack-destination', scratch('')));
  return scratch(filename);
}

const SOURCES = { 'npm pack': pack, 'a git URL': async () => `git+${pathToFileURL(CHECKOUT)}` };

async function install(source: string) {
  const folder = scratch(source);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  await run(folder, 'npm', 'install', await SOURCES[source]());
}

beforeAll(async () => {
  await run(scratch(''), 'ffmpeg', '-loop', '1', '-i', PHOTO, '-frames:v', `${FRAMES}`, '-q:v', '2', 'still.mp4');
  const installs = Object.keys(SOURCES).map(install);
  // One that fails must not leave the other running.
  await Promise.allSettled(installs);
  await Promise.all(installs);
});

describe.each(Object.keys(SOURCES))('installed from %s', (source) => {
  const folder = scratch(source);
  const root = join(folder, 'node_modules', name);
  const command = join(folder, 'node_modules/.bin/rangefinder');

  test('measure gives the true gap', async () => {
    const taps = [knight, robot].flatMap((toy) => ['--toy', pixelOf(toy)]);
    const { pairs, segmenter } = JSON.parse(await run(folder, command, 'measure', PHOTO, ...taps, '--json'));
    expect(segmenter).toBe('pretrained');
    expect(Math.abs(pairs[0].gapCm - gapBetween(knight.body, robot.body).lengthCm)).toBeLessThan(TOLERANCE_CM);
  });

  test('track keeps a toy where it stands', async () => {
    const output = await run(folder, command, 'track', '../still.mp4', '--unit', `knight=${pixelOf(knight)}`, '--json');
    const lines = output.trim().split('\n');
    const [{ state, cm }] = JSON.parse(lines.at(-1)).units;
    expect([lines.length, state]).toEqual([FRAMES, 'seen']);
    expect(distance2({ x: cm[0], y: cm[1] }, knight.body.footprint[0])).toBeLessThan(2 * TOLERANCE_CM);
  });

  test('serve sends the app, its service worker and its notices', async () => {
    const flags = ['--host', '127.0.0.1', '--port', '0', '--https-port', '0'];
    const server = spawn(command, ['serve', ...flags], { cwd: folder, env, stdio: ['ignore', 'pipe', 'inherit'] });
    onTestFinished(() => void server.kill());
    const [greeting] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
    const address = `http://127.0.0.1:${/localhost:(\d+)/.exec(greeting)[1]}/`;
    const get = async (path) => (await fetch(address + path)).text();
    expect(await get('')).toContain('<title>Toy Rangefinder');
    expect(await get('notices.txt')).toContain('GNU LESSER GENERAL PUBLIC LICENSE');
    const precached = [...(await get('service-worker.js')).matchAll(/"url":"([^"]+)"/g)].map(([, path]) => path);
    expect(precached).toContainEqual(expect.stringContaining('vision-worker'));
    expect((await (await fetch(`${address}assets/${SEGMENTER_WEIGHTS.file}`)).blob()).size).toBe(
      SEGMENTER_WEIGHTS.bytes,
    );
    for (const path of precached) expect((await fetch(address + path, { method: 'HEAD' })).status, path).toBe(200);
  });

  test('it holds the build and our weights, and neither source, detector nor Meta’s encoder', () => {
    const files = readdirSync(root, { recursive: true });
    expect(readdirSync(root).sort()).toEqual(['LICENSE', 'README.md', 'build', 'dist', 'models', 'package.json']);
    expect(files.filter((file) => /\.tflite$|\.weights$|vision_wasm|\.tsx?$/.test(file))).toEqual([]);
  });

  test('the command bundles no package, and imports just its dependencies', () => {
    const chunks = readdirSync(join(root, 'build/cli')).map((file) => join(root, 'build/cli', file));
    const code = chunks.map((path) => readFileSync(path, 'utf8')).join('\n');
    const imports = code.matchAll(/(?:^import (?:.* from )?|\bimport\()"((?:@[\w.-]+\/)?\w[\w.-]*)["/]/gm);
    expect(new Set([...imports].map(([, imported]) => imported))).toEqual(new Set(Object.keys(dependencies)));
    // The bundler heads each module with a comment that gives its path.
    const folders = [...code.matchAll(/^\/\/(?:#region)? ([\w.]+)\/\S+$/gm)].map(([, folder]) => folder);
    expect(new Set(folders)).toEqual(new Set(['src', 'models']));
  });
});
