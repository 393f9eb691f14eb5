// Where each piece's token sits on the screen.
import type { CSSProperties, ReactElement } from 'react';
import { ahead } from '../../combat/battle/field';
import { type Camera, project } from '../../geometry/camera';
import { clamp } from '../../geometry/statistics';
import { tablePoint, type Vec2 } from '../../geometry/units';
import { distance2 } from '../../geometry/vector';
import type { Piece, UnitPiece } from '../../referee/battle/board';
import { type Disc, spreadApart } from '../../referee/battle/spread';
import { BUTTONS_PX, isInside, isUnderButtons, toScreen, type Viewport } from '../floor/picture/viewport';
import { PiecePicture } from './piece-picture';

/** In screen pixels: the room that a token takes, and how far it floats over a real toy. */
export const UNIT_RADIUS_PX = 22;
export const THING_RADIUS_PX = 15;
const FLOAT_PX = 18;

export interface Seat {
  readonly piece: Piece;
  /** On the screen: where the piece stands, where its thread is tied, and where its token is. */
  readonly foot: Vec2;
  readonly anchor: Vec2;
  readonly place: Vec2;
}

export interface MapLens {
  readonly camera: Camera;
  readonly view: Viewport;
}

export const plus = (a: Vec2, b: Vec2): Vec2 => ({ x: a.x + b.x, y: a.y + b.y });
export const positioned = ({ x, y }: Vec2): CSSProperties => ({ left: x, top: y });

export function seatsOf({ camera, view }: MapLens, pieces: readonly Piece[], floats: boolean): Seat[] {
  const shown = pieces.flatMap((piece) => {
    const foot = project(camera, piece.at);
    const head = project(camera, tablePoint(piece.at.x, piece.at.y, piece.at.z + piece.body.heightCm));
    if (!foot || !head || !isInside(view.box, toScreen(view, foot))) return [];
    const isUnit = piece.kind === 'unit';
    const wanted = floats && isUnit ? plus(toScreen(view, head), { x: 0, y: -FLOAT_PX }) : toScreen(view, foot);
    const disc: Disc = { ...wanted, radius: isUnit && !floats ? UNIT_RADIUS_PX : THING_RADIUS_PX };
    return [{ piece, foot: toScreen(view, foot), anchor: toScreen(view, floats ? head : foot), disc }];
  });
  const discs = shown.map(({ disc }) => disc);
  // The camera's own buttons take the corners.
  const clear = (disc: Disc): Disc => {
    const least = BUTTONS_PX.height + disc.radius;
    return floats && isUnderButtons(view.box, disc)
      ? { ...disc, y: clamp(disc.y, least, view.box.height - least) }
      : disc;
  };
  return spreadApart(discs.map(clear), view.box).map((place, index) => ({ ...shown[index], place }));
}

/** The way that a unit faces, as an angle on the screen. */
export function screenFacing({ camera }: MapLens, { at, unit }: UnitPiece): number {
  const [from, to] = [at, ahead(at, unit.facingDeg, 1)].map((point) => project(camera, point));
  return from && to ? Math.atan2(to.y - from.y, to.x - from.x) : 0;
}

/** A token's face, with a unit's nose. */
export function TokenFace({ lens, piece }: { readonly lens: MapLens; readonly piece: Piece }): ReactElement {
  return (
    <>
      {piece.kind === 'unit' && <span className="nose" style={{ rotate: `${screenFacing(lens, piece)}rad` }} />}
      <PiecePicture piece={piece} />
    </>
  );
}

/** Ties each token that has had to make room to its piece. */
export function Threads({ seats }: { readonly seats: readonly Seat[] }): ReactElement {
  const threads = seats.filter(({ anchor, place }) => distance2(anchor, place) > THING_RADIUS_PX);
  return (
    <svg className="stroke threads" aria-hidden="true">
      <path d={threads.map(({ anchor, place }) => `M${anchor.x} ${anchor.y}L${place.x} ${place.y}`).join('')} />
    </svg>
  );
}
