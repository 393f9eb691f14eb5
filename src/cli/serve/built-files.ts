import { existsSync, readdirSync } from 'node:fs';
import type { OutgoingHttpHeaders, RequestListener } from 'node:http';
import { basename, dirname, join } from 'node:path';
import send from 'send';
import { headersFor } from '../../hosting/content-policy';
import { SEGMENTER_WEIGHTS } from '../../hosting/segmenter-weights';
import { Failure } from '../failure';
import { segmenterModel } from '../models/catalogue';
import { segmenterWeights } from '../models/segmenter-weights';

/** The build names each asset after its contents, so a browser may keep it for good. */
const cacheRule = (path: string): string =>
  path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache';

const HIDDEN_OR_PARENT = /[/\\](\.|%2e)/i;

/** The package's build has the segmenter but not its publisher's weights, which are fetched on first use. Gives their path. */
async function missingWeights(folder: string): Promise<string | null> {
  const assets = readdirSync(join(folder, 'assets'));
  const lacksThem = assets.some((file) => file.endsWith('.onnx')) && !assets.includes(SEGMENTER_WEIGHTS.file);
  return lacksThem && (await segmenterWeights()) ? segmenterModel().path : null;
}

/** Answers with the built app's files, and no others. */
export async function builtFiles(folder: string): Promise<RequestListener> {
  if (!existsSync(join(folder, 'index.html')) || !existsSync(join(folder, 'assets'))) {
    throw new Failure('no-build', `There is no built app in ${folder}: run npm run build first.`);
  }
  const weights = await missingWeights(folder);
  return (request, response) => {
    const [path] = (request.url ?? '/').split('?');
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    if (HIDDEN_OR_PARENT.test(path)) return response.writeHead(404).end();
    const isWeights = weights && path === `/assets/${SEGMENTER_WEIGHTS.file}`;
    const [root, file] = isWeights ? [dirname(weights), `/${basename(weights)}`] : [folder, path];
    send(request, file, { root, extensions: ['html'], cacheControl: false })
      .on('headers', () => {
        response.setHeaders(
          new Headers({ ...headersFor(path), 'Cache-Control': cacheRule(path), 'X-Content-Type-Options': 'nosniff' }),
        );
      })
      .on('error', ({ status, headers }: { status: number; headers?: OutgoingHttpHeaders }) =>
        response.writeHead(status, headers).end(),
      )
      .on('directory', () => response.writeHead(404).end())
      .pipe(response);
  };
}
