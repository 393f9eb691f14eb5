import { defineConfig } from '@playwright/test';
import everyday from '../../playwright.config';

export default defineConfig({
  ...everyday,
  testDir: '.',
  testMatch: 'soak.spec.ts',
  timeout: 0,
  webServer: { ...everyday.webServer, cwd: '../..' },
});
