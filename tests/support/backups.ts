import { makeBackup } from '../../src/archive/backup/make-backup';
import { parseBackup } from '../../src/archive/backup/parse-backup';

/** `parseBackup` and `makeBackup`, on bytes. */
export const readBackup = (bytes) => parseBackup(new Blob([bytes]));

export const writeBackups = async (...what) =>
  Promise.all((await makeBackup(...what)).map(async (volume) => Buffer.from(await volume.arrayBuffer())));
