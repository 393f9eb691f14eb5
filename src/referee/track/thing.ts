import type { Size } from '../../combat/rules/tables';
import { type Body, centreOf } from '../../geometry/body';
import type { Camera } from '../../geometry/camera';
import type { CameraEstimate } from '../../geometry/uncertainty';
import { floorPoint, type TablePoint, tablePoint, type Vec2 } from '../../geometry/units';
import { distance3 } from '../../geometry/vector';
import type { Sighting } from '../../vision/reconstruct/sighting';
import { shiftTemplate, type Template } from '../../vision/track/detect/template';
import type { Appearance } from '../../vision/track/objects/association';
import type { OwnerEvidence } from '../../vision/track/objects/owner';

/** A sighting, and what it looks like. */
export interface Seen {
  readonly sighting: Sighting;
  readonly likeness: Template;
}

interface Followed {
  readonly id: string;
  sighting: Sighting;
  likeness: Template;
  /** As of the last settled picture. */
  whereabouts: 'placed' | 'covered' | 'gone' | 'out-of-view';
  /** Whether something is over it in this frame. */
  obscured: boolean;
}

export interface Unit extends Followed {
  readonly role: 'unit';
  readonly size?: Size;
  /** Its body and its looks when it was added: a toy that has been turned and turned back is known by them. */
  readonly standing: Body;
  firstLooks: Appearance;
  /** What vanished from the floor when it last left its place. */
  leavingLooks: Appearance | null;
  facingDeg: number;
  toppled: boolean;
  /** Where its middle was last seen in a hand, and when. */
  carried: { readonly place: TablePoint; readonly timeS: number } | null;
  /** Seconds that fingers have spent at it since the floor last settled. */
  fingeredS: number;
  /** What may show that a part came from it, and when that was last added to. */
  signs: Pick<OwnerEvidence, 'loss' | 'handledS' | 'moved'> & { readonly timeS: number };
  expectsPart: boolean;
}

export interface Part extends Followed {
  readonly role: 'part';
  from: string;
}

/** Something of a unit's size that has no name. It is followed so that it never takes another's. */
export interface Stranger extends Followed {
  readonly role: 'stranger';
  /** The units that it may be. While there are any, it is asked about. */
  candidates: readonly Unit[];
}

export type Thing = Unit | Part | Stranger;

export const NO_SIGNS: Unit['signs'] = { loss: null, handledS: 0, moved: false, timeS: Number.NEGATIVE_INFINITY };
export const IN_PLACE = { whereabouts: 'placed', obscured: false } as const;

export const looksOf = (thing: Thing): Appearance[] =>
  thing.role === 'unit'
    ? [thing.likeness, thing.firstLooks, thing.leavingLooks].filter((looks) => looks !== null)
    : [thing.likeness];

export const placeOf = ({ sighting }: Pick<Seen, 'sighting'>): TablePoint => centreOf(sighting.body);

/** How far a thing's top and foot seem to have slid from its middle, now that `camera` sees it. */
export const parallaxCm = ({ sighting: { body, estimate } }: Seen, camera: Camera): number =>
  (body.heightCm * distance3(camera.position, estimate.camera.position)) / camera.position.z / 2;

/** The same thing, and every camera that saw it, slid along the floor. */
export function slid({ sighting, likeness }: Seen, by: Vec2): Seen {
  const shifted = ({ camera, covariance }: CameraEstimate): CameraEstimate => {
    const { x, y, z } = camera.position;
    return { camera: { ...camera, position: tablePoint(x + by.x, y + by.y, z) }, covariance };
  };
  const footprint = sighting.body.footprint.map(({ x, y }) => floorPoint(x + by.x, y + by.y));
  const views = sighting.views.map((view) => ({ ...view, estimate: shifted(view.estimate) }));
  return {
    sighting: { ...sighting, body: { ...sighting.body, footprint }, estimate: shifted(sighting.estimate), views },
    likeness: shiftTemplate(likeness, by),
  };
}
