import { readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { Failure } from './failure';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

const causeOf = (error: unknown): string => CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? String(error);

/** `npm run` moves to the package's root, so a user's path is relative to where they typed it. */
export const userPath = (path: string): string =>
  resolve((process.env.npm_lifecycle_event === 'cli' && process.env.INIT_CWD) || '.', path);

export async function readUserFile(path: string, mostMegabytes: number): Promise<Buffer> {
  try {
    const { size } = await stat(userPath(path));
    if (size <= mostMegabytes * 1e6) return await readFile(userPath(path));
  } catch (error) {
    throw new Failure('unreadable-file', `Cannot read ${path} because ${causeOf(error)}: check the path.`);
  }
  throw new Failure('too-large', `${path} is over ${mostMegabytes} MB: give a smaller file.`);
}

/** Writes beside the file and renames, so that a failed write leaves what was there. */
export async function writeUserFile(path: string, contents: Uint8Array | string): Promise<void> {
  const target = userPath(path);
  const draft = `${target}.${process.pid}.part`;
  try {
    const existing = await stat(target).catch(() => null);
    // A device or a pipe, such as /dev/stdout, must be written to and never replaced.
    if (existing && !existing.isFile()) return await writeFile(target, contents);
    await writeFile(draft, contents);
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw new Failure('unwritable-file', `Cannot write ${path} because ${causeOf(error)}: choose another path.`);
  }
}
