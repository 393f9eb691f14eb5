// Starts WebKitGTK or Firefox under WebDriver, on a copy of the build that has the probe in it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Capabilities, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http';
import { waitForServer } from 'selenium-webdriver/http/util';
import sharp from 'sharp';
import { findGeckodriver, findProgram } from '../../scripts/tools';
import { serve } from '../../src/cli/serve/serve';
import { DIST, LOOPBACK } from '../e2e/support/settings';
import { Phone } from './phone';

const START_PATIENCE_MS = 120_000;

const ENGINES = {
  webkit: {
    command: (port) => [
      'xvfb-run',
      '-a',
      '-s',
      '-screen 0 1280x1100x24',
      'dbus-run-session',
      '--',
      'WebKitWebDriver',
      `--host=${LOOPBACK}`,
      `--port=${port}`,
    ],
    capabilities: () => ({ 'webkitgtk:browserOptions': { args: ['--automation', '--enable-media-stream=true'] } }),
  },
  firefox: {
    command: (port) => [findGeckodriver(), '--host', LOOPBACK, '--port', String(port), '--log', 'fatal'],
    // Firefox calls its own services as it starts. A proxy that is our own server keeps every request on this machine.
    capabilities: (appPort) => ({
      proxy: { proxyType: 'manual', httpProxy: `${LOOPBACK}:${appPort}`, sslProxy: `${LOOPBACK}:${appPort}` },
      'moz:firefoxOptions': {
        binary: findProgram('firefox-esr'),
        args: ['-headless'],
        prefs: { 'network.proxy.allow_bypass': false, 'network.proxy.failover_direct': false },
      },
    }),
  },
};

export type Engine = keyof typeof ENGINES;

async function freePort() {
  const server = createServer().listen(0, LOOPBACK);
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function hostApp(folder: string) {
  const dir = join(folder, 'app');
  cpSync(DIST, dir, { recursive: true });
  cpSync(join(import.meta.dirname, 'probe.js'), join(dir, 'probe.js'));
  await sharp('fixtures/demo.jpg')
    .resize(1440, 1440, { fit: 'inside' })
    .jpeg({ quality: 95 })
    .toFile(join(dir, 'floor.jpg'));
  const page = readFileSync(join(dir, 'index.html'), 'utf8');
  writeFileSync(join(dir, 'index.html'), page.replace('<title>', '<script src="./probe.js"></script><title>'));
  // The probe must load offline too.
  const worker = join(dir, 'service-worker.js');
  writeFileSync(
    worker,
    readFileSync(worker, 'utf8').replace('[{"revision"', '[{"revision":"1","url":"probe.js"},{"revision"'),
  );
  const { greeting, stop } = await serve({ port: 0, httpsPort: 0, https: false, dir });
  return { port: Number(/localhost:(\d+)/.exec(greeting)[1]), stop };
}

export async function launch(engine: Engine) {
  const folder = mkdtempSync(join(tmpdir(), `rangefinder-${engine}-`));
  const [host, port] = [await hostApp(folder), await freePort()];
  const [program, ...rest] = ENGINES[engine].command(port);
  const home = join(folder, 'home');
  mkdirSync(home);
  const env = {
    ...process.env,
    HOME: home,
    XDG_CACHE_HOME: home,
    LIBGL_ALWAYS_SOFTWARE: '1',
    NO_AT_BRIDGE: '1',
    GTK_A11Y: 'none',
  };
  // Its own process group, so that the display and the browser end with it.
  const server = spawn(program, rest, { env, stdio: 'ignore', detached: true });
  const close = async (driver?: WebDriver) => {
    await driver?.quit().catch(() => undefined);
    host.stop();
    process.kill(-server.pid);
    await once(server, 'exit');
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };
  try {
    const address = `http://${LOOPBACK}:${port}`;
    await waitForServer(address, START_PATIENCE_MS);
    const driver = WebDriver.createSession(
      new Executor(new HttpClient(address)),
      new Capabilities(ENGINES[engine].capabilities(host.port)),
    );
    await driver.manage().setTimeouts({ script: START_PATIENCE_MS });
    await driver.manage().window().setRect({ width: 500, height: 950 });
    await driver.get(`http://${LOOPBACK}:${host.port}/`);
    return { phone: new Phone(driver), folder, group: server.pid, cutOff: host.stop, close: () => close(driver) };
  } catch (error) {
    await close();
    throw error;
  }
}
