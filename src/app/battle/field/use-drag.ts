import { type HTMLAttributes, type PointerEvent, useRef, useState } from 'react';
import type { Vec2 } from '../../../geometry/units';
import { distance2 } from '../../../geometry/vector';
import { TAP_SLOP_PX } from '../../floor/picture/use-gestures';

const STILL: Vec2 = { x: 0, y: 0 };

/** How far a button has been dragged, in screen pixels, and its handlers. Only the drop changes anything. */
export function useDrag(onDrop: (by: Vec2) => void, onTap?: () => void): [Vec2, HTMLAttributes<HTMLElement>] {
  const [offset, setOffset] = useState(STILL);
  const press = useRef({ start: null as Vec2 | null, dragged: false, isTap: false }).current;
  const since = ({ clientX, clientY }: PointerEvent, start: Vec2): Vec2 => ({
    x: clientX - start.x,
    y: clientY - start.y,
  });
  const release = (): void => {
    press.start = null;
    setOffset(STILL);
  };
  const handlers: HTMLAttributes<HTMLElement> = {
    onPointerDown(event) {
      event.currentTarget.setPointerCapture(event.pointerId);
      Object.assign(press, { start: { x: event.clientX, y: event.clientY }, dragged: false });
    },
    onPointerMove(event) {
      if (!press.start) return;
      press.dragged ||= distance2(since(event, press.start), STILL) > TAP_SLOP_PX;
      if (press.dragged) setOffset(since(event, press.start));
    },
    onPointerUp(event) {
      if (press.start && press.dragged) onDrop(since(event, press.start));
      press.isTap = press.start !== null && !press.dragged;
      release();
    },
    onPointerCancel: release,
    // The click that ends a tap on the floor may land on a token that the tap has just put there. A key's has no `detail`.
    onClick(event) {
      if (press.isTap || event.detail === 0) onTap?.();
      press.isTap = false;
    },
  };
  return [offset, handlers];
}
