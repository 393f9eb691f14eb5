import { strToU8, type Zippable, zipSync } from 'fflate';
import { idAt, isRecordKey, type Row, shelfAt } from '../catalogue';
import { makeRecord, parseRecord } from '../format';
import { PICTURE_EXTENSIONS, PICTURES } from '../picture';
import { makePlainText } from '../plain';
import { homeOf, keyOf } from '../shelf';
import { barePicture } from './bare-picture';
import { type ListedFile, MANIFEST, MANIFEST_PATH } from './manifest';
import { MOST_BACKUP_BYTES } from './refusal';

/** A damaged file costs no more than this many records, and a large diary is still few files. */
const RECORDS_PER_FILE = 50;
/** A plain zip counts its files in 16 bits. */
const MOST_FILES = 60_000;
/** It leaves room for the manifest, and for what macOS adds when it zips a folder again. */
const MOST_VOLUME_BYTES = 0.95 * MOST_BACKUP_BYTES;
/** Every file system keeps such a name as it is. */
const SAFE_ID = /^[a-z0-9-]{8,64}$/;

interface PackedFile extends ListedFile {
  readonly bytes: Uint8Array;
}

/** A picture with a safe id becomes a file that anyone can open. */
function packRow(row: Row): PackedFile | Row {
  const [key, stored] = row;
  const opened = shelfAt(homeOf(key)) === PICTURES ? parseRecord(PICTURES, stored) : null;
  if (opened?.kind !== 'loaded') return row;
  const [id, picture] = [idAt(key), barePicture(opened.value)];
  if (key !== keyOf(PICTURES, id) || !SAFE_ID.test(id)) return [key, makeRecord(PICTURES, picture)];
  const { type, bytes } = picture;
  return { path: `pictures/${id}.${PICTURE_EXTENSIONS[type]}`, picture: { id, type }, bytes: new Uint8Array(bytes) };
}

function recordFiles(rows: readonly Row[]): PackedFile[] {
  return Array.from({ length: Math.ceil(rows.length / RECORDS_PER_FILE) }, (_, index) => {
    const lines = rows
      .slice(index * RECORDS_PER_FILE, (index + 1) * RECORDS_PER_FILE)
      .map(([key, stored]) => `${JSON.stringify(key)}: ${makePlainText(stored)}`);
    return { path: `records/${index + 1}.json`, bytes: strToU8(`{\n${lines.join(',\n')}\n}\n`) };
  });
}

function volumesOf(files: readonly PackedFile[], mostBytes: number): PackedFile[][] {
  const volumes: PackedFile[][] = [[]];
  let filled = 0;
  for (const file of files) {
    const isFull = filled + file.bytes.length > mostBytes || volumes[volumes.length - 1].length === MOST_FILES;
    if (isFull && filled > 0) {
      volumes.push([]);
      filled = 0;
    }
    volumes[volumes.length - 1].push(file);
    filled += file.bytes.length;
  }
  return volumes;
}

function zipOf(files: readonly PackedFile[], madeAt: Date): Uint8Array {
  const listed = files.map(({ path, picture }) => ({ path, picture }));
  const manifest = makeRecord(MANIFEST, { madeAt: madeAt.toISOString(), files: listed });
  const contents: Zippable = { [MANIFEST_PATH]: strToU8(JSON.stringify(manifest)) };
  for (const { path, picture, bytes } of files) contents[path] = picture ? [bytes, { level: 0 }] : bytes;
  return zipSync(contents);
}

/** Everything, as one zip file. Only what is too large to import is split, into several that each open alone. */
export function makeBackup(rows: readonly Row[], madeAt: Date, mostBytes = MOST_VOLUME_BYTES): Uint8Array[] {
  const packed = rows.filter(([key]) => isRecordKey(key)).map(packRow);
  const records = recordFiles(packed.filter((item): item is Row => !('path' in item)));
  const files = [...records, ...packed.filter((item) => 'path' in item)];
  return volumesOf(files, mostBytes).map((volume) => zipOf(volume, madeAt));
}
