import { defineConfig } from '@playwright/test';
import base from '../../playwright.config';

/** The main journeys, on a build that has the pretrained segmenter. */
export default defineConfig({
  ...base,
  projects: [
    { name: 'segmenter', testDir: '.' },
    {
      name: 'journeys',
      testDir: '../e2e',
      grep: /three pictures|two taps on the live|one more tap mends|a family prints/,
    },
  ],
});
