// The one vision worker. OpenCV and the network load after it starts, so that it can open a photo meanwhile.
import { expose, transfer } from 'comlink';
import type { Eyes } from './eyes';
import { decodePhoto, pictureOf } from './photo';
import type { Brief, Seen } from './surveyor';

let eyes: Eyes;

/** OpenCV is about three quarters of what must be fetched. */
const SHARES = { start: 0.1, network: 0.2, openCv: 0.7 } as const;

const vision = {
  async start(onProgress: (share: number) => void): Promise<void> {
    let share: number = SHARES.start;
    const counted = async <Part>(loading: Promise<Part>, worth: number): Promise<Part> => {
      const part = await loading;
      share += worth;
      onProgress(share);
      return part;
    };
    onProgress(share);
    const [cv, outliner, { Eyes }] = await Promise.all([
      counted(
        import('../../vision/runtime/opencv').then(({ startOpenCv }) => startOpenCv()),
        SHARES.openCv,
      ),
      counted(
        import('./outliner').then(({ loadOutliner }) => loadOutliner()),
        SHARES.network,
      ),
      import('./eyes'),
    ]);
    eyes = new Eyes(cv, outliner);
  },
  async decodePhoto(file: Blob): ReturnType<typeof decodePhoto> {
    const photo = await decodePhoto(file);
    return photo.kind === 'photo' ? transfer(photo, [photo.bitmap]) : photo;
  },
  see: (bitmap: ImageBitmap, brief: Brief, fresh: boolean): Seen => eyes.see(pictureOf(bitmap), brief, fresh),
  sightTap: ((tap, options) => eyes.sightTap(tap, options)) as Eyes['sightTap'],
  findThings: ((hills) => eyes.findThings(hills)) as Eyes['findThings'],
  lookAgain: ((sighting) => eyes.lookAgain(sighting)) as Eyes['lookAgain'],
};

export type Vision = typeof vision;

expose(vision);
