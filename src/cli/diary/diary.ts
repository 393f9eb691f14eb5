import { parseBackup } from '../../archive/backup/parse-backup';
import { MOST_BACKUP_BYTES } from '../../archive/backup/refusal';
import { Contents } from '../../archive/catalogue';
import { seasonsPage } from '../../archive/season-page/season-page';
import { PICTURES } from '../../archive/shelves';
import { Failure } from '../failure';
import { checkOutput, readUserFile, statOf, writeUserFile } from '../files';
import { printLines } from '../print';
import { reportOf, seasonsOf } from './report';
import { tableOf } from './table';

export interface DiaryFlags {
  readonly html?: string;
  readonly json?: boolean;
}

/** JSON escapes the first 32 control codes itself. A terminal obeys these others too. */
const escapeControls = (json: string): string =>
  json.replace(
    /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu,
    (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

export async function readDiary(path: string, { html, json }: DiaryFlags): Promise<void> {
  await checkOutput('--html', html, path, 'backup');
  if ((await statOf(path))?.isDirectory()) {
    throw new Failure('unreadable-file', `${path} is a folder: if it is an unpacked backup, zip it and give that.`);
  }
  const backup = await parseBackup(new Blob([new Uint8Array(await readUserFile(path, MOST_BACKUP_BYTES / 1e6))]));
  if (backup.kind === 'refused') throw new Failure(backup.reason, `${path} ${backup.advice}`);
  const contents = new Contents(backup.rows);
  if (html)
    await writeUserFile(
      html,
      seasonsPage(seasonsOf(contents), (id) => contents.get(PICTURES, id)),
    );
  const report = reportOf(backup, contents);
  await printLines(json ? [escapeControls(JSON.stringify(report))] : tableOf(report));
}
