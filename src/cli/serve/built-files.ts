import { existsSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { policyHeaderFor } from '../../hosting/content-policy';
import { Failure } from '../failure';

/** The build names each asset after its contents, so a browser may keep it for good. */
const cacheRule = (path: string): string =>
  path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache';

const HIDDEN_OR_PARENT = /[/\\](\.|%2e)/i;

/** Answers with the built app's files, and no others. */
export function builtFiles(folder: string): RequestListener {
  if (!existsSync(join(folder, 'index.html')) || !existsSync(join(folder, 'assets'))) {
    throw new Failure('no-build', `There is no built app in ${folder}: run npm run build first.`);
  }
  const send = sirv(folder, {
    // Looks at the disk for each request, so that building again does not break a running server.
    dev: true,
    etag: true,
    extensions: ['html'],
    setHeaders(response, path) {
      response.setHeader('Cache-Control', cacheRule(path));
      response.setHeader('Content-Security-Policy', policyHeaderFor(path));
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  return (request, response) => {
    // sirv throws on a range that runs backwards, and the app needs none.
    request.headers.range = undefined;
    if (request.method !== 'GET' && request.method !== 'HEAD') response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    else if (HIDDEN_OR_PARENT.test(request.url ?? '')) response.writeHead(404).end();
    else send(request, response);
  };
}
