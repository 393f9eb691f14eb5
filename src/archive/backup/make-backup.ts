import { idAt, isRecordKey, type Row, shelfAt } from '../catalogue';
import { makeRecord, parseRecord } from '../format';
import { PICTURE_EXTENSIONS, PICTURES } from '../picture';
import { makePlainText } from '../plain';
import { homeOf, keyOf } from '../shelf';
import { ZipFile } from '../zip';
import { barePicture } from './bare-picture';
import { type ListedFile, MANIFEST, MANIFEST_PATH } from './manifest';
import { MOST_BACKUP_BYTES } from './refusal';

/** A damaged file costs no more than this many records, and a large diary is still few files. */
const RECORDS_PER_FILE = 50;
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

const textFile = (path: string, text: string): PackedFile => ({ path, bytes: new TextEncoder().encode(text) });

async function* filesOf(rows: AsyncIterable<Row> | Iterable<Row>): AsyncGenerator<PackedFile> {
  const lines: string[] = [];
  let count = 0;
  const recordFile = (): PackedFile => textFile(`records/${++count}.json`, `{\n${lines.splice(0).join(',\n')}\n}\n`);
  for await (const row of rows) {
    const packed = isRecordKey(row[0]) && packRow(row);
    if (packed && 'path' in packed) yield packed;
    else if (packed) lines.push(`${JSON.stringify(packed[0])}: ${makePlainText(packed[1])}`);
    if (lines.length === RECORDS_PER_FILE) yield recordFile();
  }
  if (lines.length > 0) yield recordFile();
}

/** Everything, as one zip file, holding a row at a time. Only what is too large to import is split, into several that each open alone. */
export async function makeBackup(
  rows: AsyncIterable<Row> | Iterable<Row>,
  madeAt: Date,
  mostBytes = MOST_VOLUME_BYTES,
): Promise<Blob[]> {
  const volumes: Blob[] = [];
  let [zip, files, filled] = [new ZipFile(), [] as ListedFile[], 0];
  const finish = async (): Promise<void> => {
    const manifest = JSON.stringify(makeRecord(MANIFEST, { madeAt: madeAt.toISOString(), files }));
    await zip.add(MANIFEST_PATH, textFile(MANIFEST_PATH, manifest).bytes);
    volumes.push(await zip.close());
    [zip, files, filled] = [new ZipFile(), [], 0];
  };
  for await (const { path, picture, bytes } of filesOf(rows)) {
    if (filled > 0 && filled + bytes.length > mostBytes) await finish();
    await zip.add(path, bytes, picture !== undefined);
    files.push({ path, picture });
    filled += bytes.length;
  }
  await finish();
  return volumes;
}
