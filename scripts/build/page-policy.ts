import type { Plugin } from 'vite';
import { PAGE_POLICY } from '../../src/hosting/content-policy.ts';

const CHARSET = '<meta charset="utf-8">';

/** Puts the policy in the page, ahead of all that it binds. The development server needs inline code, so goes without. */
export const pagePolicy = (): Plugin => ({
  name: 'page-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(CHARSET, `${CHARSET}\n    <meta http-equiv="Content-Security-Policy" content="${PAGE_POLICY}">`),
});
