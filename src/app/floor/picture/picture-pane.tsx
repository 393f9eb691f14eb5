import { type KeyboardEvent, type ReactElement, type ReactNode, useState } from 'react';
import type { ImagePoint, Vec2 } from '../../../geometry/units';
import { RoundButton } from '../../kit/button';
import { Icon } from '../../kit/icon';
import { ARROW_KEYS } from './keys';
import { ViewportContext } from './marks';
import { useBoxSize } from './use-box-size';
import { TAP_SLOP_PX, useGestures } from './use-gestures';
import { useKeptFocus } from './use-kept-focus';
import {
  type Dimensions,
  homeViewport,
  isInside,
  keptInside,
  panned,
  sameSize,
  toPicture,
  type Viewport,
  zoomed,
} from './viewport';

export interface Tap {
  readonly at: ImagePoint;
  /** How far a thumb may have missed by, in picture pixels. */
  readonly slopPx: number;
}

interface Props {
  readonly size: Dimensions;
  readonly picture: ReactNode;
  readonly onTap: (tap: Tap) => void;
  readonly children: ReactNode;
}

const BUTTON_ZOOM = 1.6;
/** An arrow key moves the keyboard's pointer this far, in screen pixels: further with Shift. */
const KEY_STEP_PX = { plain: 8, shift: 48 } as const;

/** A picture that zooms and pans, with marks over it, and taps given in its own pixels. */
export function PicturePane({ size, picture, onTap, children }: Props): ReactElement {
  const [element, box] = useBoxSize();
  const [moved, setMoved] = useState<Viewport | null>(null);
  const [pointer, setPointer] = useState<Vec2 | null>(null);
  const glass = useKeptFocus();
  const orHome = (kept: Viewport | null): Viewport =>
    kept && sameSize(kept.box, box) && sameSize(kept.picture, size) ? kept : homeViewport(box, size);
  const view = orHome(moved);
  const middle = { x: box.width / 2, y: box.height / 2 };

  const zoom = (factor: number, about: Vec2): void => setMoved((kept) => zoomed(orHome(kept), factor, about));
  const tap = (place: Vec2): void => {
    const at = toPicture(view, place);
    if (isInside(size, at)) onTap({ at, slopPx: TAP_SLOP_PX / view.scale });
  };
  const gestures = useGestures({ tap, zoom, pan: (by) => setMoved((kept) => panned(orHome(kept), by)) });
  // At the edge, the pointer pushes a zoomed picture along.
  const movePointer = (to: Vec2): void => {
    const inside = keptInside(box, to);
    setPointer(inside);
    if (!isInside(box, to))
      setMoved((kept) => kept && panned(orHome(kept), { x: inside.x - to.x, y: inside.y - to.y }));
  };
  const press = (event: KeyboardEvent): void => {
    const { x, y } = pointer ?? middle;
    const way = ARROW_KEYS[event.key];
    const stepPx = KEY_STEP_PX[event.shiftKey ? 'shift' : 'plain'];
    if (way) movePointer({ x: x + way.x * stepPx, y: y + way.y * stepPx });
    else if (event.key === 'Enter' || event.key === ' ') tap({ x, y });
    else return;
    event.preventDefault();
  };

  const { corner, scale } = view;
  const place = { left: corner.x, top: corner.y, width: size.width * scale, height: size.height * scale };
  return (
    <div className="pane" ref={element}>
      <div className="picture" style={place} data-width={size.width} data-height={size.height}>
        {picture}
      </div>
      <button
        type="button"
        className="glass"
        ref={glass}
        aria-label="The floor. Move the pointer with the arrow keys, and press Enter on a toy."
        onKeyDown={press}
        {...gestures}
      >
        <span className="pointer" style={{ left: (pointer ?? middle).x, top: (pointer ?? middle).y }}>
          <Icon name="scope" />
        </span>
      </button>
      <div className="marks">
        <ViewportContext value={view}>{children}</ViewportContext>
      </div>
      <div className="zoom">
        <RoundButton icon="plus" label="Zoom in" word="Zoom" onClick={() => zoom(BUTTON_ZOOM, pointer ?? middle)} />
        {view === moved && view.scale > homeViewport(box, size).scale && (
          <RoundButton icon="minus" label="Zoom out" word="Out" onClick={() => setMoved(null)} />
        )}
      </div>
    </div>
  );
}
