import type { TablePoint } from '../../../geometry/units';
import { SIZE_TABLE } from '../../rules/tables';
import type { BattleEvent } from '../events';
import { gearWithoutTier } from '../gear';
import { reduceAll } from '../log';
import { canAct, crewOf, enemiesOf, gapOf, unitOf } from '../queries/lookup';
import { capital, gearName, the } from '../queries/words';
import { KITS } from '../setup/kits';
import type { Gear } from '../setup/setup';
import type { Activation, Battle, Command, Unit } from '../state';
import { directionsTo } from './directions';
import { type CommanderView, type Intent, intentOf } from './intents';
import { type Route, routeFor } from './routes';
import { bestShot, type PlannedShot } from './shots';
import { boostFor, trickFor } from './tricks';

/** One instruction for a child to carry out. Each of its three answers is a list of events, to play as one entry. */
export interface Order {
  readonly unit: string;
  /** "Move the tank to the ring, then shoot the knight." */
  readonly text: string;
  /** Where to draw the ring. */
  readonly ring?: TablePoint;
  readonly target?: string;
  /** Gear whose tier the players should settle first, with `describe`. `done` takes the usual one for the size. */
  readonly askTier?: Gear;
  readonly done: readonly BattleEvent[];
  /** The toy stays where it was, and the commander plans again. */
  readonly cantGetThere: readonly BattleEvent[];
  /** The toy is at the ring, but does not shoot, and the commander plans again. */
  readonly cantSee: readonly BattleEvent[];
}

/** After this many objections the unit stays put, and after twice as many it rests, so that no child argues for ever. */
const PATIENCE = 3;

function sceneOf(battle: Battle, unit: Unit, command: Command, actionsLeft: number): CommanderView {
  const enemies = enemiesOf(battle, unit)
    .filter(({ id }) => !command.barredTargets.includes(id))
    .map((enemy) => ({ enemy, gapCm: gapOf(battle, unit, enemy) }))
    .toSorted((a, b) => a.gapCm - b.gapCm)
    .map(({ enemy }) => enemy);
  return { battle, unit, command, actionsLeft, enemies };
}

function shotFrom({ battle, unit, command, actionsLeft }: CommanderView, targets: readonly Unit[]): PlannedShot | null {
  const isReckless = command.order === 'chaos' || command.order === 'objective';
  return bestShot(battle, { unit, targets, actionsLeft, isReckless, barred: command.barredTargets });
}

/** Tries the route on the reducer, so that the shot is planned from exactly where the unit will stand. */
function shotAfter(scene: CommanderView, route: Route, targets: readonly Unit[]): PlannedShot | null {
  const actionsLeft = scene.actionsLeft - route.actions;
  const moved = actionsLeft > 0 && targets.length > 0 ? reduceAll(scene.battle, route.events) : null;
  if (!moved?.ok || moved.battle.waiting.kind !== 'action') return null;
  return shotFrom({ ...scene, battle: moved.battle, unit: unitOf(moved.battle, scene.unit.id), actionsLeft }, targets);
}

interface CommanderPlan {
  readonly route: Route | null;
  readonly shot: PlannedShot | null;
}

function planOf(scene: CommanderView, { goal, targets, stopsToShoot }: Intent): CommanderPlan {
  const { battle, unit, command, actionsLeft } = scene;
  const here = shotFrom(scene, targets);
  const staysPut = !goal || command.objections >= PATIENCE || (stopsToShoot === 'sure' && here?.isSure);
  const routeIn = (actions: number): Route | null =>
    staysPut ? null : routeFor(battle, { unit, goal, actions, face: targets[0]?.at, barredSpots: command.barredSpots });
  const route = routeIn(actionsLeft);
  // A unit that can get no nearer to its quarry fires at whatever it can.
  if (!route) return { route, shot: here ?? (targets.length > 0 ? shotFrom(scene, scene.enemies) : null) };
  if (route.actions < actionsLeft || stopsToShoot === 'never') return { route, shot: shotAfter(scene, route, targets) };
  const shorter = routeIn(actionsLeft - 1);
  const shot = shorter ? shotAfter(scene, shorter, targets) : here;
  return shot ? { route: shorter, shot } : { route, shot };
}

function orderOf(unit: Unit, text: string, done: readonly BattleEvent[]): Order {
  const giveUp: BattleEvent[] = [{ type: 'rest' }];
  return { unit: unit.id, text: capital(text), done, cantGetThere: giveUp, cantSee: giveUp };
}

function orderFor(battle: Battle, unit: Unit, { route, shot }: CommanderPlan): Order {
  if (!route && !shot) return orderOf(unit, `${the(unit)} stays where it is.`, [{ type: 'rest' }]);
  const walk = route?.events ?? [];
  const text = route
    ? `Move ${the(unit)} ${directionsTo(battle, unit, route.to)}, to the ring${shot ? `, then ${shot.phrase}` : ''}.`
    : `${the(unit)}: ${shot?.phrase}.`;
  const [ring, target] = [route?.to, shot?.target.id];
  return {
    ...orderOf(unit, text, [...walk, ...(shot?.events ?? [])]),
    ring,
    target,
    cantGetThere: [ring ? { type: 'objection', spot: ring } : { type: 'objection', target }],
    cantSee: shot ? [...walk, { type: 'objection', target }] : [{ type: 'objection', spot: ring }],
  };
}

function tierQuestion(battle: Battle, unit: Unit): Order | null {
  for (const member of crewOf(battle, unit)) {
    const gear = gearWithoutTier(member);
    if (!gear) continue;
    const tier = gear.specials?.length ? SIZE_TABLE[member.size].heaviestTier : KITS[member.size].usualTier;
    const text = `How strong is ${the(member)}'s ${gearName(gear)}?`;
    return { ...orderOf(member, text, [{ type: 'describe', gear: { ...gear, tier } }]), askTier: gear };
  }
  return null;
}

function orderWithin(battle: Battle, { units, actionsLeft }: Activation, command: Command): Order {
  const [unit] = units.map((id) => unitOf(battle, id)).filter((member) => canAct(battle, member));
  // A figure that has boarded a machine which has had its go can only sit tight.
  if (command.objections >= 2 * PATIENCE || unit.aboard !== undefined)
    return orderFor(battle, unit, { route: null, shot: null });
  const scene = sceneOf(battle, unit, command, actionsLeft);
  const intent = intentOf(scene);
  if (battle.waiting.kind === 'boost') {
    const errand = { unit, goal: intent.goal ?? unit.at, actions: 1, isBoost: true, barredSpots: command.barredSpots };
    const order = orderFor(battle, unit, { route: routeFor(battle, errand), shot: null });
    // The boost is spent. If that leaves an action, the commander plans it again, and tries no second boost.
    const objected = [{ type: 'rest' } as const, { type: 'objection', spot: order.ring } as const];
    return { ...order, cantGetThere: reduceAll(battle, objected).ok ? objected : objected.slice(0, 1) };
  }
  if (intent.deed) return orderOf(unit, `${the(unit)}: ${intent.deed.phrase}.`, [intent.deed.event]);
  const question = tierQuestion(battle, unit);
  if (question) return question;
  const forPrize = intent.prize && planOf(scene, { ...intent, targets: intent.prize });
  const plan = forPrize?.shot ? forPrize : planOf(scene, intent);
  const trick =
    (intent.targets.length > 0 ? trickFor(scene, plan.shot !== null) : undefined) ??
    (plan.route && !plan.shot && intent.goal ? boostFor(scene, intent.goal) : undefined);
  if (!trick) return orderFor(battle, unit, plan);
  const { phrase, event, target } = trick;
  return { ...orderOf(unit, `${the(unit)}: ${phrase}.`, [event]), target, cantSee: [{ type: 'objection', target }] };
}

/** What the commander wants done next. Null unless a unit has rolled its order and may act. */
export function nextOrder(battle: Battle): Order | null {
  const active = battle.waiting.kind === 'action' || battle.waiting.kind === 'boost' ? battle.turn?.active : null;
  return active?.command ? orderWithin(battle, active, active.command) : null;
}
