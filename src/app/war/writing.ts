import { ENTRIES, SEASONS, UNITS } from '../../archive/shelves';
import type { BattleLog } from '../../combat/battle/log';
import type { Entry, Report } from '../../combat/campaign/entry';
import { battleIdOf, reportBattle } from '../../combat/campaign/report';
import { begunScene, type Season } from '../../combat/campaign/season';
import { edit, type StorageChange } from '../../storage/changes';
import { writeReport } from '../../storage/diary-changes';
import { keeper } from '../keeping/keeper';
import { readRecentSeasons } from './seasons';

// A save that fails is shown and retried by the keeper, and readers see it meanwhile.

export const now = (): string => new Date().toISOString();

export async function record(report: Report, log?: BattleLog): Promise<void> {
  await keeper.save(writeReport(report, now(), log));
}

/** Writes a finished battle's entry, and gives its id. Calling it again for the same log changes nothing. */
export async function recordBattle(log: BattleLog): Promise<string> {
  const rosterIds = log.setup.units.flatMap(({ rosterId, portrait }) => rosterId ?? portrait?.picture ?? []);
  const [seasons, roster] = await Promise.all([readRecentSeasons(), keeper.getMany(UNITS, rosterIds)]);
  const report = reportBattle(log, { scene: begunScene(seasons, log.setup.scene), roster });
  if (report) await record(report, log);
  return battleIdOf(log);
}

export function changeEntry(id: string, revise: (entry: Entry) => Entry, ...along: readonly StorageChange[]): void {
  void keeper.save(...along, edit(ENTRIES, id, revise));
}

export async function changeSeason(id: string, revise: (season: Season, now: string) => Season): Promise<void> {
  const time = now();
  await keeper.save(edit(SEASONS, id, (season) => revise(season, time)));
}
