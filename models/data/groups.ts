// The training mix: which things stand together, and how. Each arrangement answers one kind of error.
import { type Item, randomItem, solidsOf } from '../../fixtures/items';
import { plastic } from '../../fixtures/render/colour';
import type { Group } from '../../fixtures/render/solid-layer';
import { hullPointsOf, moved, type Solid, turned } from '../../fixtures/render/solids';
import { DESIGNS, type DesignName, type Kind, randomDesign } from '../../fixtures/toys/catalogue';
import { decorated, textured } from '../../fixtures/toys/design';
import { hand } from '../../fixtures/toys/household';
import { livery, repainted } from '../../fixtures/toys/miniatures';
import type { Dice } from '../../src/dice/generator';
import { convexHull, polygonGap } from '../../src/geometry/polygon';
import type { Vec2 } from '../../src/geometry/units';

export interface Thing extends Omit<Group, 'id'> {
  /** A hand is in the picture, and is never outlined. */
  readonly kind: Kind | 'hand';
}

/** The designs to draw from. A name that is listed twice comes up twice as often. */
export interface Cast {
  readonly figures: readonly DesignName[];
  readonly large: readonly DesignName[];
}

export const TRAINING: Cast = {
  figures: [
    'minifigure',
    'minifigure',
    'minifigure',
    'miniature',
    'miniature',
    'miniature',
    'miniature',
    'cavalry',
    'army-man',
    'army-man',
    'soldier',
    'pawn',
    'lying-minifigure',
  ],
  large: [
    'cavalry',
    'monster',
    'monster',
    'plush',
    'rattle',
    'moulded-tank',
    'moulded-tank',
    'boat',
    'wagon',
    'helicopter',
    'driven-car',
    'driven-car',
    'plane',
    'plane',
    'craft',
    'craft',
    'brick-car',
    'appliance',
  ],
};
/** Training never sees these designs. */
export const HELD_OUT: Cast = { figures: ['snowman'], large: ['spider', 'locomotive', 'cannon'] };

const HOUSEHOLD: DesignName[] = [
  'bottle',
  'jug',
  'jug',
  'appliance',
  'appliance',
  'tin',
  'mug',
  'cup',
  'bath-toy',
  'dinosaur',
  'horse',
  'teddy',
  'plush',
  'box',
];
const SCENERY: DesignName[] = ['rock', 'rock', 'building', 'building', 'tree', 'tin', 'card', 'jug', 'bottle'];
const HILLS: DesignName[] = ['book', 'book', 'book', 'magazine', 'magazine', 'box', 'cushion'];
const ORIGIN = { x: 0, y: 0 };
const SLIDE_STEP_CM = 0.15;

function thingOf(item: Item): Thing {
  const { kind, gloss } = DESIGNS[item.design];
  return { kind, gloss, solids: solidsOf(item) };
}

const one = (dice: Dice, design: DesignName, scale = 1): Thing =>
  thingOf({ ...randomItem(dice, design, ORIGIN), scale });
const footprintOf = (solids: readonly Solid[]): Vec2[] => convexHull(hullPointsOf(solids));
const shifted = (thing: Thing, x: number, y: number, z = 0): Thing => ({
  ...thing,
  solids: moved(thing.solids, [x, y, z]),
});

/** Rubber toys, unpainted models and most household things are one colour all over. */
function inOneColour(dice: Dice, thing: Thing): Thing {
  const paint = textured(plastic(dice), dice.between(0, 0.2), 3);
  return { ...thing, solids: repainted(thing.solids, () => paint) };
}

function anyUnit(dice: Dice, cast: Cast): Thing {
  const listed = dice.pick(dice.chance(0.45) ? cast.figures : cast.large);
  const thing = one(dice, cast === HELD_OUT || dice.chance(0.55) ? listed : randomDesign(dice, 'unit'));
  return dice.chance(0.08) ? inOneColour(dice, thing) : thing;
}

const anyPart = (dice: Dice): Thing => one(dice, dice.chance(0.1) ? 'die' : randomDesign(dice, 'part'));

/** Slides each thing out from the middle until it is clear of those before it. Weapons may reach over a neighbour. */
function packed(dice: Dice, things: readonly Thing[], gapCm: () => number, heading: () => number): Thing[] {
  const taken: Vec2[][] = [];
  return things.map((thing) => {
    const stout = thing.solids.filter(({ axes }) => axes.filter(({ x, y, z }) => Math.hypot(x, y, z) > 0.2).length > 1);
    const own = footprintOf(stout.length > 0 ? stout : thing.solids);
    const [angle, gap] = [heading(), gapCm()];
    for (let slide = 0; ; slide += SLIDE_STEP_CM * (1 + slide / 5)) {
      const [dx, dy] = [slide * Math.cos(angle), slide * Math.sin(angle)];
      const footprint = own.map(({ x, y }) => ({ x: x + dx, y: y + dy }));
      if (taken.some((other) => polygonGap(other, footprint) <= gap)) continue;
      taken.push(footprint);
      return shifted(thing, dx, dy, dice.between(0, 0.001));
    }
  });
}

const heaped = (dice: Dice, things: readonly Thing[], mostGapCm: number): Thing[] =>
  packed(
    dice,
    things,
    () => mostGapCm * dice.share() ** 2,
    () => dice.between(0, 2 * Math.PI),
  );

/** Figures of one army, in a file or a block, often with their bases touching. */
function squad(dice: Dice, cast: Cast): Thing[] {
  const design = dice.pick(cast.figures);
  const [first, facing, spread] = [randomItem(dice, design, ORIGIN), dice.between(0, 7), dice.pick([0.2, 0.6, 3])];
  const [alike, uniform] = [dice.chance(0.4), ['miniature', 'cavalry'].includes(design) && livery(dice)];
  const members = Array.from({ length: dice.pick([2, 2, 3, 4, 5, 6, 8]) }, (): Thing => {
    const seed = alike ? first.seed : dice.integer(0, 2 ** 31);
    const member = thingOf({ ...first, seed, turnRadians: facing + spread * dice.normal() });
    if (alike || !uniform) return member;
    const [base] = thingOf(first).solids;
    return {
      ...member,
      solids: [{ ...member.solids[0], paint: base.paint }, ...repainted(member.solids.slice(1), uniform)],
    };
  });
  const [line, gapCm] = [dice.between(0, 7), dice.pick([0, 0.1, 0.5, 1.5])];
  if (members.length > 5 || dice.chance(0.5)) return heaped(dice, members, gapCm);
  return packed(
    dice,
    members,
    () => gapCm * dice.share(),
    () => line + 0.1 * dice.normal() + dice.pick([0, Math.PI]),
  );
}

const several = (dice: Dice, least: number, most: number, make: () => Thing): Thing[] =>
  Array.from({ length: dice.integer(least, most) }, make);

const mixedSquad = (dice: Dice, cast: Cast): Thing[] =>
  heaped(
    dice,
    several(dice, 2, 5, () =>
      dice.chance(0.4) ? one(dice, dice.pick(cast.figures)) : dice.chance(0.85) ? anyUnit(dice, cast) : anyPart(dice),
    ),
    2.5,
  );

function onHill(dice: Dice, cast: Cast): Thing[] {
  const hill = one(dice, dice.pick(HILLS), dice.between(0.55, 0.9));
  const top = Math.max(...hullPointsOf(hill.solids).map(({ z }) => z));
  const riders = heaped(
    dice,
    several(dice, 1, 2, () => (dice.chance(0.9) ? anyUnit(dice, cast) : anyPart(dice))),
    2,
  );
  const [x, y] = [dice.between(-2.5, 2.5), dice.between(-2.5, 2.5)];
  return [...riders.map((rider) => shifted(rider, x, y, top)), hill];
}

function householdThing(dice: Dice): Thing {
  const thing = one(dice, dice.pick(HOUSEHOLD));
  return dice.chance(0.5) ? inOneColour(dice, thing) : thing;
}

/** Figures on their backs, as they are put out to be photographed. */
const laidOut = (dice: Dice): Thing[] => {
  const turnRadians = dice.between(0, 2 * Math.PI);
  const figure = (): Thing => {
    const thing = thingOf({
      ...randomItem(dice, 'lying-minifigure', ORIGIN),
      turnRadians: turnRadians + 0.2 * dice.normal(),
    });
    const printed = (piece: Solid): Solid =>
      dice.chance(0.3) && typeof piece.paint !== 'function' ? { ...piece, paint: decorated(dice, piece.paint) } : piece;
    return { ...thing, solids: thing.solids.map(printed) };
  };
  return packed(
    dice,
    several(dice, 1, 3, figure),
    () => dice.between(0, 1.5),
    () => turnRadians + dice.pick([-1.57, 1.57]),
  );
};

const anyTerrain = (dice: Dice): Thing =>
  one(dice, dice.chance(0.5) ? dice.pick(SCENERY) : randomDesign(dice, 'terrain'));
const aHand = (dice: Dice): Thing => ({
  kind: 'hand',
  gloss: 0.1,
  solids: turned(hand(dice), [0, 0, dice.between(0, 7)]),
});

type Arrangement = (dice: Dice, cast: Cast) => Thing[];

/** Each with how often it comes up. */
const ARRANGEMENTS: [Arrangement, number][] = [
  [(dice, cast) => [anyUnit(dice, cast)], 32],
  [squad, 22],
  [laidOut, 4],
  [mixedSquad, 12],
  [onHill, 7],
  [
    (dice) =>
      heaped(
        dice,
        several(dice, 1, 4, () => householdThing(dice)),
        4,
      ),
    13,
  ],
  [
    (dice) =>
      packed(
        dice,
        several(dice, 1, 3, () => anyPart(dice)),
        () => dice.between(0.4, 2),
        () => dice.between(0, 7),
      ),
    8,
  ],
  [(dice) => [anyTerrain(dice)], 6],
  [(dice, cast) => heaped(dice, [anyUnit(dice, cast), anyTerrain(dice)], 2), 3],
  [(dice, cast) => heaped(dice, [anyUnit(dice, cast), aHand(dice)], 1), 1],
];

export const randomGroup = (dice: Dice, cast: Cast): Thing[] =>
  dice.pick(ARRANGEMENTS.flatMap(([arrange, weight]) => Array<Arrangement>(weight).fill(arrange)))(dice, cast);
