// Joins the picked toys to the floor: everything here waits for the vision worker.
import type { Camera } from '../../geometry/camera';
import type { ImagePoint, Vec2 } from '../../geometry/units';
import { isRefusal } from '../../vision/calibrate/calibration';
import { isNewView } from '../../vision/reconstruct/new-view';
import { carryPixel, dragged, pixelsFrom, thingAt } from '../../vision/reconstruct/reprojection';
import type { Click } from '../../vision/segment/outline';
import { insideOf } from '../../vision/segment/overlap';
import { floor } from '../floor/floor';
import type { Tap } from '../floor/picture/picture-pane';
import { Store } from '../store';
import { NO_SHOT, type Pick, ROLES, type Role, type Shot, type Taps, withPick, withTap } from './shot';

export const shot = new Store<Shot>(NO_SHOT);

/** The taps that are being answered, and why the last one was not. */
export const tapping = new Store({ waiting: [] as readonly ImagePoint[], advice: null as string | null });

/** A toy that could not be carved from one view is left alone for this long. */
const LOOK_AGAIN_EVERY_MS = 1000;

floor.onNewFloor(() => {
  shot.set(NO_SHOT);
  tapping.set({ advice: null });
});

async function sight(shownAt: ImagePoint, ask: () => ReturnType<typeof floor.sightTap>): Promise<Pick | null> {
  tapping.set({ waiting: [...tapping.state.waiting, shownAt], advice: null });
  const seen = await ask();
  const advice = seen && isRefusal(seen) ? seen.advice : null;
  tapping.set({ waiting: tapping.state.waiting.filter((other) => other !== shownAt), advice });
  return seen && !isRefusal(seen) ? seen : null;
}

export function choose(pick: Pick): void {
  const next = withTap(shot.state, pick);
  // Toys in front of a live camera may have been moved since the last shot.
  shot.set(next.target || floor.state.still ? next : { ...next, found: null });
}

export async function tapFloor({ at, slopPx }: Tap): Promise<void> {
  const seen = await sight(at, () => floor.sightTap(at, { hills: shot.state.hills }));
  if (!seen) return;
  const { camera } = seen.estimate;
  const small = (floor.state.still ? shot.state.found : null)?.filter((thing) => thing.kind !== 'terrain') ?? [];
  const justMissed = seen.kind === 'point' ? thingAt(camera, small, at, slopPx) : undefined;
  choose(justMissed ?? { ...seen, taps: { camera, at, clicks: [] } });
}

/** Answers the question about a tap that found no toy: the players meant the floor. */
export function confirmSpot(role: Role): void {
  const pick = shot.state[role];
  if (pick) shot.set({ [role]: { ...pick, unconfirmed: false } });
  tapping.set({ advice: null });
}

/** The other answer: there is a toy, however much it looks like floor. */
export async function insistOnToy(role: Role): Promise<void> {
  const pick = shot.state[role];
  const camera = floor.state.calibration?.camera;
  const taps = pick && camera && tapsIn(camera, pick);
  if (!taps) return;
  const seen = await sight(taps.at, () => floor.sightTap(taps.at, { hills: shot.state.hills, insist: true }));
  if (!seen || shot.state[role] !== pick) return;
  if (seen.outline) shot.set(withPick(shot.state, role, { ...seen, taps }));
  else tapping.set({ advice: 'I still cannot see it. Step closer, and tap the middle of it.' });
}

function tapsIn(camera: Camera, pick: Pick): Taps | null {
  const made = pick.taps ?? (pick.outline && { camera: pick.estimate.camera, at: insideOf(pick.outline), clicks: [] });
  const carry = (pixel: ImagePoint): ImagePoint | null => made && carryPixel(pick, made.camera, camera, pixel);
  const at = made && carry(made.at);
  return made && at && { camera, at, clicks: made.clicks.map((mend) => ({ ...mend, at: carry(mend.at) ?? at })) };
}

/** A tap inside the outline takes that piece away, and a tap outside it adds one. */
export async function mendOutline(role: Role, { at }: Tap): Promise<void> {
  const pick = shot.state[role];
  const camera = floor.state.calibration?.camera;
  const before = pick && camera && tapsIn(camera, pick);
  if (!pick || !before) return;
  const mend: Click = { at, effect: pixelsFrom(before.camera, pick, at) === 0 ? 'remove' : 'add' };
  const taps = { ...before, clicks: [...before.clicks, mend] };
  const baseCm = typeof pick.ground === 'number' && pick.ground > 0 ? pick.ground : undefined;
  const seen = await sight(at, () => floor.sightTap(taps.at, { hills: shot.state.hills, clicks: taps.clicks, baseCm }));
  if (seen?.kind === 'point') tapping.set({ advice: 'That would leave nothing of the toy: tap another piece.' });
  else if (seen && shot.state[role] === pick)
    shot.set(withPick(shot.state, role, { ...pick, ...seen, unconfirmed: false, taps }));
}

export function dragPick(role: Role, camera: Camera, byPx: Vec2): void {
  const pick = shot.state[role];
  if (pick) shot.set({ [role]: { ...pick, ...dragged(camera, pick, byPx), taps: undefined } });
}

let finding: Promise<void> | null = null;

/** Looks for everything else on the floor, and again if the floor or its hills changed meanwhile. */
export function findOthers(): Promise<void> {
  finding ??= findOnce().finally(() => {
    finding = null;
  });
  return finding;
}

async function findOnce(): Promise<void> {
  const asked = { floorId: floor.state.floorId, hills: shot.state.hills };
  const isCurrent = (): boolean => asked.floorId === floor.state.floorId && asked.hills === shot.state.hills;
  const found = await floor.findThings(asked.hills, (soFar) => isCurrent() && shot.set({ found: soFar }));
  if (isCurrent()) shot.set({ found });
  else if (shot.state.shooter) await findOnce();
}

let nextLookMs = 0;

/** Carves the picked toys whenever the phone has come round to a new side of them. */
export async function lookAgainFrom(camera: Camera): Promise<void> {
  // A mended outline would be outlined wrongly again.
  const due = (pick: Pick | null): pick is Pick =>
    pick !== null && !pick.taps?.clicks.length && isNewView(pick, camera);
  if (performance.now() < nextLookMs || !ROLES.some((role) => due(shot.state[role]))) return;
  nextLookMs = Number.POSITIVE_INFINITY;
  for (const role of ROLES) {
    const pick = shot.state[role];
    if (!due(pick)) continue;
    const carved = await floor.lookAgain(pick);
    if (carved && shot.state[role] === pick) shot.set({ [role]: { ...pick, ...carved, taps: undefined } });
  }
  nextLookMs = performance.now() + LOOK_AGAIN_EVERY_MS;
}
