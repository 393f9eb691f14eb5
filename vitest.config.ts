import { defineConfig } from 'vitest/config';

// Rendering a scene and starting OpenCV take seconds on a busy machine; no test asserts on time.
const PATIENCE_MS = 300_000;

export default defineConfig({
  // These tests ask no hub. `npm run test:segmenter` runs the pretrained model.
  test: {
    include: ['tests/**/*.test.ts'],
    env: { RANGEFINDER_SEGMENTER: 'embedded' },
    testTimeout: PATIENCE_MS,
    hookTimeout: PATIENCE_MS,
  },
});
