import type { Dice } from '../../../dice/generator';
import { coinTossOf, dieFacesOf } from '../../rules/chance';
import type { Randomizer, Step } from '../../rules/tables';
import { doNext, tell } from '../draft';
import type { EventOf, Roll } from '../events';
import { unitOf } from '../queries/lookup';
import { the } from '../queries/words';
import { refuse } from '../refusal';
import type { Draft, RollPurpose, Task, TaskOf } from '../state';

/** The app's own roll for a step. */
export function rollFor(chance: Step, randomizer: Randomizer, dice: Dice): Roll {
  if (randomizer === 'die') return { face: dice.integer(1, 6) };
  const coins = Array.from({ length: coinTossOf(chance)?.coins ?? 0 }, () => dice.chance(0.5));
  return { heads: coins.filter(Boolean).length };
}

/** R16. */
function succeeds(roll: Roll, chance: Step, randomizer: Randomizer): boolean {
  if ('success' in roll) return roll.success;
  if ('face' in roll) {
    if (randomizer !== 'die') refuse('wrongRoll', 'This battle is played with coins.');
    return dieFacesOf(chance).includes(roll.face);
  }
  const toss = coinTossOf(chance);
  if (randomizer !== 'coins' || !toss) return refuse('wrongRoll', 'This battle is played with a die.');
  if (roll.heads > toss.coins) refuse('wrongRoll', 'Toss only one coin for this.');
  return roll.heads >= toss.heads;
}

/** By the number of heads tossed. */
export const HEADS_WORDS = ['No heads', 'One head', 'Two heads'] as const;

function rollText(roll: Roll): string {
  if ('face' in roll) return `A ${roll.face}. `;
  return 'heads' in roll ? `${HEADS_WORDS[roll.heads]}. ` : '';
}

/** For failure, then for success. */
const VERDICTS: Readonly<Record<RollPurpose, (unit: string) => readonly [string, string]>> = {
  hit: () => ['A miss!', 'On target!'],
  deny: () => ['A miss!', 'On target!'],
  dodge: (unit) => [`No escape for ${unit}.`, `A great dodge by ${unit}!`],
  boost: () => ['The boost fizzles.', 'Boost!'],
  recover: () => ['It slips away.', 'Got it!'],
  ability: () => ['Nothing happens.', 'It works!'],
};

/** Each of a tier 1 weapon's successes is a hit, and one dodge covers both (U10). */
export function concludeRoll(draft: Draft, task: TaskOf<'roll'>, successes: number): void {
  const repeated = (next: Task): Task =>
    next.kind === 'blow' ? { ...next, blow: { ...next.blow, wounds: next.blow.wounds * successes } } : next;
  doNext(draft, ...(successes > 0 ? task.onSuccess.map(repeated) : task.onFailure));
}

export function roll(draft: Draft, event: EventOf<'roll'>): void {
  const [task, ...later] = draft.tasks;
  if (task?.kind !== 'roll') refuse('notNow', 'There is nothing to roll for.');
  const { purpose, unit, chance } = task;
  const success = succeeds(event.roll, chance, draft.options.randomizer);
  const verdict = VERDICTS[purpose](the(unitOf(draft, unit)))[Number(success)];
  tell(draft, 'rolled', rollText(event.roll) + verdict, { unit, purpose, chance, roll: event.roll, success });
  const results = [...task.results, success];
  draft.tasks = later;
  // A loose part flies once, so a second roll would change nothing.
  const isDecided = results.length === task.rolls || (purpose === 'deny' && success);
  if (isDecided) concludeRoll(draft, task, results.filter(Boolean).length);
  else doNext(draft, { ...task, results });
}
