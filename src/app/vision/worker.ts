// The vision worker. OpenCV and the networks load after it starts, so that it can open a photo meanwhile.
import { expose, transfer } from 'comlink';
import { WrongAnswer } from '../../vision/image/known-answer';
import type { EmbeddedSegmenter } from '../../vision/segment/embedded';
import { holdLifeline } from '../workers/lifeline';
import type { FrameAnswer, FrameRequest, Frames } from './frames';
import type { Loading } from './loading';
import { loadOpenCv } from './opencv';
import type { Outlining } from './outlining';
import { decodePhoto, pixelsOf } from './photo';

/**
 * The `frames` worker follows the camera, and gives a tap its first outline. A second copy, for `detection`, runs the
 * segmenter, and needs no OpenCV. One for `photos` loads nothing, and only opens files.
 */
export type Duty = 'frames' | 'detection' | 'photos';

let frames: Frames;
let outlining: Outlining;

/** About the size of OpenCV and the weights together. A compressed answer's own length would be too small. */
const DOWNLOAD_BYTES = 13_300_000;
/** The bar begins here, and keeps the rest for starting what was fetched. */
const SHARES = { start: 0.05, download: 0.9 } as const;

const loadNetwork = (onBytes?: (bytes: number) => void): Promise<EmbeddedSegmenter> =>
  import('./embedded').then(({ loadEmbedded }) => loadEmbedded(onBytes));

async function openFrames(onLoading: (news: Loading) => void): Promise<Frames> {
  const fetched = { openCv: 0, network: 0, tapes: 0 };
  const count = (part: keyof typeof fetched) => (bytes: number) => {
    fetched[part] = bytes;
    onLoading({
      share:
        SHARES.start +
        SHARES.download * Math.min(1, (fetched.openCv + fetched.network + fetched.tapes) / DOWNLOAD_BYTES),
    });
  };
  onLoading({ share: SHARES.start });
  const [cv, network, tapes, { Frames }] = await Promise.all([
    loadOpenCv(count('openCv')),
    loadNetwork(count('network')),
    import('./embedded').then(({ loadTapes }) => loadTapes(count('tapes'))),
    import('./frames'),
  ]);
  return new Frames({ cv, tapes }, network);
}

async function openOutlining(onLoading: (news: Loading) => void): Promise<Outlining> {
  const [network, { Outlining }] = await Promise.all([loadNetwork(), import('./outlining')]);
  return new Outlining(network, onLoading);
}

/** Passes on a share only when it has grown by a percent. */
function sparingly(onLoading: (news: Loading) => void): (news: Loading) => void {
  let toldPercent = 0;
  return (news) => {
    const percent = Math.round(100 * (news.share ?? 0));
    if (news.segmenter || percent > toldPercent) onLoading(news);
    toldPercent = Math.max(toldPercent, percent);
  };
}

const vision = {
  holdLifeline,
  /** False if a network gives wrong answers, which a new worker that `isPlain` may not. */
  async start(duty: Duty, onLoading: (news: Loading) => void, isPlain: boolean): Promise<boolean> {
    try {
      if (isPlain) (await import('./embedded')).withoutSimd();
      if (duty === 'frames') frames = await openFrames(sparingly(onLoading));
      if (duty === 'detection') outlining = await openOutlining(sparingly(onLoading));
      return true;
    } catch (error) {
      if (error instanceof WrongAnswer) return false;
      throw error;
    }
  },
  async decodePhoto(file: Blob): ReturnType<typeof decodePhoto> {
    const photo = await decodePhoto(file);
    return photo.kind === 'photo' ? transfer(photo, [photo.bitmap]) : photo;
  },
  /** The bitmap goes back, for the page to keep in case this worker dies. */
  see: (bitmap: ImageBitmap, request: FrameRequest): { answer: FrameAnswer; bitmap: ImageBitmap } =>
    transfer({ answer: frames.see(pixelsOf(bitmap), request), bitmap }, [bitmap]),
  firstOutline: ((tap) => frames.firstOutline(tap)) as Frames['firstOutline'],
  snapshot(): ReturnType<Frames['snapshot']> {
    const snapshot = frames.snapshot();
    return snapshot && transfer(snapshot, [snapshot.picture.data.buffer]);
  },
  hold: ((picture) => outlining.hold(picture)) as Outlining['hold'],
  sightTap: ((...question) => outlining.sightTap(...question)) as Outlining['sightTap'],
  lookAgain: ((...question) => outlining.lookAgain(...question)) as Outlining['lookAgain'],
  photograph: ((...question) => outlining.photograph(...question)) as Outlining['photograph'],
  findThings: ((...question) => outlining.findThings(...question)) as Outlining['findThings'],
  photographAll: ((...question) => outlining.photographAll(...question)) as Outlining['photographAll'],
  scan: ((...question) => outlining.scan(...question)) as Outlining['scan'],
  endWalk: (): void => outlining.endWalk(),
  step: ((id) => outlining.step(id)) as Outlining['step'],
  endSearch: ((id) => outlining.endSearch(id)) as Outlining['endSearch'],
};

export type Vision = typeof vision;

expose(vision);
