// What `--debug DIR` writes: each stage's picture, named so that they sort in order.
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Picture } from '../vision/image/picture';
import { drawnOn } from './drawing';
import { unwritableFile, userPath, writeUserFile } from './files';

/** Fails now, and not after the work, if the folder cannot be made. */
export async function openDebugFolder(folder: string | undefined): Promise<void> {
  if (folder === undefined) return;
  await mkdir(userPath(folder), { recursive: true }).catch((error: unknown) => {
    throw unwritableFile(folder, error);
  });
}

export async function writeStage(
  folder: string,
  name: string,
  picture: Picture,
  marks: readonly string[] = [],
): Promise<void> {
  await writeUserFile(join(folder, `${name}.png`), await drawnOn(picture, marks).png().toBuffer());
}
