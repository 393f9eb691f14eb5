import type { Message, Stock } from './messages';
import { offline } from './status';
import { offerUpdate } from './updates';

const SERVICE_WORKER = 'service-worker.js';

function askForStock(worker: ServiceWorker): Promise<Stock> {
  const script = document.querySelector<HTMLScriptElement>('script[type=module]')?.src ?? '';
  const { port1: ours, port2: theirs } = new MessageChannel();
  worker.postMessage({ kind: 'take-stock', script } satisfies Message, [theirs]);
  return new Promise((resolve) => {
    ours.onmessage = ({ data }) => resolve(data);
  });
}

async function review({ installing, waiting, active }: ServiceWorkerRegistration): Promise<void> {
  if (!active) return offline.set({ files: installing || waiting ? 'fetching' : 'interrupted', isNewlyKept: true });
  if (waiting) offerUpdate();
  const { isWhole, isCurrent } = await askForStock(active);
  offline.set({ files: isWhole ? 'kept' : 'interrupted' });
  if (!isCurrent && navigator.serviceWorker.controller) offerUpdate();
}

function follow(registration: ServiceWorkerRegistration): void {
  const look = (): void => {
    for (const worker of [registration.installing, registration.waiting]) {
      // A failed worker is still in its registration when it says so.
      if (worker) worker.onstatechange = () => setTimeout(look);
    }
    void review(registration);
  };
  registration.onupdatefound = look;
  look();
}

/** Fetches whichever files are not on the device yet. */
export async function fetchMissingFiles(): Promise<void> {
  offline.set({ files: 'fetching' });
  try {
    follow(await navigator.serviceWorker.register(SERVICE_WORKER));
  } catch (error) {
    // A TypeError is a failed download. The rest are refusals, such as of a self-signed certificate.
    offline.set({ files: error instanceof TypeError ? 'interrupted' : 'impossible' });
  }
}

/** An installed app can stay open for weeks, and a browser looks for a new version only as a page loads. */
async function catchUp(): Promise<void> {
  if (document.visibilityState !== 'visible' || offline.state.files === 'impossible') return;
  if (offline.state.files === 'interrupted') await fetchMissingFiles();
  await (await navigator.serviceWorker.getRegistration())?.update().catch(() => undefined);
}

/** Keeps every file of the app on the device, and watches for a new version. */
export async function keepFiles(): Promise<void> {
  if (!import.meta.env.PROD || !navigator.serviceWorker) return offline.set({ files: 'impossible' });
  window.addEventListener('online', catchUp);
  document.addEventListener('visibilitychange', catchUp);
  await fetchMissingFiles();
}
