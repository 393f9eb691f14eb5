import { Dice } from '../../dice/generator';
import type { BattleLog } from '../battle/log';
import type { Unit } from '../battle/state';
import { type Chronicle, chronicleOf, fallsOf, hitsOnEnemies } from './chronicle';
import type { EntrySide, Fighter, Report } from './entry';
import { honorsOf } from './honors';
import { momentsOf } from './moments';
import type { RosterUnit } from './roster';
import { armiesOf } from './roster-armies';
import type { StoryScene } from './scene';
import { sketchOf } from './sketch';
import { seedOf } from './stamps';
import { madeUpTitle, sceneTitle, storyOf } from './story';

/** What a log does not hold. */
interface Background {
  readonly scene?: StoryScene;
  /** For portraits, and the names of armies. */
  readonly roster?: readonly RosterUnit[];
}

/** A set-up with no id of its own is known by all that it holds. */
export const battleIdOf = ({ setup }: BattleLog): string =>
  setup.id ?? `battle-${seedOf(JSON.stringify(setup)).toString(36)}`;

/** A side that is one roster army's own goes by that army's name, as it will in the scenes that follow. */
function underArmyNames(log: BattleLog, roster: readonly RosterUnit[]): BattleLog {
  const { setup } = log;
  const shelves = armiesOf(roster).filter(({ name }) => name && !setup.armies.some((army) => army.name === name));
  const armies = setup.armies.map((army) => {
    const own = setup.units.filter((unit) => unit.army === army.id && unit.rosterId);
    const shelf = shelves.find(({ units }) => {
      const fielded = setup.units.filter(({ rosterId }) => units.some(({ id }) => id === rosterId));
      return own.length > 0 && fielded.length === own.length && fielded.every((unit) => own.includes(unit));
    });
    return shelf ? { ...army, name: shelf.name } : army;
  });
  return { ...log, setup: { ...setup, armies } };
}

function sidesOf(chronicle: Chronicle, roster: readonly RosterUnit[]): EntrySide[] {
  const { beats, end, outcome } = chronicle;
  const hits = hitsOnEnemies(chronicle);
  const fighterFrom = ({ id, rosterId: given, name, size, status, portrait: own }: Unit): Fighter => {
    // A toy that was kept after an earlier battle has its portrait's id.
    const rosterId = given ?? roster.find((unit) => unit.id === own?.picture)?.id;
    const portrait = (roster.find((unit) => unit.id === rosterId)?.portrait ?? own)?.picture;
    return {
      id,
      ...(rosterId && { roster: rosterId }),
      name,
      size,
      ...(portrait && { portrait }),
      hits: hits.filter(({ attacker }) => attacker.id === id).length,
      partsLost: beats.filter(({ kind, unit }) => kind === 'partLost' && unit === id).length,
      fell: status === 'destroyed',
      recruit: false,
    };
  };
  return end.armies.map(({ id: army, name }) => ({
    army,
    name,
    won: outcome.winners.includes(army),
    fighters: end.units.filter((unit) => unit.army === army && unit.role === 'fighter').map(fighterFrom),
  }));
}

/** R44 and U30: dice choose among those whom the last blow felled together. */
function retireeOf(chronicle: Chronicle, dice: Dice): string | undefined {
  const falls = fallsOf(chronicle);
  const together = falls.filter(({ blow }) => blow === falls.at(-1)?.blow);
  return together.length > 0 ? dice.pick(together).victim.id : undefined;
}

/** The entry of a finished battle: always the same for the same log. Null while the battle goes on. */
export function reportBattle(log: BattleLog, { scene, roster = [] }: Background = {}): Report | null {
  const chronicle = chronicleOf(scene ? log : underArmyNames(log, roster));
  if (!chronicle) return null;
  const id = battleIdOf(log);
  const dice = new Dice(seedOf(id));
  const mission = log.setup.mission.kind;
  const retiree = retireeOf(chronicle, dice);
  return {
    id,
    kind: 'battle',
    title: scene ? sceneTitle(scene) : madeUpTitle(mission, id),
    sides: sidesOf(chronicle, roster),
    mission,
    rounds: chronicle.end.round,
    ...(scene && { scene }),
    story: storyOf(chronicle, scene, dice),
    honors: scene ? honorsOf(chronicle, scene.objective) : [],
    ...(retiree && { retiree }),
    moments: momentsOf(chronicle),
    sketch: sketchOf(chronicle),
    scraps: [],
  };
}
