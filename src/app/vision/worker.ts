// The vision worker. OpenCV and the network load after it starts, so that it can open a photo meanwhile.
import { expose, transfer } from 'comlink';
import type { Hill } from '../../referee/measure/hill';
import type { Sighting } from '../../referee/measure/sighting';
import type { Outliner } from '../../vision/outline/outliner';
import { detect, loadDetector } from '../detector/detector';
import type { Eyes, Snapshot } from './eyes';
import { decodePhoto, pictureOf } from './photo';
import type { Brief, Seen } from './surveyor';

/**
 * The eyes follow the camera and answer taps. Finding everything takes as long as ten taps, so a second copy of this
 * worker, the scout, does that, and needs no OpenCV.
 */
export type Duty = 'eyes' | 'scout';

let outliner: Outliner;
let eyes: Eyes;

/** OpenCV is about three quarters of what must be fetched. */
const SHARES = { start: 0.1, network: 0.2, openCv: 0.7 } as const;

const loadNetwork = (): Promise<Outliner> => import('./outliner').then(({ loadOutliner }) => loadOutliner());

async function openEyes(onProgress: (share: number) => void): Promise<Eyes> {
  let share: number = SHARES.start;
  const counted = async <Part>(loading: Promise<Part>, worth: number): Promise<Part> => {
    const part = await loading;
    share += worth;
    onProgress(share);
    return part;
  };
  onProgress(share);
  const openCv = import('../../vision/runtime/opencv').then(({ startOpenCv }) => startOpenCv());
  const [cv, network, { Eyes }] = await Promise.all([
    counted(openCv, SHARES.openCv),
    counted(loadNetwork(), SHARES.network),
    import('./eyes'),
  ]);
  return new Eyes(cv, network);
}

const vision = {
  async start(duty: Duty, onProgress: (share: number) => void): Promise<void> {
    if (duty === 'eyes') eyes = await openEyes(onProgress);
    else outliner = await loadNetwork();
  },
  async decodePhoto(file: Blob): ReturnType<typeof decodePhoto> {
    const photo = await decodePhoto(file);
    return photo.kind === 'photo' ? transfer(photo, [photo.bitmap]) : photo;
  },
  see: (bitmap: ImageBitmap, brief: Brief, fresh: boolean): Seen => eyes.see(pictureOf(bitmap), brief, fresh),
  sightTap: ((tap, options) => eyes.sightTap(tap, options)) as Eyes['sightTap'],
  lookAgain: ((sighting) => eyes.lookAgain(sighting)) as Eyes['lookAgain'],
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
    return findThings(
      { ...snapshot, outliner: withSecondOpinion(outliner, detect, snapshot.calibration.camera) },
      hills,
    );
  },
};

export type Vision = typeof vision;

expose(vision);
