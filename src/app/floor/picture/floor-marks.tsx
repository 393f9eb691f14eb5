// What can be drawn on the floor, in table coordinates: these follow the toys as the phone moves.
import { type ReactElement, type ReactNode, useMemo } from 'react';
import type { Body } from '../../../geometry/body';
import type { Camera } from '../../../geometry/camera';
import { boxAround } from '../../../geometry/polygon';
import { clamp } from '../../../geometry/statistics';
import type { Box, TablePoint, Vec2 } from '../../../geometry/units';
import { boxesMeet } from '../../../vision/image/regions';
import { bodyHull, ringAround, runsRound, runsThrough } from '../../../vision/reconstruct/projection';
import { outlineIn } from '../../../vision/reconstruct/reprojection';
import type { Sighting } from '../../../vision/reconstruct/sighting';
import { useStore } from '../../store';
import { scene } from '../scene-store';
import { Pin, Stroke, useViewport } from './marks';
import { type Dimensions, isInside, isUnderButtons, toPicture, toScreen } from './viewport';

interface Painted {
  readonly camera: Camera;
  readonly paint?: string;
  readonly dashed?: boolean;
}

/** A ring's label keeps this far inside the view, in screen pixels, clear of the buttons round its edge. */
const LABEL_MARGIN_PX = 60;
/** On the screen: the room that a ring's label takes, and a handle. */
const LABEL_PX = { width: 60, height: 36 };
const HANDLE_PX = { width: 44, height: 44 };

/** Where the scene's toys and parts are on the screen. */
function useToyBoxes(camera: Camera): Box[] {
  const [{ objects }, view] = [useStore(scene), useViewport()];
  return objects
    .filter(({ kind, visibility }) => (kind === 'unit' || kind === 'part') && visibility !== 'gone')
    .map(({ sighting }) => boxAround(bodyHull(camera, sighting.body).map((pixel) => toScreen(view, pixel))));
}

const coversAny = (boxes: readonly Box[], { x, y }: Vec2, { width, height }: Dimensions): boolean =>
  boxes.some((box) => boxesMeet(box, [x - width / 2, y - height / 2, x + width / 2, y + height / 2], -1));

export function ThingOutline({
  camera,
  thing,
  faint,
  ...look
}: Painted & { thing: Sighting; faint?: boolean }): ReactElement {
  const runs = useMemo(() => outlineIn(camera, thing), [camera, thing]);
  const width = faint ? 1.2 : 2;
  return <Stroke name="outline" runs={runs} width={width} tint={faint ? 0 : 0.12} {...look} />;
}

interface RingProps extends Painted {
  readonly body: Body;
  readonly distanceCm: number;
  readonly label?: ReactNode;
}

/** All that lies `distanceCm` from a body's edge, in perspective. */
export function FloorRing({ camera, body, distanceCm, label, ...look }: RingProps): ReactElement {
  const [view, toys] = [useViewport(), useToyBoxes(camera)];
  const ring = useMemo(() => ringAround(body.footprint, distanceCm), [body, distanceCm]);
  const runs = runsRound(camera, ring, body.baseCm);
  const room = { width: view.box.width - LABEL_MARGIN_PX, height: view.box.height - 2 * LABEL_MARGIN_PX };
  const [lowest] = runs
    .flat()
    .filter((pixel) => {
      const { x, y } = toScreen(view, pixel);
      return isInside(view.picture, pixel) && isInside(room, { x: x - LABEL_MARGIN_PX / 2, y: y - LABEL_MARGIN_PX });
    })
    .filter((pixel) => !coversAny(toys, toScreen(view, pixel), LABEL_PX))
    .toSorted((a, b) => b.y - a.y);
  return (
    <>
      <Stroke name="ring" runs={runs} width={2.5} {...look} />
      {label && <Pin at={lowest ?? null}>{label}</Pin>}
    </>
  );
}

export function FloorLine({
  camera,
  path,
  ...look
}: Painted & { path: readonly TablePoint[]; name?: string }): ReactElement {
  return <Stroke name="line" runs={runsThrough(camera, path)} width={4} {...look} />;
}

interface ThingPinProps {
  readonly camera: Camera;
  readonly thing: Sighting;
  /** The room that it takes on the screen. */
  readonly size?: Dimensions;
  readonly children: ReactNode;
}

/** Steps from a thing, likeliest first: over its head, under its feet, to each side, and then the same further off. */
const PIN_STEPS = [1, 2, 3].flatMap((far) =>
  [
    [0, -1],
    [0, 1],
    [1, 0],
    [-1, 0],
    [1, -1],
    [-1, -1],
    [1, 1],
    [-1, 1],
  ].map(([x, y]) => ({ x, y, far })),
);

/** A label or a button beside a thing, where it covers no toy. With no such place it is left out. */
export function ThingPin({ camera, thing, size = HANDLE_PX, children }: ThingPinProps): ReactElement | null {
  const [view, toys] = [useViewport(), useToyBoxes(camera)];
  const hull = bodyHull(camera, thing.body).map((pixel) => toScreen(view, pixel));
  const [left, top, right, bottom] = boxAround(hull);
  const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
  if (hull.length === 0 || !isInside(view.box, middle)) return null;
  const place = PIN_STEPS.map(({ x, y, far }) => ({
    x: clamp(middle.x + (x * (right - left + far * size.width)) / 2, size.width / 2, view.box.width - size.width / 2),
    y: clamp(
      middle.y + (y * (bottom - top + far * size.height)) / 2,
      size.height / 2,
      view.box.height - size.height / 2,
    ),
  })).find((each) => !coversAny([...toys, [left, top, right, bottom]], each, size) && !isUnderButtons(view.box, each));
  return place ? <Pin at={toPicture(view, place)}>{children}</Pin> : null;
}
