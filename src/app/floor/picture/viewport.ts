// Where the picture lies in its box on the screen. Screen points are CSS pixels from the box's top-left corner.
import { clamp } from '../../../geometry/statistics';
import { type ImagePoint, imagePoint, type Vec2 } from '../../../geometry/units';

export interface Dimensions {
  readonly width: number;
  readonly height: number;
}

export interface Viewport {
  readonly box: Dimensions;
  readonly picture: Dimensions;
  /** Screen pixels for each picture pixel. */
  readonly scale: number;
  /** The picture's top-left corner, on the screen. */
  readonly corner: Vec2;
}

/** Zooming stops when a picture pixel is this many screen pixels: there is no more to see. */
const LARGEST_SCALE = 4;

const wholeScale = (box: Dimensions, picture: Dimensions): number =>
  Math.min(box.width / picture.width, box.height / picture.height);

/** The nearest viewport that keeps the picture on the screen, and centred on an axis where it all fits. */
function settled(view: Viewport): Viewport {
  const place = (start: number, room: number, pixels: number): number => {
    const spare = room - pixels * view.scale;
    return spare >= 0 ? spare / 2 : clamp(start, spare, 0);
  };
  const x = place(view.corner.x, view.box.width, view.picture.width);
  return { ...view, corner: { x, y: place(view.corner.y, view.box.height, view.picture.height) } };
}

/** All of the picture: any crop would hide toys. */
export function homeViewport(box: Dimensions, picture: Dimensions): Viewport {
  const scale = wholeScale(box, picture);
  const corner = { x: (box.width - picture.width * scale) / 2, y: (box.height - picture.height * scale) / 2 };
  return { box, picture, scale, corner };
}

export const panned = (view: Viewport, by: Vec2): Viewport =>
  settled({ ...view, corner: { x: view.corner.x + by.x, y: view.corner.y + by.y } });

/** Zooms by `factor`, keeping what is under `about` there. */
export function zoomed(view: Viewport, factor: number, about: Vec2): Viewport {
  const least = wholeScale(view.box, view.picture);
  const scale = clamp(view.scale * factor, least, Math.max(2 * least, LARGEST_SCALE));
  const place = (axis: 'x' | 'y'): number => about[axis] + ((view.corner[axis] - about[axis]) * scale) / view.scale;
  return settled({ ...view, scale, corner: { x: place('x'), y: place('y') } });
}

// A pixel's own coordinates are those of its centre, half a pixel in from its corner.
export const toScreen = ({ corner, scale }: Viewport, pixel: Vec2): Vec2 => ({
  x: corner.x + (pixel.x + 0.5) * scale,
  y: corner.y + (pixel.y + 0.5) * scale,
});

export const toPicture = ({ corner, scale }: Viewport, point: Vec2): ImagePoint =>
  imagePoint((point.x - corner.x) / scale - 0.5, (point.y - corner.y) / scale - 0.5);

export const isInside = ({ width, height }: Dimensions, { x, y }: Vec2): boolean =>
  x >= 0 && y >= 0 && x <= width - 1 && y <= height - 1;

export const keptInside = ({ width, height }: Dimensions, { x, y }: Vec2): ImagePoint =>
  imagePoint(clamp(x, 0, width - 1), clamp(y, 0, height - 1));

export const sameSize = (first: Dimensions, second: Dimensions): boolean =>
  first.width === second.width && first.height === second.height;

/** The round buttons over a picture take this much of each of its corners, in screen pixels. */
export const BUTTONS_PX = { width: 124, height: 68 };

export const isUnderButtons = ({ width, height }: Dimensions, { x, y }: Vec2): boolean =>
  Math.min(x, width - x) < BUTTONS_PX.width && Math.min(y, height - y) < BUTTONS_PX.height;
