import { type TablePoint, tablePoint } from '../../geometry/units';
import { bodyAt, topOf } from './field';
import { profileOf } from './gear';
import { riderOf, unitOf } from './queries/lookup';
import { capital } from './queries/words';
import type { Terrain } from './setup/setup';
import type { Activation, Army, Draft, Happening, MissionObject, Task, TaskOf, Unit } from './state';

// The small changes that every event is made of.

export const patched = <Item extends { readonly id: string }>(
  items: readonly Item[],
  id: string,
  changes: Partial<Item>,
): Item[] => items.map((item) => (item.id === id ? { ...item, ...changes } : item));

export function tell(
  draft: Draft,
  kind: Happening['kind'],
  text: string,
  details: Omit<Happening, 'kind' | 'text'> = {},
): void {
  draft.happenings = [...draft.happenings, { kind, text: capital(text), ...details }];
}

/** Changes anything but the unit's place. */
export function changeUnit(draft: Draft, id: string, changes: Partial<Unit>): void {
  const unit = { ...unitOf(draft, id), ...changes };
  draft.units = patched(draft.units, id, {
    ...unit,
    profile: profileOf(unit, unit.status === 'crippled', draft.setup),
  });
}

export const seatOn = (machine: Unit): TablePoint => tablePoint(machine.at.x, machine.at.y, topOf(machine.body));

/** Its rider and whatever it carries go with it. */
export function placeUnit(draft: Draft, id: string, pose: Partial<Pick<Unit, 'at' | 'facingDeg' | 'shape'>>): void {
  const unit = unitOf(draft, id);
  const { at = unit.at, facingDeg = unit.facingDeg, shape = unit.shape } = pose;
  draft.units = patched(draft.units, id, { at, facingDeg, shape, body: bodyAt(shape, at, facingDeg) });
  draft.objects = draft.objects.map((object) => (object.carrier === id ? { ...object, at } : object));
  const rider = riderOf(draft, unit);
  if (rider) placeUnit(draft, rider.id, { at: seatOn(unitOf(draft, id)), facingDeg });
}

export function changeArmy(draft: Draft, id: string, changes: Partial<Army>): void {
  draft.armies = patched(draft.armies, id, changes);
}

export function changeObject(draft: Draft, id: string, changes: Partial<MissionObject>): void {
  draft.objects = patched(draft.objects, id, changes);
}

/** Adds terrain, or replaces that with the same id. */
export function putTerrain(draft: Draft, terrain: Terrain): void {
  draft.terrain = [...draft.terrain.filter(({ id }) => id !== terrain.id), terrain];
}

export function changeActivation(draft: Draft, changes: Partial<Activation>): void {
  if (draft.turn?.active) draft.turn = { ...draft.turn, active: { ...draft.turn.active, ...changes } };
}

/** These come before whatever was already left to do. */
export function doNext(draft: Draft, ...tasks: readonly Task[]): void {
  draft.tasks = [...tasks, ...draft.tasks];
}

export const rollTask = (
  roll: Pick<TaskOf<'roll'>, 'purpose' | 'unit' | 'chance'> & Partial<TaskOf<'roll'>>,
): TaskOf<'roll'> => ({ kind: 'roll', rolls: 1, results: [], onSuccess: [], onFailure: [], ...roll });

/** A hit, or progress on the mission, puts off the draw of U31. */
export function markEventful(draft: Draft): void {
  draft.lastEventfulRound = draft.round;
}
