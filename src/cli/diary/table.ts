import { outcomeLine } from '../../combat/campaign/words';
import { localDay } from '../../text/local-time';
import { counted, oneLine } from '../../text/words';
import { columns } from '../print';
import type { DiaryReport, EntryReport } from './report';

/** A wider cell would push every row off the terminal. */
const MOST_CELL_LETTERS = 60;

/** Users' text can neither move the cursor nor turn the rest of its line round. */
function cell(text: string): string {
  const letters = [...oneLine(text).replace(/\p{Bidi_Control}/gu, '')];
  return letters.length > MOST_CELL_LETTERS ? `${letters.slice(0, MOST_CELL_LETTERS - 1).join('')}…` : letters.join('');
}

const table = (heading: readonly string[], rows: readonly (readonly string[])[]): string[] =>
  columns(
    heading,
    rows.map((row) => row.map(cell)),
  );

function entryRow(entry: EntryReport): string[] {
  const place = entry.episode === null ? '-' : `${entry.episode}.${entry.scene}`;
  return [place, entry.day, entry.title, outcomeLine(entry)];
}

function summaryOf(report: DiaryReport): string {
  const { units, seasons, entries, pictures, terrains } = report;
  const held = [
    counted(units.filter(({ deleted }) => !deleted).length, 'unit'),
    counted(seasons.length, 'season'),
    counted(entries.length, 'battle'),
    counted(pictures, 'picture'),
    terrains.length > 0 && counted(terrains.length, 'terrain'),
    report.pausedBattle && 'a paused battle',
    report.pausedBaseBattle && 'a paused Base battle',
  ];
  return `Backup of ${localDay(new Date(report.madeAt))}: ${held.filter(Boolean).join(', ')}.`;
}

export function tableOf(report: DiaryReport): string[] {
  const units = report.units.map(({ name, army, size, deleted }) => [name, army, deleted ? `${size}, deleted` : size]);
  const seasons = report.seasons.flatMap(({ id, number, title }) => [
    '',
    cell(title ? `Season ${number}: ${title}` : `Season ${number}`),
    ...table(
      ['scene', 'day', 'battle', 'result'],
      report.entries.filter(({ season }) => season === id).map(entryRow),
    ).slice(1),
  ]);
  const unread = [
    ...report.unreadable.map(({ key, why }) => [key, why === 'newer' ? 'from a newer version' : 'damaged']),
    ...report.lostFiles.map((path) => [path, 'missing or damaged']),
  ];
  return [
    summaryOf(report),
    ...table(['unit', 'army', 'size'], units),
    ...seasons,
    ...table(['not read', 'why'], unread),
  ];
}
