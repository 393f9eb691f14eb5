import 'fake-indexeddb/auto';
import { createStore, entries, setMany } from 'idb-keyval';
import { importRows, readEverything } from '../../src/storage/backups';
import { freshId } from '../../src/storage/fresh-id';
import { Keeper } from '../../src/storage/keeper';
import { readBackup, writeBackups } from '../support/backups';

/** `full` takes some writes before it gives up. `unsure` writes everything, and then says that it failed. */
export type Fault = 'refused' | 'full' | 'unsure' | null;

function faulty(store, fault: Fault) {
  let puts = 0;
  const { transaction } = store;
  const lie = { addEventListener: (type, call) => type === 'abort' && transaction.addEventListener('complete', call) };
  return {
    transaction: fault === 'unsure' ? lie : transaction,
    get: (key) => store.get(key),
    getAll: (...span) => store.getAll(...span),
    getAllKeys: (...span) => store.getAllKeys(...span),
    delete: (key) => store.delete(key),
    put(value, key) {
      store.put(value, key);
      if (fault === 'full' && (++puts > 1 || !key.startsWith('list/'))) {
        throw new DOMException('No room.', 'QuotaExceededError');
      }
    },
  };
}

let clock = 0;

/** One device's IndexedDB, which fails to order. All phones share a clock that ticks at each edit. */
export class Phone {
  readonly disk = createStore(freshId(), 'saved');
  /** Asked once for each transaction. */
  fault: () => Fault = () => null;
  connections = 0;
  keeper = this.openTab();

  openTab(): Keeper {
    const transact = async (mode, work) => {
      const fault = this.fault();
      if (fault === 'refused') throw new DOMException('The connection is closing.', 'InvalidStateError');
      return this.disk(mode, (store) => work(faulty(store, fault)));
    };
    const connect = () => {
      this.connections++;
      return transact;
    };
    return new Keeper(connect, () => ++clock);
  }

  stored = async () => Object.fromEntries(await entries(this.disk));
  plant = (records: object) => setMany(Object.entries(records), this.disk);
  backup = async (keeper = this.keeper) =>
    (await writeBackups((await readEverything(keeper)).rows, new Date('2030-01-02')))[0];
  import = async (zip: Uint8Array) => importRows(this.keeper, (await readBackup(zip)).rows);

  async copy(): Promise<Phone> {
    const other = new Phone();
    await other.import(await this.backup());
    return other;
  }
}
