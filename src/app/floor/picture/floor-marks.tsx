// What can be drawn on the floor, in table coordinates: these follow the toys as the phone moves.
import { type ReactElement, type ReactNode, useMemo } from 'react';
import type { Body } from '../../../geometry/body';
import type { Camera } from '../../../geometry/camera';
import type { ImagePoint, TablePoint, Vec2 } from '../../../geometry/units';
import { distance2 } from '../../../geometry/vector';
import { ringAround, runsRound, runsThrough } from '../../../vision/reconstruct/projection';
import { footPixel, outlineIn, topPixel } from '../../../vision/reconstruct/reprojection';
import type { Sighting } from '../../../vision/reconstruct/sighting';
import { Pin, Stroke, useViewport } from './marks';
import { isInside, toScreen, type Viewport } from './viewport';

interface Painted {
  readonly camera: Camera;
  readonly paint?: string;
  readonly dashed?: boolean;
}

/** A point is drawn as a dot this wide, in screen pixels. */
const DOT_PX = 10;
/** A ring's label keeps this far inside the view, in screen pixels, clear of the buttons round its edge. */
const LABEL_MARGIN_PX = 60;
/** In screen pixels: half a badge's width, and the room that a label leaves round the middle of a toy. */
const BADGE_RADIUS_PX = 22;
const TOY_ROOM_PX = 68;

const isClear = (view: Viewport, place: Vec2, others: readonly ImagePoint[], roomPx: number): boolean =>
  others.every((other) => distance2(toScreen(view, other), place) > roomPx);

export function ThingOutline({
  camera,
  thing,
  faint,
  ...look
}: Painted & { thing: Sighting; faint?: boolean }): ReactElement {
  const runs = useMemo(() => outlineIn(camera, thing), [camera, thing]);
  const width = thing.kind === 'point' ? DOT_PX : faint ? 1.2 : 2;
  return <Stroke name="outline" runs={runs} width={width} tint={faint ? 0 : 0.12} {...look} />;
}

interface RingProps extends Painted {
  readonly body: Body;
  readonly distanceCm: number;
  readonly label?: ReactNode;
  /** Pixels that the label keeps away from. */
  readonly clearOf?: readonly ImagePoint[];
}

/** All that lies `distanceCm` from a body's edge, in perspective. */
export function FloorRing({ camera, body, distanceCm, label, clearOf = [], ...look }: RingProps): ReactElement {
  const view = useViewport();
  const ring = useMemo(() => ringAround(body.footprint, distanceCm), [body, distanceCm]);
  const runs = runsRound(camera, ring, body.baseCm);
  const room = { width: view.box.width - LABEL_MARGIN_PX, height: view.box.height - 2 * LABEL_MARGIN_PX };
  const [lowest] = runs
    .flat()
    .filter((pixel) => {
      const { x, y } = toScreen(view, pixel);
      return isInside(view.picture, pixel) && isInside(room, { x: x - LABEL_MARGIN_PX / 2, y: y - LABEL_MARGIN_PX });
    })
    .filter((pixel) => isClear(view, toScreen(view, pixel), clearOf, TOY_ROOM_PX))
    .toSorted((a, b) => b.y - a.y);
  return (
    <>
      <Stroke name="ring" runs={runs} width={2.5} {...look} />
      {label && <Pin at={lowest ?? null}>{label}</Pin>}
    </>
  );
}

export function FloorLine({ camera, path, ...look }: Painted & { path: readonly TablePoint[] }): ReactElement {
  return <Stroke name="line" runs={runsThrough(camera, path)} width={4} {...look} />;
}

interface ThingPinProps {
  readonly camera: Camera;
  readonly thing: Sighting;
  /** The middles of other toys, which it must not cover. */
  readonly clearOf?: readonly ImagePoint[];
  readonly children: ReactNode;
}

/** A label or a button over a thing's head, or under its feet where that would hide another toy. */
export function ThingPin({ camera, thing, clearOf = [], children }: ThingPinProps): ReactElement | null {
  const view = useViewport();
  const top = topPixel(camera, thing);
  if (!top) return null;
  const { x, y } = toScreen(view, top);
  const above = isClear(view, { x, y: y - BADGE_RADIUS_PX }, clearOf, BADGE_RADIUS_PX);
  return (
    <Pin at={above ? top : footPixel(camera, thing)} side={above ? 'above' : 'below'}>
      {children}
    </Pin>
  );
}
