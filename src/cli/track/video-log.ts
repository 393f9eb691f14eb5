import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';

const USUAL_FRAMES_PER_S = 30;

interface Described {
  readonly timeS: number;
  readonly width: number;
  readonly height: number;
}

/** What ffmpeg says of a video, and of each frame, as it decodes them. */
export class VideoLog {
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
