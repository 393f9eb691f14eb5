import { expect, test } from 'vitest';
import { settingsRows, settingsToTake } from '../../../src/app/keeping/carrying';
import { settings } from '../../../src/app/settings';
import { Contents } from '../../../src/archive/catalogue';
import { importRows } from '../../../src/storage/backups';
import sample from '../../archive/samples/settings-1.json';
import { Phone } from '../../storage/phone';
import { readBackup, writeBackups } from '../../support/backups';

const fresh = settings.state;
const used = { ...fresh, ...sample.data, cameraId: 'back', tapsOnly: true, focals: { lens: { views: [] } } };
const { rows } = await readBackup((await writeBackups(settingsRows(used), new Date(0)))[0]);

test("a backup carries the family's choices to a new phone, once, and nothing of the old one's camera", () => {
  expect(settingsToTake(fresh, rows)).toEqual(sample.data);
  expect(settingsToTake({ ...fresh, ...sample.data }, rows)).toEqual({});
  expect(settingsRows(fresh)).toEqual([]);
});

test('a choice made on this phone stays, and a backup with no settings changes none', () => {
  const taken = settingsToTake({ ...fresh, printScale: 1, troopToys: { 'red-1': 'r1' } }, rows);
  expect(Object.keys(taken)).toEqual(['inches', 'coins', 'speak', 'rollForCommander', 'marker']);
  expect(settingsToTake(fresh, [])).toEqual({});
});

test('settings are no unknown record to a reader, and stay out of the database', async () => {
  const phone = new Phone();
  expect(new Contents(rows).unreadable).toEqual([]);
  expect([await importRows(phone.keeper, rows), await phone.stored()]).toEqual([[], {}]);
});
