import { type HTMLAttributes, type MouseEvent, type PointerEvent, useRef } from 'react';
import type { Vec2 } from '../../../geometry/units';
import { distance2 } from '../../../geometry/vector';

interface Gestures {
  tap(at: Vec2): void;
  pan(by: Vec2): void;
  zoom(factor: number, about: Vec2): void;
}

/** A child's thumb wanders this far, in screen pixels, in what is still meant as a tap. */
export const TAP_SLOP_PX = 12;
/** A second tap on one spot within this time is the same tap, made twice. */
export const DOUBLE_TAP_MS = 350;
/** Turning the wheel by this many pixels zooms by a factor of e. */
const WHEEL_PX_PER_ZOOM = 400;

function placeOf(event: MouseEvent<HTMLElement>): Vec2 {
  const { left, top } = event.currentTarget.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** Tells taps, drags and pinches apart. Spread the result on an element. */
export function useGestures({ tap, pan, zoom }: Gestures): HTMLAttributes<HTMLElement> {
  const touch = useRef({
    fingers: new Map<number, Vec2>(),
    isTap: false,
    lastTap: { x: 0, y: 0, timeMs: Number.NEGATIVE_INFINITY },
  }).current;
  const lift = (event: PointerEvent): boolean => touch.fingers.delete(event.pointerId);
  return {
    onPointerDown(event) {
      if (event.button !== 0) return;
      if (event.isPrimary) touch.fingers.clear();
      event.currentTarget.setPointerCapture(event.pointerId);
      touch.fingers.set(event.pointerId, placeOf(event));
      touch.isTap = touch.fingers.size === 1;
    },
    onPointerMove(event) {
      const before = touch.fingers.get(event.pointerId);
      const now = placeOf(event);
      if (!before || (touch.isTap && distance2(before, now) < TAP_SLOP_PX)) return;
      touch.isTap = false;
      touch.fingers.set(event.pointerId, now);
      const other = [...touch.fingers].find(([id]) => id !== event.pointerId)?.[1];
      if (!other) return pan({ x: now.x - before.x, y: now.y - before.y });
      const spread = distance2(before, other);
      if (spread > 0) zoom(distance2(now, other) / spread, other);
    },
    onPointerUp(event) {
      const start = touch.fingers.get(event.pointerId);
      if (!lift(event) || !start || !touch.isTap) return;
      const isSecond =
        event.timeStamp - touch.lastTap.timeMs < DOUBLE_TAP_MS && distance2(touch.lastTap, start) < TAP_SLOP_PX;
      touch.lastTap = { ...start, timeMs: event.timeStamp };
      if (!isSecond) tap(start);
    },
    onPointerCancel: lift,
    onWheel: (event) => zoom(Math.exp(-event.deltaY / WHEEL_PX_PER_ZOOM), placeOf(event)),
  };
}
