import { coinTossOf, dieFacesOf } from '../../rules/chance';
import type { Randomizer, Step } from '../../rules/tables';
import { moveOf } from '../actions/movement';
import type { Setup } from '../setup/setup';
import type { Army, Battle, RollPurpose, Unit } from '../state';
import { gapToGoal, goalsFor, objectsNeeded, teamsWithGoals } from '../turns/goals';
import { outcomeText } from '../turns/turns';
import { armyOf, isOnField, unitOf } from './lookup';
import { capital, inCm, listed, spelledCount, the } from './words';

/** "roll 4, 5 or 6", or "toss two coins for at least one head". */
export function needOf(chance: Step, randomizer: Randomizer): string {
  const toss = coinTossOf(chance);
  if (!toss) return chance === 'sure' ? 'no roll needed' : 'no chance';
  if (randomizer === 'die') return `roll ${listed(dieFacesOf(chance), 'or')}`;
  if (toss.coins === 1) return 'toss a coin for heads';
  return toss.heads === 1 ? 'toss two coins for at least one head' : 'toss two coins for two heads';
}

const AIMS: Readonly<Record<RollPurpose, string>> = {
  hit: 'to hit',
  deny: 'to hit the part',
  dodge: 'to dodge',
  boost: 'to boost',
  recover: 'to pick it up',
  ability: 'to make it work',
};

function question(battle: Battle): string {
  const { waiting, turn } = battle;
  const name = (id: string): string => the(unitOf(battle, id));
  switch (waiting.kind) {
    case 'start':
      return `${listed(waiting.armies.map((id) => armyOf(battle, id).name))}: roll a die each. The highest starts.`;
    case 'action': {
      if (!turn?.active) return `${armyOf(battle, waiting.army).name}: pick a toy.`;
      const { units, actionsLeft } = turn.active;
      return `${name(units[0])} has ${spelledCount(actionsLeft, 'action')} left.`;
    }
    case 'roll': {
      const count = waiting.of > 1 ? `, try ${waiting.number} of ${waiting.of}` : '';
      const need = needOf(waiting.chance, battle.options.randomizer);
      return `${name(waiting.unit)}${count}: ${need} ${AIMS[waiting.purpose]}.`;
    }
    case 'lose': {
      const parts = waiting.count === 1 ? 'part' : `${waiting.count} parts`;
      return `${armyOf(battle, waiting.army).name}: which ${parts} does ${name(waiting.unit)} lose?`;
    }
    case 'boost':
      return `Move ${name(waiting.unit)} up to ${inCm(moveOf(battle, unitOf(battle, waiting.unit), true).allowedCm)}.`;
    case 'lava':
      return `${waiting.units.length > 1 ? 'Are' : 'Is'} ${listed(waiting.units.map(name))} in the lava?`;
    case 'quake':
      return 'Quake! Roll to see where parts slide.';
    case 'over':
      return outcomeText(battle, waiting.outcome);
  }
}

/** What the battle is waiting for, as a sentence to show or speak. */
export const promptOf = (battle: Battle): string => capital(question(battle));

/** How the mission stands, in a few words. Null where the field itself shows that. */
export function progressText(battle: Battle): string | null {
  const { mission } = battle.setup;
  const eachSide = (countOf: (army: Army) => number, most: number): string =>
    battle.armies
      .filter(({ team }) => teamsWithGoals(battle).includes(team))
      .map((army) => `${army.name} ${countOf(army)}/${most}`)
      .join(', ');
  const toGo = (units: readonly Unit[]): string =>
    inCm(
      Math.round(
        Math.min(...units.flatMap((unit) => goalsFor(battle, unit).map((goal) => gapToGoal(battle, unit, goal)))),
      ),
    );
  const runners = battle.armies.flatMap((army) => {
    const own = battle.units.filter(
      (unit) => unit.army === army.id && isOnField(unit) && goalsFor(battle, unit).length > 0,
    );
    return own.length > 0 ? [`${army.name} ${toGo(own)}`] : [];
  });
  switch (mission.kind) {
    case 'wipeOut':
    case 'leader':
      return null;
    case 'nemesis':
      return `Falls: ${battle.nemesisFalls}/${mission.lives}`;
    case 'guard':
      return `Hits: ${unitOf(battle, mission.unit).wounds}/${mission.hits}. Round ${battle.round}/${mission.rounds}`;
    case 'escort':
      return `To go: ${toGo([unitOf(battle, mission.unit)])}`;
    case 'delivery':
    case 'assembly':
      return `Home: ${eachSide(({ team }) => battle.objects.filter(({ deliveredBy }) => deliveredBy === team).length, objectsNeeded(battle))}`;
    case 'race':
      return `To go: ${runners.join(', ')}`;
    case 'breakthrough':
      return `To go: ${runners.join(', ')}. Round ${battle.round}/${mission.rounds}`;
    case 'hold':
      return `Held: ${eachSide(({ holdTurns }) => holdTurns, mission.turns)}`;
  }
}

/** What the mission needs on the floor before it starts. Null for nothing. */
export function layingOutText({
  objects,
  goals,
  mission,
}: Pick<Setup, 'objects' | 'goals' | 'mission'>): string | null {
  if (objects.length > 0)
    return `Put a ${mission.kind === 'assembly' ? 'piece' : 'treasure'} on each star, and mark each flag.`;
  if (mission.kind === 'guard') return 'Put a tower on the shield.';
  if (mission.kind === 'escort') return 'Put down a traveller, and mark the flag.';
  return goals.length > 0 ? 'Mark each flag on the floor.' : null;
}

/** What the mission asks, and how it stands. */
export function missionText(battle: Battle): string {
  const { mission } = battle.setup;
  const name = (id: string): string => the(unitOf(battle, id));
  const owner = (id: string): string => armyOf(battle, unitOf(battle, id).army).name;
  const runners = listed(
    battle.armies.filter(({ team }) => teamsWithGoals(battle).includes(team)).map((army) => army.name),
  );
  switch (mission.kind) {
    case 'wipeOut':
      return 'Be the last side standing.';
    case 'leader':
      return `Destroy the enemy's leader. The leaders are ${listed(mission.leaders.map(name))}.`;
    case 'nemesis':
      return `Destroy ${name(mission.unit)} ${mission.lives} times: ${battle.nemesisFalls} so far.`;
    case 'guard': {
      const hitsLeft = Math.max(0, mission.hits - unitOf(battle, mission.unit).wounds);
      return `${owner(mission.unit)} must guard ${name(mission.unit)} for ${mission.rounds} rounds. Hits to topple it: ${hitsLeft}.`;
    }
    case 'escort':
      return `${owner(mission.unit)} must bring ${name(mission.unit)} safely to the goal.`;
    case 'delivery':
    case 'assembly': {
      const things = mission.kind === 'delivery' ? 'treasures' : 'pieces';
      return `${runners}: carry ${objectsNeeded(battle)} ${things} to your goal, one at a time.`;
    }
    case 'race':
      return 'Be the first to reach your goal.';
    case 'breakthrough':
      return `${runners} must get one toy to the goal within ${mission.rounds} rounds.`;
    case 'hold':
      return `End ${mission.turns} turns in a row as the only side at the goal.`;
  }
}
