import { defineConfig } from 'vitest/config';

// An install from git fetches every development package, and builds the app.
const PATIENCE_MS = 900_000;

export default defineConfig({
  test: { include: ['tests/package/*.check.ts'], testTimeout: PATIENCE_MS, hookTimeout: PATIENCE_MS },
});
