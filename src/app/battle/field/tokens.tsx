import type { CSSProperties, KeyboardEvent, ReactElement } from 'react';
import { ahead, headingTo } from '../../../combat/battle/field';
import { type Camera, dropToFloor, project } from '../../../geometry/camera';
import { tablePoint, type Vec2 } from '../../../geometry/units';
import { distance2 } from '../../../geometry/vector';
import type { Piece, UnitPiece } from '../../../referee/battle/board';
import { type Disc, spreadApart } from '../../../referee/battle/map';
import { ARROW_KEYS } from '../../floor/keys';
import { useViewport } from '../../floor/marks';
import { isInside, toPicture, toScreen, type Viewport } from '../../floor/viewport';
import { Icon } from '../../kit/icon';
import { dropPiece, face, tapPiece } from '../taps';
import { PiecePicture } from './piece-picture';
import { useDrag } from './use-drag';

/** How a token stands out. */
export type Mood = 'chosen' | 'ready' | 'target' | 'spent';

/** In screen pixels: the room that a token takes, how far it floats over a real toy, and the facing arrow's lengths. */
const UNIT_RADIUS_PX = 22;
const THING_RADIUS_PX = 15;
const FLOAT_PX = 18;
const ARROW_LENGTHS_PX = [46, 64, 82, 100, 118, 136];
/** An arrow key turns a unit this far. */
const KEY_TURN_DEG = 45;

interface Seat {
  readonly piece: Piece;
  /** On the screen: where the piece stands, where its thread is tied, and where its token is. */
  readonly foot: Vec2;
  readonly anchor: Vec2;
  readonly place: Vec2;
}

interface Lens {
  readonly camera: Camera;
  readonly view: Viewport;
}

const plus = (a: Vec2, b: Vec2): Vec2 => ({ x: a.x + b.x, y: a.y + b.y });
const positioned = ({ x, y }: Vec2): CSSProperties => ({ left: x, top: y });

const floorUnder = ({ camera, view }: Lens, point: Vec2, heightCm: number): Vec2 | null =>
  dropToFloor(camera, toPicture(view, point), heightCm);

function seatsOf({ camera, view }: Lens, pieces: readonly Piece[], floats: boolean): Seat[] {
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
  return spreadApart(discs, view.box).map((place, index) => ({ ...shown[index], place }));
}

/** The way that a unit faces, as an angle on the screen. */
function screenFacing({ camera }: Lens, { at, unit }: UnitPiece): number {
  const [from, to] = [at, ahead(at, unit.facingDeg, 1)].map((point) => project(camera, point));
  return from && to ? Math.atan2(to.y - from.y, to.x - from.x) : 0;
}

function Token({ lens, seat, mood, floats }: { lens: Lens; seat: Seat; mood?: Mood; floats: boolean }): ReactElement {
  const { piece, foot, place } = seat;
  const drop = (by: Vec2): void => {
    const spot = floorUnder(lens, plus(floats ? foot : place, by), piece.at.z);
    if (spot) dropPiece(piece, spot);
  };
  const [offset, handlers] = useDrag(drop, () => tapPiece(piece));
  return (
    <button
      type="button"
      className={`token ${piece.kind}-token`}
      data-mood={mood}
      style={positioned(plus(place, offset))}
      aria-label={piece.name}
      aria-current={mood === 'chosen'}
      {...handlers}
    >
      {piece.kind === 'unit' && <span className="nose" style={{ rotate: `${screenFacing(lens, piece)}rad` }} />}
      <PiecePicture piece={piece} />
    </button>
  );
}

interface ArrowProps {
  readonly lens: Lens;
  readonly seat: Seat;
  readonly piece: UnitPiece;
  readonly seats: readonly Seat[];
}

/** It lies as near as it can without covering a token, and no further than the edge of the view. */
function FacingArrow({ lens, seat: { foot, place }, piece, seats }: ArrowProps): ReactElement {
  const angle = screenFacing(lens, piece);
  const arms = ARROW_LENGTHS_PX.map((length) => ({ x: length * Math.cos(angle), y: length * Math.sin(angle) }));
  const isClear = (tip: Vec2): boolean =>
    isInside(lens.view.box, tip) &&
    seats.every((other) => distance2(other.place, tip) >= UNIT_RADIUS_PX + THING_RADIUS_PX);
  const rest = arms.find((arm) => isClear(plus(place, arm))) ?? arms[0];
  const [offset, handlers] = useDrag((by) => {
    const arm = plus(rest, by);
    // A short step, so that it never crosses the horizon.
    const spot = floorUnder(
      lens,
      plus(foot, { x: arm.x / ARROW_LENGTHS_PX[0], y: arm.y / ARROW_LENGTHS_PX[0] }),
      piece.at.z,
    );
    if (spot) face(piece, headingTo(piece.at, spot));
  });
  const turn = ({ key }: KeyboardEvent): void => {
    const way = ARROW_KEYS[key];
    if (way) face(piece, piece.unit.facingDeg - (way.x + way.y) * KEY_TURN_DEG);
  };
  const arm = plus(rest, offset);
  return (
    <button
      type="button"
      className="token facing-arrow"
      style={positioned(plus(place, arm))}
      aria-label={`Turn ${piece.name}`}
      onKeyDown={turn}
      {...handlers}
    >
      <span
        style={
          { rotate: `${Math.atan2(arm.y, arm.x)}rad`, '--shaft': `${Math.hypot(arm.x, arm.y)}px` } as CSSProperties
        }
      >
        <Icon name="next" />
      </span>
    </button>
  );
}

interface Props {
  readonly camera: Camera;
  readonly pieces: readonly Piece[];
  readonly moods: Readonly<Record<string, Mood | undefined>>;
  readonly turner: string | null;
  /** Over real toys, tokens float and are small, so that they hide few. */
  readonly floats: boolean;
}

/** A button for each piece, on a thread when it has had to make room. */
export function Tokens({ camera, pieces, moods, turner, floats }: Props): ReactElement {
  const lens = { camera, view: useViewport() };
  const seats = seatsOf(lens, pieces, floats);
  const turning = seats.find(({ piece }) => piece.id === turner);
  const threads = seats.filter(({ anchor, place }) => distance2(anchor, place) > THING_RADIUS_PX);
  return (
    <>
      <svg className="stroke threads" aria-hidden="true">
        <path d={threads.map(({ anchor, place }) => `M${anchor.x} ${anchor.y}L${place.x} ${place.y}`).join('')} />
      </svg>
      {turning?.piece.kind === 'unit' && <FacingArrow lens={lens} seat={turning} piece={turning.piece} seats={seats} />}
      {seats.map((seat) => (
        <Token key={seat.piece.id} lens={lens} seat={seat} mood={moods[seat.piece.id]} floats={floats} />
      ))}
    </>
  );
}
