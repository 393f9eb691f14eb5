import { coinTossOf, dieFacesOf } from '../../rules/chance';
import type { Randomizer, Step } from '../../rules/tables';
import { moveOf } from '../actions/movement';
import type { Battle, RollPurpose } from '../state';
import { objectsNeeded, teamsWithGoals } from '../turns/goals';
import { outcomeText } from '../turns/turns';
import { armyOf, unitOf } from './lookup';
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
