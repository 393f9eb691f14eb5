import { z } from 'zod';
import { tablePoint } from '../../geometry/units';
import { integerFrom, listOf, numberFrom, objectOf, oneOf } from '../../text/fields';
import { createUnit, type UnitDraft } from '../battle/setup/kits';
import {
  type Gear,
  gearSchema,
  portraitSchema,
  shapeSchema,
  textSchema,
  traitsSchema,
  type UnitSetup,
} from '../battle/setup/setup';
import { SIZES, type Size } from '../rules/tables';

// A toy that a family keeps from battle to battle (R43). Its history is the diary's, and its picture is stored apart.

/** Milliseconds since 1970. */
const timeSchema = integerFrom(0);
const wordsSchema = z.string({ error: 'must be text' });

/** A place on a portrait, as shares of its width and height from the top left. */
const spotSchema = objectOf({ x: numberFrom(0, 1), y: numberFrom(0, 1) });
export type PortraitSpot = z.infer<typeof spotSchema>;

const spotsSchema = z.record(z.string(), spotSchema).readonly();

const numbersSchema = listOf(z.number()).readonly();
/** What recognition keeps of one view: the levels of white paper in its light, and values that only `version` reads. */
const lookSchema = objectOf({ version: integerFrom(1), white: numbersSchema, values: numbersSchema });
export type StoredLook = z.infer<typeof lookSchema>;

export const rosterUnitSchema = traitsSchema.extend({
  id: textSchema,
  /** A few words about it. May be empty. */
  words: wordsSchema,
  /** Its army's name, or empty for none. Units with the same name here stand on one shelf. */
  army: wordsSchema,
  size: oneOf(SIZES),
  /** As measured, with its longest way along x. Absent until it is photographed beside a reference. */
  shape: shapeSchema.optional(),
  /** Every removable part, spare ones too. The ids here and in `builtIn` are unique within the unit. */
  parts: listOf(gearSchema).readonly(),
  /** By gear id, or by `weakSides/SIDE` or `superSides/SIDE`. What nobody has pointed at has none. */
  spots: spotsSchema,
  portrait: portraitSchema.optional(),
  /** Pictures that lost in a merge, under their own ids, each with the badges that were placed on it. */
  otherPortraits: listOf(objectOf({ id: textSchema, portrait: portraitSchema, spots: spotsSchema })).readonly(),
  /** The portrait's comes first. */
  looks: listOf(lookSchema).readonly(),
  addedAt: timeSchema,
  /** A deleted unit is kept whole, so that it can come back and the diary can still show it. */
  deletedAt: timeSchema.optional(),
});
export type RosterUnit = z.infer<typeof rosterUnitSchema>;

/** What a unit's size decides until its owner says more. */
export type RosterKit = Omit<z.infer<typeof traitsSchema>, 'name'> & Pick<RosterUnit, 'parts'>;

const ANYWHERE = { at: tablePoint(0, 0, 0), facingDeg: 0 };

/** The kit that a battle gives a toy of this size. */
export function kitFor(size: Size): RosterKit {
  const unit = createUnit({ id: '', name: size, army: '', size, ...ANYWHERE });
  const { armor, weakSides, superSides, jet, needsPilot, seat } = unit;
  const local = (gear: Gear): Gear => ({ ...gear, id: gear.id.slice('/'.length) });
  const [parts, builtIn] = [unit.parts.map(local), unit.builtIn.map(local)];
  return { armor, weakSides, superSides, jet, needsPilot, seat, parts, builtIn };
}

type NewUnit = Pick<RosterUnit, 'id' | 'name' | 'size' | 'addedAt'> & Partial<RosterUnit>;

export const newRosterUnit = (given: NewUnit): RosterUnit => ({
  words: '',
  army: '',
  spots: {},
  otherPortraits: [],
  looks: [],
  ...kitFor(given.size),
  ...given,
});

export const isDeleted = (unit: RosterUnit): boolean => unit.deletedAt !== undefined;

/** The unit as a battle's toy called `id`, on the side `army`. Its gear's ids become `id/gear`. */
export function draftOf(unit: RosterUnit, id: string, army: string): UnitDraft & { readonly id: string } {
  const { name, size, shape, armor, weakSides, superSides, jet, needsPilot, seat } = unit;
  const owned = (gear: Gear): Gear => ({ ...gear, id: `${id}/${gear.id}` });
  const kit = { parts: unit.parts.map(owned), partCount: unit.parts.length, builtIn: unit.builtIn.map(owned) };
  return {
    id,
    rosterId: unit.id,
    army,
    name,
    size,
    shape,
    armor,
    weakSides,
    superSides,
    jet,
    needsPilot,
    seat,
    ...kit,
  };
}

/** The unit as the rules' checks take it, with its gear's ids as they are. */
export const asSetup = (unit: RosterUnit): UnitSetup =>
  createUnit({ ...unit, partCount: unit.parts.length, ...ANYWHERE });
