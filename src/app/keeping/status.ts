import type { Status } from '../../storage/keeper';
import { Store } from '../store';

/** The keeper's status, apart from the keeper, so that the first screen need not load it. */
export const keeping = new Store<Status & { readonly retry: () => void }>({
  trouble: null,
  hasUnsaved: false,
  complaint: null,
  retry: () => undefined,
});
