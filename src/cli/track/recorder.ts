import { rename, rm, writeFile } from 'node:fs/promises';
import type { Picture } from '../../vision/image/picture';
import { badArgument, Failure } from '../failure';
import { checkOutput, statOf, unwritableFile, userPath } from '../files';
import { asFile, type Ffmpeg, startFfmpeg } from './ffmpeg';

/** Players want even sides. */
const OUTPUT_OPTIONS = '-vf pad=ceil(iw/2)*2:ceil(ih/2)*2 -pix_fmt yuv420p -f mp4 -y'.split(' ');

/** Writes an MP4 beside its place and renames it at the end, so that a failure leaves what was there. */
export class Recorder {
  private readonly path: string;
  private readonly draft: string;
  private ffmpeg: Ffmpeg | null = null;

  private constructor(path: string) {
    this.path = path;
    this.draft = `${userPath(path)}.${process.pid}.part`;
  }

  /** Fails now, and not after the whole video, if `path` cannot be written. */
  static async open(path: string, source: string): Promise<Recorder> {
    await checkOutput('--annotate', path, source, 'video');
    if ((await statOf(path))?.isFile() === false) {
      throw badArgument(`--annotate ${path} is not a plain file: choose another path.`);
    }
    const recorder = new Recorder(path);
    await writeFile(recorder.draft, '').catch((error: unknown) => {
      throw unwritableFile(path, error);
    });
    return recorder;
  }

  async add({ width, height, data }: Picture, framesPerS: number): Promise<void> {
    const input = `-f rawvideo -pix_fmt rgba -s ${width}x${height} -r ${framesPerS} -i pipe:0`.split(' ');
    this.ffmpeg ??= await startFfmpeg(['-loglevel', 'quiet', ...input, ...OUTPUT_OPTIONS, asFile(this.draft)]);
    const { stdin } = this.ffmpeg.child;
    await new Promise((resolve) => stdin.write(data, resolve));
  }

  /** Keeps the frames that were added, if there were any. */
  async close(): Promise<void> {
    this.ffmpeg?.child.stdin.end();
    if (await this.ffmpeg?.ended) return rename(this.draft, userPath(this.path));
    await rm(this.draft, { force: true });
    if (this.ffmpeg)
      throw new Failure('unwritable-file', `ffmpeg could not write ${this.path}: check that the disk has room.`);
  }
}
