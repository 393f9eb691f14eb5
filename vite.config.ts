import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

/** OpenCV is one 11 MB script, which only the vision worker loads. */
const LARGEST_CHUNK_KB = 12_500;

export default defineConfig({
  // Relative addresses let the build run from any folder of a static host.
  base: './',
  plugins: [react()],
  worker: { format: 'es' },
  build: {
    outDir: process.env.RANGEFINDER_DIST ?? 'dist',
    emptyOutDir: true,
    target: ['safari16.4', 'chrome111', 'firefox132'],
    chunkSizeWarningLimit: LARGEST_CHUNK_KB,
    reportCompressedSize: false,
  },
});
