import { defineConfig } from 'vitest/config';
import base from '../../vitest.config';

// The tests of outlines that `npm test` runs on the embedded network, and those that only the pretrained one can pass.
const include = [
  'tests/segmenter/*.check.ts',
  'tests/vision/segment/segmenter.test.ts',
  'tests/vision/reconstruct/sighting.test.ts',
  'tests/referee/portrait/snap.test.ts',
];

export default defineConfig({ test: { ...base.test, include, env: { RANGEFINDER_SEGMENTER: 'pretrained' } } });
