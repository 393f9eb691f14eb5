// What the pretrained segmenter adds to Chromium's renderer: the same two taps and search, with and without its files.
import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { findTool } from '../../scripts/tools';
import { serve } from '../../src/cli/serve/serve';
import { demoToy } from '../e2e/support/scenes';
import { CHROMIUM_FLAGS, PHONE } from '../e2e/support/settings';
import { touchPixel } from '../e2e/support/touch';
import { readMemory } from '../soak/memory';

const PATIENCE_MS = 120_000;

async function residentMb(address: string, withSegmenter: boolean) {
  const browser = await chromium.launch({ executablePath: findTool('chromium'), args: CHROMIUM_FLAGS });
  try {
    const page = await browser.newPage({ ...PHONE, serviceWorkers: 'block' });
    page.setDefaultTimeout(PATIENCE_MS);
    if (!withSegmenter) await page.context().route('**/pretrained-*.js', (route) => route.abort());
    await page.goto(address);
    await page.evaluate(() => localStorage.setItem('toy-rangefinder/settings', '{"welcomed":true,"printScale":1}'));
    await page.reload();
    await page.getByRole('button', { name: 'Demo', exact: true }).click();
    await page.getByRole('button', { name: 'Find the toys' }).click();
    await page.getByText(/I found \d+ toys/).waitFor();
    for (const name of ['knight', 'robot']) {
      await touchPixel(page, demoToy(name).tap);
      await page.getByRole('progressbar', { name: 'Outlining' }).waitFor({ state: 'detached' });
    }
    // The first reading collects the garbage.
    await readMemory(page);
    await page.waitForTimeout(2000);
    return (await readMemory(page))['process, MB'];
  } finally {
    await browser.close();
  }
}

export async function segmenterMemory() {
  const dir = mkdtempSync(join(tmpdir(), 'rangefinder-'));
  execSync('npm run -s build -- --logLevel error', { env: { ...process.env, RANGEFINDER_DIST: dir } });
  const { greeting, stop } = await serve({ port: 0, httpsPort: 0, https: false, dir });
  try {
    const address = `http://127.0.0.1:${/localhost:(\d+)/.exec(greeting)[1]}/`;
    const [without, withIt] = [await residentMb(address, false), await residentMb(address, true)];
    const note = `${withIt.toFixed(0)} MB against ${without.toFixed(0)} MB`;
    return { figure: 'memory that the segmenter adds in Chromium, MB', value: withIt - without, atMost: 300, note };
  } finally {
    stop();
    rmSync(dir, { recursive: true });
  }
}
