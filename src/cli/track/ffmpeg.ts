import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { Failure } from '../failure';

export interface Ffmpeg {
  readonly child: ChildProcessWithoutNullStreams;
  /** Whether it ended well. */
  readonly ended: Promise<boolean>;
}

/** An absolute path as ffmpeg must be given it, so that no name is ever taken for an option, a protocol or a URL. */
export const asFile = (path: string): string => `file:${path}`;

export async function startFfmpeg(options: readonly string[]): Promise<Ffmpeg> {
  const child = spawn('ffmpeg', ['-hide_banner', '-nostats', '-nostdin', ...options]);
  const ended = new Promise<boolean>((resolve) => child.on('close', (code) => resolve(code === 0)));
  try {
    await once(child, 'spawn');
  } catch {
    throw new Failure(
      'no-ffmpeg',
      'Videos are decoded by ffmpeg, which is not on the PATH: install it, and try again.',
    );
  }
  // A broken pipe shows in `ended`.
  child.stdin.on('error', () => undefined);
  return { child, ended };
}
