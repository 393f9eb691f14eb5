import { changeActivation } from '../draft';
import { armyOf, canAct, crewOf, fieldedUnit, isSteered, standingUnits, unitOf } from '../queries/lookup';
import { possessive, the } from '../queries/words';
import { refuse } from '../refusal';
import type { Activation, Battle, Draft, Turn, Unit } from '../state';
import { ACTIONS_PER_UNIT, UNITS_PER_TURN } from '../tables';

// Who may act, and with how many actions (R7, U25).

export function openTurn(battle: Battle): Turn {
  if (battle.turn && battle.waiting.kind === 'action') return battle.turn;
  return refuse('notNow', battle.turn ? 'First finish what is happening now.' : 'First settle who starts.');
}

const hasActivationFor = (turn: Turn, lead: Unit): boolean => turn.activationsLeft > 0 || lead.role === 'escort';

/** The units that could begin an activation now. A rider acts under its machine's. */
export function freshUnits(battle: Battle): Unit[] {
  const { turn } = battle;
  if (!turn) return [];
  return standingUnits(battle).filter(
    (unit) =>
      unit.army === turn.army && !turn.used.includes(unit.id) && hasActivationFor(turn, unit) && canAct(battle, unit),
  );
}

function begin(draft: Draft, turn: Turn, unit: Unit): Activation {
  const crew = crewOf(draft, unit);
  const [lead] = crew;
  if (unit.army !== turn.army) refuse('notYourTurn', `It is ${possessive(armyOf(draft, turn.army).name)} turn.`);
  if (turn.used.includes(lead.id)) refuse('alreadyActed', `${the(lead)} has had its go this turn.`);
  if (!hasActivationFor(turn, lead)) refuse('noActivations', `Only ${UNITS_PER_TURN} toys can act in one turn.`);
  const units = crew.map(({ id }) => id);
  const active = { units, actionsLeft: ACTIONS_PER_UNIT };
  const activationsLeft = turn.activationsLeft - (lead.role === 'escort' ? 0 : 1);
  draft.turn = { ...turn, used: [...turn.used, ...units], activationsLeft, active };
  return active;
}

/** Whoever does an action. Acting with a fresh unit ends the activation before it. */
export interface Actor {
  readonly unit: string;
  readonly overrule?: boolean;
}

export function activate(draft: Draft, actor: Actor): { unit: Unit; active: Activation } {
  const turn = openTurn(draft);
  const unit = fieldedUnit(draft, actor.unit);
  if (unit.role === 'installation') refuse('cannotAct', `${the(unit)} cannot do anything.`);
  if (!isSteered(draft, unit)) refuse('noPilot', `${the(unit)} needs a pilot or an antenna.`);
  return { unit, active: turn.active?.units.includes(unit.id) ? turn.active : begin(draft, turn, unit) };
}

/** Activates the unit if need be, and spends one of its actions. */
export function spendAction(draft: Draft, actor: Actor): Unit {
  const { unit, active } = activate(draft, actor);
  changeActivation(draft, { actionsLeft: active.actionsLeft - 1 });
  return unit;
}

export function endActivation(draft: Draft): void {
  if (draft.turn) draft.turn = { ...draft.turn, active: null };
}

export const isSpent = (battle: Battle, { actionsLeft, units }: Activation): boolean =>
  actionsLeft === 0 || !units.some((id) => canAct(battle, unitOf(battle, id)));

/** What the unit could still spend this turn. */
export function actionsLeftFor(battle: Battle, unit: Unit): number {
  const active = battle.turn?.active;
  if (active?.units.includes(unit.id)) return active.actionsLeft;
  const [lead] = crewOf(battle, unit);
  return freshUnits(battle).some(({ id }) => id === lead.id) ? ACTIONS_PER_UNIT : 0;
}

export const isControlled = (battle: Battle, unit: Unit): boolean =>
  battle.turn?.active?.controller !== undefined && battle.turn.active.units.includes(unit.id);
