import { changeObject, changeUnit, doNext, markEventful, patched, placeUnit, putTerrain, tell } from '../draft';
import type { EventOf } from '../events';
import { allGear, armyOf, byId, fieldedUnit, gearOf, unitOf } from '../queries/lookup';
import { gearName, the } from '../queries/words';
import { heed, refuse } from '../refusal';
import { gearFaults, idFaults, partFaults, unitFaults } from '../setup/faults';
import type { Gear } from '../setup/setup';
import type { Draft, Part, Unit } from '../state';
import { PRIZE_ID } from '../tables';
import { lastTeamStanding, victoryOf, withdraw } from '../turns/missions';
import { finish } from '../turns/turns';
import { attach, lostPart, recoveryProblem } from './recovery';

// The players' own calls. None spends an action, and each is allowed at any moment.

function refuseAny([fault]: readonly string[]): void {
  if (fault) refuse('breaksRules', fault);
}

export function place(draft: Draft, { id, at, facingDeg, shape }: EventOf<'place'>): void {
  const isThere = (things: readonly { readonly id: string }[]): boolean => things.some((thing) => thing.id === id);
  if (isThere(draft.units)) placeUnit(draft, id, { at, facingDeg, shape });
  else if (at === undefined) refuse('unknown', `Say where "${id}" is.`);
  else if (isThere(draft.loose)) draft.loose = patched(draft.loose, id, { at });
  else if (isThere(draft.objects)) changeObject(draft, id, { at });
  else if (id === PRIZE_ID && draft.prize) draft.prize = { ...draft.prize, at };
  else draft.goals = patched(draft.goals, byId(draft.goals, id, 'toy, part or goal').id, { at });
}

export function setTerrain(draft: Draft, { terrain }: EventOf<'terrain'>): void {
  putTerrain(draft, terrain);
}

export function clearTerrain(draft: Draft, { id }: EventOf<'clearTerrain'>): void {
  const piece = byId(draft.terrain, id, 'terrain');
  draft.terrain = draft.terrain.filter((kept) => kept !== piece);
}

export function describe(draft: Draft, { gear }: EventOf<'describe'>): void {
  const isIt = ({ id }: Gear): boolean => id === gear.id;
  const redescribed = (part: Part): Part => (isIt(part) ? { ...gear, owner: part.owner } : part);
  const loose = draft.loose.find(isIt);
  const holder = loose
    ? unitOf(draft, loose.owner)
    : draft.units.find((unit) => gearOf(unit).some(isIt) || unit.crossedOff.some(isIt));
  if (!holder) refuse('unknown', `There is no part called "${gear.id}" here.`);
  refuseAny((holder.builtIn.some(isIt) ? gearFaults : partFaults)(gear, holder.size, the(holder)));
  draft.loose = draft.loose.map((part) => ({ ...redescribed(part), at: part.at }));
  changeUnit(draft, holder.id, {
    parts: holder.parts.map(redescribed),
    crossedOff: holder.crossedOff.map(redescribed),
    builtIn: holder.builtIn.map((item) => (isIt(item) ? gear : item)),
  });
  const text = `${the(holder)}'s ${gearName(gear)} is ${gear.tier ? `tier ${gear.tier}` : 'ready'}.`;
  tell(draft, 'corrected', text, { unit: holder.id, part: gear.id });
}

export function edit(draft: Draft, { unit: id, traits }: EventOf<'edit'>): void {
  const given: Partial<Unit> = Object.fromEntries(Object.entries(traits).filter(([, value]) => value !== undefined));
  changeUnit(draft, id, given);
  refuseAny([...unitFaults(unitOf(draft, id)), ...idFaults([...draft.units, ...allGear(draft)])]);
}

export function woundByHand(draft: Draft, event: EventOf<'wound'>): void {
  if (!draft.turn) refuse('notNow', 'First settle who starts.');
  markEventful(draft);
  doNext(draft, { kind: 'wound', unit: fieldedUnit(draft, event.unit).id });
}

export function mend(draft: Draft, event: EventOf<'mend'>): void {
  if (draft.tasks.some(({ kind }) => kind === 'roll')) refuse('notNow', 'First finish the roll.');
  const unit = fieldedUnit(draft, event.unit);
  if (unit.role === 'installation') refuse('cannotAct', `${the(unit)} has no parts.`);
  heed(recoveryProblem(draft, unit, lostPart(draft, unit, event.part), 0), {});
  attach(draft, unit.id, event.part);
}

/** If all who tied to start have given in, the rest roll again. */
function leaveRollOff(draft: Draft, contenders: readonly string[]): void {
  const left = draft.armies.filter(({ out }) => !out).map(({ id }) => id);
  const tied = contenders.filter((id) => left.includes(id));
  draft.waiting = { kind: 'start', armies: tied.length > 0 ? tied : left };
}

/** The others fight on if two teams are left (U31). */
export function concede(draft: Draft, event: EventOf<'concede'>): void {
  const army = armyOf(draft, event.army);
  if (army.out) refuse('offField', `${army.name} left the battle already.`);
  withdraw(draft, army.id);
  if (draft.waiting.kind === 'start') leaveRollOff(draft, draft.waiting.armies);
  tell(draft, 'mission', `${army.name} gave in.`);
  const outcome = lastTeamStanding(draft, 'conceded');
  if (outcome) finish(draft, outcome);
}

export function agreeDraw(draft: Draft): void {
  finish(draft, { winners: [], ending: 'agreed' });
}

export function callVictory(draft: Draft, event: EventOf<'victory'>): void {
  finish(draft, victoryOf(draft, [armyOf(draft, event.army).team], 'called'));
}
