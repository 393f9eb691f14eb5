import { changeUnit, doNext, markEventful, placeUnit, tell } from '../draft';
import type { EventOf } from '../events';
import { isOnIsland } from '../field';
import { armyOf, crewOf, hasVariant, standingUnits } from '../queries/lookup';
import { listed, possessive, the } from '../queries/words';
import { heed, refusal, refuse } from '../refusal';
import { unfairnessOf } from '../setup/fairness';
import type { Army, Battle, Draft, Ending, Outcome } from '../state';
import { LAST_ROUND, QUIET_ROUNDS_TO_DRAW, UNITS_PER_TURN } from '../tables';
import { activate, endActivation, openTurn } from './activation';
import { isStanding, judgeMission, outOfTime, returnNemesis, scoreTurn } from './missions';
import { startWeather } from './weather';

const REASONS: Readonly<Record<Ending, string>> = {
  wipeOut: 'Nobody else is left standing.',
  mission: 'The mission is over.',
  time: 'Time is up.',
  conceded: 'The other side gave in.',
  called: 'The battle gods have spoken.',
  agreed: 'Everybody agrees.',
  stalemate: `Nothing has happened for ${QUIET_ROUNDS_TO_DRAW} rounds.`,
  lastRound: `That was round ${LAST_ROUND}.`,
};

export function outcomeText(battle: Battle, { winners, ending }: Outcome): string {
  const names = winners.map((id) => armyOf(battle, id).name);
  const verdict = names.length === 0 ? 'It is a draw!' : `${listed(names)} won!`;
  return `${REASONS[ending]} ${verdict}`;
}

export function finish(draft: Draft, outcome: Outcome): void {
  draft.tasks = [];
  draft.waiting = { kind: 'over', outcome };
  tell(draft, 'over', outcomeText(draft, outcome));
}

/** R41: who stands off the islands, by the map. */
const unitsInLava = (battle: Battle, army: string): string[] =>
  standingUnits(battle)
    .filter((unit) => unit.army === army && unit.role !== 'installation' && !isOnIsland(battle.terrain, unit.body))
    .map(({ id }) => id);

function bringLateArrivals(draft: Draft): void {
  const due = draft.units.filter(
    ({ status, arrivesInRound }) => status === 'awaited' && arrivesInRound === draft.round,
  );
  for (const { id } of due) changeUnit(draft, id, { status: 'active' });
  for (const unit of due.filter(({ aboard }) => aboard === undefined)) {
    // Placing a machine seats its rider.
    placeUnit(draft, unit.id, {});
    markEventful(draft);
    tell(draft, 'arrived', `${the(unit)} arrives! Put it in the ring.`, { unit: unit.id, to: unit.at });
  }
}

function beginRound(draft: Draft): void {
  draft.round += 1;
  startWeather(draft);
  bringLateArrivals(draft);
}

function beginTurn(draft: Draft, army: Army): void {
  draft.turn = { army: army.id, used: [], activationsLeft: UNITS_PER_TURN, active: null };
  tell(draft, 'turn', `${possessive(army.name)} turn.`);
  returnNemesis(draft, army.id);
  const units = hasVariant(draft, 'lava') ? unitsInLava(draft, army.id) : [];
  if (units.length > 0) doNext(draft, { kind: 'lava', units });
}

function contenders(battle: Battle, event: { readonly overrule?: boolean }): readonly string[] {
  if (battle.waiting.kind !== 'start') return refuse('notNow', 'The battle has begun already.');
  const [unfairness] = unfairnessOf(battle);
  if (unfairness) heed(refusal('unfair', unfairness.message), event);
  return battle.waiting.armies;
}

function beginBattle(draft: Draft, army: Army): void {
  draft.units = draft.units.map((unit) => {
    const [{ at, facingDeg }] = crewOf(draft, unit);
    return { ...unit, home: { at, facingDeg } };
  });
  beginRound(draft);
  draft.starter = army.id;
  beginTurn(draft, army);
}

export function start(draft: Draft, event: EventOf<'start'>): void {
  contenders(draft, event);
  beginBattle(draft, armyOf(draft, event.army));
}

/** The highest die starts, and those who tie roll again (U25). */
export function initiative(draft: Draft, event: EventOf<'initiative'>): void {
  const armies = contenders(draft, event);
  if (event.faces.length !== armies.length) refuse('wrongRoll', `Roll one die for each of the ${armies.length} sides.`);
  const best = armies.filter((_, index) => event.faces[index] === Math.max(...event.faces));
  if (best.length === 1) {
    beginBattle(draft, armyOf(draft, best[0]));
    return;
  }
  draft.waiting = { kind: 'start', armies: best };
  tell(draft, 'rolled', 'A tie! Roll again.');
}

/** U31. */
function drawAfterRound({ round, lastEventfulRound }: Battle): Outcome | null {
  if (round - lastEventfulRound >= QUIET_ROUNDS_TO_DRAW) return { winners: [], ending: 'stalemate' };
  return round >= LAST_ROUND ? { winners: [], ending: 'lastRound' } : null;
}

/** Passes play to the next army that is still standing, or ends the battle. */
export function passTurn(draft: Draft, from: string): void {
  scoreTurn(draft, armyOf(draft, from));
  let outcome = judgeMission(draft);
  let index = draft.armies.findIndex(({ id }) => id === from);
  while (!outcome) {
    index = (index + 1) % draft.armies.length;
    const army = draft.armies[index];
    if (army.id === draft.starter) {
      outcome = outOfTime(draft) ?? drawAfterRound(draft);
      if (outcome) break;
      beginRound(draft);
    }
    if (isStanding(draft, army)) {
      beginTurn(draft, army);
      return;
    }
  }
  finish(draft, outcome);
}

export function endTurn(draft: Draft): void {
  passTurn(draft, openTurn(draft).army);
}

export function rest(draft: Draft, { unit }: EventOf<'rest'>): void {
  if (draft.waiting.kind === 'boost') {
    draft.tasks = draft.tasks.slice(1);
    return;
  }
  if (unit !== undefined) activate(draft, { unit });
  else if (!openTurn(draft).active) refuse('notNow', 'No toy is having its go.');
  endActivation(draft);
}
