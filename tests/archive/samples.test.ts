import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MANIFEST } from '../../src/archive/backup/manifest';
import { Contents, FORMATS, formatAt } from '../../src/archive/catalogue';
import { parseRecord, versionOf } from '../../src/archive/format';
import { parsePlainText } from '../../src/archive/plain';
import { readBackup } from '../support/backups';
import { samplePath } from './samples';

const versionsOf = (format) => Array.from({ length: versionOf(format) }, (_, index) => index + 1);

test.each(FORMATS.flatMap((format) => versionsOf(format).map((version) => [format.name, version, format])))(
  '%s has a sample of version %i, which opens',
  (name, version, format) => {
    const sample = parsePlainText(readFileSync(samplePath(`${name}-${version}.json`), 'utf8'));
    expect(sample).toMatchObject({ format: name, version });
    const opened = parseRecord(format, sample);
    expect(opened.kind).toBe('loaded');
    // A schema that drops a field has changed its format, and needs a new version.
    if (version === versionOf(format)) expect(opened.value).toMatchObject(sample.data);
  },
);

test.each(versionsOf(MANIFEST))('the backup file has a sample of version %i, all of which opens', async (version) => {
  const { rows, lostFiles } = await readBackup(readFileSync(samplePath(`backup-${version}.zip`)));
  expect([...lostFiles, ...new Contents(rows).unreadable]).toEqual([]);
  expect(new Set(rows.map(([key]) => formatAt(key))).size).toBeGreaterThanOrEqual(9);
});
