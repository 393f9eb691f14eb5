import { centreOf } from '../../geometry/body';
import { pixelsPerCmAt } from '../../geometry/camera';
import { type Cm, cm, type ImagePoint } from '../../geometry/units';
import type { Refusal } from '../calibrate/calibration';
import { boxesMeet } from '../image/regions';
import type { SegmentPrompt } from '../segment/segmenter';
import type { Hill } from './hill';
import { hillUnder } from './hill-under';
import { isReference } from './kind';
import type { Look } from './look';
import { type Sighting, sightingFrom, sightPoint } from './sighting';
import { viewOf } from './view-of';

export interface TapOptions extends Omit<SegmentPrompt, 'pxPerCm'> {
  /** The height of what the toy stands on, where the players have given it. */
  readonly baseCm?: Cm;
  /** Hills seen before, so that each is asked about once. */
  readonly hills?: readonly Hill[];
}

/** The toy under a tap. If none is seen it is the spot on the floor, unconfirmed: the tap may have been on a toy after all. */
export async function sightTap(look: Look, tap: ImagePoint, options: TapOptions = {}): Promise<Sighting | Refusal> {
  const { calibration, picture, segmenter } = look;
  const { baseCm, hills = [], ...prompt } = options;
  const point = sightPoint(calibration, tap, baseCm);
  if (point.kind === 'refused') return point;
  const pxPerCm = pixelsPerCmAt(calibration.camera, centreOf(point.body));
  const outline = await segmenter.outline(picture, tap, { ...prompt, pxPerCm });
  if (!outline || isReference(outline, calibration)) return { ...point, unconfirmed: true };
  const ground = baseCm ?? (await hillUnder(look, outline, hills)) ?? cm(0);
  const seen = sightingFrom(outline, [viewOf(outline, calibration)], ground);
  // A near miss may mean a toy, but a crumb or a knot in the wood beside a tap on the floor was not meant.
  const isBeside = prompt.slopPx && seen.kind !== 'unit' && !boxesMeet(outline.box, [tap.x, tap.y, tap.x, tap.y], 1);
  return isBeside ? { ...point, unconfirmed: true } : seen;
}
