import { defineConfig } from 'vitest/config';

// A browser that draws in software is slow; no test asserts on time.
const PATIENCE_MS = 600_000;

export default defineConfig({
  test: { include: ['tests/browsers/*.check.ts'], testTimeout: PATIENCE_MS, hookTimeout: PATIENCE_MS },
});
