// Slows the page and its workers, and notes how taps and frames fare.
import type { Page } from '@playwright/test';

/** Call it before the app is opened. */
export async function noteTimes(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const fresh = () => ({ tapsMs: [], agesMs: [], shown: 0, looked: 0, mostInFlight: 0, toysMoved: 0 });
    const times = { ...fresh(), reset: () => Object.assign(times, fresh()) };
    const grabbedMs = new WeakMap();
    const inFlight = new Set();
    const grab = createImageBitmap.bind(window);
    const post = Worker.prototype.postMessage;
    const onFrame = HTMLVideoElement.prototype.requestVideoFrameCallback;
    const askedMs = new Map();
    // It listens before the app does. Once slowed, it holds each answer back until the job has taken `rate` times as long.
    const hear = (event) => {
      const { data, target } = event;
      const tookMs = performance.now() - askedMs.get(data.id);
      if (askedMs.delete(data.id) && times.rate) {
        event.stopImmediatePropagation();
        setTimeout(() => target.dispatchEvent(new MessageEvent('message', { data })), (times.rate - 1) * tookMs);
        return;
      }
      inFlight.delete(data.id);
      times.toysMoved += data.value?.seen?.report?.events.filter(({ type }) => type === 'unit-moved').length ?? 0;
    };
    window.Worker = new Proxy(Worker, {
      construct(Real, parameters) {
        const worker = new Real(...parameters);
        worker.addEventListener('message', hear);
        return worker;
      },
    });
    window.times = times;
    window.createImageBitmap = async (source, ...rest) => {
      const atMs = performance.now();
      const bitmap = await grab(source, ...rest);
      if (source instanceof HTMLVideoElement) grabbedMs.set(bitmap, atMs);
      return bitmap;
    };
    HTMLVideoElement.prototype.requestVideoFrameCallback = function (callback) {
      times.shown++;
      return onFrame.call(this, callback);
    };
    Worker.prototype.postMessage = function (message, transfers) {
      if (grabbedMs.has(transfers?.[0])) {
        inFlight.add(message.id);
        times.looked++;
        times.mostInFlight = Math.max(times.mostInFlight, inFlight.size);
        if (times.rate) times.agesMs.push(performance.now() - grabbedMs.get(transfers[0]));
      }
      askedMs.set(message.id, performance.now());
      post.call(this, message, transfers);
    };
    // From the finger's lifting until the frame after the app has handled it has been drawn.
    addEventListener('pointerup', ({ timeStamp }) => {
      if (times.rate) requestAnimationFrame(() => setTimeout(() => times.tapsMs.push(performance.now() - timeStamp)));
    });
  });
}

/** The best of several runs, since other work on the machine only ever adds. */
function spinMs(): number {
  const runs = Array.from({ length: 7 }, () => {
    const start = performance.now();
    let value = 1;
    for (let step = 0; step < 5e6; step++) value = Math.sqrt(value + step);
    return performance.now() - start + Number(value < 0);
  });
  return Math.min(...runs);
}

/** Gives how much Chromium's own throttle slowed each. It does not reach the workers, so their answers are held back. */
export async function slowDown(page: Page, rate: number): Promise<{ page: number; worker: number }> {
  const spins = async () => [await page.evaluate(spinMs), await page.workers()[0].evaluate(spinMs)];
  const before = await spins();
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate });
  const [ofPage, ofWorker] = (await spins()).map((ms, index) => ms / before[index]);
  await page.evaluate((slowed) => void Object.assign(window.times.reset(), slowed), { rate });
  return { page: ofPage, worker: ofWorker };
}
