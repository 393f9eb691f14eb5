import { Store } from './store';

/** It must give a whole state for `{}`. */
interface Schema<State> {
  parse(stored: unknown): State;
}

/** A store that `localStorage` keeps. It follows other tabs, so that none writes an old state over theirs. */
export function localStore<State extends object>(name: string, schema: Schema<State>): Store<State> {
  const key = `toy-rangefinder/${name}`;
  const load = (): State => {
    try {
      return schema.parse(JSON.parse(localStorage.getItem(key) ?? '{}'));
    } catch {
      return schema.parse({});
    }
  };
  const store = new Store(load());
  let isFollowing = false;
  store.subscribe(() => {
    try {
      if (!isFollowing) localStorage.setItem(key, JSON.stringify(store.state));
    } catch {
      // With storage blocked or full, the state lasts until the page is closed.
    }
  });
  globalThis.window?.addEventListener('storage', (event) => {
    if (event.key !== key) return;
    isFollowing = true;
    store.replace(load());
    isFollowing = false;
  });
  return store;
}
