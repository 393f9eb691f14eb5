import type { Plugin } from 'vite';

/** Gives the detector's files no address, as if `npm run models` had never been run. */
export const withoutDetector = (): Plugin => ({
  name: 'without-detector',
  enforce: 'pre',
  load: { filter: { id: /\/models\/detector\// }, handler: () => 'export default undefined;' },
});
