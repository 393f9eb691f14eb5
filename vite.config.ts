import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig, type Plugin, type UserConfig } from 'vite';
import { installable } from './scripts/build/installable.ts';
import { notices } from './scripts/build/notices.ts';
import { pagePolicy } from './scripts/build/page-policy.ts';
import { segmenterAsset, segmenterWeights, withoutSegmenter } from './scripts/build/segmenter.ts';
import { withoutDetector } from './scripts/build/without-detector.ts';
import { VISION_WORKER } from './src/hosting/content-policy.ts';

/** OpenCV is one 11 MB script, which only the vision worker loads. */
const LARGEST_CHUNK_KB = 12_500;

const workerFileName = ({ facadeModuleId }: { facadeModuleId?: string | null }): string =>
  `assets/${facadeModuleId?.endsWith('/src/app/vision/worker.ts') ? VISION_WORKER : '[name]'}-[hash].js`;

/** Many static hosts do not know that .mjs is a script. */
const assetFileNames = ({ names }: { names: string[] }): string =>
  `assets/[name]-[hash]${names[0]?.endsWith('.mjs') ? '.js' : '[extname]'}`;

/** WebKit runs a worker's entry again when another chunk imports it, so no shared code may live there. */
const soleEntry: Plugin = {
  name: 'sole-entry',
  // Vite overwrites this option where it is given plainly.
  options: (options) => ({ ...options, preserveEntrySignatures: 'strict' }),
};

// The package holds no publisher's weights, and its `serve` adds the segmenter's. The mode `embedded` asks no hub.
export default defineConfig(async ({ mode }): Promise<UserConfig> => {
  const weights = mode === 'package' || mode === 'embedded' ? null : await segmenterWeights();
  const noticesOf = notices();
  const leftOut = mode === 'package' ? [withoutDetector()] : weights ? [] : [withoutSegmenter()];
  return {
    // Relative addresses let the build run from any folder of a static host.
    base: './',
    plugins: [
      react(),
      pagePolicy(),
      leftOut,
      weights && segmenterAsset(weights),
      noticesOf.page,
      installable([noticesOf.serviceWorker]),
    ],
    resolve: {
      // Its WebGPU builds are twice the size, and are reported to crash Safari on iOS.
      alias: [{ find: /^onnxruntime-web$/, replacement: 'onnxruntime-web/wasm' }],
      // The runtime's threads then start from a script of their own, and not from a second copy of our worker.
      conditions: ['onnxruntime-web-use-extern-wasm', ...defaultClientConditions],
    },
    worker: {
      format: 'es',
      plugins: () => [leftOut, noticesOf.worker, soleEntry],
      rolldownOptions: { output: { entryFileNames: workerFileName, assetFileNames } },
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
