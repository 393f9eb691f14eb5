// The roster's way into storage.
import { PICTURES } from '../../archive/picture';
import { ALL_UNITS, UNITS } from '../../archive/shelves';
import { isDeleted, newRosterUnit, type RosterUnit } from '../../combat/campaign/roster';
import { type Edit, faultAdded } from '../../combat/campaign/roster-edits';
import { funName } from '../../combat/campaign/roster-names';
import type { Size } from '../../combat/rules/tables';
import { Dice } from '../../dice/generator';
import { add, edit, type StorageChange } from '../../storage/changes';
import { freshId } from '../../storage/fresh-id';
import type { Written } from '../../storage/trouble';
import { keeper } from '../keeping/keeper';
import { useKept } from '../keeping/use-kept';
import { randomSeed } from '../random-seed';

export interface NewPicture {
  readonly id: string;
  /** A PNG. */
  readonly bytes: ArrayBuffer;
}

const dice = new Dice(randomSeed());

const addPicture = ({ id, bytes }: NewPicture): StorageChange => add(PICTURES, id, { type: 'image/png', bytes });

export const readUnits = async (): Promise<readonly RosterUnit[]> => (await keeper.page(ALL_UNITS)).items;

/** Deleted ones too. Undefined while they are read. */
export const useUnits = (): readonly RosterUnit[] | undefined => useKept(readUnits, []);

/** Undefined while it is read, and null if there is no such unit. */
export const useUnit = (id: string): RosterUnit | null | undefined =>
  useKept(async () => (await keeper.get(UNITS, id)) ?? null, [id]);

export const takenNames = async (): Promise<string[]> => (await readUnits()).map(({ name }) => name);

export const nameFor = (size: Size, taken: readonly string[]): string => funName(size, taken, dice);

export function addUnits(units: readonly RosterUnit[], pictures: readonly NewPicture[] = []): Promise<Written> {
  return keeper.save(...pictures.map(addPicture), ...units.map((unit) => add(UNITS, unit.id, unit)));
}

/** The answer is its id. */
export function addDrawnUnit(size: Size, taken: readonly string[]): string {
  const id = freshId();
  void addUnits([newRosterUnit({ id, size, name: nameFor(size, taken), addedAt: Date.now() })]);
  return id;
}

/** The limits are checked again on the stored unit, which another tab may have changed. */
const editing = (id: string, change: Edit): StorageChange =>
  edit(UNITS, id, (unit) => (faultAdded(unit, change) ? unit : change(unit)));

export function changeUnit(id: string, change: Edit, picture?: NewPicture): void {
  void keeper.save(...(picture ? [addPicture(picture)] : []), editing(id, change));
}

export function changeUnits(units: readonly RosterUnit[], change: Edit): void {
  void keeper.save(...units.map(({ id }) => editing(id, change)));
}

export function deleteUnit(id: string): void {
  const deletedAt = Date.now();
  changeUnit(id, (unit) => ({ ...unit, deletedAt }));
}

/** The latest first. */
export const deletedAmong = (units: readonly RosterUnit[]): RosterUnit[] =>
  units.filter(isDeleted).sort((first, second) => (second.deletedAt ?? 0) - (first.deletedAt ?? 0));

export const restoreUnit = (id: string): void => changeUnit(id, ({ deletedAt: _, ...unit }) => unit);
