import { test as base } from './app';
import { startHost, thisBuild } from './static-host';

export const FOLDER = '/family/toy%20box/';

/** The app in a sub-folder of a plain host, with its service worker. */
export const test = base.extend({
  serviceWorkers: 'allow',
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await startHost({ [FOLDER]: thisBuild() });
    await use(host);
    host.stop();
  },
  baseURL: ({ host }, use) => use(host.origin + FOLDER),
});
