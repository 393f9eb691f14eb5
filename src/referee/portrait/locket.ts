import { clamp } from '../../geometry/statistics';
import { type ImagePoint, imagePoint } from '../../geometry/units';
import type { Picture } from '../../vision/image/picture';
import type { Outline } from '../../vision/segment/outline';

/** Of the picture's short side: most of a toy that fills the view, which is the kind that cannot be outlined. */
const RADIUS_SHARE = 0.4;
const RIM_CORNERS = 48;

/** A round piece of the picture about a tap, moved in from the edges: the portrait of a toy that has no outline. */
export function locketAt({ width, height }: Pick<Picture, 'width' | 'height'>, tap: ImagePoint): Outline {
  const radius = Math.floor(RADIUS_SHARE * Math.min(width, height));
  const side = 2 * radius + 1;
  const inside = (place: number, length: number): number => clamp(Math.round(place) - radius, 0, length - side);
  const [left, top] = [inside(tap.x, width), inside(tap.y, height)];
  const coverage = Uint8Array.from({ length: side * side }, (_, pixel) => {
    const fromMiddle = Math.hypot((pixel % side) - radius, Math.floor(pixel / side) - radius);
    return 255 * clamp(radius + 0.5 - fromMiddle, 0, 1);
  });
  const rim = Array.from({ length: RIM_CORNERS }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / RIM_CORNERS;
    return imagePoint(left + radius * (1 + Math.cos(angle)), top + radius * (1 + Math.sin(angle)));
  });
  return {
    mask: { left, top, width: side, height: side, coverage },
    box: [left, top, left + side - 1, top + side - 1],
    contours: [rim],
    confidence: 0,
  };
}
