import { Dice } from '../../dice/generator';
import { minBy } from '../../geometry/statistics';
import type { TablePoint } from '../../geometry/units';
import { distance2 } from '../../geometry/vector';
import { extentOf, headingTo, onGround } from '../battle/field';
import { createSetup, type SetupDraft } from '../battle/setup/create-setup';
import { KITS } from '../battle/setup/kits';
import type { MissionDraft } from '../battle/setup/mission-setup';
import { armiesFor } from '../battle/setup/modes';
import type { SceneBattle } from '../battle/setup/scene-battle';
import type { ArmySetup, Shape } from '../battle/setup/setup';
import { MOST_ARMIES, type Variant } from '../battle/tables';
import { scaled } from '../rules/range';
import { both, type Pair } from './camps';
import type { Sketch } from './entry';
import { armiesUnder, type Fielded, type ForceLineup, lineupOf, type World } from './forces';
import { evenSpot, type Floor, marksFor, terrainFor } from './ground';
import type { StoryScene } from './scene';
import { notesOf, placingOf } from './scene-words';
import { type Layout, layoutFor } from './starts';
import { sceneTitle } from './story';

interface Staging {
  readonly micro?: boolean;
  /** The ids of the sides that the dice commander plays (R37). */
  readonly commanded?: readonly string[];
  /** Of the entry that the scene follows, for a fight on the same ground. */
  readonly lastSketch?: Sketch;
}

type StagedUnit = Fielded & { readonly at: TablePoint };

/** Room for a mission's tower, however small the toys. */
const LEAST_RADIUS_CM = 7.5;

const shapeOf = ({ shape, size }: Fielded): Shape => shape ?? KITS[size].shape;

function floorFor(scene: StoryScene, ranks: Pair<Fielded[]>, micro: boolean): Floor {
  const corners = ranks.flat().flatMap((unit) => shapeOf(unit).footprint);
  const radiusCm = Math.max(LEAST_RADIUS_CM, ...corners.map(({ x, y }) => Math.hypot(x, y)));
  const scale = scaled(1, micro);
  const frontsCm = both(ranks, (units) => Math.max(...units.map((unit) => extentOf(shapeOf(unit), 0))));
  const room = { counts: both(ranks, ({ length }) => length), radiusCm, frontsCm, scale };
  return { layout: layoutFor(scene.start, room, new Dice(scene.seed)), radiusCm, scale };
}

/** In the order of their colours, as in any other battle. */
function armiesOf({ attacker, defender }: StoryScene, commanded: readonly string[]): ArmySetup[] {
  const colours = armiesFor('sparring', MOST_ARMIES).map(({ id }) => id);
  return armiesUnder([attacker, defender])
    .map((army): ArmySetup => (commanded.includes(army.id) ? { ...army, player: 'commander' } : army))
    .sort((first, second) => colours.indexOf(first.id) - colours.indexOf(second.id));
}

function placed(ranks: Pair<Fielded[]>, { spots, facingsDeg }: Layout): StagedUnit[] {
  return ranks.flatMap((units, side) =>
    units.map((unit, index) => {
      const at = spots[side][index];
      const enemy = minBy(spots[1 - side], (spot) => distance2(at, spot)) ?? at;
      return { ...unit, at, facingDeg: facingsDeg?.[side] ?? headingTo(at, enemy) };
    }),
  );
}

/** The attacker assembles. Whatever else one side does alone, the defender does. */
function missionOf({ mission: kind, attacker, defender }: StoryScene, wardAt: TablePoint): MissionDraft {
  if (kind === 'assembly') return { kind, army: attacker.id };
  return { kind, army: defender.id, ...((kind === 'guard' || kind === 'escort') && { at: wardAt }) };
}

function rulesOf({ forces, event }: StoryScene, { trouble }: ForceLineup): Pick<SetupDraft, 'variants' | 'weather'> {
  const variants: Variant[] = forces === 'figures' && trouble !== 'short' ? ['figures'] : [];
  if (event === 'lava') return { variants: [...variants, 'lava'] };
  return event === 'none' ? { variants } : { variants, weather: event };
}

/** A scene's battle: its forces from the roster, where they stand, its mission and its event. */
export function stageScene(scene: StoryScene, world: World, staging: Staging = {}): SceneBattle {
  const { micro = false, commanded = [], lastSketch } = staging;
  const lineup = lineupOf(scene, world);
  const onFoot = lineup.units.filter(({ aboard }) => !aboard);
  const ranks = both([scene.attacker, scene.defender], ({ id }) => onFoot.filter(({ army }) => army === id));
  const floor = floorFor(scene, ranks, micro);
  const level = {
    scene: scene.id,
    armies: armiesOf(scene, commanded),
    units: placed(ranks, floor.layout),
    mission: missionOf(scene, floor.layout.spare),
    micro,
    ...rulesOf(scene, lineup),
  };
  const { goals, objects } = marksFor(scene, floor, createSetup(level));
  const flags = goals.map(({ at }) => at);
  const terrain = terrainFor(scene, floor, flags, lastSketch);
  const grounded = <Thing extends { readonly at: TablePoint }>(thing: Thing): Thing => ({
    ...thing,
    at: onGround(terrain, thing.at),
  });
  const pilotsOf = ({ id, at }: StagedUnit): StagedUnit[] =>
    lineup.units.filter(({ aboard }) => aboard === id).map((pilot) => ({ ...pilot, at }));
  const draft = {
    ...level,
    units: level.units.map(grounded).flatMap((unit) => [unit, ...pilotsOf(unit)]),
    mission: missionOf(scene, onGround(terrain, floor.layout.spare)),
    terrain,
    goals: goals.map(grounded),
    objects: objects.map(grounded),
    ...(scene.prize && { prize: grounded({ name: scene.prize, at: evenSpot(floor) }) }),
  };
  return { title: sceneTitle(scene), draft, placing: placingOf(scene, micro), notes: notesOf(scene) };
}
