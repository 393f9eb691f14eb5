import { type ImagePoint, imagePoint, type Vec2 } from '../../geometry/units';
import type { ReferenceRequest } from '../../vision/calibrate/calibration';
import { floor } from '../floor/floor';
import { keptInside } from '../floor/viewport';
import { Store } from '../store';

export const MARKS_NEEDED = { rectangle: 4, 'tape-marks': 2 } as const;
export type HandKind = keyof typeof MARKS_NEEDED;

/** A reference that is being tapped by hand: its marks so far, and the one under the magnifier. */
export const handReference = new Store({ kind: null as HandKind | null, marks: [] as ImagePoint[], active: 0 });

export const stopByHand = (): void => handReference.set({ kind: null, marks: [] });

export async function startByHand(kind: HandKind): Promise<void> {
  if (await floor.freeze()) handReference.set({ kind, marks: [], active: 0 });
}

/** Adds a mark. Once all are there, a tap moves the nearest one. */
export function placeMark(at: ImagePoint): void {
  const { kind, marks } = handReference.state;
  const away = marks.map(({ x, y }) => Math.hypot(x - at.x, y - at.y));
  const active = kind && marks.length < MARKS_NEEDED[kind] ? marks.length : away.indexOf(Math.min(...away));
  handReference.set({ marks: marks.toSpliced(active, 1, at), active });
}

/** A mark moves this share of the finger's way, so that a thumb can place it to a pixel. */
const GEARING = 0.3;

export function slideMark(active: number, byPx: Vec2): void {
  const { marks } = handReference.state;
  const { still } = floor.state;
  const moved = imagePoint(marks[active].x + GEARING * byPx.x, marks[active].y + GEARING * byPx.y);
  if (still) handReference.set({ marks: marks.with(active, keptInside(still.bitmap, moved)), active });
}

/** Measures by the first of `requests` that fits. Otherwise the marks stay, and the answer says what is wrong. */
export async function finishByHand(requests: readonly ReferenceRequest[]): Promise<string | undefined> {
  const { tapeUnit } = floor.state.told;
  let advice: string | undefined;
  for (const byHand of requests) {
    const refusal = await floor.remeasure({ tapeUnit, byHand });
    if (!refusal) return void stopByHand();
    advice ??= refusal.advice;
  }
  await floor.remeasure({ tapeUnit });
  return advice;
}
