// What the commander does besides moving and shooting. Each is tried on the reducer first, so none breaks a rule.

import type { TablePoint } from '../../../geometry/units';
import { distance2 } from '../../../geometry/vector';
import { probabilityOf } from '../../rules/chance';
import { attackPhrase } from '../actions/attack';
import { moveOf } from '../actions/movement';
import type { BattleEvent } from '../events';
import { isThrowable, weaponsOf } from '../gear';
import { actionsOf } from '../queries/choices';
import { gapToSpot, gearOf, reachFor } from '../queries/lookup';
import { previewAttack, previewDeny } from '../queries/preview';
import { gearName } from '../queries/words';
import { reduce } from '../reducer';
import type { Battle } from '../state';
import { ACTIONS_PER_UNIT } from '../tables';
import type { CommanderView } from './intents';

export interface Trick {
  /** "unleash the aura". */
  readonly phrase: string;
  readonly event: BattleEvent;
  readonly target?: string;
}

/** A boost that may fail must beat a plain move, on average, by this factor. */
const BOOST_GAIN = 1.05;

const isAllowed = (battle: Battle, { event }: Trick): boolean => reduce(battle, event).ok;

/** An aura that catches only enemies, or a mind or a toy that a gadget can reach. It is tried once, as a go begins. */
function abilities({ battle, unit, enemies, actionsLeft }: CommanderView, hasShot: boolean): Trick[] {
  if (actionsLeft < ACTIONS_PER_UNIT || !gearOf(unit).some(({ ability }) => ability && ability !== 'boost')) return [];
  const isEnemy = (id: string): boolean => enemies.some((enemy) => enemy.id === id);
  return actionsOf(battle, unit.id).offers.flatMap(({ label, event }): Trick[] => {
    const phrase = label.charAt(0).toLowerCase() + label.slice(1);
    if (event.type === 'aura')
      return event.bystanders.length > 0 && event.bystanders.every((each) => isEnemy(each.unit))
        ? [{ phrase, event }]
        : [];
    const isUseful = event.type === 'control' || (event.type === 'shove' && !hasShot);
    return isUseful && isEnemy(event.target) ? [{ phrase, event, target: event.target }] : [];
  });
}

/** A weapon is thrown when its two parts would finish an enemy that nothing else reaches. */
function throws({ battle, unit, enemies }: CommanderView): Trick[] {
  const nearlyDone = enemies.filter(({ parts, role }) => role !== 'installation' && parts.length === 0);
  return nearlyDone.flatMap((target) =>
    weaponsOf(unit)
      .filter((weapon) => isThrowable(weapon) && weapon.melee)
      .flatMap((weapon) => {
        const preview = previewAttack(battle, { unit: unit.id, target: target.id, weapon: weapon.id, thrown: true });
        const lands = preview.ok && preview.verdict.hitProbability > 0 && preview.sight !== 'blocked';
        return lands
          ? [
              {
                phrase: attackPhrase({ attacker: unit, weapon: preview.weapon, target, thrown: true }, 'order'),
                event: preview.event,
                target: target.id,
              },
            ]
          : [];
      }),
  );
}

/** An enemy's lost weapon that its owner could pick up is knocked away. */
function denials({ battle, unit, enemies }: CommanderView): Trick[] {
  const wanted = battle.loose.filter(
    ({ kind, owner, at }) =>
      kind === 'weapon' &&
      enemies.some((enemy) => enemy.id === owner && gapToSpot(battle, enemy, at) <= reachFor(battle, enemy)),
  );
  return wanted.flatMap((part) => {
    const preview = previewDeny(battle, { unit: unit.id, part: part.id });
    return preview.ok ? [{ phrase: `knock the loose ${gearName(part)} away`, event: preview.event }] : [];
  });
}

/** What it does before it moves or shoots, if anything. `hasShot` is whether it could hurt an enemy from where it stands. */
export function trickFor(view: CommanderView, hasShot: boolean): Trick | undefined {
  if (view.command.objections > 0) return undefined;
  const tricks = [
    ...abilities(view, hasShot),
    ...(hasShot ? [] : throws(view)),
    ...(view.actionsLeft === ACTIONS_PER_UNIT ? denials(view) : []),
  ];
  return tricks.find((trick) => isAllowed(view.battle, trick));
}

/** A boost, where the goal is beyond all its plain moves and the boost goes further on average. */
export function boostFor({ battle, unit, command, actionsLeft }: CommanderView, goal: TablePoint): Trick | undefined {
  const [plain, boosted] = [moveOf(battle, unit), moveOf(battle, unit, true)];
  const pays =
    boosted.allowedCm * probabilityOf(boosted.chance, battle.options.randomizer) > BOOST_GAIN * plain.allowedCm;
  if (
    !pays ||
    plain.sidestepCm !== null ||
    command.objections > 0 ||
    distance2(unit.at, goal) <= plain.allowedCm * actionsLeft
  )
    return undefined;
  const trick = { phrase: 'try to boost', event: { type: 'boost', unit: unit.id } } as const;
  return isAllowed(battle, trick) ? trick : undefined;
}
