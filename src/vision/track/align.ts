// Finds a frame's camera from the floor that it shares with an earlier shot: patches from coarse to fine, and a robust
// fit after each level. Each patch is warped by the floor's plane, so turning and walking do not spoil it.
import { type Camera, dropToFloor, project } from '../../geometry/camera';
import { along } from '../../geometry/compass';
import { type ImagePoint, raise, type TablePoint, type Vec2 } from '../../geometry/units';
import { subtract } from '../../geometry/vector';
import { fitCamera, type Term } from '../calibrate/camera-fit';
import { forgiving } from '../calibrate/priors';
import { enlarged, type Frame, isInView, reduced, type Shot, transfer } from './frame';
import { landmarksOf, PATCH_RADIUS } from './landmarks';
import { matchPatch } from './patch';
import { swingTowards } from './swing';

/** One spot of floor in the shot and in the frame, in the full pictures' pixels. */
export interface FloorMatch {
  readonly from: ImagePoint;
  readonly place: TablePoint;
  readonly to: ImagePoint;
  /** Two directions, each over the standard deviation along it. */
  readonly axes: readonly [Vec2, Vec2];
}

export interface Alignment {
  readonly camera: Camera;
  /** The matches that agree with the camera, and their share of the landmarks that should be in view. */
  readonly matches: readonly FloorMatch[];
  readonly share: number;
}

const AGREEING_SIGMAS = 3.5;
/** Fewer matches than this, or a smaller share, can agree by chance on planks or tiles. */
const LEAST_MATCHES = 12;
const LEAST_SHARE = 0.3;
/** With this share no other camera could do better. */
const SURE_SHARE = 0.6;
/** How far a hand moves a phone between frames. It settles what few or coarse patches leave open. */
const STEP_DEVIATION_CM = 4;
/** The lens is held still by a prior this tight. */
const LENS_DEVIATION = 1e-5;

export function missOf({ to, axes }: FloorMatch, expected: ImagePoint | null): [number, number] {
  const miss = expected ? { x: expected.x - to.x, y: expected.y - to.y } : { x: Number.NaN, y: Number.NaN };
  return [along(axes[0], miss), along(axes[1], miss)];
}

/** The landmarks of one level that should be in view, each with its match or null. */
function matchLevel(shot: Shot, frame: Frame, guess: Camera, level: number): (FloorMatch | null)[] {
  const picture = shot.frame.levels[level];
  const [shotScale, scale] = [shot.frame.scale << level, frame.scale << level];
  return landmarksOf(picture, level).flatMap((centre) => {
    const from = enlarged(centre, shotScale);
    const onFloor = dropToFloor(shot.camera, from);
    const pixel = onFloor && project(guess, raise(onFloor, 0));
    if (!onFloor || !pixel || !isInView(frame, pixel, (PATCH_RADIUS + 1) * scale)) return [];
    const expected = reduced(pixel, scale);
    const stepOf = (right: number, down: number): Vec2 => {
      const back =
        transfer(guess, shot.camera, enlarged({ x: expected.x + right, y: expected.y + down }, scale)) ?? from;
      return { x: (back.x - from.x) / shotScale, y: (back.y - from.y) / shotScale };
    };
    const match = matchPatch(
      { picture, centre, across: stepOf(1, 0), down: stepOf(0, 1) },
      frame.levels[level],
      expected,
    );
    if (!match) return [null];
    const [strong, weak] = match.axes.map(({ x, y }) => ({ x: x / scale, y: y / scale }));
    return [{ from, place: raise(onFloor, 0), to: enlarged(match.at, scale), axes: [strong, weak] }];
  });
}

function fitPose(guess: Camera, matches: readonly FloorMatch[]): Camera {
  const term: Term = {
    residuals(camera) {
      const step = subtract(camera.position, guess.position);
      const residuals = [step.x, step.y, step.z].map((stepCm) => stepCm / STEP_DEVIATION_CM);
      residuals.push(
        Math.log(camera.focalPx / guess.focalPx) / LENS_DEVIATION,
        (camera.k1 - guess.k1) / LENS_DEVIATION,
      );
      for (const match of matches) {
        const [strong, weak] = missOf(match, project(camera, match.place));
        residuals.push(forgiving(strong), forgiving(weak));
      }
      return residuals;
    },
  };
  const fitted = fitCamera({ camera: guess, terms: [term] })?.camera ?? guess;
  return { ...fitted, focalPx: guess.focalPx, k1: guess.k1 };
}

function descend(shot: Shot, frame: Frame, guess: Camera, levels: readonly number[]): Alignment {
  let alignment: Alignment = { camera: guess, matches: [], share: 0 };
  for (const level of levels) {
    const tried = matchLevel(shot, frame, alignment.camera, level);
    const found = tried.filter((match) => match !== null);
    const camera = found.length >= LEAST_MATCHES / 2 ? fitPose(alignment.camera, found) : alignment.camera;
    const matches = found.filter(
      (match) => Math.hypot(...missOf(match, project(camera, match.place))) < AGREEING_SIGMAS,
    );
    const finer = { camera, matches, share: matches.length / Math.max(1, tried.length) };
    // In dim light or a blurred frame the finest level is all noise, and the one before it stands.
    if (level === 0 && !holds(finer) && holds(alignment) && alignment.share >= SURE_SHARE) return alignment;
    alignment = finer;
  }
  return alignment;
}

const holds = ({ matches, share }: Alignment): boolean => matches.length >= LEAST_MATCHES && share >= LEAST_SHARE;

/** For a guess that is good to a few pixels. */
export function refineAlignment(shot: Shot, frame: Frame, guess: Camera): Alignment | null {
  const alignment = descend(shot, frame, guess, [1, 0]);
  return holds(alignment) ? alignment : null;
}

/** The camera of `frame`, in the shot's table coordinates and with the guess's lens. Null if the floor is not found. */
export function align(shot: Shot, frame: Frame, guess: Camera): Alignment | null {
  const near = descend(shot, frame, guess, [2, 1, 0]);
  if (holds(near) && near.share >= SURE_SHARE) return near;
  const far = descend(shot, frame, swingTowards(shot, frame, guess), [3, 2, 2, 1, 0]);
  const best = far.matches.length > near.matches.length ? far : near;
  return holds(best) ? best : null;
}
