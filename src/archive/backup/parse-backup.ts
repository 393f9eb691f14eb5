import type { FileEntry } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { sum } from '../../geometry/statistics';
import { isRecordKey, type Row } from '../catalogue';
import { makeRecord, parseRecord } from '../format';
import { PICTURES } from '../picture';
import { isFields, parsePlainText } from '../plain';
import { keyOf } from '../shelf';
import { BlobReader, ZipReader } from '../zip';
import { barePicture, bareRecord } from './bare-picture';
import { type ListedFile, MANIFEST, MANIFEST_PATH } from './manifest';
import { type BadBackup, DAMAGED, MOST_BACKUP_BYTES, NOT_A_BACKUP, TOO_LARGE, unreadable } from './refusal';

export interface Backup {
  readonly kind: 'backup';
  readonly madeAt: string;
  /** As they were stored: not yet checked. */
  readonly rows: readonly Row[];
  /** The paths of files that are missing or damaged. The rest is still here. */
  readonly lostFiles: readonly string[];
}

const LOCKED = unreadable('is locked with a password: unzip it, and zip it again without one.');
const ODD_METHOD = unreadable('is packed in an unusual way: unzip it, and zip it again with the usual settings.');
const SEVERAL = unreadable('holds several backups: zip each one by itself.');
const NEWER: BadBackup = {
  kind: 'refused',
  reason: 'newer-version',
  advice: 'was made by a newer version of Toy Rangefinder: update to open it.',
};

/** Stored, and deflated. */
const USUAL_METHODS = [0, 8];

/** Null for a file that is missing, or whose checksum or stated size is wrong. */
type Unpacked = Uint8Array<ArrayBuffer> | null;

/** Windows may write backslashes, and a memory stick may change the case. */
const tidyPath = (name: string): string => name.replaceAll('\\', '/').toLowerCase();

function jsonOf(bytes: Unpacked): unknown {
  try {
    return bytes && parsePlainText(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}

function rowsOf({ picture }: ListedFile, bytes: Unpacked): Row[] | null {
  if (!bytes) return null;
  if (picture) {
    const bare = barePicture({ type: picture.type, bytes: bytes.buffer });
    return [[keyOf(PICTURES, picture.id), makeRecord(PICTURES, bare)]];
  }
  const records = jsonOf(bytes);
  if (!isFields(records)) return null;
  return Object.entries(records).flatMap(([key, stored]): Row[] =>
    isRecordKey(key) ? [[key, bareRecord(stored)]] : [],
  );
}

/** The files beside the manifest, by their paths from it, whatever folders wrap them. */
function filesOf(entries: readonly FileEntry[]): Map<string, FileEntry> | BadBackup {
  const named = entries.map((entry) => [`/${tidyPath(entry.filename)}`, entry] as const);
  const manifests = named.filter(([path]) => path.endsWith(`/${MANIFEST_PATH}`) && !path.includes('/__macosx/'));
  if (manifests.length !== 1) return manifests.length === 0 ? NOT_A_BACKUP : SEVERAL;
  const root = manifests[0][0].slice(0, -MANIFEST_PATH.length);
  const inside = named.filter(([path]) => path.startsWith(root));
  if (inside.some(([, entry]) => entry.encrypted)) return LOCKED;
  if (!USUAL_METHODS.includes(manifests[0][1].compressionMethod)) return ODD_METHOD;
  return new Map(inside.map(([path, entry]) => [path.slice(root.length), entry]));
}

/** Reads a backup file. It never throws, and never unpacks more than 1 GB. */
export async function parseBackup(zip: Blob): Promise<Backup | BadBackup> {
  const reader = new ZipReader(new BlobReader(zip), { checkSignature: true, strictness: 'tolerant' });
  const entries = await reader.getEntries().catch(() => null);
  if (!entries) return (await zip.slice(0, 2).text()) === 'PK' ? DAMAGED : NOT_A_BACKUP;
  if (sum(entries.map(({ uncompressedSize }) => uncompressedSize)) > MOST_BACKUP_BYTES) return TOO_LARGE;
  const files = filesOf(entries.filter((entry) => !entry.directory));
  if (!(files instanceof Map)) return files;
  /** Each file is unpacked once, however often the manifest names it. */
  const take = async (path: string): Promise<Unpacked> => {
    const entry = files.get(tidyPath(path));
    files.delete(tidyPath(path));
    return (
      (await entry?.arrayBuffer().then(
        (bytes) => new Uint8Array(bytes),
        () => null,
      )) ?? null
    );
  };
  const manifest = parseRecord(MANIFEST, jsonOf(await take(MANIFEST_PATH)));
  if (manifest.kind === 'unreadable') return manifest.why === 'newer' ? NEWER : DAMAGED;
  const rows = new Map<string, unknown>();
  const lostFiles: string[] = [];
  for (const file of manifest.value.files) {
    const held = rowsOf(file, await take(file.path));
    if (!held) lostFiles.push(file.path);
    for (const [key, stored] of held ?? []) rows.set(key, stored);
  }
  return { kind: 'backup', madeAt: manifest.value.madeAt, rows: [...rows], lostFiles };
}
