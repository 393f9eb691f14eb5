// Joins the picked toys to the scene.

import type { Tier } from '../../combat/rules/tables';
import type { Body } from '../../geometry/body';
import { type Camera, project } from '../../geometry/camera';
import { type Cm, cm, type ImagePoint, type Vec2 } from '../../geometry/units';
import type { SeenToy } from '../../referee/battle/looks';
import { knockbackFrom } from '../../referee/measure/answers';
import { isRefusal } from '../../vision/calibrate/calibration';
import { dragged } from '../../vision/reconstruct/reprojection';
import { givenHeight, type Sighting, sightPoint } from '../../vision/reconstruct/sighting';
import { objectAt, objectSeenAs } from '../../vision/scene/queries';
import { objectWithId, placeOf, type SceneObject } from '../../vision/track/objects/scene';
import { floor } from '../floor/floor';
import { findEverything, measureAt, mendedAt } from '../floor/measuring-toys';
import type { Tap } from '../floor/picture/picture-pane';
import { scene } from '../floor/scene-store';
import { settings } from '../settings';
import { Store } from '../store';
import { NO_PICKS, type Picks, picksAfterTap, questionOf, ROLES, type Role, type Shot, shotIn } from './shot';
import { recallSize } from './sizes';

export const picks = new Store<Picks>(NO_PICKS);

/** The taps that are being answered, why the last one was not, and whether the other toys have been looked for. */
export const tapping = new Store({
  waiting: [] as readonly ImagePoint[],
  advice: null as string | null,
  hasSearched: false,
  /** The start lines are on show. */
  isStarting: false,
});

floor.onNewFloor(() => {
  picks.set(NO_PICKS);
  tapping.set({ advice: null, hasSearched: false });
});

const shotNow = (): Shot => shotIn(scene.state, picks.state);

/** A picked toy is kept in the scene if it vanishes. One that is let go stays there with its corrections, and a spot does not. */
export function pick(change: Partial<Picks>): void {
  const before = shotNow();
  picks.set(change);
  const after = shotNow();
  const [dropped, taken] = [before, after].map((shot) => ROLES.flatMap((role) => shot[role] ?? []));
  for (const { id, kind, label } of dropped.filter((object) => !taken.includes(object))) {
    if (kind === 'point') scene.command({ type: 'remove', id });
    else if (!label) scene.command({ type: 'edit', id, facts: { isKept: false } });
  }
  for (const { id } of taken.filter(({ isKept }) => !isKept))
    scene.command({ type: 'edit', id, facts: { isKept: true } });
  // New toys may have been put in front of a live camera since the last shot.
  const isNewShot = after.shooter !== before.shooter && !after.target && !floor.state.still;
  tapping.set({ advice: null, hasSearched: tapping.state.hasSearched && !isNewShot });
}

export function choose(id: string): void {
  const tapped = objectWithId(scene.state, id);
  if (tapped) pick(picksAfterTap(shotNow(), tapped));
}

/** The players have said what hit the target. */
export function strike(tier: Tier): void {
  const { shooter, target, bystanders } = shotNow();
  if (!shooter || !target) return;
  const bodiesOf = (objects: readonly SceneObject[], wanted: SceneObject['kind']): Body[] =>
    objects.flatMap(({ id, kind, sighting }) => (kind === wanted && id !== target.id ? [sighting.body] : []));
  const obstacles = { terrain: bodiesOf(scene.state.objects, 'terrain'), toys: bodiesOf(bystanders, 'unit') };
  const { body } = target.sighting;
  picks.set({
    hit: { ...knockbackFrom(shooter.sighting.body, body, tier, settings.state.micro, obstacles), blast: body },
  });
  scene.command({ type: 'set', scene: { partDueFrom: target.id } });
}

async function sight(shownAt: ImagePoint, asked: ReturnType<typeof measureAt>): Promise<SeenToy | null> {
  tapping.set({ waiting: [...tapping.state.waiting, shownAt], advice: null });
  const seen = await asked;
  const advice = seen && isRefusal(seen) ? seen.advice : null;
  tapping.set({ waiting: tapping.state.waiting.filter((other) => other !== shownAt), advice });
  return seen && !isRefusal(seen) ? seen : null;
}

const observe = (id: string, sighting: Sighting): void =>
  scene.command({
    type: 'observe',
    id,
    sighting,
    facts: objectWithId(scene.state, id)?.label || objectWithId(scene.state, id)?.owner ? {} : { kind: sighting.kind },
  });

/** A tap on a book, after a toy, means the spot on its top. */
function asSpotOn(book: Sighting, at: ImagePoint): Sighting {
  const spot = sightPoint(book.estimate, at, cm(book.body.baseCm + book.body.heightCm));
  return isRefusal(spot) ? book : spot;
}

export async function tapFloor({ at, slopPx }: Tap): Promise<void> {
  const found = await sight(at, measureAt(at, { slopPx }));
  if (!found) return;
  // The tracker's outline of a toy may be too rough to match, though the tap is on it.
  const under = objectAt(scene.state, found.estimate.camera, at, 0);
  const [shot, known] = [
    shotNow(),
    objectSeenAs(scene.state, found) ?? (under?.kind === found.kind && under.moves > 0 ? under : undefined),
  ];
  const isWayOn = shot.shooter?.sighting.outline && (!shot.target || questionOf(shot) === 'move');
  const seen = isWayOn && found.kind === 'terrain' && known?.kind === 'terrain' ? asSpotOn(found, at) : found;
  const near = found.kind === 'point' && objectAt(scene.state, seen.estimate.camera, at, slopPx);
  const justMissed = near && (near.kind !== 'part' || near.owner) ? near : undefined;
  const id = (justMissed || (seen === found ? known : undefined))?.id ?? scene.freshId();
  if (!justMissed) observe(id, seen);
  choose(id);
  await recallSize(id, seen);
}

/** Answers the question about a tap that found no toy: the players meant the floor. */
export function confirmSpot({ id, sighting }: SceneObject): void {
  observe(id, { ...sighting, unconfirmed: false });
  tapping.set({ advice: null });
}

/** The other answer: there is a toy, however much it looks like floor. */
export async function insistOnToy(spot: SceneObject): Promise<void> {
  const camera = floor.state.calibration?.camera;
  const at = camera && project(camera, placeOf(spot));
  const seen = at && (await sight(at, measureAt(at, { insist: true })));
  if (!seen || !objectWithId(scene.state, spot.id)) return;
  if (seen.outline) observe(spot.id, seen);
  else tapping.set({ advice: 'I still cannot see it. Step closer, and tap the middle of it.' });
}

export async function mendOutline(toy: SceneObject, { at }: Tap): Promise<void> {
  const seen = await sight(at, mendedAt(toy, at));
  if (seen?.kind === 'point') tapping.set({ advice: 'That would leave nothing of the toy: tap another piece.' });
  else if (seen) observe(toy.id, seen);
}

/** Other toys on the same hill may have been taken to stand on the floor, so they are looked for again. */
export function giveHeight({ id, sighting }: SceneObject, heightCm: Cm, roughnessCm?: number): void {
  observe(id, givenHeight(sighting, heightCm, roughnessCm));
  tapping.set({ hasSearched: false });
}

export function dragPick(role: Role, camera: Camera, byPx: Vec2): void {
  const toy = shotNow()[role];
  if (toy) observe(toy.id, dragged(camera, toy.sighting, byPx));
}

let finding: Promise<void> | null = null;

/** Looks for everything else on the floor, and again if the floor or its hills changed meanwhile. */
export function findOthers(): Promise<void> {
  finding ??= (async () => {
    do {
      tapping.set({ hasSearched: true });
      await findEverything();
    } while (!tapping.state.hasSearched && picks.state.shooter && floor.state.calibration);
    finding = null;
  })();
  return finding;
}
