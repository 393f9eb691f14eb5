// Joins the tray to the floor: everything here waits for the vision worker.
import { newRosterUnit } from '../../../combat/campaign/roster';
import { type Sitting, withPortrait } from '../../../combat/campaign/roster-edits';
import type { Size } from '../../../combat/rules/tables';
import { meanPoint } from '../../../geometry/polygon';
import { minBy } from '../../../geometry/statistics';
import type { ImagePoint } from '../../../geometry/units';
import { distance2 } from '../../../geometry/vector';
import { freshId } from '../../../storage/fresh-id';
import type { Calibration } from '../../../vision/calibrate/calibration';
import { pixelsIn } from '../../../vision/reconstruct/scan/silhouettes';
import { type Click, withClick } from '../../../vision/segment/outline';
import { boxIoU, covers, insideOf, longSideOf } from '../../../vision/segment/overlap';
import { floor } from '../../floor/floor';
import type { PortraitRequest, PortraitShot } from '../../vision/studio';
import { addUnits, changeUnit, type NewPicture, nameFor, takenNames } from '../../war/units';
import { forgetFinds, releaseTray, turnTrayTo } from './saved-tray';
import { CALM, changeFind, drop, type Find, findUnder, mendable, SAME_TOY_OVERLAP, tray, twinOf } from './tray';

let shown = floor.state.still;
floor.subscribe(() => {
  if (floor.state.still === shown) return;
  shown = floor.state.still;
  tray.set({ ...CALM, picture: tray.state.picture + 1 });
});

/** A picture that was frozen earlier no longer shows the floor as it is. */
export function openTray(sitter: string | null): void {
  turnTrayTo(sitter);
  if (floor.state.still?.origin === 'camera' && tray.state.finds.length === 0) floor.goLive();
}

type StudioJob = (
  bitmap: ImageBitmap,
  calibration: Calibration | null,
  isShown: () => boolean,
) => Promise<PortraitShot[] | null | undefined>;

/** Holds the picture still, and asks about it. Null if there is no answer, or the picture has gone meanwhile. */
async function ask(question: StudioJob): Promise<PortraitShot[] | null> {
  await floor.freeze();
  const { still } = floor.state;
  if (!still) return null;
  const isShown = (): boolean => floor.state.still === still;
  // Jobs run in turn, so after this one the calibration is the picture's own.
  await floor.bridge.run(async () => undefined);
  const shots = isShown() ? await question(still.bitmap, floor.state.calibration, isShown) : null;
  if (!shots && isShown()) tray.set({ advice: 'That did not work. Try once more.' });
  return isShown() ? (shots ?? null) : null;
}

async function askAt(at: ImagePoint, request: PortraitRequest): Promise<PortraitShot[] | null> {
  tray.set({ waiting: [...tray.state.waiting, at], advice: null, missed: null });
  const shots = await ask(
    async (bitmap, calibration) =>
      (await floor.detection.ask(bitmap, async (worker) => await worker.photograph(calibration, request)))?.answer,
  );
  tray.set({ waiting: tray.state.waiting.filter((other) => other !== at) });
  return shots;
}

const unusedName = (size: Size, taken: readonly string[]): string =>
  nameFor(size, [...taken, ...tray.state.finds.map(({ name }) => name)]);

/** Gives the new card's id, unless the toy has a card already. */
function addFind(shot: PortraitShot, taps: Find['taps'], taken: readonly string[]): string | undefined {
  const { finds, sitter, picture } = tray.state;
  const twin = taps && !sitter && twinOf(tray.state, shot.outline);
  const name = unusedName(shot.size, taken);
  const find = { id: freshId(), name, shot, picture, taps };
  tray.set(twin ? { chosen: twin.id } : { finds: sitter ? [find] : [...finds, find], chosen: find.id });
  return twin ? undefined : find.id;
}

async function mend(find: Find, at: ImagePoint, clicks: readonly Click[]): Promise<void> {
  if (!find.taps) return;
  const taps = { ...find.taps, clicks };
  const shots = await askAt(at, { kind: 'tap', ...taps });
  if (shots?.length === 0) tray.set({ advice: 'That would leave nothing of the toy: tap another piece.' });
  const shot = shots?.at(0);
  if (shot) changeFind(find.id, { shot, taps });
}

export async function undoMend(): Promise<void> {
  const find = mendable(tray.state);
  if (find?.taps) await mend(find, find.taps.at, find.taps.clicks.slice(0, -1));
}

/** One find becomes two: the toy under this tap, and the rest. Each is outlined with a tap against the other. */
async function split(find: Find, at: ImagePoint): Promise<void> {
  const inside = pixelsIn(find.shot.outline).filter(
    (pixel) => distance2(pixel, at) > longSideOf(find.shot.outline.box) / 3,
  );
  const middle = meanPoint(inside);
  const rest = minBy(inside, (pixel) => distance2(pixel, middle));
  if (!rest) return;
  const halves = [withClick({ at: rest, clicks: [] }, at, true), withClick({ at, clicks: [] }, rest, true)];
  const [[first], [second]] = [
    (await askAt(rest, { kind: 'tap', ...halves[0] })) ?? [],
    (await askAt(at, { kind: 'tap', ...halves[1] })) ?? [],
  ];
  if (!first || !second || boxIoU(first.outline.box, second.outline.box) >= SAME_TOY_OVERLAP)
    return tray.set({ advice: 'I cannot part them. Stand them further apart, and try again.' });
  changeFind(find.id, { shot: first, taps: halves[0] });
  addFind(second, halves[1], await takenNames());
  tray.set(CALM);
}

/** Photographs the toy under a tap. While mending, a tap inside the outline drops a piece, and one outside adds one. */
export async function tapPicture(at: ImagePoint): Promise<void> {
  const mended = tray.state.isMending && mendable(tray.state);
  if (mended && tray.state.isSplitting) return split(mended, at);
  if (mended)
    return mended.taps && mend(mended, at, withClick(mended.taps, at, covers(mended.shot.outline, at)).clicks);
  const known = findUnder(tray.state, at);
  if (known) return tray.set({ ...CALM, chosen: known.id });
  const [shots, taken] = await Promise.all([askAt(at, { kind: 'tap', at }), takenNames()]);
  if (shots?.length === 0) tray.set({ missed: at });
  for (const shot of shots ?? []) addFind(shot, { at, clicks: [] }, taken);
}

export async function takeLocket(at: ImagePoint): Promise<void> {
  const [shots, taken] = await Promise.all([askAt(at, { kind: 'locket', at }), takenNames()]);
  for (const shot of shots ?? []) addFind(shot, undefined, taken);
}

export async function findArmy(): Promise<void> {
  tray.set({ ...CALM, isSearching: true });
  const taken = await takenNames();
  const before = tray.state.finds.length;
  // A card that the players have thrown out meanwhile stays out.
  const offered = new Map<string, string | undefined>();
  const onFinds = (shots: readonly PortraitShot[]): void => {
    const keys = shots.map(({ outline }) => String(outline.box));
    // A piece's card makes way for the whole toy's.
    for (const [key, id] of offered)
      if (id && !keys.includes(key) && tray.state.finds.some((find) => find.id === id)) drop(id);
    for (const [index, shot] of shots.entries()) {
      if (!offered.has(keys[index]))
        offered.set(keys[index], addFind(shot, { at: insideOf(shot.outline), clicks: [] }, taken));
    }
  };
  const shots = await ask((bitmap, calibration, isShown) =>
    // By now the tray may be another unit's.
    floor.detection.search(bitmap, (worker, id) => worker.photographAll(id, calibration), {
      onFinds,
      isWanted: () => isShown() && !tray.state.sitter,
    }),
  );
  if (shots && tray.state.finds.length === before) tray.set({ advice: 'I find no new toys. Tap each one yourself.' });
  tray.set({ isSearching: false });
}

/** Its name was made for the suggested size, so it gets another. */
export async function resize({ id, shot, size: old = shot.size }: Find, size: Size): Promise<void> {
  changeFind(id, { size });
  if (size !== old) changeFind(id, { name: unusedName(size, await takenNames()) });
}

function sittingOf({ png, look, shape }: PortraitShot): [Sitting, NewPicture] {
  const { bytes, width, height } = png;
  const id = freshId();
  return [
    { portrait: { picture: id, width, height }, look, shape },
    { id, bytes },
  ];
}

/** Puts these of the tray's toys on the shelf, or gives the sitter its new portrait. The answer is their ids. */
export function keepFinds(finds: readonly Find[]): string[] {
  const { finds: all, sitter, army } = tray.state;
  const sittings = finds.map(({ shot }) => sittingOf(shot));
  if (sitter) {
    for (const [sitting, picture] of sittings) changeUnit(sitter, (unit) => withPortrait(unit, sitting), picture);
  } else {
    const now = Date.now();
    const units = finds.map(({ id, name, shot, size = shot.size }, index) =>
      withPortrait(newRosterUnit({ id, name, army, size, addedAt: now + index }), sittings[index][0]),
    );
    const pictures = sittings.map(([, picture]) => picture);
    releaseTray();
    forgetFinds(all.filter((find) => !finds.includes(find)));
    void addUnits(units, pictures).then(({ kind }) => kind === 'ok' && forgetFinds(finds));
  }
  tray.set({ ...CALM, finds: [], chosen: null, army: '' });
  floor.goLive();
  return sitter ? [sitter] : finds.map(({ id }) => id);
}
