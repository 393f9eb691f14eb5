import { z } from 'zod';
import { type BattleEvent, eventSchema } from './events';
import { openBattle, reduce } from './reducer';
import { type Result, refusal } from './refusal';
import { type Setup, setupSchema } from './setup/setup';
import type { Battle, Happening } from './state';

/** All that needs keeping of a battle. Each entry holds the events of one tap, which one undo takes back. */
export interface BattleLog {
  readonly setup: Setup;
  readonly entries: readonly (readonly BattleEvent[])[];
}

const entrySchema = z.array(eventSchema);
export const logSchema: z.ZodType<BattleLog> = z.object({ setup: setupSchema, entries: z.array(entrySchema) });

/** A log, and what it has led to. */
export interface Game {
  readonly log: BattleLog;
  readonly battle: Battle;
  /** What the latest entry brought about. */
  readonly happenings: readonly Happening[];
}

/** The first complaint of a schema, after the path that it is about. */
function complaintOf({ issues: [issue] }: z.ZodError): string {
  return `${issue.path.join('.')} ${issue.message}`.trim();
}

const malformed = (error: z.ZodError): Result<never> => ({
  ok: false,
  refusal: refusal('malformed', `That makes no sense to the referee: ${complaintOf(error)}.`),
});

export function openGame(given: Setup): Result<{ game: Game }> {
  const setup = setupSchema.safeParse(given);
  if (!setup.success) return malformed(setup.error);
  const opened = openBattle(setup.data);
  if (!opened.ok) return opened;
  return { ok: true, game: { log: { setup: setup.data, entries: [] }, battle: opened.battle, happenings: [] } };
}

/** All of the events, or none of them. */
export function reduceAll(before: Battle, events: readonly BattleEvent[]): Result<Omit<Game, 'log'>> {
  let battle = before;
  const happenings: Happening[] = [];
  for (const event of events) {
    const next = reduce(battle, event);
    if (!next.ok) return next;
    battle = next.battle;
    happenings.push(...battle.happenings);
  }
  return { ok: true, battle, happenings };
}

/** Adds one entry. Events are validated first, so that whatever is played can be saved and read back. */
export function play(game: Game, ...events: readonly BattleEvent[]): Result<{ game: Game }> {
  if (events.length === 0) return { ok: true, game };
  const entry = entrySchema.safeParse(events);
  if (!entry.success) return malformed(entry.error);
  const next = reduceAll(game.battle, entry.data);
  if (!next.ok) return next;
  const log = { setup: game.log.setup, entries: [...game.log.entries, entry.data] };
  return { ok: true, game: { log, battle: next.battle, happenings: next.happenings } };
}

/** The game that a log leads to, and the story of how: what each entry brought about. */
export function replay(log: BattleLog): Result<{ game: Game; story: (readonly Happening[])[] }> {
  const opened = openBattle(log.setup);
  if (!opened.ok) return opened;
  let { battle } = opened;
  const story: (readonly Happening[])[] = [];
  for (const entry of log.entries) {
    const next = reduceAll(battle, entry);
    if (!next.ok) return next;
    battle = next.battle;
    story.push(next.happenings);
  }
  return { ok: true, game: { log, battle, happenings: story.at(-1) ?? [] }, story };
}

/** Takes back the last `count` entries, or as many as there are. */
export function undo({ log }: Game, count = 1): Game {
  const earlier = replay({ ...log, entries: log.entries.slice(0, Math.max(0, log.entries.length - count)) });
  if (!earlier.ok) throw new Error(`A log that was played does not replay: ${earlier.refusal.message}`);
  return earlier.game;
}
