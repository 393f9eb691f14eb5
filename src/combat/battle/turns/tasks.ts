import { centreOf } from '../../../geometry/body';
import { takeControl } from '../actions/abilities';
import { chooserOf, land, partsTakenFrom, wound } from '../actions/damage';
import { fly, slide } from '../actions/knockback';
import { attach } from '../actions/recovery';
import { doNext, putTerrain, rollTask, tell } from '../draft';
import type { EventOf } from '../events';
import { armyOf, fieldedUnit, isOnField, unitOf } from '../queries/lookup';
import { capital, the } from '../queries/words';
import { refuse } from '../refusal';
import type { Battle, Blow, Draft, Task, Waiting } from '../state';
import { endActivation, freshUnits, isSpent } from './activation';
import { judgeMission } from './missions';
import { concludeRoll } from './rolls';
import { finish, passTurn } from './turns';

// Works through what is left of an action, up to the next thing that only the players can say.

/** What the task must ask before it can be done. */
function questionOf(battle: Battle, task: Task, army: string): Waiting | null {
  switch (task.kind) {
    case 'roll': {
      const { purpose, unit, chance, results, rolls } = task;
      if (chance === 'sure' || chance === 'none') return null;
      const roller = purpose === 'dodge' ? unitOf(battle, unit).army : army;
      return { kind: 'roll', army: roller, unit, purpose, chance, number: results.length + 1, of: rolls };
    }
    case 'wound': {
      const unit = unitOf(battle, task.unit);
      const count = partsTakenFrom(unit);
      return count < unit.parts.length ? { kind: 'lose', army: chooserOf(battle, task), unit: unit.id, count } : null;
    }
    case 'boost':
      return { kind: 'boost', army, unit: task.unit };
    case 'lava': {
      const units = task.units.filter((id) => isOnField(unitOf(battle, id)));
      return units.length > 0 ? { kind: 'lava', army, units } : null;
    }
    case 'quake':
      return battle.loose.length > 0 ? { kind: 'quake', army } : null;
    default:
      return null;
  }
}

/** A task whose unit has left the field, or whose part has been picked up by a correction. */
function isMoot(battle: Battle, task: Task): boolean {
  if ('part' in task && !battle.loose.some(({ id }) => id === task.part)) return true;
  const subject = 'blow' in task && task.blow ? task.blow.target : 'unit' in task ? task.unit : undefined;
  return subject !== undefined && !isOnField(unitOf(battle, subject));
}

const dodgeOf = (blow: Blow): Task =>
  rollTask({ purpose: 'dodge', unit: blow.target, chance: blow.dodge, onFailure: [{ kind: 'hit', blow }] });

function perform(draft: Draft, task: Task): void {
  switch (task.kind) {
    case 'roll':
      concludeRoll(draft, task, task.chance === 'sure' ? task.rolls : 0);
      break;
    case 'blow':
      doNext(draft, dodgeOf(task.blow));
      break;
    case 'hit':
      land(draft, task.blow);
      break;
    case 'bounce': {
      const details = { unit: task.target, other: task.attacker, side: task.side };
      tell(draft, 'bounced', `It bounces off ${the(unitOf(draft, task.target))}.`, details);
      break;
    }
    case 'wound':
      wound(draft, task, unitOf(draft, task.unit).parts);
      break;
    case 'slide':
      slide(draft, task);
      break;
    case 'fly':
      fly(draft, task);
      break;
    case 'attach':
      attach(draft, task.unit, task.part);
      break;
    case 'control':
      takeControl(draft, task);
      break;
    case 'terrain': {
      const { terrain, unit } = task;
      putTerrain(draft, terrain);
      tell(draft, 'acted', `Put the ${terrain.kind} where the map shows it.`, { unit, to: centreOf(terrain.body) });
      break;
    }
  }
}

/** Between actions: the mission may end, then the activation, then the turn. Null when play has passed on. */
function nextAction(draft: Draft, army: string): Waiting | null {
  const outcome = judgeMission(draft);
  if (outcome) {
    finish(draft, outcome);
    return null;
  }
  if (draft.turn?.active && (isSpent(draft, draft.turn.active) || armyOf(draft, army).out)) endActivation(draft);
  if (draft.turn?.active || freshUnits(draft).length > 0) return { kind: 'action', army };
  passTurn(draft, army);
  return null;
}

function nextTask(draft: Draft, army: string): Waiting | null {
  const [task, ...later] = draft.tasks;
  const moot = isMoot(draft, task);
  const question = moot ? null : questionOf(draft, task, army);
  if (question) return question;
  draft.tasks = later;
  if (!moot) perform(draft, task);
  return null;
}

export function settle(draft: Draft): void {
  while (draft.turn && draft.waiting.kind !== 'over') {
    const question = (draft.tasks.length > 0 ? nextTask : nextAction)(draft, draft.turn.army);
    if (question) {
      draft.waiting = question;
      return;
    }
  }
}

export function lose(draft: Draft, event: EventOf<'lose'>): void {
  const [task, ...later] = draft.tasks;
  if (task?.kind !== 'wound') refuse('notNow', 'Nobody has to lose a part now.');
  const unit = unitOf(draft, task.unit);
  const count = partsTakenFrom(unit);
  const parts = unit.parts.filter(({ id }) => event.parts.includes(id));
  if (parts.length !== count || event.parts.length !== count) {
    refuse('wrongParts', `Pick ${count === 1 ? 'one' : count} of ${the(unit)}'s parts.`);
  }
  draft.tasks = later;
  wound(draft, task, parts);
}

/** One step down the damage track each, with no dodge and no knockback (R41, U28). */
export function lava(draft: Draft, event: EventOf<'lava'>): void {
  const { waiting } = draft;
  if (waiting.kind !== 'lava') refuse('notNow', 'The lava burns only as a turn starts.');
  const units = [...new Set(event.units)].map((id) => fieldedUnit(draft, id));
  const stranger = units.find(({ army }) => army !== waiting.army);
  if (stranger) refuse('notYourTurn', `The lava burns ${the(stranger)} on its own turn.`);
  for (const unit of units) tell(draft, 'acted', `Ouch! ${capital(the(unit))} is in the lava.`, { unit: unit.id });
  draft.tasks = [...units.map(({ id }): Task => ({ kind: 'wound', unit: id })), ...draft.tasks.slice(1)];
}
