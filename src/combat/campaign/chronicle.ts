import type { BattleEvent } from '../battle/events';
import type { BattleLog } from '../battle/log';
import { teamOf, unitOf } from '../battle/queries/lookup';
import { openBattle, reduce } from '../battle/reducer';
import type { Battle, Happening, Outcome, Unit } from '../battle/state';

/** A happening, and when it happened. */
export interface Beat extends Happening {
  /** The log's entries up to and including its own. */
  readonly step: number;
  /** Equal for all that one attack, or one bath of lava, brought about, however many rolls it took. */
  readonly blow: number;
  /** The step at which that blow began. */
  readonly blowStep: number;
  readonly event: BattleEvent['type'];
  /** As its event found the battle. */
  readonly before: Battle;
}

/** A finished battle, laid out for telling. */
export interface Chronicle {
  readonly beats: readonly Beat[];
  /** After each event, from the first turn on. */
  readonly states: readonly Battle[];
  readonly end: Battle;
  readonly outcome: Outcome;
}

const HARMFUL: readonly BattleEvent['type'][] = ['attack', 'aura', 'lava', 'wound'];

/** Null unless the log replays to an ending. */
export function chronicleOf(log: BattleLog): Chronicle | null {
  const opened = openBattle(log.setup);
  if (!opened.ok) return null;
  let { battle } = opened;
  const beats: Beat[] = [];
  const states: Battle[] = [];
  let [blow, blowStep] = [0, 0];
  for (const [index, events] of log.entries.entries()) {
    for (const event of events) {
      const next = reduce(battle, event);
      if (!next.ok) return null;
      if (HARMFUL.includes(event.type)) [blow, blowStep] = [blow + 1, index + 1];
      const when = { step: index + 1, blow, blowStep, event: event.type, before: battle };
      battle = next.battle;
      beats.push(...battle.happenings.map((happening) => ({ ...happening, ...when })));
      if (battle.round > 0) states.push(battle);
    }
  }
  return battle.waiting.kind === 'over' ? { beats, states, end: battle, outcome: battle.waiting.outcome } : null;
}

/** Something that one unit did to another. Both are as the battle left them. */
export interface ChronicledStrike extends Beat {
  readonly victim: Unit;
  readonly attacker: Unit;
  readonly isFriendly: boolean;
}

export function strikesOf({ beats, end }: Chronicle, kind: 'hit' | 'bounced' | 'destroyed'): ChronicledStrike[] {
  return beats.flatMap((beat) => {
    if (beat.kind !== kind || beat.unit === undefined || beat.other === undefined) return [];
    const [victim, attacker] = [unitOf(end, beat.unit), unitOf(end, beat.other)];
    return [{ ...beat, victim, attacker, isFriendly: teamOf(end, victim) === teamOf(end, attacker) }];
  });
}

export const hitsOnEnemies = (chronicle: Chronicle): ChronicledStrike[] =>
  strikesOf(chronicle, 'hit').filter(({ isFriendly }) => !isFriendly);

export const isOnWeakSide = ({ before, victim, side }: ChronicledStrike): boolean =>
  side !== undefined && unitOf(before, victim.id).profile.weakSides.includes(side);

/** By an action. A part that the players put back as a correction is no feat. */
export const recoveriesOf = ({ beats }: Chronicle): Beat[] =>
  beats.filter(({ kind, event }) => kind === 'recovered' && event !== 'mend');

/** The fall of each fighter who stayed down, in order. A mission's tower or traveller is no casualty. */
export function fallsOf({ beats, end }: Chronicle): (Beat & { readonly victim: Unit })[] {
  const falls = beats.filter(({ kind }) => kind === 'destroyed');
  return falls.flatMap((beat) => {
    const victim = end.units.find(({ id }) => id === beat.unit);
    const isFinal = falls.findLast(({ unit }) => unit === beat.unit) === beat;
    return isFinal && victim?.role === 'fighter' && victim.status === 'destroyed' ? [{ ...beat, victim }] : [];
  });
}
