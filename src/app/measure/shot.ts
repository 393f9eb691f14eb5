// The toys picked on the Measure screen, and what a tap does to them. Nothing here waits.

import type { Body } from '../../geometry/body';
import type { TablePoint } from '../../geometry/units';
import { distance3 } from '../../geometry/vector';
import type { Knockback } from '../../referee/measure/answers';
import { unmeasuredHill } from '../../vision/reconstruct/sighting';
import { objectWithId, placeOf, type Scene, type SceneObject } from '../../vision/track/objects/scene';

export const ROLES = ['shooter', 'target'] as const;
export type Role = (typeof ROLES)[number];

/** The roles hold ids of the scene's objects. */
export interface Picks extends Readonly<Record<Role, string | null>> {
  /** Where the shooter stood as its question began. */
  readonly origin: TablePoint | null;
  /** The spots that a move passes through before its target. */
  readonly bends: readonly TablePoint[];
  /** The players said "Hit!", and then, once they picked the weapon, where that sends things. */
  readonly hit: 'asking' | (Knockback & { readonly blast: Body }) | null;
}

export interface Shot extends Readonly<Record<Role, SceneObject | undefined>>, Omit<Picks, Role> {
  /** The other toys and parts on the floor. */
  readonly bystanders: readonly SceneObject[];
}

export const NO_PICKS: Picks = { shooter: null, target: null, origin: null, bends: [], hit: null };

/** Less than this, in centimetres, is the doubt in measuring a toy twice. */
const LEAST_CARRY_CM = 2;

export const shotIn = (scene: Scene, { shooter, target, ...rest }: Picks): Shot => ({
  ...rest,
  shooter: objectWithId(scene, shooter),
  target: objectWithId(scene, target),
  bystanders: scene.objects.filter(
    ({ id, kind, visibility }) =>
      id !== shooter && id !== target && (kind === 'unit' || kind === 'part') && visibility !== 'gone',
  ),
});

/** A toy in a hand is where the hand has it. */
export const whereNow = (toy: SceneObject): TablePoint => toy.carriedTo ?? placeOf(toy);

export const goneRole = (shot: Shot): Role | undefined =>
  ROLES.find((role) => shot[role]?.visibility === 'gone' && !shot[role].carriedTo);

export type Question = 'none' | 'shot' | 'hit' | 'move' | 'fetch' | 'carry';

/** What the picks ask. Between two spots of floor it is a plain distance, read as a shot. */
export function questionOf(shot: Shot): Question {
  const { shooter, target, origin, hit } = shot;
  if (hit && hit !== 'asking') return 'hit';
  if (!shooter || goneRole(shot)) return 'none';
  if (shooter.kind === 'point') return target ? 'shot' : 'none';
  if (!target) return origin && distance3(origin, whereNow(shooter)) >= LEAST_CARRY_CM ? 'carry' : 'none';
  if (target.kind === 'point') return 'move';
  return target.kind === 'part' ? 'fetch' : 'shot';
}

/** A toy that was asked "how far to there?" has been put down somewhere else, which asks how far it went. */
export const hasSetOff = (shot: Shot): boolean =>
  questionOf(shot) === 'move' &&
  shot.shooter !== undefined &&
  shot.origin !== null &&
  distance3(shot.origin, placeOf(shot.shooter)) >= LEAST_CARRY_CM;

export const waking = (toy: SceneObject): Picks => ({ ...NO_PICKS, shooter: toy.id, origin: placeOf(toy) });

/** Taps come in twos: a toy, then what it is asked about. More taps on the floor lengthen a move, and a toy that has gone is replaced. */
export function picksAfterTap(shot: Shot, tapped: SceneObject): Partial<Picks> {
  const { shooter, target, bends } = shot;
  const [gone, question] = [goneRole(shot), questionOf(shot)];
  if (gone && question !== 'hit' && ROLES.every((role) => shot[role]?.id !== tapped.id))
    return gone === 'shooter' ? { shooter: tapped.id, origin: placeOf(tapped) } : { target: tapped.id };
  if (target && question === 'move' && tapped.kind === 'point')
    return { target: tapped.id, bends: [...bends, placeOf(target)] };
  if (shooter?.id === tapped.id && question === 'move') return { target: null, bends: [] };
  if (!shooter || target) return waking(tapped);
  if (shooter.id !== tapped.id) return { target: tapped.id, origin: placeOf(shooter) };
  return question === 'carry' ? {} : NO_PICKS;
}

export const roleOnUnmeasuredHill = (shot: Shot): Role | undefined =>
  ROLES.find((role) => shot[role] && unmeasuredHill(shot[role].sighting));
