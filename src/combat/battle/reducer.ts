import { aura, control, cover, shift, shove } from './actions/abilities';
import { attack, deny } from './actions/attack';
import {
  agreeDraw,
  callVictory,
  clearTerrain,
  concede,
  describe,
  edit,
  mend,
  place,
  setTerrain,
  woundByHand,
} from './actions/corrections';
import { bailOut, board, drop, grab, operate } from './actions/interaction';
import { boost, move, turnOnTheSpot } from './actions/movement';
import { recover, restore } from './actions/recovery';
import { objection, order } from './commander/commands';
import { placeUnit } from './draft';
import type { BattleEvent, EventOf } from './events';
import { bodyAt } from './field';
import { profileOf } from './gear';
import { attempt, type Result, refuse } from './refusal';
import { setupFaults } from './setup/faults';
import type { Setup, UnitSetup } from './setup/setup';
import type { Battle, Draft, Unit } from './state';
import { roll } from './turns/rolls';
import { lava, lose, settle } from './turns/tasks';
import { endTurn, initiative, rest, start } from './turns/turns';
import { quake } from './turns/weather';

const HANDLERS: { readonly [Type in BattleEvent['type']]: (draft: Draft, event: EventOf<Type>) => void } = {
  move,
  boost,
  turn: turnOnTheSpot,
  attack,
  deny,
  recover,
  restore,
  shove,
  control,
  aura,
  cover,
  shift,
  grab,
  drop,
  board,
  bailOut,
  operate,
  initiative,
  start,
  roll,
  lose,
  lava,
  quake,
  rest,
  endTurn,
  order,
  objection,
  place,
  terrain: setTerrain,
  clearTerrain,
  describe,
  edit,
  wound: woundByHand,
  mend,
  concede,
  draw: agreeDraw,
  victory: callVictory,
};

function roleOf({ mission }: Setup, id: string): Unit['role'] {
  if (mission.kind === 'guard' && mission.unit === id) return 'installation';
  return mission.kind === 'escort' && mission.unit === id ? 'escort' : 'fighter';
}

const unitFrom = (setup: Setup, unit: UnitSetup): Unit => ({
  ...unit,
  role: roleOf(setup, unit.id),
  parts: unit.parts.map((part) => ({ ...part, owner: unit.id })),
  crossedOff: [],
  status: unit.arrivesInRound ? 'awaited' : 'active',
  wounds: 0,
  home: { at: unit.at, facingDeg: unit.facingDeg },
  body: bodyAt(unit.shape, unit.at, unit.facingDeg),
  profile: profileOf(unit, false, setup),
});

/** The battle before anybody has rolled to start, or the first way in which its set-up breaks the rules. */
export function openBattle(setup: Setup): Result<{ battle: Battle }> {
  return attempt(() => {
    const [fault] = setupFaults(setup);
    if (fault) refuse('breaksRules', fault);
    const battle: Draft = {
      setup,
      options: { randomizer: setup.randomizer, micro: setup.micro, hardcore: setup.variants.includes('hardcore') },
      armies: setup.armies.map((army) => ({ ...army, out: false, holdTurns: 0, nearestToGoalCm: null })),
      units: setup.units.map((unit) => unitFrom(setup, unit)),
      loose: [],
      terrain: setup.terrain,
      goals: setup.goals,
      objects: setup.objects,
      ...(setup.prize && { prize: setup.prize }),
      round: 0,
      starter: null,
      turn: null,
      lastEventfulRound: 0,
      nemesisFalls: 0,
      tasks: [],
      waiting: { kind: 'start', armies: setup.armies.map(({ id }) => id) },
      happenings: [],
    };
    // Placing a machine seats its rider.
    for (const { aboard } of setup.units) if (aboard !== undefined) placeUnit(battle, aboard, {});
    return { battle };
  });
}

/** The battle after one event, or why the event is refused. The given battle is never changed. */
export function reduce(before: Battle, event: BattleEvent): Result<{ battle: Battle }> {
  return attempt(() => {
    if (before.waiting.kind === 'over') refuse('over', 'The battle is over.');
    const battle: Draft = { ...before, happenings: [] };
    (HANDLERS[event.type] as (draft: Draft, event: BattleEvent) => void)(battle, event);
    settle(battle);
    return { battle };
  });
}
