// Finds a frame's camera from the floor that it shares with an earlier keyframe: patches from coarse to fine, and a robust
// fit after each level. Each patch is warped by the floor's plane, so turning and walking do not spoil it.

import { type Camera, dropToFloor, isInView, project, transfer } from '../../../geometry/camera';
import { along } from '../../../geometry/compass';
import { evenSample, sum } from '../../../geometry/statistics';
import { raise } from '../../../geometry/units';
import { enlarged, reduced } from '../../image/shrink';
import type { Frame, Keyframe } from '../frame';
import { swingsTowards } from './coarse-search';
import { landmarksOf, PATCH_RADIUS } from './landmarks';
import { matchPatch } from './patch';
import { type FloorMatch, fitPose, missOf } from './pose-fit';

export interface Alignment {
  readonly camera: Camera;
  /** The matches that agree with the camera, and their share of the landmarks that should be in view. */
  readonly matches: readonly FloorMatch[];
  readonly share: number;
  /** Those that disagree too. */
  readonly found: readonly FloorMatch[];
}

const AGREEING_SIGMAS = 3.5;
/** Fewer matches than this, or a smaller share, can agree by chance on planks or tiles. */
const LEAST_MATCHES = 9;
const LEAST_SHARE = 0.3;
/** With this share no other camera could do better. */
const SURE_SHARE = 0.6;
/** A floor with few landmarks never reaches that, so this much of the last frame's share is as good. */
const STEADY_SHARE = 0.9;
/** The levels to go through from a rough guess. */
const FROM_AFAR = [3, 3, 2, 2, 1, 0];
/** So many landmarks are enough to show that a propped phone has not moved. */
const SPOT_CHECKS = 30;
const UNMOVED_SIGMAS = 0.8;

const UNIT_STEPS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
];

interface Tried {
  readonly boldness: number;
  readonly match: FloorMatch | null;
}

/** The landmarks of one level that should be in view. */
function matchLevel(keyframe: Keyframe, frame: Frame, guess: Camera, level: number): Tried[] {
  const picture = keyframe.frame.pyramid.level(level);
  const [keyframeScale, scale] = [keyframe.frame.scale << level, frame.scale << level];
  return landmarksOf(picture, level).flatMap(({ boldness, ...centre }): Tried[] => {
    const from = enlarged(centre, keyframeScale);
    const onFloor = dropToFloor(keyframe.camera, from);
    const pixel = onFloor && project(guess, raise(onFloor, 0));
    if (!onFloor || !pixel || !isInView(frame, pixel, (PATCH_RADIUS + 1) * scale)) return [];
    const expected = reduced(pixel, scale);
    const [across, down] = UNIT_STEPS.map(({ x, y }) => {
      const back = transfer(guess, keyframe.camera, enlarged({ x: expected.x + x, y: expected.y + y }, scale)) ?? from;
      return { x: (back.x - from.x) / keyframeScale, y: (back.y - from.y) / keyframeScale };
    });
    const match = matchPatch({ picture, centre, across, down }, frame.pyramid.level(level), expected);
    if (!match) return [{ boldness, match: null }];
    const [strong, weak] = match.axes.map(({ x, y }) => ({ x: x / scale, y: y / scale }));
    return [
      { boldness, match: { from, place: raise(onFloor, 0), to: enlarged(match.at, scale), axes: [strong, weak] } },
    ];
  });
}

/** On a plain floor most landmarks are noise, and the few bold ones on the sheet and the toys must do. */
function shareOf(tried: readonly Tried[], matches: readonly FloorMatch[]): number {
  const agreeing = tried.filter(({ match }) => match && matches.includes(match));
  const [bold, allBold] = [agreeing, tried].map((some) => sum(some.map(({ boldness }) => boldness)));
  return Math.max(agreeing.length / tried.length, bold / allBold) || 0;
}

function descend(keyframe: Keyframe, frame: Frame, guess: Camera, levels: readonly number[]): Alignment {
  let alignment: Alignment = { camera: guess, matches: [], found: [], share: 0 };
  for (const level of levels) {
    const tried = matchLevel(keyframe, frame, alignment.camera, level);
    const found = tried.flatMap(({ match }) => match ?? []);
    const camera = found.length >= LEAST_MATCHES / 2 ? fitPose(alignment.camera, found) : alignment.camera;
    const matches = found.filter(
      (match) => Math.hypot(...missOf(match, project(camera, match.place))) < AGREEING_SIGMAS,
    );
    const finer = { camera, matches, found, share: shareOf(tried, matches) };
    // In dim light or a blurred frame the finest level is all noise, and the one before it stands.
    if (level === 0 && !holds(finer) && holds(alignment) && alignment.share >= SURE_SHARE) return alignment;
    alignment = finer;
  }
  return alignment;
}

const holds = ({ matches, share }: Alignment): boolean => matches.length >= LEAST_MATCHES && share >= LEAST_SHARE;

/** For a guess that is good to a few pixels. */
export function refineAlignment(keyframe: Keyframe, frame: Frame, guess: Camera, levels = [1, 0]): Alignment | null {
  const alignment = descend(keyframe, frame, guess, levels);
  return holds(alignment) ? alignment : null;
}

/**
 * The camera of `frame`, in the keyframe's table coordinates and with the guess's lens. Null if the floor is not found.
 * `onward` is a second guess: where the camera would be had it kept on moving. `lastShare` is that of the frame before.
 */
export function align(
  keyframe: Keyframe,
  frame: Frame,
  guess: Camera,
  onward?: Camera,
  lastShare = 1,
): Alignment | null {
  function* attempts(): Generator<Alignment> {
    if (onward) yield descend(keyframe, frame, onward, [2, 0]);
    yield descend(keyframe, frame, guess, [2, 1, 0]);
    if (onward) yield descend(keyframe, frame, onward, FROM_AFAR);
    for (const swung of swingsTowards(keyframe, frame, guess)) yield descend(keyframe, frame, swung, FROM_AFAR);
  }
  let best: Alignment | null = null;
  for (const alignment of attempts()) {
    if (!holds(alignment)) continue;
    if (alignment.share >= Math.min(SURE_SHARE, STEADY_SHARE * lastShare)) return alignment;
    if (!best || alignment.matches.length > best.matches.length) best = alignment;
  }
  return best;
}

/** Whether most of the floor is exactly where it was in the keyframe. Far cheaper than `align`. */
export function isUnmoved({ frame: earlier }: Keyframe, frame: Frame): boolean {
  const picture = earlier.pyramid.level(0);
  const landmarks = landmarksOf(picture, 0);
  const checked = evenSample(landmarks, SPOT_CHECKS);
  const unmoved = checked.filter((centre) => {
    const match = matchPatch(
      { picture, centre, across: { x: 1, y: 0 }, down: { x: 0, y: 1 } },
      frame.pyramid.level(0),
      centre,
    );
    return match?.axes.every((axis) => Math.abs(along(axis, match.at) - along(axis, centre)) < UNMOVED_SIGMAS);
  });
  return earlier.width === frame.width && unmoved.length >= Math.max(LEAST_MATCHES, SURE_SHARE * checked.length);
}
