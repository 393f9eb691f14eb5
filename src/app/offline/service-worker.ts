/// <reference lib="webworker" />
import { PrecacheController, type PrecacheEntry } from 'workbox-precaching';
import { headersFor } from '../../hosting/content-policy';
import type { Message, Stock } from './messages';

declare const self: ServiceWorkerGlobalScope & { readonly __WB_MANIFEST: PrecacheEntry[] };

const FOLDER = self.registration.scope;
/** Caches belong to the whole host, which may hold other copies of the app. */
const cacheName = `toy-rangefinder ${FOLDER}`;
const RUNS_CODE: readonly RequestDestination[] = ['document', 'iframe', 'worker'];

const precache = new PrecacheController({ cacheName });
precache.addToCacheList(self.__WB_MANIFEST);

/** An asset is named after its contents, so an earlier version's is still found under its own address. */
function cacheKeyOf({ origin, pathname }: URL): string | undefined {
  const address = origin + pathname;
  if (address.startsWith(`${FOLDER}assets/`)) return address;
  return precache.getCacheKeyForURL(address === FOLDER ? `${FOLDER}index.html` : address);
}

/** A static host sends no policy, and the page's own does not bind its workers. */
function withPolicy(response: Response, { pathname }: URL): Response {
  const headers = new Headers(response.headers);
  for (const [name, value] of Object.entries(headersFor(pathname))) headers.set(name, value);
  return new Response(response.body, { headers });
}

async function answer(request: Request, key: string): Promise<Response> {
  const kept = await caches.match(key, { cacheName, ignoreVary: true }).catch(() => undefined);
  const response = kept ?? (await fetch(request));
  return response.ok && RUNS_CODE.includes(request.destination) ? withPolicy(response, new URL(request.url)) : response;
}

/** An earlier version's files stay while a tab may be running it, and a later one's while it is on its way. */
async function isOnlyVersionInUse(): Promise<boolean> {
  const tabs = await self.clients.matchAll({ type: 'window' });
  return tabs.length === 1 && !self.registration.installing && !self.registration.waiting;
}

/** Any page of the host can clear this cache. False if some file could not be fetched again, or kept. */
async function restock(): Promise<boolean> {
  try {
    const cache = await caches.open(cacheName);
    const kept = new Set((await cache.keys()).map(({ url }) => url));
    for (const [address, key] of precache.getURLsToCacheKeys()) {
      if (kept.has(key)) continue;
      const response = await fetch(address, { cache: 'no-cache' });
      if (!response.ok) return false;
      await cache.put(key, response);
    }
    return true;
  } catch {
    return false;
  }
}

async function takeStock(event: ExtendableMessageEvent, script: string): Promise<void> {
  const isCurrent = precache.getCacheKeyForURL(script) !== undefined;
  // To Workbox, activating is deleting every file that is not this version's.
  if (isCurrent && (await isOnlyVersionInUse())) await precache.activate(event);
  event.ports[0].postMessage({ isWhole: await restock(), isCurrent } satisfies Stock);
}

self.addEventListener('install', (event) => void precache.install(event));

// The first visit works offline too, without being loaded again.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('fetch', (event) => {
  const key = event.request.method === 'GET' && cacheKeyOf(new URL(event.request.url));
  if (key) event.respondWith(answer(event.request, key));
});

self.addEventListener('message', (event) => {
  const message: Message = event.data;
  if (message.kind === 'take-stock') event.waitUntil(takeStock(event, message.script));
  else if (message.kind === 'take-over') event.waitUntil(self.skipWaiting());
});
