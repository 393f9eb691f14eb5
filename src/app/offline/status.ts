import { Store } from '../store';

export interface OfflineStatus {
  /** `interrupted`: the download broke off. `impossible`: this browser or address allows no service worker. */
  readonly files: 'fetching' | 'kept' | 'interrupted' | 'impossible';
  /** `held`: a new version is here, and waits for a battle to end. */
  readonly update: 'none' | 'held' | 'ready';
  /** The files became whole during this visit. */
  readonly isNewlyKept: boolean;
}

export const offline = new Store<OfflineStatus>({ files: 'fetching', update: 'none', isNewlyKept: false });
