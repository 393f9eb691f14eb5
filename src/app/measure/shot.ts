// The toys picked on the Measure screen, and what a tap or an answer does to them. Nothing here waits.
import type { Camera } from '../../geometry/camera';
import type { Cm, ImagePoint } from '../../geometry/units';
import { type Hill, withHeight } from '../../vision/reconstruct/hill';
import { sameThing } from '../../vision/reconstruct/reprojection';
import { type Sighting, standOn, unmeasuredHill } from '../../vision/reconstruct/sighting';
import type { Click } from '../../vision/segment/outline';

export const ROLES = ['shooter', 'target'] as const;
export type Role = (typeof ROLES)[number];

/** The taps that made an outline, and the camera whose picture they were on. */
export interface Taps {
  readonly camera: Camera;
  readonly at: ImagePoint;
  readonly clicks: readonly Click[];
}

export interface Pick extends Sighting {
  readonly taps?: Taps;
  readonly titan?: boolean;
}

export interface Shot {
  readonly shooter: Pick | null;
  readonly target: Pick | null;
  /** All that was found with no tap; null until it has been looked for. */
  readonly found: readonly Sighting[] | null;
  /** Every hill met on this floor, so that each is asked about once. */
  readonly hills: readonly Hill[];
}

export const NO_SHOT: Shot = { shooter: null, target: null, found: null, hills: [] };

/** Hills come back from the worker as copies, so they are known by the view that first saw them. */
export const sameHill = (first: Hill, second: Hill): boolean =>
  first.view.tangents.every(({ slope }, bearing) => slope === second.view.tangents[bearing].slope);

export function withPick(shot: Shot, role: Role, pick: Pick): Shot {
  const { ground } = pick;
  const isNew = typeof ground !== 'number' && !shot.hills.some((hill) => sameHill(hill, ground));
  return { ...shot, [role]: pick, hills: isNew ? [...shot.hills, ground] : shot.hills };
}

/** Taps come in twos: the shooter, then its target. Tapping the shooter again lets it go. */
export function withTap(shot: Shot, pick: Pick): Shot {
  if (!shot.shooter || shot.target) return withPick({ ...shot, target: null }, 'shooter', pick);
  return sameThing(shot.shooter, pick) ? { ...shot, shooter: null } : withPick(shot, 'target', pick);
}

/** Gives a pick the height of what it stands on. Everything else on the same hill gets it too. */
export function withGround(shot: Shot, role: Role, heightCm: Cm): Shot {
  const pick = shot[role];
  if (!pick) return shot;
  const { ground } = pick;
  if (typeof ground === 'number') return { ...shot, [role]: { ...pick, ...standOn(pick, heightCm) } };
  const measured = withHeight(ground, heightCm);
  const lift = <Thing extends Sighting>(thing: Thing): Thing =>
    typeof thing.ground !== 'number' && sameHill(thing.ground, ground)
      ? { ...thing, ...standOn(thing, measured) }
      : thing;
  return {
    shooter: shot.shooter && lift(shot.shooter),
    target: shot.target && lift(shot.target),
    found: null,
    hills: shot.hills.map((hill) => (sameHill(hill, ground) ? measured : hill)),
  };
}

export const roleOnUnmeasuredHill = (shot: Shot): Role | undefined =>
  ROLES.find((role) => shot[role] && unmeasuredHill(shot[role]));

/** What was found, less the two that were tapped. */
export const bystanders = ({ shooter, target, found }: Shot): Sighting[] =>
  (found ?? []).filter((thing) => ![shooter, target].some((pick) => pick && sameThing(thing, pick)));
