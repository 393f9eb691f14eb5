import { useSyncExternalStore } from 'react';

/** State that lives outside React, because cameras and workers change it in their own time. */
export class Store<State extends object> {
  private readonly listeners = new Set<() => void>();
  private current: State;

  constructor(initial: State) {
    this.current = initial;
  }

  get state(): State {
    return this.current;
  }

  set(change: Partial<State>): void {
    this.replace({ ...this.current, ...change });
  }

  replace(state: State): void {
    this.current = state;
    for (const listener of this.listeners) listener();
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };
}

export const useStore = <State extends object>(store: Store<State>): State =>
  useSyncExternalStore(store.subscribe, () => store.state);
