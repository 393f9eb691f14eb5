// ffmpeg writes bare upright frames to one pipe, and describes each in its log on the other.

import type { Readable } from 'node:stream';
import type { Picture } from '../../vision/image/picture';
import { Failure } from '../failure';
import { statOf, unreadableFile, userPath } from '../files';
import { asFile, startFfmpeg } from './ffmpeg';
import { VideoLog } from './video-log';

interface VideoFrame {
  /** Its memory is used again for the frame after the next. */
  readonly picture: Picture;
  /** Seconds since the first frame. */
  readonly timeS: number;
  readonly framesPerS: number;
  /** Of the whole video, where the file says. */
  readonly durationS: number | null;
}

/** Plain videos only: a playlist or a pattern would have ffmpeg open other files. */
const CONTAINERS = 'mov,matroska,avi,mpegts,mpeg,ogg,flv,asf,gif,h264,hevc,yuv4mpegpipe';
/** Wide or tall pixels are stretched square, as a player shows them. */
const SQUARE_PIXELS = "scale='round(iw*max(1,sar))':'round(ih*max(1,1/sar))'";
/** After it is described, each frame is given one second, so that ffmpeg neither repeats nor drops any. */
const FILTERS = `${SQUARE_PIXELS},format=rgba,showinfo=checksum=0,settb=1,setpts=N`;
/** 8K. */
const MOST_PIXELS = 7680 * 4320;

/** Gives a function that fills a buffer from a stream, and says whether there was enough. */
function filler(stream: Readable): (target: Uint8ClampedArray) => Promise<boolean> {
  const chunks: AsyncIterator<Buffer> = stream[Symbol.asyncIterator]();
  let spare: Uint8Array = new Uint8Array(0);
  return async (target) => {
    for (let filled = 0; filled < target.length; ) {
      if (spare.length === 0) {
        const chunk = await chunks.next();
        if (chunk.done) return false;
        spare = chunk.value;
      }
      const taken = spare.subarray(0, target.length - filled);
      target.set(taken, filled);
      filled += taken.length;
      spare = spare.subarray(taken.length);
    }
    return true;
  };
}

/** A video's frames, upright. One that is cut off or damaged gives the frames that it has, and then fails. */
export async function* framesOf(path: string): AsyncGenerator<VideoFrame> {
  const file = await statOf(path);
  if (!file?.isFile()) throw unreadableFile(path, file ? 'it is not a plain file' : 'there is no such file');
  const input = ['-protocol_whitelist', 'file', '-format_whitelist', CONTAINERS, '-i', asFile(userPath(path))];
  const output = ['-map', '0:V:0', '-vf', FILTERS, '-r', '1', '-f', 'rawvideo', 'pipe:1'];
  const { child, ended } = await startFfmpeg(['-loglevel', 'repeat+level+info', ...input, ...output]);
  try {
    const log = new VideoLog(child.stderr);
    const fill = filler(child.stdout);
    const first = await log.nextFrame();
    const { width = 0, height = 0 } = first ?? {};
    if (width * height > MOST_PIXELS)
      throw new Failure('too-large', `${path} is ${width} × ${height}, which is over 8K: scale it down.`);
    const buffers = [0, 1].map(() => new Uint8ClampedArray(4 * width * height));
    let [count, timeS] = [0, 0];
    for (
      let described = first;
      first && described && (await fill(buffers[count % 2]));
      described = await log.nextFrame()
    ) {
      const stampedS = described.timeS - first.timeS;
      if (count > 0) timeS = stampedS > timeS ? stampedS : timeS + 1 / log.framesPerS;
      yield {
        picture: { width, height, data: buffers[count++ % 2] },
        timeS,
        framesPerS: log.framesPerS,
        durationS: log.durationS,
      };
    }
    if (count === 0) {
      throw new Failure(
        'unreadable-file',
        `${path} is not a video that ffmpeg can read, or has lost its end: give a whole MP4, MOV or WebM file.`,
      );
    }
    // ffmpeg ends only once its pipe has been read to the end.
    while (await fill(buffers[0])) count++;
    if (!(await ended) || log.damaged) {
      const read = `${count} frames could be read, up to ${timeS.toFixed(1)} s`;
      throw new Failure(
        'unreadable-file',
        `${path} is cut off or damaged, and only ${read}: copy it from the phone again.`,
      );
    }
  } finally {
    child.kill();
    child.stdout.destroy();
  }
}
