// What can be drawn over the picture, in picture pixels. These go inside a `FloorView`.
import './marks.css';
import {
  type CSSProperties,
  createContext,
  type KeyboardEvent,
  type PointerEvent,
  type ReactElement,
  type ReactNode,
  use,
  useRef,
} from 'react';
import type { ImagePoint, Vec2 } from '../../../geometry/units';
import { distance2 } from '../../../geometry/vector';
import type { Run } from '../../../vision/reconstruct/projection';
import { ARROW_KEYS } from './keys';
import { isInside, toScreen, type Viewport } from './viewport';

export const ViewportContext = createContext<Viewport | null>(null);

export const useViewport = (): Viewport => use(ViewportContext) as Viewport;

interface StrokeProps {
  readonly runs: readonly Run[];
  /** Any CSS colour. */
  readonly paint?: string;
  /** In screen pixels. */
  readonly width?: number;
  readonly dashed?: boolean;
  /** Closes each run, and tints its inside with this opacity. */
  readonly tint?: number;
  readonly name?: string;
}

/** A line with a dark edge, so that it shows on any floor. */
export function Stroke({ runs, paint = 'var(--white)', width = 3, dashed, tint, name }: StrokeProps): ReactElement {
  const view = useViewport();
  const corner = (pixel: ImagePoint): string => {
    const { x, y } = toScreen(view, pixel);
    return `${x.toFixed(1)} ${y.toFixed(1)}`;
  };
  const path = runs.map((run) => `M${run.map(corner).join('L')}${tint === undefined ? '' : 'z'}`).join('');
  return (
    <svg className="stroke" aria-hidden="true" data-mark={name} strokeDasharray={dashed ? '8 10' : undefined}>
      <path d={path} fill="none" stroke="var(--ink)" strokeOpacity="0.7" strokeWidth={width * 1.8} />
      <path d={path} style={{ stroke: paint, fill: paint }} fillOpacity={tint ?? 0} strokeWidth={width} />
    </svg>
  );
}

interface PinProps {
  readonly at: ImagePoint | null;
  /** Where the label lies from its pixel. */
  readonly side?: 'on' | 'above' | 'below';
  readonly children: ReactNode;
}

/** Any label or button, fixed to a pixel. It is left out while that pixel is off the screen. */
export function Pin({ at, side = 'on', children }: PinProps): ReactElement | null {
  const view = useViewport();
  const place = at && toScreen(view, at);
  if (!place || !isInside(view.box, place)) return null;
  const style = { '--x': `${place.x}px`, '--y': `${place.y}px` } as CSSProperties;
  return (
    <div className={`pin ${side}`} style={style}>
      {children}
    </div>
  );
}

/** A press that moves less than this, in screen pixels, is a tap on the handle. */
const DRAG_FROM_PX = 6;
/** An arrow key moves a handle this far, in screen pixels. */
const KEY_STEP_PX = 3;

interface HandleProps {
  readonly label: string;
  readonly paint: string;
  /** Called for each small move, in picture pixels. */
  readonly onDrag: (byPx: Vec2) => void;
  readonly onTap?: () => void;
  readonly children: ReactNode;
}

/** A knob to drag, for use in a `Pin` beside the thing that it moves, so that the finger hides nothing. */
export function Handle({ label, paint, onDrag, onTap, children }: HandleProps): ReactElement {
  const { scale } = useViewport();
  const press = useRef({ last: null as Vec2 | null, moved: false }).current;
  const move = (event: PointerEvent): void => {
    const now = { x: event.clientX, y: event.clientY };
    if (!press.last || event.buttons === 0 || (!press.moved && distance2(press.last, now) < DRAG_FROM_PX)) return;
    onDrag({ x: (now.x - press.last.x) / scale, y: (now.y - press.last.y) / scale });
    Object.assign(press, { last: now, moved: true });
  };
  const nudge = (event: KeyboardEvent): void => {
    const way = ARROW_KEYS[event.key];
    if (way) onDrag({ x: (way.x * KEY_STEP_PX) / scale, y: (way.y * KEY_STEP_PX) / scale });
    if (way) event.preventDefault();
    Object.assign(press, { last: null, moved: false });
  };
  return (
    <button
      type="button"
      className="handle"
      aria-label={label}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        Object.assign(press, { last: { x: event.clientX, y: event.clientY }, moved: false });
      }}
      onPointerMove={move}
      onPointerUp={() => Object.assign(press, { last: null })}
      onKeyDown={nudge}
      onClick={() => press.moved || onTap?.()}
    >
      <span className="pop" style={{ background: paint }}>
        {children}
      </span>
    </button>
  );
}
