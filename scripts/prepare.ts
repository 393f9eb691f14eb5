// Builds what the package holds: the app in dist, and the command in build/cli. npm runs this to pack, and to install from git.
import { build } from 'vite';

await build({ mode: 'package', logLevel: 'warn', build: { outDir: 'dist' } });
// Only our own code is bundled: Vite leaves packages to Node.
await build({
  configFile: false,
  publicDir: false,
  logLevel: 'warn',
  build: {
    ssr: 'src/cli/main.ts',
    target: 'node20',
    // As deep as src/cli, so that package-files.ts finds the package's root from either.
    outDir: 'build/cli',
    rolldownOptions: {
      output: {
        entryFileNames: 'rangefinder.js',
        chunkFileNames: '[name]-[hash].js',
        banner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : ''),
      },
    },
  },
});
