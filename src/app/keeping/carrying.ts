import { CARRIED_FIELDS, CARRIED_SETTINGS, type CarriedSettings } from '../../archive/carried-settings';
import type { Row } from '../../archive/catalogue';
import { makeRecord } from '../../archive/format';
import { isSame } from '../../archive/plain';
import { openStored } from '../../storage/reading';
import type { Settings } from '../settings';

/** A setting that nobody has touched is one of these. */
const UNCHOSEN = [undefined, null, false, {}, []];

const isChosen = (value: unknown): boolean => !UNCHOSEN.some((blank) => isSame(value, blank));

/** One row for a backup, or none while nothing is chosen. */
export function settingsRows(settings: Settings): Row[] {
  const chosen = CARRIED_FIELDS.filter((field) => isChosen(settings[field])).map((field) => [field, settings[field]]);
  return chosen.length > 0 ? [[CARRIED_SETTINGS.name, makeRecord(CARRIED_SETTINGS, Object.fromEntries(chosen))]] : [];
}

/** A backup fills in what nobody has chosen on this device, and changes no choice. */
export function settingsToTake(settings: Settings, rows: readonly Row[]): CarriedSettings {
  const carried = openStored(CARRIED_SETTINGS, rows.find(([key]) => key === CARRIED_SETTINGS.name)?.[1]) ?? {};
  const news = CARRIED_FIELDS.filter((field) => isChosen(carried[field]) && !isChosen(settings[field]));
  const tables =
    carried.rangeTables?.filter(({ name }) => !settings.rangeTables.some((own) => own.name === name)) ?? [];
  return {
    ...Object.fromEntries(news.map((field) => [field, carried[field]])),
    ...(tables.length > 0 && { rangeTables: [...settings.rangeTables, ...tables] }),
  };
}
