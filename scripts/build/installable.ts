import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import manifest from '../../package.json' with { type: 'json' };
import { icons, MANIFEST_ICONS } from './icons.ts';

const CREAM = '#fff4dc';

/** The manifest, the icons, and a service worker that lists every file of the build. */
export const installable = (serviceWorkerPlugins: Plugin[]): Plugin[] => [
  icons(),
  ...VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src/app/offline',
    filename: 'service-worker.ts',
    injectRegister: false,
    includeManifestIcons: false,
    // Its build would otherwise write into the output of `npm pack --json`.
    integration: { configureCustomSWViteBuild: (config) => void Object.assign(config, { logLevel: 'warn' }) },
    injectManifest: {
      globPatterns: ['**/*'],
      // The plugin lists the manifest by itself.
      globIgnores: ['manifest.webmanifest'],
      maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
      rollupFormat: 'iife',
      buildPlugins: { vite: serviceWorkerPlugins },
    },
    manifest: {
      name: 'Toy Rangefinder',
      short_name: 'Rangefinder',
      description: manifest.description,
      start_url: './',
      scope: './',
      display: 'standalone',
      theme_color: CREAM,
      background_color: CREAM,
      icons: MANIFEST_ICONS,
    },
  }),
];
