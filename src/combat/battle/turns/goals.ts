import { contains } from '../../../geometry/polygon';
import type { Cm } from '../../../geometry/units';
import { gapToBody, gapToSpot, reachFor, teamOf } from '../queries/lookup';
import type { Goal } from '../setup/setup';
import type { Battle, Unit } from '../state';

/** Its team's goals, and those that are everybody's. */
export const goalsFor = (battle: Battle, member: { readonly army: string }): Goal[] =>
  battle.goals.filter(({ army }) => army === undefined || teamOf(battle, { army }) === teamOf(battle, member));

/** In Hold, a goal on a hill stands for the whole hill. */
export function gapToGoal(battle: Battle, unit: Unit, goal: Goal): Cm {
  const hill =
    battle.setup.mission.kind === 'hold' &&
    battle.terrain.find(({ kind, body }) => kind === 'hill' && contains(body.footprint, goal.at));
  return hill ? gapToBody(unit, hill.body) : gapToSpot(battle, unit, goal.at);
}

export const isAtGoal = (battle: Battle, unit: Unit, goal: Goal): boolean =>
  gapToGoal(battle, unit, goal) <= reachFor(battle, unit);

export const teamsOf = (battle: Battle): string[] => [...new Set(battle.armies.map(({ team }) => team))];

export const teamsWithGoals = (battle: Battle): string[] => [
  ...new Set(battle.armies.filter(({ id }) => goalsFor(battle, { army: id }).length > 0).map(({ team }) => team)),
];

/** A team that hauls alone must bring every object; rivals race for most of them. */
export const objectsNeeded = (battle: Battle): number =>
  teamsWithGoals(battle).length > 1 ? Math.floor(battle.objects.length / 2) + 1 : battle.objects.length;
