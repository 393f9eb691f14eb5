import { existsSync, readdirSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { headersFor } from '../../hosting/content-policy';
import { SEGMENTER_WEIGHTS } from '../../hosting/segmenter-weights';
import { Failure } from '../failure';
import { segmenterWeights } from '../models/segmenter-weights';

/** The build names each asset after its contents, so a browser may keep it for good. */
const cacheRule = (path: string): string =>
  path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache';

const HIDDEN_OR_PARENT = /[/\\](\.|%2e)/i;

/** The package's build has the segmenter but not its publisher's weights, which are fetched on first use. */
async function missingWeights(folder: string): Promise<Uint8Array | null> {
  const assets = readdirSync(join(folder, 'assets'));
  const lacksThem = assets.some((file) => file.endsWith('.onnx')) && !assets.includes(SEGMENTER_WEIGHTS.file);
  return lacksThem ? segmenterWeights() : null;
}

/** Answers with the built app's files, and no others. */
export async function builtFiles(folder: string): Promise<RequestListener> {
  if (!existsSync(join(folder, 'index.html')) || !existsSync(join(folder, 'assets'))) {
    throw new Failure('no-build', `There is no built app in ${folder}: run npm run build first.`);
  }
  const weights = await missingWeights(folder);
  const send = sirv(folder, {
    // Looks at the disk for each request, so that building again does not break a running server.
    dev: true,
    etag: true,
    extensions: ['html'],
    setHeaders(response, path) {
      response.setHeader('Cache-Control', cacheRule(path));
      response.setHeaders(new Headers(headersFor(path)));
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  return (request, response) => {
    // sirv throws on a range that runs backwards, and the app needs none.
    request.headers.range = undefined;
    if (request.method !== 'GET' && request.method !== 'HEAD') response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    else if (HIDDEN_OR_PARENT.test(request.url ?? '')) response.writeHead(404).end();
    else if (weights && request.url === `/assets/${SEGMENTER_WEIGHTS.file}`)
      response.writeHead(200, { 'Cache-Control': cacheRule(request.url) }).end(weights);
    else send(request, response);
  };
}
