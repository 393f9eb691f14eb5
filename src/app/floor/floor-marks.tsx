// What can be drawn on the floor, in table coordinates: these follow the toys as the phone moves.
import { type ReactElement, type ReactNode, useMemo } from 'react';
import type { Body } from '../../geometry/body';
import { type Camera, project } from '../../geometry/camera';
import type { TablePoint } from '../../geometry/units';
import { ringAround, runsRound, runsThrough } from '../../referee/measure/shapes';
import type { Sighting } from '../../referee/measure/sighting';
import { outlineIn, topPixel } from '../../referee/overlay/follow';
import { Pin, Stroke, useViewport } from './marks';
import { isInside, toScreen } from './viewport';

interface Painted {
  readonly camera: Camera;
  readonly paint?: string;
  readonly dashed?: boolean;
}

/** A point is drawn as a dot this wide, in screen pixels. */
const DOT_PX = 10;
/** A ring's label keeps this far inside the view, in screen pixels, clear of the buttons round its edge. */
const LABEL_MARGIN_PX = 60;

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
}

/** All that lies `distanceCm` from a body's edge, in perspective. */
export function FloorRing({ camera, body, distanceCm, label, ...look }: RingProps): ReactElement {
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

export function FloorPin({
  camera,
  at,
  children,
}: {
  camera: Camera;
  at: TablePoint;
  children: ReactNode;
}): ReactElement {
  return <Pin at={project(camera, at)}>{children}</Pin>;
}

/** A label or a button over a thing's head. */
export function ThingPin({
  camera,
  thing,
  children,
}: {
  camera: Camera;
  thing: Sighting;
  children: ReactNode;
}): ReactElement {
  return (
    <Pin at={topPixel(camera, thing)} side="above">
      {children}
    </Pin>
  );
}
