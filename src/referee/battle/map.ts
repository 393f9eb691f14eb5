// The map is a camera that looks straight down, so one set of marks serves both it and the real camera.
import { type Camera, idealLens, lookAt, type PictureSize } from '../../geometry/camera';
import { boxAround } from '../../geometry/polygon';
import { type Box, tablePoint, type Vec2 } from '../../geometry/units';

/** So high, in centimetres, that a hill's top is not seen to lean. */
const EYE_HEIGHT_CM = 1e6;
/** The floor shown beyond the outermost piece at full scale: room to tap a move in any direction. */
const MARGIN_CM = 42;

/** A frame is kept while each piece has this share of the margin, and it is at most this many times too wide. */
const STILL_SUITS = { marginShare: 0.5, timesTooWide: 1.5 } as const;

/** The floor to show for these points. `shown` is kept while it still suits, so that the map seldom jumps. */
export function frameFor(points: readonly Vec2[], shown: Box | null, scale: number): Box {
  const [left, bottom, right, top] = boxAround(points);
  const margin = MARGIN_CM * scale;
  const wanted: Box = [left - margin, bottom - margin, right + margin, top + margin];
  if (!shown) return wanted;
  const spare = [left - shown[0], bottom - shown[1], shown[2] - right, shown[3] - top];
  const span = ([west, south, east, north]: Box): number => Math.max(east - west, north - south);
  const hasRoom = Math.min(...spare) >= STILL_SUITS.marginShare * margin;
  return hasRoom && span(shown) <= STILL_SUITS.timesTooWide * span(wanted) ? shown : wanted;
}

/** Shows all of `frame`, with +y up. */
export function mapCamera([west, south, east, north]: Box, { width, height }: PictureSize): Camera {
  const pxPerCm = Math.min(width / (east - west), height / (north - south));
  const [x, y] = [(west + east) / 2, (south + north) / 2];
  return lookAt(
    idealLens({ width, height }, pxPerCm * EYE_HEIGHT_CM),
    tablePoint(x, y, EYE_HEIGHT_CM),
    tablePoint(x, y, 0),
  );
}
