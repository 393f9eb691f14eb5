import { dropCargo } from '../actions/damage';
import { isCarrying } from '../actions/interaction';
import { changeArmy, changeObject, changeUnit, markEventful, placeUnit, tell } from '../draft';
import { armyOf, canAct, isInPlay, isOnField, teamOf, unitOf } from '../queries/lookup';
import { the } from '../queries/words';
import type { Army, Battle, Draft, Ending, Outcome, Part, Unit } from '../state';
import { gapToGoal, goalsFor, isAtGoal, objectsNeeded, teamsOf, teamsWithGoals } from './goals';

// How each mission goes on and ends (R36).

export const victoryOf = (battle: Battle, teams: readonly string[], ending: Ending): Outcome => ({
  winners: battle.armies.filter(({ team }) => teams.includes(team)).map(({ id }) => id),
  ending,
});

function returningNemesis(battle: Battle): Unit | undefined {
  const { mission } = battle.setup;
  if (mission.kind !== 'nemesis' || battle.nemesisFalls >= mission.lives) return undefined;
  const nemesis = unitOf(battle, mission.unit);
  return nemesis.status === 'destroyed' ? nemesis : undefined;
}

/** An army fights on while any of its units can act, or will arrive or return. */
export const isStanding = (battle: Battle, army: Army): boolean =>
  !army.out &&
  (battle.units.some((unit) => unit.army === army.id && (canAct(battle, unit) || unit.status === 'awaited')) ||
    returningNemesis(battle)?.army === army.id);

const standingTeams = (battle: Battle): string[] => [
  ...new Set(battle.armies.filter((army) => isStanding(battle, army)).map(({ team }) => team)),
];

/** The army's units leave the field; their loose parts stay. */
export function withdraw(draft: Draft, army: string): void {
  changeArmy(draft, army, { out: true });
  for (const unit of draft.units) {
    if (unit.army !== army || unit.role === 'installation' || !isInPlay(unit)) continue;
    dropCargo(draft, unit);
    changeUnit(draft, unit.id, { status: 'withdrawn' });
  }
}

/** The units whose arrival at a goal counts. */
function runnersOf(battle: Battle): Unit[] {
  const { mission } = battle.setup;
  if (mission.kind === 'escort') return [unitOf(battle, mission.unit)].filter(isOnField);
  if (mission.kind === 'race' || mission.kind === 'breakthrough') return battle.units.filter(isOnField);
  return battle.objects.length > 0 ? battle.units.filter((unit) => isCarrying(battle, unit)) : [];
}

const hasArrived = (battle: Battle, unit: Unit): boolean =>
  goalsFor(battle, unit).some((goal) => isAtGoal(battle, unit, goal));

function deliver(draft: Draft): void {
  for (const object of draft.objects) {
    const carrier = object.carrier === undefined ? undefined : unitOf(draft, object.carrier);
    if (!carrier || !hasArrived(draft, carrier)) continue;
    changeObject(draft, object.id, { carrier: undefined, deliveredBy: teamOf(draft, carrier) });
    changeArmy(draft, carrier.army, { nearestToGoalCm: null });
    markEventful(draft);
    tell(draft, 'mission', `${the(carrier)} brings ${the(object)} home!`, { unit: carrier.id });
  }
}

function dismissLeaderless(draft: Draft, leaders: readonly string[]): void {
  for (const leader of leaders.map((id) => unitOf(draft, id))) {
    const army = armyOf(draft, leader.army);
    if (leader.status !== 'destroyed' || army.out) continue;
    withdraw(draft, army.id);
    tell(draft, 'mission', `With no leader, ${army.name} must leave the battle.`, { unit: leader.id });
  }
}

/** The teams that have done what the mission asks; none while it is open. */
function achievers(battle: Battle): string[] {
  const { mission } = battle.setup;
  const foesOf = (id: string): string[] =>
    standingTeams(battle).filter((team) => team !== teamOf(battle, unitOf(battle, id)));
  const arrivals = (): string[] =>
    runnersOf(battle)
      .filter((unit) => hasArrived(battle, unit))
      .map((unit) => teamOf(battle, unit));
  switch (mission.kind) {
    case 'wipeOut':
      return [];
    case 'leader':
      return standingTeams(battle).length === 1 && battle.armies.some(({ out }) => out) ? standingTeams(battle) : [];
    case 'nemesis':
      return battle.nemesisFalls >= mission.lives ? foesOf(mission.unit) : [];
    case 'guard':
      return isOnField(unitOf(battle, mission.unit)) ? [] : foesOf(mission.unit);
    case 'escort':
      return isOnField(unitOf(battle, mission.unit)) ? arrivals() : foesOf(mission.unit);
    case 'race':
    case 'breakthrough':
      return arrivals();
    case 'hold':
      return battle.armies.filter(({ holdTurns }) => holdTurns >= mission.turns).map(({ team }) => team);
    case 'delivery':
    case 'assembly':
      return teamsOf(battle).filter(
        (team) => battle.objects.filter(({ deliveredBy }) => deliveredBy === team).length >= objectsNeeded(battle),
      );
  }
}

/** The outcome once at most one team is left. */
export function lastTeamStanding(battle: Battle, ending: Ending): Outcome | null {
  const teams = standingTeams(battle);
  return teams.length > 1 ? null : victoryOf(battle, teams, ending);
}

/** Brings the mission up to date once an action is over, and gives the outcome if that ends it. */
export function judgeMission(draft: Draft): Outcome | null {
  const { mission } = draft.setup;
  deliver(draft);
  if (mission.kind === 'leader') dismissLeaderless(draft, mission.leaders);
  const teams = achievers(draft);
  if (teams.length > 0) return victoryOf(draft, teams, 'mission');
  const isShared = draft.objects.length > 0 && draft.objects.every(({ deliveredBy }) => deliveredBy !== undefined);
  return isShared ? victoryOf(draft, [], 'mission') : lastTeamStanding(draft, 'wipeOut');
}

/** Guards and blockaders win by lasting. */
export function outOfTime(battle: Battle): Outcome | null {
  const { mission } = battle.setup;
  if (!('rounds' in mission) || battle.round < mission.rounds) return null;
  const runners = teamsWithGoals(battle);
  const defenders =
    mission.kind === 'guard'
      ? [teamOf(battle, unitOf(battle, mission.unit))]
      : teamsOf(battle).filter((team) => !runners.includes(team));
  const lasted = defenders.filter((team) => standingTeams(battle).includes(team));
  return victoryOf(battle, lasted, 'time');
}

function countHold(draft: Draft, army: Army, turns: number): void {
  const near = draft.units.filter((unit) => isOnField(unit) && draft.goals.some((goal) => isAtGoal(draft, unit, goal)));
  const holds = near.some((unit) => unit.army === army.id) && near.every((unit) => teamOf(draft, unit) === army.team);
  changeArmy(draft, army.id, { holdTurns: holds ? army.holdTurns + 1 : 0 });
  if (!holds && army.holdTurns > 0)
    tell(draft, 'mission', `${army.name} lost the goal, and must start counting again.`);
  if (!holds) return;
  markEventful(draft);
  tell(draft, 'mission', `${army.name} held the goal: ${army.holdTurns + 1} of ${turns} turns.`);
}

/** Counts a turn of holding, or of coming nearer to a goal than ever before. */
export function scoreTurn(draft: Draft, army: Army): void {
  const { mission } = draft.setup;
  if (mission.kind === 'hold') countHold(draft, army, mission.turns);
  const gaps = runnersOf(draft)
    .filter((unit) => unit.army === army.id)
    .flatMap((unit) => goalsFor(draft, unit).map((goal) => gapToGoal(draft, unit, goal)));
  const nearestToGoalCm = Math.min(...gaps);
  if (gaps.length === 0 || (army.nearestToGoalCm !== null && nearestToGoalCm >= army.nearestToGoalCm)) return;
  changeArmy(draft, army.id, { nearestToGoalCm });
  if (army.nearestToGoalCm !== null) markEventful(draft);
}

/** Takes its own parts back from wherever they are. What it had borrowed is left on the floor. */
function makeWhole(draft: Draft, id: string): void {
  const isOwn = ({ owner }: Part): boolean => owner === id;
  const isForeign = (part: Part): boolean => !isOwn(part);
  const { at, parts: worn } = unitOf(draft, id);
  const parts = [
    ...draft.units.flatMap((unit) => [...unit.parts, ...unit.crossedOff]),
    ...draft.loose.map(({ at: _at, ...part }) => part),
  ].filter(isOwn);
  draft.loose = [...draft.loose.filter(isForeign), ...worn.filter(isForeign).map((part) => ({ ...part, at }))];
  for (const unit of draft.units) changeUnit(draft, unit.id, { parts: unit.parts.filter(isForeign) });
  changeUnit(draft, id, { parts, crossedOff: [], status: 'active', aboard: undefined });
}

/** The nemesis returns whole, at its start. */
export function returnNemesis(draft: Draft, army: string): void {
  const nemesis = returningNemesis(draft);
  if (nemesis?.army !== army) return;
  makeWhole(draft, nemesis.id);
  placeUnit(draft, nemesis.id, nemesis.home);
  const text = `${the(nemesis)} is back! Rebuild it where it started.`;
  tell(draft, 'mission', text, { unit: nemesis.id, to: nemesis.home.at });
}
