import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join, relative } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { DIST, LOOPBACK } from './settings';

type Build = Map<string, Buffer>;

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

export function thisBuild(): Build {
  const files = readdirSync(DIST, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => join(parentPath, name));
  return new Map(paths.map((path) => [relative(DIST, path).replaceAll('\\', '/'), readFileSync(path)]));
}

/** What building again gives after every script and style sheet has changed. Its page's `data-version` tells it apart. */
export function laterBuild(version: number): Build {
  const renamed = (text: string) =>
    text.replace(/(-[\w-]{8})\.(js|css)\b/g, (whole, hash, ending) =>
      assets.some((path) => path.endsWith(whole)) ? `${hash}v${version}.${ending}` : whole,
    );
  const build = thisBuild();
  const assets = [...build.keys()].filter((path) => path.startsWith('assets/'));
  const rewritten = (bytes: Buffer) =>
    renamed(bytes.toString('latin1'))
      .replace('<html ', `<html data-version="${version}" `)
      .replace(/"revision":"\w+(?=","url":"index.html")/, `$&v${version}`);
  return new Map(
    [...build].map(([path, bytes]) => [
      renamed(path),
      /\.(js|html)$/.test(path) ? Buffer.from(rewritten(bytes), 'latin1') : bytes,
    ]),
  );
}

/** The plainest of hosts: it sends a file's type, and nothing by which a browser could cache the file. */
export async function startHost(folders: Record<string, Build> = {}) {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, host.origin);
    if (host.isCutOff(pathname)) return request.socket.destroy();
    host.asked.push(pathname);
    const path = pathname.replace(/\/$/, '/index.html');
    const body = Object.entries(folders)
      .map(([folder, build]) => path.startsWith(folder) && build.get(path.slice(folder.length)))
      .find(Boolean);
    response.writeHead(body ? 200 : 404, { 'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream' });
    response.end(body || undefined);
  });
  await once(server.listen(0, LOOPBACK), 'listening');
  const host = {
    origin: `http://${LOOPBACK}:${server.address().port}`,
    /** Change a folder's build to publish a new version. */
    folders,
    asked: [] as string[],
    isCutOff: (_path: string) => false,
    stop: () => server.close().closeAllConnections(),
  };
  return host;
}

export const openMore = (page: Page) => page.getByRole('link', { name: /^More/ }).tap();

export async function readyForOffline(page: Page): Promise<void> {
  await openMore(page);
  await expect(page.getByText('Ready to play with no internet')).toBeVisible();
}
