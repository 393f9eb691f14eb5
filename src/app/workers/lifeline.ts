/** What every worker offers beside its own jobs. */
export interface Mortal {
  holdLifeline(): Promise<string | null>;
}

/**
 * A worker that is killed sends no event, but its locks are freed. So it takes one for life, and the page queues for it.
 * Gives the lock's name, or null where there are no locks, as on plain http.
 */
export function holdLifeline(): Promise<string | null> {
  return new Promise((resolve) => {
    if (!globalThis.navigator?.locks) return resolve(null);
    const name = `toy-rangefinder/worker/${crypto.randomUUID()}`;
    const holdForEver = (): Promise<never> => new Promise(() => resolve(name));
    navigator.locks.request(name, holdForEver).catch(() => resolve(null));
  });
}

/** Calls `onDeath` when the worker has gone. It may never be called: silence must be timed as well. */
export async function watchLifeline(worker: Mortal, onDeath: () => void): Promise<void> {
  const name = await worker.holdLifeline();
  if (name) await navigator.locks.request(name, onDeath);
}
