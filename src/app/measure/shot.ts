// The toys picked on the Measure screen, and what a tap does to them. Nothing here waits.

import { unmeasuredHill } from '../../vision/reconstruct/sighting';
import { objectWithId, type Scene, type SceneObject } from '../../vision/track/objects/scene';

export const ROLES = ['shooter', 'target'] as const;
export type Role = (typeof ROLES)[number];

/** The ids of the scene's objects. */
export interface Picks extends Readonly<Record<Role, string | null>> {
  /** The targets that the players have called titans. */
  readonly titans: readonly string[];
}

export interface Shot extends Readonly<Record<Role, SceneObject | undefined>> {
  readonly isAtTitan: boolean;
  /** The other toys and parts on the floor. */
  readonly bystanders: readonly SceneObject[];
}

export const NO_PICKS: Picks = { shooter: null, target: null, titans: [] };

export const shotIn = (scene: Scene, { shooter, target, titans }: Picks): Shot => ({
  shooter: objectWithId(scene, shooter),
  target: objectWithId(scene, target),
  isAtTitan: titans.some((id) => id === target),
  bystanders: scene.objects.filter(
    ({ id, kind, visibility }) =>
      id !== shooter && id !== target && (kind === 'unit' || kind === 'part') && visibility !== 'gone',
  ),
});

export const goneRole = (shot: Shot): Role | undefined => ROLES.find((role) => shot[role]?.visibility === 'gone');

/** Taps come in twos: the shooter, then its target. Tapping the shooter again lets it go, and one that has gone is replaced. */
export function picksAfterTap(shot: Shot, id: string): Partial<Picks> {
  const gone = goneRole(shot);
  if (gone && ROLES.every((role) => shot[role]?.id !== id)) return { [gone]: id };
  if (!shot.shooter || shot.target) return { shooter: id, target: null };
  return shot.shooter.id === id ? { shooter: null } : { target: id };
}

export const roleOnUnmeasuredHill = (shot: Shot): Role | undefined =>
  ROLES.find((role) => shot[role] && unmeasuredHill(shot[role].sighting));
