import { defineConfig } from '@playwright/test';
import { findTool } from './scripts/tools';
import { CHROMIUM_FLAGS, DIST, LOOPBACK, PHONE, PORT, SCRATCH } from './tests/e2e/support/settings';

// OpenCV and the network take long to start on a busy machine; no test asserts on time.
const TEST_PATIENCE_MS = 900_000;
const STEP_PATIENCE_MS = Number(process.env.RANGEFINDER_PATIENCE_MS ?? 120_000);

const address = `http://${LOOPBACK}:${PORT}/`;

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  outputDir: `${SCRATCH}/results`,
  // Many tests wait on a clip that plays in real time, so two share even two cores well.
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  timeout: TEST_PATIENCE_MS,
  expect: { timeout: STEP_PATIENCE_MS },
  use: {
    ...PHONE,
    baseURL: address,
    permissions: ['camera'],
    // A service worker would hide requests from `route`, and fetch the whole app for each test.
    serviceWorkers: 'block',
    actionTimeout: STEP_PATIENCE_MS,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findTool('chromium'), args: CHROMIUM_FLAGS },
  },
  webServer: {
    command: `npm run -s cli -- serve --host ${LOOPBACK} --port ${PORT} --no-https --dir "${DIST}"`,
    url: address,
    timeout: STEP_PATIENCE_MS,
  },
});
