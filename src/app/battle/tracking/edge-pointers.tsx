import type { ReactElement, ReactNode } from 'react';
import { ahead, headingTo } from '../../../combat/battle/field';
import { type Camera, dropToFloor, project } from '../../../geometry/camera';
import { raise, type TablePoint, type Vec2 } from '../../../geometry/units';
import { spreadApart } from '../../../referee/battle/spread';
import { useViewport } from '../../floor/picture/marks';
import { isInside, isUnderButtons, toPicture, toScreen, type Viewport } from '../../floor/picture/viewport';
import { Icon } from '../../kit/icon';

export interface Pointer {
  readonly id: string;
  readonly to: TablePoint;
  readonly children: ReactNode;
}

/** In screen pixels: how far inside the view a pointer keeps, clear of the buttons, and the room that it takes. */
const MARGIN_PX = { x: 46, y: 86 };
const RADIUS_PX = 30;

export const isOnScreen = (camera: Camera, view: Viewport, place: TablePoint): boolean => {
  const pixel = project(camera, place);
  return (
    pixel !== null && isInside(view.box, toScreen(view, pixel)) && !isUnderButtons(view.box, toScreen(view, pixel))
  );
};

/** The way to a place from the middle of the view. A short step is projected, since the place may be behind the camera. */
function screenAngleTo(camera: Camera, view: Viewport, middle: Vec2, to: TablePoint): number {
  const from = dropToFloor(camera, toPicture(view, middle));
  const step = from && project(camera, ahead(raise(from, 0), headingTo(from, to), 1));
  const tip = step ? toScreen(view, step) : { x: middle.x, y: middle.y + 1 };
  return Math.atan2(tip.y - middle.y, tip.x - middle.x);
}

/** Signs at the edge of the view, each with an arrow towards something that is off it. */
export function EdgePointers({ camera, pointers }: { camera: Camera; pointers: readonly Pointer[] }): ReactElement[] {
  const view = useViewport();
  const middle = { x: view.box.width / 2, y: view.box.height / 2 };
  const angles = pointers.map(({ to }) => screenAngleTo(camera, view, middle, to));
  const discs = angles.map((angle) => {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const reach = Math.min(Math.abs((middle.x - MARGIN_PX.x) / cos), Math.abs((middle.y - MARGIN_PX.y) / sin));
    return { x: middle.x + reach * cos, y: middle.y + reach * sin, radius: RADIUS_PX };
  });
  return spreadApart(discs, view.box).map(({ x, y }, index) => (
    <div key={pointers[index].id} className="edge-pointer" style={{ left: x, top: y }}>
      <span className="way" style={{ rotate: `${angles[index]}rad` }}>
        <Icon name="next" />
      </span>
      {pointers[index].children}
    </div>
  ));
}
