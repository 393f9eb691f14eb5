// Measures toys in the picture on the screen, keeping to what the players have said about them. Every screen uses these.

import { useEffect } from 'react';
import { type Camera, isInView } from '../../geometry/camera';
import { minBy } from '../../geometry/statistics';
import type { ImagePoint } from '../../geometry/units';
import type { SeenToy } from '../../referee/battle/looks';
import { isRefusal, type Refusal } from '../../vision/calibrate/calibration';
import { isNewView } from '../../vision/reconstruct/look-again';
import { middlePixel } from '../../vision/reconstruct/projection';
import { pixelsFrom } from '../../vision/reconstruct/reprojection';
import type { TapOptions } from '../../vision/reconstruct/sight-tap';
import { type Sighting, standOn } from '../../vision/reconstruct/sighting';
import { objectAt, objectOverlapping, objectSeenAs, tapsIn } from '../../vision/scene/queries';
import { type Taps, withClick } from '../../vision/segment/outline';
import { objectWithId, type SceneObject } from '../../vision/track/objects/scene';
import { floor } from './floor';
import { scene } from './scene-store';

type Measured = SeenToy | Refusal | null;

const isSeen = (measured: Measured): measured is SeenToy => measured !== null && !isRefusal(measured);

/** Measures a known toy again from these taps, on the ground that it was given. */
async function remeasure({ sighting }: SceneObject, taps: Taps): Promise<Measured> {
  const { ground, body, corrections } = sighting;
  const isHeightGiven = corrections?.isHeightGiven;
  const seen = await floor.sightTap(taps.at, {
    hills: scene.state.hills,
    clicks: taps.clicks,
    baseCm: isHeightGiven ? body.baseCm : undefined,
  });
  if (!isSeen(seen) || !seen.outline) return seen;
  return {
    ...(isHeightGiven ? standOn(seen, ground) : seen),
    corrections: {
      isHeightGiven,
      roughnessCm: corrections?.roughnessCm,
      taps: taps.clicks.length > 0 ? taps : undefined,
    },
  };
}

export const isCorrected = (object: SceneObject | undefined): object is SceneObject => {
  const { taps, isHeightGiven, isDragged } = object?.sighting.corrections ?? {};
  return Boolean(taps || isHeightGiven || isDragged);
};

/** The toy or the spot under a tap. Null if the picture has gone meanwhile. */
export async function measureAt(at: ImagePoint, prompt: Pick<TapOptions, 'insist' | 'slopPx'> = {}): Promise<Measured> {
  const camera = floor.state.calibration?.camera;
  const under = camera && objectAt(scene.state, camera, at, 0);
  if (under?.sighting.corrections?.isDragged) return under.sighting;
  const seen = isCorrected(under) ? null : await floor.sightTap(at, { hills: scene.state.hills, ...prompt });
  const known = isSeen(seen) ? objectSeenAs(scene.state, seen) : under;
  if (!camera || !isCorrected(known)) return seen;
  const taps = known.sighting.corrections?.taps ? tapsIn(camera, known.sighting) : { at, clicks: [] };
  return taps ? remeasure(known, taps) : seen;
}

/** A toy's outline after one more tap: inside it takes that piece away, and outside it adds one. */
export async function mendedAt(object: SceneObject, at: ImagePoint): Promise<Measured> {
  const camera = floor.state.calibration?.camera;
  const { sighting } = object;
  const taps = camera && tapsIn(camera, sighting);
  if (!taps) return null;
  const isInside = pixelsFrom(camera, standOn(sighting, sighting.ground), at) === 0;
  return remeasure(object, withClick(taps, at, isInside));
}

/** What was found, with the players' own version of each toy that they have corrected. */
export const asCorrected = (found: readonly SeenToy[]): SeenToy[] =>
  found.map((seen) => {
    const known = objectSeenAs(scene.state, seen);
    return isCorrected(known) ? { ...known.sighting, look: seen.look, png: seen.png } : seen;
  });

/** Adds everything in view to the scene, one thing at a time. False if the search failed. */
export async function findEverything(): Promise<boolean> {
  const added = new Map<string, string>();
  const keyOf = ({ outline, body }: Sighting): string => `${outline?.box} at ${body.baseCm}`;
  const found = await floor.findThings((things) => {
    // A piece makes way for the whole toy.
    for (const [key, id] of added) {
      if (things.some((thing) => keyOf(thing) === key)) continue;
      added.delete(key);
      if (!objectWithId(scene.state, id)?.isKept) scene.command({ type: 'remove', id });
    }
    for (const sighting of things.filter((thing) => !added.has(keyOf(thing)))) {
      const known =
        objectSeenAs(scene.state, sighting) ??
        (sighting.kind === 'unit' ? objectOverlapping(scene.state, sighting) : undefined);
      const id = known?.id ?? scene.freshId();
      const isOwn = !known || !(known.isKept || known.owner || isCorrected(known));
      added.set(keyOf(sighting), isOwn ? id : '');
      if (isOwn) scene.command({ type: 'observe', id, sighting, facts: { kind: sighting.kind } });
    }
  });
  return found !== null;
}

/** A toy that could not be carved from one view is left alone for this long. */
const LOOK_AGAIN_EVERY_MS = 1000;
const triedMs = new Map<string, number>();
let nextLookMs = 0;

/** Carves one of the kept toys, if the phone has come round to a new side of it. */
async function lookAgainFrom(camera: Camera): Promise<void> {
  if (performance.now() < nextLookMs) return;
  const due = scene.state.objects.filter(
    ({ isKept, visibility, sighting }) =>
      isKept &&
      visibility === 'seen' &&
      isNewView(sighting, camera) &&
      isInView(camera, middlePixel(camera, sighting.body)),
  );
  const object = minBy(due, ({ id }) => triedMs.get(id) ?? 0);
  if (!object) return;
  nextLookMs = Number.POSITIVE_INFINITY;
  triedMs.set(object.id, performance.now());
  const sighting = await floor.lookAgain(object.sighting);
  const now = objectWithId(scene.state, object.id);
  const isAsItWas =
    now?.moves === object.moves &&
    JSON.stringify(now.sighting.corrections) === JSON.stringify(object.sighting.corrections);
  if (sighting && isAsItWas && now.visibility === 'seen') scene.command({ type: 'observe', id: object.id, sighting });
  nextLookMs = performance.now() + (sighting ? 0 : LOOK_AGAIN_EVERY_MS);
}

/** While `isWanted`, the live camera follows the scene's toys, and carves them from each new side. */
export function useFollowing(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return;
    floor.follows = true;
    const stop = floor.subscribe(() => floor.state.calibration && void lookAgainFrom(floor.state.calibration.camera));
    return () => {
      stop();
      floor.follows = false;
      floor.set({ following: null });
    };
  }, [isWanted]);
}
