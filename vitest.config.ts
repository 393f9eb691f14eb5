import { defineConfig } from 'vitest/config';

// Rendering a scene and starting OpenCV take seconds on a busy machine; no test asserts on time.
const PATIENCE_MS = 300_000;

export default defineConfig({
  test: { include: ['tests/**/*.test.ts'], testTimeout: PATIENCE_MS, hookTimeout: PATIENCE_MS },
});
