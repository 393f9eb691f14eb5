// Remakes docs/screenshot.png: npm run build && npx tsx scripts/screenshot.ts
import { chromium } from '@playwright/test';
import sharp from 'sharp';
import demo from '../fixtures/demo.json';
import { serve } from '../src/cli/serve/serve';
import { CHROMIUM_FLAGS, DIST, LOOPBACK, PHONE, PORT } from '../tests/e2e/support/settings';
import { touchPixel } from '../tests/e2e/support/touch';
import { findTool } from './tools';

const PATIENCE_MS = 300_000;
/** Twice the width that the README shows it at, so that it is sharp on a phone. */
const WIDTH_PX = 600;

const serving = await serve({ port: PORT, https: false, httpsPort: 0, dir: DIST });
const browser = await chromium.launch({ executablePath: findTool('chromium'), args: CHROMIUM_FLAGS });
try {
  const page = await browser.newPage({
    ...PHONE,
    serviceWorkers: 'block',
    viewport: { width: 390, height: 660 },
    deviceScaleFactor: 2,
  });
  page.setDefaultTimeout(PATIENCE_MS);
  await page.goto(`http://${LOOPBACK}:${PORT}/`);
  await page.getByRole('button', { name: 'Try the demo' }).click();
  await page.getByRole('button', { name: 'Measuring by: Sheet' }).waitFor();
  await touchPixel(page, demo.objects.knight.tap);
  await page.getByRole('button', { name: 'Aim at this toy' }).first().waitFor();
  await touchPixel(page, demo.objects.robot.tap);
  await page.getByRole('button', { name: 'Target' }).waitFor();
  await sharp(await page.screenshot())
    .resize(WIDTH_PX)
    .png({ palette: true })
    .toFile('docs/screenshot.png');
} finally {
  await browser.close();
  serving.stop();
}
