import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { build } from 'vite';
import { toSharp } from '../../src/cli/picture';
import { SCRATCH } from '../e2e/support/settings';

/** Starts the detector in a worker of the page, and gives a function that asks it about a picture. */
export async function startDetector(page: Page) {
  const outDir = join(SCRATCH, 'detector');
  const rolldownOptions = { input: 'tests/detector/worker.ts', output: { entryFileNames: 'worker.js' } };
  await build({
    configFile: false,
    base: './',
    logLevel: 'error',
    build: { outDir, rolldownOptions, modulePreload: false },
  });
  await page.context().route('**/detector/**', (route) => {
    const [, file] = route.request().url().split('/detector/');
    return route.fulfill(file ? { path: join(outDir, file) } : { contentType: 'text/html', body: '' });
  });
  await page.goto('/detector/');
  const worker = await page.evaluateHandle(() => new Worker('worker.js', { type: 'module' }));
  return async (picture) =>
    worker.evaluate(
      (detector, base64) =>
        new Promise((resolve, reject) => {
          detector.onmessage = ({ data }) => resolve(data);
          detector.onerror = ({ message }) => reject(new Error(message));
          detector.postMessage(base64);
        }),
      (await toSharp(picture).png({ compressionLevel: 1 }).toBuffer()).toString('base64'),
    );
}
