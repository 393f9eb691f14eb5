// What a unit might do about whatever was tapped. Each option writes its event for any distance, because the
// distance may be in doubt, or typed.

import type { BattleEvent } from '../../combat/battle/events';
import { ahead, headingTo, levelRunOf, onGround, poseOf } from '../../combat/battle/field';
import { isThrowable, type Weapon, weaponsOf } from '../../combat/battle/gear';
import { moveEvent, moveRing } from '../../combat/battle/queries/choices';
import {
  enemiesOf,
  gapOf,
  gapToBody,
  gapToSpot,
  gearOf,
  hasVariant,
  teamOf,
  unitOf,
} from '../../combat/battle/queries/lookup';
import { bestWeapon, previewAttack, previewDeny } from '../../combat/battle/queries/preview';
import { capital } from '../../combat/battle/queries/words';
import type { RuleRefusal } from '../../combat/battle/refusal';
import type { Gear } from '../../combat/battle/setup/setup';
import type { Battle, LoosePart, Unit } from '../../combat/battle/state';
import { isMachine } from '../../combat/rules/profile';
import type { Band, Side, Step } from '../../combat/rules/tables';
import { type Body, centreOf } from '../../geometry/body';
import { contains } from '../../geometry/polygon';
import type { Sight } from '../../geometry/sight-line';
import { minBy } from '../../geometry/statistics';
import type { Cm, TablePoint } from '../../geometry/units';
import { distance2 } from '../../geometry/vector';
import { numberedId } from './board';
import { arrowMarks, type Mark, moveMarks, reachMark, ringMark } from './marks';
import { usualBody } from './scenery';

/** What the players have said, over what the map says. */
export interface Say {
  readonly gapCm: Cm;
  readonly side?: Side;
  readonly chainTo?: string;
  readonly overrule?: boolean;
}

export interface ProposedAction {
  readonly event: BattleEvent;
  /** Corrections that go before it. */
  readonly before?: readonly BattleEvent[];
  readonly marks: readonly Mark[];
  readonly band?: Band;
  readonly why?: string;
  readonly bounce?: string | null;
  readonly sight?: Sight;
  /** The roll by which the target escapes a hit. */
  readonly dodge?: Step;
  readonly chainChoices?: readonly Unit[];
}

export interface Option {
  readonly key: string;
  readonly label: string;
  /** The word on the button that does it. */
  readonly verb: string;
  readonly weapon?: Weapon;
  /** By the map. */
  readonly gapCm: Cm;
  readonly propose: (say: Say) => ProposedAction | RuleRefusal;
}

const VERBS: Readonly<Record<Weapon['kind'], string>> = {
  weapon: 'Fire!',
  pet: 'Get them!',
  fists: 'Punch!',
  slam: 'Slam!',
  ram: 'Ram!',
};
const verbOf = (weapon: Weapon): string => (weapon.kind === 'weapon' && weapon.melee ? 'Strike!' : VERBS[weapon.kind]);

function attackOption(battle: Battle, unit: Unit, target: Unit, weapon: Weapon, thrown?: boolean): Option {
  const propose = (say: Say): ProposedAction | RuleRefusal => {
    const preview = previewAttack(battle, { ...say, unit: unit.id, target: target.id, weapon: weapon.id, thrown });
    if (!preview.ok) return preview.refusal;
    const { event, verdict, why, bounce, sight, bystanders, chainChoices } = preview;
    const marks: Mark[] = [
      ...(verdict.blastRadiusCm > 0 ? [ringMark('blast', target.body, verdict.blastRadiusCm)] : []),
      ...arrowMarks('shot', unit.at, target.at),
      ...bystanders.flatMap(({ unit: id }) => arrowMarks('blast', target.at, unitOf(battle, id).at)),
    ];
    return {
      event,
      marks,
      band: verdict.band,
      why,
      bounce,
      sight,
      dodge: target.role === 'installation' ? 'none' : verdict.dodge,
      chainChoices,
    };
  };
  const words = thrown
    ? { label: `Throw the ${weapon.name}`, verb: 'Throw!' }
    : { label: capital(weapon.name), verb: verbOf(weapon) };
  return {
    key: `${weapon.id}${thrown ? '/thrown' : ''}`,
    ...words,
    weapon,
    gapCm: gapOf(battle, unit, target),
    propose,
  };
}

function plainOption(
  key: string,
  label: string,
  gapCm: Cm,
  marks: readonly Mark[],
  write: (say: Pick<Say, 'gapCm' | 'overrule'>) => BattleEvent,
): Option {
  return {
    key,
    label,
    verb: `${label}!`,
    gapCm,
    propose: ({ gapCm: saidCm, overrule }) => ({ event: write({ gapCm: saidCm, overrule }), marks }),
  };
}

/** From the user's point of view. */
const WAYS = [
  ['closer', 180],
  ['away', 0],
  ['left', 90],
  ['right', -90],
] as const;

function gadgetOptions(battle: Battle, unit: Unit, target: Unit, { id: gear, ability }: Gear): Option[] {
  const parties = { unit: unit.id, gear, target: target.id };
  const option = (label: string, write: Parameters<typeof plainOption>[4]): Option =>
    plainOption(`${gear}/${label}`, label, gapOf(battle, unit, target), arrowMarks('shot', unit.at, target.at), write);
  if (ability === 'control') return [option('Control', (say) => ({ type: 'control', ...parties, ...say }))];
  if (ability === 'pull' || ability === 'push')
    return [option(capital(ability), (say) => ({ type: 'shove', ...parties, ...say }))];
  return (ability === 'grapple' ? WAYS : []).map(([way, turnDeg]) =>
    option(`Grapple ${way}`, (say) => ({
      type: 'shove',
      ...parties,
      headingDeg: headingTo(unit.at, target.at) + turnDeg,
      ...say,
    })),
  );
}

/** The likeliest first. */
export function unitOptions(battle: Battle, unit: Unit, target: Unit): Option[] {
  const best = bestWeapon(battle, { unit: unit.id, target: target.id })?.id;
  const weapons = weaponsOf(unit).toSorted((a, b) => Number(b.id === best) - Number(a.id === best));
  const canBoard = !isMachine(unit.size) && isMachine(target.size) && target.army === unit.army;
  const board = plainOption(
    'board',
    'Climb aboard',
    gapOf(battle, unit, target),
    [reachMark(battle, unit.id)],
    (say) => ({ type: 'board', unit: unit.id, machine: target.id, ...say }),
  );
  return [
    ...(canBoard ? [board] : []),
    ...weapons.map((weapon) => attackOption(battle, unit, target, weapon)),
    ...gearOf(unit).flatMap((gear) => gadgetOptions(battle, unit, target, gear)),
    ...(hasVariant(battle, 'paper') ? [] : weapons.filter(isThrowable)).map((weapon) =>
      attackOption(battle, unit, target, weapon, true),
    ),
  ];
}

export function partOptions(battle: Battle, unit: Unit, part: LoosePart): Option[] {
  const gapCm = gapToSpot(battle, unit, part.at);
  const recover = plainOption('recover', 'Pick it up', gapCm, [reachMark(battle, unit.id)], (say) => ({
    type: 'recover',
    unit: unit.id,
    part: part.id,
    ...say,
  }));
  const deny = (weapon: Weapon): Option => ({
    key: weapon.id,
    label: `${capital(weapon.name)}: knock it away`,
    verb: verbOf(weapon),
    weapon,
    gapCm,
    propose: (say) => {
      const preview = previewDeny(battle, { ...say, unit: unit.id, part: part.id, weapon: weapon.id });
      if (!preview.ok) return preview.refusal;
      const marks = [...arrowMarks('shot', unit.at, part.at), ...arrowMarks('part', part.at, preview.partTo)];
      return { event: preview.event, marks, band: preview.verdict.band, why: preview.why };
    },
  });
  const denials = weaponsOf(unit)
    .filter(({ kind }) => kind !== 'ram')
    .map(deny);
  return teamOf(battle, unitOf(battle, part.owner)) === teamOf(battle, unit)
    ? [recover, ...denials]
    : [...denials, recover];
}

export const grabOption = (
  battle: Battle,
  unit: Unit,
  { id, at }: { readonly id: string; readonly at: TablePoint },
): Option =>
  plainOption('grab', 'Grab it', gapToSpot(battle, unit, at), [reachMark(battle, unit.id)], (say) => ({
    type: 'grab',
    unit: unit.id,
    object: id,
    ...say,
  }));

/** Facing after a move is free (R13), so a unit that is no jet turns to its nearest enemy. `seen` is its measured body. */
export function moveOption(battle: Battle, unit: Unit, spot: TablePoint, seen?: Body): Option {
  const foe = minBy(enemiesOf(battle, unit), ({ at }) => distance2(spot, at));
  const isJet = moveRing(battle, unit.id).sidestepCm !== null;
  const event = moveEvent(battle, unit.id, spot, isJet ? unit.facingDeg : foe && headingTo(spot, foe.at));
  const shape = seen && poseOf(seen, event.facingDeg ?? unit.facingDeg).shape;
  const before = shape && [{ type: 'place', id: unit.id, shape } as const];
  const marks = [...moveMarks(battle, unit.id), ...arrowMarks('move', unit.at, spot)];
  const propose = ({ gapCm, overrule }: Say): ProposedAction => ({
    event: { ...event, distanceCm: gapCm, overrule },
    before,
    marks,
  });
  return { key: 'move', label: 'Move here', verb: 'Move!', gapCm: event.distanceCm, propose };
}

/** The furthest spot towards `goal` that `moves` moves reach, stopping `shortCm` before it. */
export function spotTowards(battle: Battle, unit: Unit, goal: TablePoint, moves: number, shortCm = 0): TablePoint {
  const furthestCm = moveRing(battle, unit.id).radiusCm * moves;
  const along = (lengthCm: number): TablePoint => ahead(unit.at, headingTo(unit.at, goal), Math.max(0, lengthCm));
  const runCm = Math.min(furthestCm, distance2(unit.at, goal) - shortCm);
  const riseCm = onGround(battle.terrain, along(runCm)).z - unit.at.z;
  return onGround(battle.terrain, along(Math.min(runCm, levelRunOf(furthestCm, riseCm))));
}

/** Building cover on a spot, or shifting the terrain there (U24). */
export function builderOptions(battle: Battle, unit: Unit, spot: TablePoint): Option[] {
  const headingDeg = headingTo(unit.at, spot);
  const piece = battle.terrain.findLast(({ body }) => contains(body.footprint, spot));
  return gearOf(unit).flatMap(({ id: gear, ability }): Option[] => {
    const user = { unit: unit.id, gear };
    if (ability === 'cover') {
      const wall = { wall: numberedId('wall', battle.terrain), body: usualBody('wall', spot, headingDeg) };
      const marks = [reachMark(battle, unit.id), ringMark('order', wall.body, 0)];
      return [
        plainOption(gear, 'Build cover', gapToSpot(battle, unit, spot), marks, (say) => ({
          type: 'cover',
          ...user,
          ...wall,
          ...say,
        })),
      ];
    }
    if (ability !== 'shift' || !piece) return [];
    return WAYS.map(([way, turnDeg]) =>
      plainOption(
        `${gear}/${way}`,
        `Shift it ${way}`,
        gapToBody(unit, piece.body),
        arrowMarks('shot', unit.at, centreOf(piece.body)),
        (say) => ({ type: 'shift', ...user, terrain: piece.id, headingDeg: headingDeg + turnDeg, ...say }),
      ),
    );
  });
}
