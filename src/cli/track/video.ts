// ffmpeg writes bare upright frames to one pipe, and describes each in its log on the other.
import { stat } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import type { Picture } from '../../vision/runtime/picture';
import { Failure } from '../failure';
import { unreadableFile, userPath } from '../files';
import { asFile, startFfmpeg } from './ffmpeg';

export interface VideoFrame {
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
/** After it is described, each frame is given one second, so that ffmpeg neither repeats nor drops any. */
const FILTERS = 'format=rgba,showinfo=checksum=0,settb=1,setpts=N';
/** 8K. */
const MOST_PIXELS = 7680 * 4320;
const USUAL_FRAMES_PER_S = 30;

interface Described {
  readonly timeS: number;
  readonly width: number;
  readonly height: number;
}

class Log {
  durationS: number | null = null;
  framesPerS = USUAL_FRAMES_PER_S;
  damaged = false;
  private readonly frames: Described[] = [];
  private wake: () => void = () => undefined;
  private open = true;

  constructor(stream: Readable) {
    createInterface({ input: stream })
      .on('line', (line) => {
        this.note(line);
        this.wake();
      })
      .on('close', () => {
        this.open = false;
        this.wake();
      });
  }

  async nextFrame(): Promise<Described | undefined> {
    while (this.open && this.frames.length === 0) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    return this.frames.shift();
  }

  private note(line: string): void {
    const frame = /^\[Parsed_showinfo.* pts_time:(\S+).* s:(\d+)x(\d+) /.exec(line);
    if (frame) this.frames.push({ timeS: Number(frame[1]), width: Number(frame[2]), height: Number(frame[3]) });
    const rate = /^\[Parsed_showinfo.* config in .*frame_rate: ([1-9]\d*)\/([1-9]\d*)/.exec(line);
    if (rate) this.framesPerS = Number(rate[1]) / Number(rate[2]);
    const duration = /^\[info\] +Duration: (\d+):(\d+):([\d.]+)/.exec(line);
    if (duration) this.durationS = 3600 * Number(duration[1]) + 60 * Number(duration[2]) + Number(duration[3]);
    if (/^(\[[^\]]* @ [^\]]*\] )*(\[(error|fatal)\]|\[warning\] .*corrupt)/.test(line)) this.damaged = true;
  }
}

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
  const file = await stat(userPath(path)).catch(() => null);
  if (!file?.isFile()) throw unreadableFile(path, file ? 'it is not a plain file' : 'there is no such file');
  const input = ['-protocol_whitelist', 'file', '-format_whitelist', CONTAINERS, '-i', asFile(userPath(path))];
  const output = ['-map', '0:V:0', '-vf', FILTERS, '-r', '1', '-f', 'rawvideo', 'pipe:1'];
  const { child, ended } = await startFfmpeg(['-loglevel', 'repeat+level+info', ...input, ...output]);
  try {
    const log = new Log(child.stderr);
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
