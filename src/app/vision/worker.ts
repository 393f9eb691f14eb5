// The vision worker. OpenCV and the network load after it starts, so that it can open a photo meanwhile.
import { expose, transfer } from 'comlink';
import { withLook } from '../../referee/battle/looks';
import type { Hill } from '../../referee/measure/hill';
import type { Sighting } from '../../referee/measure/sighting';
import type { Calibration } from '../../vision/calibrate/calibration';
import type { Outliner } from '../../vision/outline/outliner';
import { detect, loadDetector } from '../detector/detector';
import type { Request, Shot } from '../roster/camera/studio';
import { holdLifeline } from '../workers/lifeline';
import type { Eyes, Snapshot } from './eyes';
import { loadOpenCv } from './opencv';
import { decodePhoto, pictureOf, pixelsOf } from './photo';
import type { Brief, Seen } from './surveyor';

/**
 * The eyes follow the camera and answer taps. Finding everything takes as long as ten taps, so a second copy of this
 * worker, the scout, does that, and needs no OpenCV.
 */
export type Duty = 'eyes' | 'scout';

let outliner: Outliner;
let eyes: Eyes;

/** About the size of OpenCV and the weights together. A compressed answer's own length would be too small. */
const DOWNLOAD_BYTES = 12_800_000;
/** The bar begins here, and keeps the rest for starting what was fetched. */
const SHARES = { start: 0.05, download: 0.9 } as const;

const loadNetwork = (onBytes?: (bytes: number) => void): Promise<Outliner> =>
  import('./outliner').then(({ loadOutliner }) => loadOutliner(onBytes));

async function openEyes(onProgress: (share: number) => void): Promise<Eyes> {
  const fetched = { openCv: 0, network: 0 };
  let toldPercent = 0;
  const count = (part: keyof typeof fetched) => (bytes: number) => {
    fetched[part] = bytes;
    const share = SHARES.start + SHARES.download * Math.min(1, (fetched.openCv + fetched.network) / DOWNLOAD_BYTES);
    if (Math.round(100 * share) > toldPercent) onProgress(share);
    toldPercent = Math.round(100 * share);
  };
  onProgress(SHARES.start);
  const [cv, network, { Eyes }] = await Promise.all([
    loadOpenCv(count('openCv')),
    loadNetwork(count('network')),
    import('./eyes'),
  ]);
  outliner = network;
  return new Eyes(cv, network);
}

const vision = {
  holdLifeline,
  async start(duty: Duty, onProgress: (share: number) => void): Promise<void> {
    if (duty === 'eyes') eyes = await openEyes(onProgress);
    else outliner = await loadNetwork();
  },
  async decodePhoto(file: Blob): ReturnType<typeof decodePhoto> {
    const photo = await decodePhoto(file);
    return photo.kind === 'photo' ? transfer(photo, [photo.bitmap]) : photo;
  },
  /** The bitmap goes back, for the page to keep in case this worker dies. */
  see: (bitmap: ImageBitmap, brief: Brief, fresh: boolean): { seen: Seen; bitmap: ImageBitmap } =>
    transfer({ seen: eyes.see(pixelsOf(bitmap), brief, fresh), bitmap }, [bitmap]),
  recall: (bitmap: ImageBitmap, calibration: Calibration, brief: Brief): void =>
    eyes.recall(pictureOf(bitmap), calibration, brief),
  sightTap: ((tap, options) => eyes.sightTap(tap, options)) as Eyes['sightTap'],
  lookAgain: ((sighting) => eyes.lookAgain(sighting)) as Eyes['lookAgain'],
  /** Portraits for the roster, from a picture that need not have been measured. */
  async photograph(bitmap: ImageBitmap, calibration: Calibration | null, request: Request): Promise<Shot[]> {
    const { photograph } = await import('../roster/camera/studio');
    return photograph({ picture: pictureOf(bitmap), calibration, outliner }, request);
  },
  snapshot(): Snapshot | null {
    const snapshot = eyes.snapshot();
    return snapshot && transfer(snapshot, [snapshot.picture.data.buffer]);
  },
  async findThings(snapshot: Snapshot, hills: readonly Hill[]): Promise<Sighting[]> {
    const [{ findThings }, { withSecondOpinion }] = await Promise.all([
      import('../../referee/measure/find'),
      import('../../referee/watch/detections'),
      loadDetector(),
    ]);
    const look = { ...snapshot, outliner: withSecondOpinion(outliner, detect, snapshot.calibration.camera) };
    return findThings(look, hills).map((seen) => withLook(look, seen));
  },
};

export type Vision = typeof vision;

expose(vision);
