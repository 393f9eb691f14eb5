import { type ImagePoint, imagePoint, type Vec2 } from '../../geometry/units';
import { distance2 } from '../../geometry/vector';
import type { ReferenceRequest } from '../../vision/calibrate/calibration';
import { floor } from '../floor/floor';
import { keptInside } from '../floor/picture/viewport';
import { Store } from '../store';

export const MARKS_NEEDED = { rectangle: 4, 'tape-marks': 2 } as const;
export type HandKind = keyof typeof MARKS_NEEDED;

/** Pixels tapped on a still picture, and the one under the magnifier. */
export interface Marks {
  readonly marks: readonly ImagePoint[];
  readonly active: number;
}

/** A reference that is being tapped by hand. */
export const handReference = new Store<Marks & { kind: HandKind | null }>({ kind: null, marks: [], active: 0 });

export const stopByHand = (): void => handReference.set({ kind: null, marks: [] });

export async function startByHand(kind: HandKind): Promise<void> {
  if (await floor.freeze()) handReference.set({ kind, marks: [], active: 0 });
}

/** Adds a mark. Once `needed` are there, a tap moves the nearest one. */
export function withMark({ marks }: Marks, at: ImagePoint, needed: number): Marks {
  const away = marks.map((mark) => distance2(mark, at));
  const active = marks.length < needed ? marks.length : away.indexOf(Math.min(...away));
  return { marks: marks.toSpliced(active, 1, at), active };
}

export function placeMark(at: ImagePoint): void {
  const { kind } = handReference.state;
  if (kind) handReference.set(withMark(handReference.state, at, MARKS_NEEDED[kind]));
}

/** A mark moves this share of the finger's way, so that a thumb can place it to a pixel. */
const GEARING = 0.3;

export function slid({ marks }: Marks, active: number, byPx: Vec2): Marks {
  const { still } = floor.state;
  const moved = imagePoint(marks[active].x + GEARING * byPx.x, marks[active].y + GEARING * byPx.y);
  return { marks: still ? marks.with(active, keptInside(still.bitmap, moved)) : marks, active };
}

export const slideMark = (active: number, byPx: Vec2): void =>
  handReference.set(slid(handReference.state, active, byPx));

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
