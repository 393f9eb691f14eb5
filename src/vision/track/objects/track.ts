// A scene object as the tracker knows it, and what a detector tells the tracker.

import type { Body } from '../../../geometry/body';
import { type TablePoint, tablePoint, type Vec2 } from '../../../geometry/units';
import { distance3 } from '../../../geometry/vector';
import type { Colour } from '../../image/colour';
import type { ColourModel } from '../../recognise/colouring';
import { type Sighting, slideSighting } from '../../reconstruct/sighting';
import type { SceneObject } from './scene';

/** What a thing looks like, whichever way it is turned. */
export interface Appearance {
  readonly colours: ColourModel;
  readonly areaCm2: number;
}

export interface TemplatePixel {
  readonly place: TablePoint;
  /** In the light of the first frame. */
  readonly colour: Colour;
}

/** A thing's pixels on the level plane through its middle, so that any camera can look for it. */
export interface Template extends Appearance {
  readonly pixels: readonly TemplatePixel[];
  readonly centre: TablePoint;
  /** Where the camera was. */
  readonly seenFrom: TablePoint;
  /** The floor's colour round it, which shows when a shadow has fallen on both. */
  readonly surround: Colour;
}

/** What may show that a part came from a unit. */
export interface Signs {
  /** What has lately vanished from it. */
  readonly loss: Appearance | null;
  /** Seconds that fingers have lately spent at it. */
  readonly handledS: number;
  readonly moved: boolean;
  readonly timeS: number;
}

export interface Track extends Writable<SceneObject> {
  /** As of the last time that its place was still. */
  state: 'placed' | 'covered' | 'gone' | 'out-of-view';
  /** Whether something moving is over it in this frame. */
  isObscured: boolean;
  /** It must be checked, even if its place shows no change. */
  isUnchecked: boolean;
  /** Null until it has been learned. */
  template: Template | null;
  /** Its body and appearance when it was added: a toy that has been turned and turned back is known by them. */
  readonly standing: Body;
  first: Appearance | null;
  /** What vanished from the floor when it last left its place. */
  leaving: Appearance | null;
  seenS: number;
  /** Floor that came into view before this has been searched for it. */
  searchedS: number;
  /** Where its middle was last seen in a hand, and when. */
  carried: { readonly place: TablePoint; readonly timeS: number } | null;
  /** Seconds that fingers have spent at it since its place was last still. */
  fingeredS: number;
  signs: Signs;
  /** For a newcomer, how it arrived. It may yet turn out to be a missing unit. */
  arrival: Detection | null;
}

type Writable<Fixed> = { -readonly [Key in keyof Fixed]: Fixed[Key] };
export type FollowedTrack = Track & { template: Template };

/** Whether a followed thing is still in its place. */
export interface PlaceCheck {
  readonly track: FollowedTrack;
  /** The template that was looked for. If the track has another by now, the check says nothing. */
  readonly sought: Template;
  readonly state: Track['state'];
  /** For a thing in its place: how it looks now, and how far it has been nudged. */
  readonly found?: { readonly template: Template; readonly nudgeCm: Vec2 | null };
  /** What has vanished from its place, and from round it. */
  readonly loss?: Appearance | null;
  readonly leaving?: Appearance | null;
}

/** Something that has come to rest where no followed thing stands. */
export interface Detection {
  readonly sighting: Sighting;
  readonly template: Template;
  readonly timeS: number;
  /** False when it may be only the floor laid bare, or a thing seen from a new side. */
  readonly isDistinct: boolean;
  /** Whether it may be a new part, or a new toy, and not a scrap of something else. */
  readonly mayBePart: boolean;
  readonly mayBeToy: boolean;
  readonly hasPips: boolean;
  /** The ids of the missing things whose templates match it in detail. */
  readonly matches: readonly string[];
  /** By id, how far each missing unit would have been turned: two answers where its ends look alike. */
  readonly turnsDeg: Readonly<Record<string, readonly number[] | undefined>>;
}

/** What a detector makes of the places that have come to rest. */
export interface Observation {
  readonly timeS: number;
  readonly checks: readonly PlaceCheck[];
  readonly detections: readonly Detection[];
  /** No hand is in view. */
  readonly isClear: boolean;
}

/** What a detector can tell of one thing while hands are about. */
export interface HandObservation {
  readonly track: FollowedTrack;
  readonly isObscured: boolean;
  /** From its edge to the nearest fingertip. Null with no hand in view. */
  readonly fingersCm: number | null;
  /** Where its middle shows in a hand. */
  readonly carriedTo?: TablePoint;
}

export const NO_SIGNS: Signs = { loss: null, handledS: 0, moved: false, timeS: Number.NEGATIVE_INFINITY };
/** Fingers that were there for fewer seconds than this only passed by. */
const LEAST_HANDLING_S = 0.08;

export const newTrack = (object: SceneObject, timeS: number): Track => ({
  ...object,
  ...{ state: object.visibility === 'gone' ? 'gone' : 'placed', isObscured: false, isUnchecked: true, template: null },
  ...{ standing: object.sighting.body, first: null, leaving: null, seenS: timeS, searchedS: timeS },
  ...{ carried: null, fingeredS: 0, signs: NO_SIGNS, arrival: null },
});

/** Terrain stays put, unless the players have taken it for a toy. */
export const isFollowable = ({ kind, isKept }: Track): boolean => kind !== 'point' && (kind !== 'terrain' || isKept);

export const isFollowed = (track: Track): track is FollowedTrack => track.template !== null && isFollowable(track);

export const wasHandled = ({ carried, fingeredS }: Track): boolean => carried !== null || fingeredS > LEAST_HANDLING_S;

export function learn(track: Track, template: Template): void {
  track.template = template;
  track.first ??= template;
}

/** How far a thing's top and foot seem to have slid from its middle, now that it is seen from `position`. */
export const parallaxCm = ({ sighting, template }: FollowedTrack, position: TablePoint): number =>
  (sighting.body.heightCm * distance3(position, template.seenFrom)) / position.z / 2;

/** Slides a thing, and all that is known of it, along the floor. */
export function slide(track: Track, by: Vec2): void {
  const shifted = ({ x, y, z }: TablePoint): TablePoint => tablePoint(x + by.x, y + by.y, z);
  const { sighting, template } = track;
  track.sighting = slideSighting(sighting, by);
  if (!template) return;
  const pixels = template.pixels.map(({ place, colour }) => ({ place: shifted(place), colour }));
  track.template = { ...template, pixels, centre: shifted(template.centre), seenFrom: shifted(template.seenFrom) };
}
