import { transfer } from 'comlink';
import type { Hill } from '../../referee/measure/hill';
import type { Sighting } from '../../referee/measure/sighting';
import { PATIENCE_S, VisionBridge } from './bridge';
import type { Snapshot } from './eyes';

/** The network's memory is given back after this long with nothing to find. Loading it again takes about a second. */
const REST_AFTER_MS = 60_000;

/** The second worker, which finds everything in a picture while the first goes on with frames and taps. */
export class Scout {
  private readonly bridge: VisionBridge;
  private searches = 0;
  private resting: ReturnType<typeof setTimeout> | undefined;

  constructor(bridge = new VisionBridge('scout')) {
    this.bridge = bridge;
  }

  /** `takePicture` is called when the worker is free, so that the picture is the newest. Null if there is no answer. */
  async find(takePicture: () => Promise<Snapshot | null>, hills: readonly Hill[]): Promise<Sighting[] | null> {
    const search = (): Promise<{ found: Sighting[] | null } | null> =>
      this.bridge.run(async (worker) => {
        const snapshot = await takePicture();
        const sent = snapshot && transfer(snapshot, [snapshot.picture.data.buffer]);
        return { found: sent && (await worker.findThings(sent, hills)) };
      }, PATIENCE_S.wholePicture);
    clearTimeout(this.resting);
    if (this.bridge.hasFailed) this.bridge.restart();
    this.searches++;
    // It holds nothing between searches, so its replacement can simply be asked again.
    const answer = (await search()) ?? (await search());
    if (--this.searches === 0) this.resting = setTimeout(() => this.bridge.stop(), REST_AFTER_MS);
    return answer?.found ?? null;
  }
}
