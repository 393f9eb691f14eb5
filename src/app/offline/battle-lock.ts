import type { Store } from '../store';

/** Every tab sees a lock, and the browser drops it when its tab closes or crashes. */
const LOCK = 'toy-rangefinder/battle';

/** Absent on a page served by plain HTTP, which has no updates to hold back either. */
const locks: LockManager | undefined = globalThis.navigator?.locks;

function takeLock(): () => void {
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  // A browser that blocks storage refuses locks, and service workers too.
  locks?.request(LOCK, { mode: 'shared' }, () => released).catch(() => undefined);
  return release;
}

/** Keeps a new version of the app waiting, in every tab, while `isFighting` is true of the store. */
export function holdUpdatesWhile<State extends object>(
  store: Store<State>,
  isFighting: (state: State) => boolean,
): void {
  let release: (() => void) | null = null;
  const follow = (): void => {
    if (isFighting(store.state)) {
      release ??= takeLock();
    } else {
      release?.();
      release = null;
    }
  };
  store.subscribe(follow);
  follow();
}

export async function isBattleOnInAnyTab(): Promise<boolean> {
  const { held = [] } = (await locks?.query()) ?? {};
  return held.some(({ name }) => name === LOCK);
}
