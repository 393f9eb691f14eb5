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

async function register(): Promise<void> {
  try {
    follow(await navigator.serviceWorker.register(SERVICE_WORKER));
  } catch (error) {
    // A TypeError is a failed download. The rest are refusals, such as of a self-signed certificate.
    offline.set({ files: error instanceof TypeError ? 'interrupted' : 'impossible' });
  }
}

async function ownRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await navigator.serviceWorker.getRegistration();
  // A copy of the app in a folder above this one would answer too.
  return registration?.scope === new URL('.', window.location.href).href ? registration : undefined;
}

/** Fetches the files that are missing. Only a new registration does that, and it keeps those that are there. */
export async function fetchMissingFiles(): Promise<void> {
  if (!navigator.onLine) return;
  offline.set({ files: 'fetching' });
  await (await ownRegistration())?.unregister();
  await register();
}

/** An installed app can stay open for weeks, and a browser looks for a new version only as a page loads. */
async function catchUp(): Promise<void> {
  if (document.visibilityState !== 'visible') return;
  if (offline.state.files === 'interrupted') await fetchMissingFiles();
  else if (offline.state.files === 'kept') await (await ownRegistration())?.update().catch(() => undefined);
}

/** Keeps every file of the app on the device, and watches for a new version. */
export async function keepFiles(): Promise<void> {
  if (!import.meta.env.PROD || !navigator.serviceWorker) return offline.set({ files: 'impossible' });
  window.addEventListener('online', catchUp);
  document.addEventListener('visibilitychange', catchUp);
  await register();
}
