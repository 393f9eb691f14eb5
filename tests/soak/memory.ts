// Reads memory through the DevTools protocol, after collecting garbage.
import { execFileSync } from 'node:child_process';
import type { Page } from '@playwright/test';
import { sum } from '../../src/geometry/statistics';

type Send = (method: string, params?: object) => Promise<Record<string, never>>;

const MB = 1e6;
/** A worker that is stopped meanwhile never answers. */
const PATIENCE_MS = 60_000;

/** Playwright gives no session for a worker, so messages to one go by way of the browser's. */
async function attach(browserSession, targetId: string): Promise<Send> {
  const { sessionId } = await browserSession.send('Target.attachToTarget', { targetId, flatten: false });
  let lastId = 0;
  return (method, params = {}) =>
    new Promise((resolve, reject) => {
      const id = ++lastId;
      setTimeout(() => reject(new Error(`A worker did not answer ${method}.`)), PATIENCE_MS).unref();
      browserSession.on('Target.receivedMessageFromTarget', function hear(event) {
        const reply = JSON.parse(event.message);
        if (event.sessionId !== sessionId || reply.id !== id) return;
        browserSession.off('Target.receivedMessageFromTarget', hear);
        if (reply.error) reject(new Error(`${method}: ${reply.error.message}`));
        else resolve(reply.result);
      });
      const message = JSON.stringify({ id, method, params });
      browserSession.send('Target.sendMessageToTarget', { sessionId, message }).catch(reject);
    });
}

/** Runs in a worker, and gives how much its wasm memories have grown since it first ran there. */
function countWasmGrowth(): number {
  if (self.wasmGrownBytes === undefined) {
    const { grow } = WebAssembly.Memory.prototype;
    self.wasmGrownBytes = 0;
    WebAssembly.Memory.prototype.grow = function (pages) {
      self.wasmGrownBytes += 65_536 * pages;
      return grow.call(this, pages);
    };
  }
  return self.wasmGrownBytes;
}

async function heapOf(send: Send) {
  await send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await send('Runtime.getHeapUsage');
  return { heap: usedSize / MB, buffers: backingStorageSize / MB };
}

/** Bitmaps and canvases are on no heap, and wasm's own heap can fill unseen: the process shows both. */
async function residentMb(browserSession): Promise<number> {
  const { processInfo } = await browserSession.send('SystemInfo.getProcessInfo');
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const kibibytes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' });
  return (1024 * sum(kibibytes.trim().split(/\s+/).map(Number))) / MB;
}

/** The workers' figures are for all of them together. */
export async function readMemory(page: Page) {
  const pageSession = await page.context().newCDPSession(page);
  const browserSession = await page.context().browser().newBrowserCDPSession();
  const { targetInfos } = await browserSession.send('Target.getTargets');
  const workers = [];
  for (const { targetId } of targetInfos.filter(({ type }) => type === 'worker')) {
    const send = await attach(browserSession, targetId);
    workers.push(await heapOf(send));
  }
  if (workers.length === 0) throw new Error('There is no worker to measure.');
  const own = await heapOf((method, params) => pageSession.send(method, params));
  const { nodes, jsEventListeners } = await pageSession.send('Memory.getDOMCounters');
  const resident = await residentMb(browserSession);
  await Promise.all([pageSession.detach(), browserSession.detach()]);
  const ofWorkers = (figure) => sum(workers.map((worker) => worker[figure]));
  return {
    'page heap, MB': own.heap,
    'page array buffers, MB': own.buffers,
    'DOM nodes': nodes,
    'event listeners': jsEventListeners,
    'workers heap, MB': ofWorkers('heap'),
    'workers array buffers, MB': ofWorkers('buffers'),
    'workers wasm, MB': sum(await Promise.all(page.workers().map((worker) => worker.evaluate(countWasmGrowth)))) / MB,
    'process, MB': resident,
  };
}
