import { type Plugin, runnerImport } from 'vite';
import { SEGMENTER_WEIGHTS } from '../../src/hosting/segmenter-weights.ts';

/** From the command's installer. Node could not import that by itself, as it can the rest of the build's settings. */
export async function segmenterWeights(): Promise<Uint8Array | null> {
  type Installer = { segmenterWeights(): Promise<Uint8Array | null> };
  return (await runnerImport<Installer>('./src/cli/models/segmenter-weights.ts')).module.segmenterWeights();
}

/** Puts the pretrained encoder's weights beside the scripts. */
export const segmenterAsset = (weights: Uint8Array): Plugin => ({
  name: 'segmenter-asset',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: `assets/${SEGMENTER_WEIGHTS.file}`, source: weights });
  },
  configureServer({ middlewares }) {
    middlewares.use(`/src/app/vision/${SEGMENTER_WEIGHTS.file}`, (_, response) => void response.end(weights));
  },
});

/** With no weights to run, the build is spared the runtime and the decoder too. */
export const withoutSegmenter = (): Plugin => ({
  name: 'without-segmenter',
  enforce: 'pre',
  load: {
    filter: { id: /\/src\/app\/vision\/pretrained\.ts$/ },
    handler: () => 'export const loadPretrained = undefined;',
  },
});
