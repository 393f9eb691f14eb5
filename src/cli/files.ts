import { createReadStream, fstatSync, type Stats } from 'node:fs';
import { rename, rm, stat, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { quoted } from '../text/words';
import { badArgument, Failure } from './failure';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENAMETOOLONG: 'the name is too long',
  ENOSPC: 'the disk is full',
};

const causeOf = (error: unknown): string => CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? String(error);

/** `npm run` moves to the package's root, so a user's path is relative to where they typed it. */
export const userPath = (path: string): string =>
  resolve((process.env.npm_lifecycle_event === 'cli' && process.env.INIT_CWD) || '.', path);

/** Null if there is nothing at the path. */
export const statOf = (path: string): Promise<Stats | null> => stat(userPath(path)).catch(() => null);

/** The name by which standard input is given in place of a file. */
export const STANDARD_INPUT = '-';

export const unreadableFile = (path: string, cause: string): Failure =>
  new Failure('unreadable-file', `Cannot read ${path} because ${cause}: check the path.`);

export const unwritableFile = (path: string, error: unknown): Failure =>
  new Failure('unwritable-file', `Cannot write ${path} because ${causeOf(error)}: choose another path.`);

/** A file, a pipe or standard input, as it arrives. */
export async function* chunksOf(path: string): AsyncGenerator<Buffer> {
  const piped = path === STANDARD_INPUT;
  // Node takes a folder on standard input for an empty file.
  if (piped && fstatSync(0).isDirectory()) throw unreadableFile('standard input', CAUSES.EISDIR);
  try {
    yield* piped ? process.stdin : createReadStream(userPath(path));
  } catch (error) {
    throw unreadableFile(piped ? 'standard input' : path, causeOf(error));
  }
}

/** A file that is too large is refused unread. A pipe has no size, and is refused as soon as it passes the limit. */
export async function readUserFile(path: string, mostMegabytes: number): Promise<Buffer> {
  const checkSize = (bytes: number): void => {
    if (bytes <= mostMegabytes * 1e6) return;
    throw new Failure('too-large', `${path} is over ${mostMegabytes} MB: give a smaller file.`);
  };
  checkSize((await statOf(path))?.size ?? 0);
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of chunksOf(path)) {
    bytes += chunk.length;
    checkSize(bytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The file that a flag names in place of one of `ours`. A bare word that is no file is a misspelling of those. */
export async function readFileOrName(
  flag: string,
  typed: string,
  ours: readonly string[],
  mostMegabytes: number,
): Promise<Buffer> {
  const isBareWord = typed !== STANDARD_INPUT && !/[./\\]/.test(typed);
  if (isBareWord && !(typed && (await statOf(typed)))) {
    throw badArgument(`${flag} must be a file or one of ${ours.join(', ')}, not ${quoted(typed)}.`);
  }
  return readUserFile(typed, mostMegabytes);
}

/** Call it before the work. A file is known by its inode, so another spelling or a link does not hide it. */
export async function checkOutput(flag: string, path: string | undefined, source: string, noun: string): Promise<void> {
  if (path === undefined) return;
  if (path === '') throw badArgument(`${flag} needs the name of a file to write.`);
  const [target, read] = await Promise.all([statOf(path), statOf(source)]);
  if (target?.isFile() && target.ino === read?.ino && target.dev === read.dev) {
    throw badArgument(`${flag} ${path} is the ${noun} itself: choose another path.`);
  }
}

/** Writes beside the file and renames, so that a failed write leaves what was there. */
export async function writeUserFile(
  path: string,
  contents: Uint8Array | string | AsyncIterable<string>,
): Promise<void> {
  const target = userPath(path);
  const draft = `${target}.${process.pid}.part`;
  try {
    const existing = await statOf(path);
    // A device or a pipe, such as /dev/stdout, must be written to and never replaced.
    if (existing && !existing.isFile()) return await writeFile(target, contents);
    await writeFile(draft, contents);
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw unwritableFile(path, error);
  }
}
