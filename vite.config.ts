import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { installable } from './scripts/build/installable.ts';
import { notices } from './scripts/build/notices.ts';
import { pagePolicy } from './scripts/build/page-policy.ts';
import { withoutDetector } from './scripts/build/without-detector.ts';
import { VISION_WORKER } from './src/hosting/content-policy.ts';

/** OpenCV is one 11 MB script, which only the vision worker loads. */
const LARGEST_CHUNK_KB = 12_500;

const workerFileName = ({ facadeModuleId }: { facadeModuleId?: string | null }): string =>
  `assets/${facadeModuleId?.endsWith('/src/app/vision/worker.ts') ? VISION_WORKER : '[name]'}-[hash].js`;

export default defineConfig(({ mode }) => {
  const noticesOf = notices();
  const leftOut = mode === 'package' ? [withoutDetector()] : [];
  return {
    // Relative addresses let the build run from any folder of a static host.
    base: './',
    plugins: [react(), pagePolicy(), leftOut, noticesOf.page, installable([noticesOf.serviceWorker])],
    worker: {
      format: 'es',
      plugins: () => [leftOut, noticesOf.worker],
      rolldownOptions: { output: { entryFileNames: workerFileName } },
    },
    build: {
      outDir: process.env.RANGEFINDER_DIST ?? 'dist',
      emptyOutDir: true,
      target: ['safari16.4', 'chrome111', 'firefox132'],
      // The content security policy allows no data address.
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: LARGEST_CHUNK_KB,
      reportCompressedSize: false,
      // On a busy machine, this check warns of every plugin.
      rolldownOptions: { checks: { bundlerTimings: false } },
    },
  };
});
