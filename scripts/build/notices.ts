import { readFileSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import manifest from '../../package.json' with { type: 'json' };
import { NOTICES_FILE, noticesOf } from '../../src/hosting/notices.ts';
import { packagesOf, sourcesIn } from './bundled.ts';
import { DETECTOR_NOTICE, SEGMENTER_NOTICE } from './compiled-in.ts';
import { commonLicences, packageNotice } from './licences.ts';

const folderOf = (packageName: string): string => realpathSync(resolve('node_modules', packageName));

/** The service worker lists the notices, so it is built after them. Its build fails if this list is short. */
const IN_SERVICE_WORKER = ['workbox-core', 'workbox-precaching', 'workbox-routing', 'workbox-strategies'].map(folderOf);
/** The bundlers add small helpers of their own. */
const IN_EVERY_BUILD = ['vite', 'rolldown'].map(folderOf);

const COMMAND_NOTE =
  "The rangefinder command holds no code but the project's own. npm installs the packages that it needs, each with its licence.";

function noticesFor(sources: readonly string[]): string {
  const folders = new Set(
    [...packagesOf(sources), ...IN_SERVICE_WORKER, ...IN_EVERY_BUILD].map((path) => realpathSync(path)),
  );
  return noticesOf([
    {
      title: `${manifest.name} ${manifest.version} (MIT)`,
      text: `${readFileSync('LICENSE', 'utf8')}\n${COMMAND_NOTE}`,
    },
    ...[...folders].sort().map(packageNotice),
    ...(sources.some((source) => source.endsWith('.tflite')) ? [DETECTOR_NOTICE] : []),
    ...(sources.some((source) => source.endsWith('.onnx')) ? [SEGMENTER_NOTICE] : []),
    ...commonLicences(),
  ]);
}

/** Writes the notice of each package that the page, a worker or the service worker really holds some of. */
export function notices(): Record<'page' | 'worker' | 'serviceWorker', Plugin> {
  const inWorkers: string[] = [];
  return {
    worker: { name: 'notices', generateBundle: (_, bundle) => void inWorkers.push(...sourcesIn(bundle)) },
    page: {
      name: 'notices',
      generateBundle(_, bundle) {
        const source = noticesFor([...inWorkers, ...sourcesIn(bundle)]);
        this.emitFile({ type: 'asset', fileName: NOTICES_FILE, source });
      },
    },
    serviceWorker: {
      name: 'notices',
      generateBundle(_, bundle) {
        const unlisted = packagesOf(sourcesIn(bundle)).filter(
          (folder) => !IN_SERVICE_WORKER.includes(realpathSync(folder)),
        );
        if (unlisted.length > 0) this.error(`The notices lack ${unlisted.join(', ')}: add to IN_SERVICE_WORKER.`);
      },
    },
  };
}
