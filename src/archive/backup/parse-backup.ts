import { decodeText } from '../../text/decode';
import { isRecordKey, type Row } from '../catalogue';
import { makeRecord, parseRecord } from '../format';
import { PICTURES } from '../picture';
import { isFields, parsePlainText } from '../plain';
import { keyOf } from '../shelf';
import { barePicture, bareRecord } from './bare-picture';
import { type ListedFile, MANIFEST, MANIFEST_PATH } from './manifest';
import { type BadBackup, DAMAGED, MOST_BACKUP_BYTES, NOT_A_BACKUP, TOO_LARGE, unreadable } from './refusal';
import { canUnpack, type Unpacked, unpack } from './unpack';
import { readDirectory, type ZipEntry } from './zip-directory';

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
const LIAR = unreadable('holds more than it says, so it was not unpacked: choose the file that the app made.');
const SEVERAL = unreadable('holds several backups: zip each one by itself.');
const NEWER: BadBackup = {
  kind: 'refused',
  reason: 'newer-version',
  advice: 'was made by a newer version of Toy Rangefinder: update to open it.',
};

/** Windows may write backslashes, and a memory stick may change the case. */
const tidyPath = (name: string): string => name.replaceAll('\\', '/').toLowerCase();

function jsonOf(bytes: Unpacked): unknown {
  try {
    return typeof bytes === 'string' ? undefined : parsePlainText(decodeText(bytes));
  } catch {
    return undefined;
  }
}

function rowsOf({ picture }: ListedFile, bytes: Unpacked): Row[] | null {
  if (typeof bytes === 'string') return null;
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
function filesOf(entries: readonly ZipEntry[]): Map<string, ZipEntry> | BadBackup {
  const named = entries.map((entry) => [`/${tidyPath(entry.name)}`, entry] as const);
  const manifests = named.filter(([path]) => path.endsWith(`/${MANIFEST_PATH}`) && !path.includes('/__macosx/'));
  if (manifests.length !== 1) return manifests.length === 0 ? NOT_A_BACKUP : SEVERAL;
  const root = manifests[0][0].slice(0, -MANIFEST_PATH.length);
  const inside = named.filter(([path]) => path.startsWith(root));
  if (inside.some(([, entry]) => entry.isLocked)) return LOCKED;
  if (!canUnpack(manifests[0][1])) return ODD_METHOD;
  return new Map(inside.map(([path, entry]) => [path.slice(root.length), entry]));
}

/** Reads a backup file. It never throws, and never unpacks more than 1 GB. */
export function parseBackup(zip: Uint8Array): Backup | BadBackup {
  const entries = readDirectory(zip);
  if (!Array.isArray(entries)) return entries;
  if (entries.reduce((sum, { size }) => sum + size, 0) > MOST_BACKUP_BYTES) return TOO_LARGE;
  // Entries that share their bytes would have us unpack far more than the file holds.
  if (entries.reduce((sum, { packedSize }) => sum + packedSize, 0) > zip.length) return DAMAGED;
  const files = filesOf(entries);
  if (!(files instanceof Map)) return files;
  /** Each file is unpacked once, however often the manifest names it. */
  const take = (path: string): Unpacked => {
    const entry = files.get(tidyPath(path));
    files.delete(tidyPath(path));
    return entry && canUnpack(entry) ? unpack(zip, entry) : 'damaged';
  };
  const manifestBytes = take(MANIFEST_PATH);
  if (manifestBytes === 'overgrown') return LIAR;
  const manifest = parseRecord(MANIFEST, jsonOf(manifestBytes));
  if (manifest.kind === 'unreadable') return manifest.why === 'newer' ? NEWER : DAMAGED;
  const rows = new Map<string, unknown>();
  const lostFiles: string[] = [];
  for (const file of manifest.value.files) {
    const bytes = take(file.path);
    if (bytes === 'overgrown') return LIAR;
    const held = rowsOf(file, bytes);
    if (!held) lostFiles.push(file.path);
    for (const [key, stored] of held ?? []) rows.set(key, stored);
  }
  return { kind: 'backup', madeAt: manifest.value.madeAt, rows: [...rows], lostFiles };
}
