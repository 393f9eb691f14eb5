import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { boxShape } from '../../../src/combat/battle/field';
import { createSetup } from '../../../src/combat/battle/setup/create-setup';
import { setupFaults } from '../../../src/combat/battle/setup/faults';
import { armiesFor } from '../../../src/combat/battle/setup/modes';
import { GEAR_KINDS } from '../../../src/combat/battle/setup/setup';
import { SPECIALS } from '../../../src/combat/battle/tables';
import { draftOf, kitFor, newRosterUnit, rosterUnitSchema } from '../../../src/combat/campaign/roster';
import { armiesOf, unitsMatching } from '../../../src/combat/campaign/roster-armies';
import {
  allGear,
  faultAdded,
  faultsOf,
  hitsToDestroy,
  idForNew,
  SIDE_LISTS,
  sideKey,
  withGear,
  withGearTakenOff,
  withoutSpare,
  withPortrait,
  withSide,
  withSize,
  withSpare,
  withSpot,
} from '../../../src/combat/campaign/roster-edits';
import { funName } from '../../../src/combat/campaign/roster-names';
import { MOUNTS, SIDES, SIZES, TIERS } from '../../../src/combat/rules/tables';
import { Dice } from '../../../src/dice/generator';

const SEEDED = { seed: 43, numRuns: 200 };
const SPOT = { x: 0.2, y: 0.7 };

const toy = (size, more = {}) => newRosterUnit({ id: 'toy', name: 'Bob', size, addedAt: 0, ...more });
const adding = (gear) => (unit) => {
  const id = idForNew(unit, gear.kind);
  return withSpot(withGear(unit, { ...gear, id }), id, SPOT);
};
const kinds = (unit) => unit.parts.map(({ kind }) => kind);

describe('a new unit', () => {
  it.each([
    ['figure', 5],
    ['steed', 7],
    ['vehicle', 12],
    ['titan', 22],
  ])('R9: a %s is fully equipped, and takes %i hits', (size, hits) => {
    expect(hitsToDestroy(toy(size))).toBe(hits);
    expect(faultsOf(toy(size))).toEqual([]);
  });
});

describe('naming parts', () => {
  it('R9: uses up the stand-in weapon and the spare parts, and then meets the limit', () => {
    const full = [{ kind: 'scope' }, { kind: 'weapon', tier: 2 }, { kind: 'pet' }].reduce(
      (unit, gear) => adding(gear)(unit),
      toy('figure'),
    );
    expect(kinds(full)).toEqual(['weapon', 'scope', 'pet']);
    expect(faultAdded(full, adding({ kind: 'armor' }))).toBe('Your toy has 4 parts, but a figure holds 3.');
    expect(faultAdded(withGearTakenOff(full, 'part-2'), adding({ kind: 'armor' }))).toBeNull();
  });

  it('R12: only a vehicle may be overloaded, which makes it no tougher', () => {
    expect(SIZES.filter((size) => faultAdded(toy(size), withSpare) === null)).toEqual(['vehicle']);
    expect(hitsToDestroy(withSpare(withSpare(toy('vehicle'))))).toBe(12);
  });

  it.each([
    ['R23', 'steed', { tier: 4 }, { tier: 5 }, /carries up to tier 4/],
    ['R30', 'figure', { tier: 3, specials: ['blast'] }, { tier: 2, specials: ['blast'] }, /allows none/],
    ['R30', 'titan', { tier: 5, specials: ['blast', 'chain'] }, { tier: 4, specials: ['blast', 'chain'] }, /allows 1/],
  ])('%s: a %s may have %o, and not %o', (_, size, allowed, refused, sentence) => {
    expect(faultAdded(toy(size), adding({ kind: 'weapon', ...allowed }))).toBeNull();
    expect(faultAdded(toy(size), adding({ kind: 'weapon', ...refused }))).toMatch(sentence);
  });

  it('R26: a vehicle may have three super sides, and a steed none', () => {
    const superTop = (unit) => withSide(unit, 'superSides', 'top');
    expect(faultAdded(toy('vehicle', { superSides: ['front', 'left'] }), superTop)).toBeNull();
    expect(faultAdded(toy('vehicle', { superSides: ['front', 'left', 'right'] }), superTop)).toMatch(/may have 3/);
    expect(faultAdded(toy('steed'), superTop)).toMatch(/may have none/);
  });

  it('R10: a weapon that is built in leaves a plate, keeps its spot, and can come back', () => {
    const armed = adding({ kind: 'weapon', tier: 3 })(toy('figure'));
    const [weapon] = armed.parts;
    const built = withGear(armed, { ...weapon, mount: 'builtIn' });
    expect([kinds(built), built.builtIn.at(-1).id]).toEqual([['plain', 'plain', 'plain'], weapon.id]);
    const back = withGear(built, { ...weapon, mount: 'turret' });
    expect([kinds(back), back.builtIn, back.spots]).toEqual([['plain', 'plain', 'weapon'], armed.builtIn, armed.spots]);
  });

  it('lets a unit that is already over a limit be renamed and mended', () => {
    const over = withSpare(withSpare(toy('figure')));
    expect(faultAdded(over, (unit) => ({ ...unit, name: 'Bo' }))).toBeNull();
    expect(faultAdded(over, withoutSpare)).toBeNull();
  });
});

describe('another size', () => {
  it('gives an untouched unit the new kit', () => {
    for (const [from, to] of SIZES.flatMap((first) => SIZES.map((second) => [first, second]))) {
      expect(withSize(toy(from), to), `${from} to ${to}`).toMatchObject({ size: to, ...kitFor(to) });
    }
  });

  it('keeps what its owner said, and is refused where that cannot fit', () => {
    const tank = adding({ kind: 'scope' })(toy('vehicle', { weakSides: ['top'], jet: true }));
    expect(withSize(tank, 'figure')).toMatchObject({ weakSides: ['top'], jet: false, spots: tank.spots });
    expect(kinds(withSize(tank, 'figure'))).toEqual(['weapon', 'scope', 'plain']);
    const doomed = adding({ kind: 'weapon', tier: 6 })(tank);
    expect(faultAdded(doomed, (unit) => withSize(unit, 'steed'))).toMatch(/tier 6, but a steed/);
  });
});

it('a new portrait forgets the spots, puts its look first, and keeps the measure unless it brings one', () => {
  const look = (version) => ({ version, white: [255, 255, 255], values: [] });
  const portrait = { picture: 'new', width: 10, height: 20 };
  const old = adding({ kind: 'scope' })(
    toy('figure', { shape: boxShape(2, 2, 4), looks: [6, 5, 4, 3, 2, 1].map(look) }),
  );
  const again = withPortrait(old, { portrait, look: look(7) });
  expect(again).toEqual({ ...old, portrait, spots: {}, looks: [7, 6, 5, 4, 3, 2].map(look) });
  expect(withPortrait(old, { portrait, shape: boxShape(3, 3, 5) }).shape.heightCm).toBe(5);
});

const anyOf = (items) => fc.constantFrom(...items);
const onGear = (change) => (index) => (unit) =>
  allGear(unit).length > 0 ? change(unit, allGear(unit)[index % allGear(unit).length]) : unit;

const anyEdit = fc.oneof(
  fc.record({ kind: anyOf(GEAR_KINDS), tier: anyOf(TIERS), specials: fc.subarray([...SPECIALS]) }).map(adding),
  fc
    .tuple(anyOf(MOUNTS), fc.nat())
    .map(([mount, at]) => onGear((unit, gear) => withGear(unit, { ...gear, mount }))(at)),
  fc.nat().map(onGear((unit, { id }) => withGearTakenOff(unit, id))),
  anyOf(SIZES).map((size) => (unit) => withSize(unit, size)),
  fc.tuple(anyOf(SIDE_LISTS), anyOf(SIDES)).map(
    ([list, side]) =>
      (unit) =>
        withSpot(withSide(unit, list, side), sideKey(list, side), SPOT),
  ),
  anyOf([withSpare, withoutSpare]),
);

it('any run of allowed edits leaves a unit that can be saved, and that a battle takes as it is', () => {
  fc.assert(
    fc.property(anyOf(SIZES), fc.array(anyEdit, { maxLength: 30, size: 'max' }), (size, edits) => {
      const unit = edits.reduce((before, edit) => (faultAdded(before, edit) ? before : edit(before)), toy(size));
      expect(rosterUnitSchema.parse(JSON.parse(JSON.stringify(unit)))).toEqual(unit);
      const sides = SIDE_LISTS.flatMap((list) => unit[list].map((side) => sideKey(list, side)));
      expect([...allGear(unit).map(({ id }) => id), ...sides]).toEqual(expect.arrayContaining(Object.keys(unit.spots)));
      const armies = armiesFor('sparring');
      const setup = createSetup({ armies, units: armies.map(({ id }) => draftOf(unit, `${id}-toy`, id)) });
      expect(setupFaults(setup)).toEqual([]);
      expect([setup.units[0].rosterId, kinds(setup.units[0])]).toEqual(['toy', kinds(unit)]);
    }),
    SEEDED,
  );
});

it('fun names never repeat, even once the words run out', () => {
  const [names, dice] = [[], new Dice(1)];
  while (names.length < 400) names.push(funName('titan', names, dice));
  expect(new Set(names).size).toBe(400);
  expect(new Set(names.slice(0, 12).flatMap((name) => name.split(' '))).size, 'words in the first 12').toBe(24);
  expect(names.slice(0, 100).filter((name) => !/^\w+ [A-Z]\w+$/.test(name))).toEqual([]);
});

describe('the shelves', () => {
  const shelved = (armies) => armies.map((army, at) => toy('figure', { id: `toy-${at}`, army, addedAt: at }));

  it('take an army however it is typed, with toys in none first', () => {
    const armies = armiesOf(shelved(['Rosé', '__proto__', ' rose\u0301 ', '', 'Rose']));
    expect(armies.map(({ name, units }) => [name, units.length])).toEqual([
      ['', 1],
      ['Rosé', 2],
      ['__proto__', 1],
      ['Rose', 1],
    ]);
  });

  it('hold each unit once, in whatever order they are read, and none that is deleted', () => {
    const armyName = fc.oneof(anyOf(['', 'a', 'A ']), fc.string({ unit: 'grapheme' }));
    fc.assert(
      fc.property(fc.array(armyName), (armies) => {
        const units = [...shelved(armies), toy('steed', { deletedAt: 0 })];
        expect(armiesOf(units.toReversed())).toEqual(armiesOf(units));
        expect(new Set(armiesOf(units).flatMap((army) => army.units))).toEqual(new Set(units.slice(0, -1)));
      }),
      SEEDED,
    );
  });

  it.each([
    ['zoe', ['Zoë 🦖']],
    ['🦖', ['Zoë 🦖']],
    ['OWLS tit', ['تنين']],
    ['تنين', ['تنين']],
    ['.*', []],
    ['', ['Zoë 🦖', 'تنين']],
  ])('are searched for "%s"', (typed, found) => {
    const units = [toy('figure', { name: 'Zoë 🦖' }), toy('titan', { name: 'تنين', army: 'Night Owls' })];
    expect(unitsMatching(units, typed).map(({ name }) => name)).toEqual(found);
  });
});
