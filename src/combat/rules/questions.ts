import { z } from 'zod';
import { fault, flag, integerFrom, listOf, numberFrom, objectOf, oneOf, strictObjectOf } from '../../text/fields';
import { type FieldFault, readFields } from '../../text/json-fields';
import { parseJson } from '../../text/json-syntax';
import { struckSide } from './armor';
import { type AttackVerdict, checkAttack } from './attack';
import { checkDamage, type DamageVerdict, isOverloaded, mayOverload } from './damage';
import { checkMove, type MoveVerdict } from './move';
import { isMachine, type UnitProfile } from './profile';
import { checkRam, type RamVerdict } from './ram';
import { checkReach, OWNERS, type ReachVerdict } from './reach';
import {
  ARMORS,
  MOUNTS,
  RANDOMIZERS,
  SIDES,
  SIZE_TABLE,
  SIZES,
  type Side,
  type Size,
  TIER_TABLE,
  TIERS,
  type Tier,
} from './tables';

type RuleVerdict = AttackVerdict | ReachVerdict | MoveVerdict | DamageVerdict | RamVerdict;
type Answer = RuleVerdict | { readonly error: string };

const distanceCm = numberFrom(0);
const bearingDeg = numberFrom(-180, 180);
const tier = integerFrom(1, TIERS.length).transform((value) => value as Tier);
const sides = listOf(oneOf(SIDES))
  .refine((list) => new Set(list).size === list.length, 'must not name anything twice')
  .default([]);

function limitTier(context: z.RefinementCtx, path: string, carried: Tier, size: Size): void {
  const { heaviestTier } = SIZE_TABLE[size];
  if (carried > heaviestTier) fault(context, path, `must be from 1 to ${heaviestTier} for a ${size}`);
}

function limitParts(context: z.RefinementCtx, parts: number, size: Size): void {
  if (isOverloaded(size, parts) && !mayOverload(size)) {
    fault(context, 'parts', `must be at most ${SIZE_TABLE[size].partLimit} for a ${size}`);
  }
}

const unit = strictObjectOf({
  size: oneOf(SIZES),
  armor: oneOf(ARMORS).optional(),
  weakSides: sides,
  superSides: sides,
  heaviestTier: tier.default(1),
  thrusters: flag,
  jet: flag,
  propulsionLost: flag,
}).transform((given, context): UnitProfile => {
  const { size } = given;
  const { armors, mostSuperSides } = SIZE_TABLE[size];
  const armor = given.armor ?? armors[0];
  if (!armors.includes(armor)) fault(context, 'armor', `must be ${armors.join(' or ')} for a ${size}`);
  if (given.superSides.length > mostSuperSides) {
    fault(
      context,
      'superSides',
      `must ${mostSuperSides ? `hold at most ${mostSuperSides}` : 'be empty'} for a ${size}`,
    );
  }
  limitTier(context, 'heaviestTier', given.heaviestTier, size);
  if (given.jet && !isMachine(size)) fault(context, 'jet', 'is only for machines');
  return { ...given, armor };
});

const weapon = strictObjectOf({
  tier,
  mount: oneOf(MOUNTS).default('hand'),
  melee: flag,
  scope: flag,
  blast: flag,
  thrown: flag,
}).transform((given, context) => {
  if (given.blast && TIER_TABLE[given.tier].mostSpecials === 0) fault(context, 'blast', 'needs tier 3 or above');
  if (given.thrown && (given.melee || given.mount === 'builtIn'))
    fault(context, 'thrown', 'cannot be melee or builtIn');
  return given;
});

const OPTIONS = { type: z.string(), randomizer: oneOf(RANDOMIZERS).default('die'), micro: flag, hardcore: flag };
const BLOW = {
  ...OPTIONS,
  distanceCm,
  attacker: unit,
  target: unit,
  side: oneOf(SIDES).optional(),
  bearingDeg: bearingDeg.optional(),
  elevationDeg: numberFrom(-90, 90).optional(),
};

function sideOf(given: { side?: Side; bearingDeg?: number; elevationDeg?: number }, context: z.RefinementCtx): Side {
  if (given.side && (given.bearingDeg ?? given.elevationDeg) !== undefined) {
    fault(context, 'side', 'cannot be given together with an angle');
  }
  return given.side ?? struckSide(given.bearingDeg ?? 0, given.elevationDeg ?? 0);
}

/** For each type of question, a schema that turns it into its verdict. */
const QUESTIONS = {
  attack: strictObjectOf({ ...BLOW, weapon, aimDeg: bearingDeg.default(0), openCockpitPilot: flag }).transform(
    (asked, context) => {
      limitTier(context, 'weapon.tier', asked.weapon.tier, asked.attacker.size);
      if (asked.openCockpitPilot && isMachine(asked.target.size)) {
        fault(context, 'openCockpitPilot', 'needs the pilot, a figure, as the one attacked');
      }
      return checkAttack({ ...asked, side: sideOf(asked, context) }, asked);
    },
  ),
  reach: strictObjectOf({
    ...OPTIONS,
    distanceCm,
    unit,
    parts: integerFrom(0).default(0),
    owner: oneOf(OWNERS).default('own'),
  }).transform((asked, context) => {
    limitParts(context, asked.parts, asked.unit.size);
    return checkReach(asked, asked);
  }),
  move: strictObjectOf({ ...OPTIONS, unit, boost: flag }).transform((asked) => checkMove(asked, asked)),
  damage: strictObjectOf({
    ...OPTIONS,
    unit,
    parts: integerFrom(0).optional(),
    hits: integerFrom(0),
    partsPerHit: integerFrom(1, 2).default(1),
  }).transform((asked, context) => {
    const parts = asked.parts ?? SIZE_TABLE[asked.unit.size].partLimit;
    limitParts(context, parts, asked.unit.size);
    return checkDamage({ ...asked, parts, partsPerHit: asked.partsPerHit as 1 | 2 });
  }),
  ram: strictObjectOf({ ...BLOW, slam: flag })
    .superRefine((asked, context) => {
      if (!isMachine(asked.attacker.size)) fault(context, 'attacker.size', 'must be steed, vehicle or titan');
    })
    .transform((asked, context) => checkRam({ ...asked, side: sideOf(asked, context) }, asked)),
};

const typed = objectOf({ type: oneOf(Object.keys(QUESTIONS) as (keyof typeof QUESTIONS)[]) });

function errorFrom({ path, complaint, stray }: FieldFault): Answer {
  if (stray) return { error: `${[...path, stray.name].join('.')}: is not a field here${stray.guess}` };
  const field = path.filter((key) => typeof key === 'string').join('.') || 'json';
  return { error: `${field}: ${typeof path.at(-1) === 'number' ? 'each entry ' : ''}${complaint}` };
}

/** The answer to one line of JSON, or an error that begins with the faulty field's path. */
export function answerLine(line: string): Answer {
  const syntax = parseJson(line);
  if (!syntax.ok) {
    return {
      error: `json: each line must be one whole JSON object, but ${syntax.cause} (column ${syntax.offset + 1})`,
    };
  }
  const kind = readFields(syntax.tree, typed);
  if (!kind.ok) return errorFrom(kind);
  const verdict = readFields<RuleVerdict>(syntax.tree, QUESTIONS[kind.value.type]);
  return verdict.ok ? verdict.value : errorFrom(verdict);
}
