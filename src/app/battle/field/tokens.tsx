import type { CSSProperties, KeyboardEvent, ReactElement } from 'react';
import { headingTo } from '../../../combat/battle/field';
import { capital, spelledCount } from '../../../combat/battle/queries/words';
import type { ArmySetup } from '../../../combat/battle/setup/setup';
import { dieFacesOf } from '../../../combat/rules/chance';
import { type Camera, dropToFloor } from '../../../geometry/camera';
import type { Vec2 } from '../../../geometry/units';
import { distance2 } from '../../../geometry/vector';
import type { Piece, UnitPiece } from '../../../referee/battle/board';
import type { Odds } from '../../../referee/battle/odds';
import { ARROW_KEYS } from '../../floor/picture/keys';
import { useViewport } from '../../floor/picture/marks';
import { isInside, toPicture } from '../../floor/picture/viewport';
import { bandPaint } from '../../kit/band';
import { Icon } from '../../kit/icon';
import {
  type MapLens,
  plus,
  positioned,
  type Seat,
  screenFacing,
  seatsOf,
  THING_RADIUS_PX,
  Threads,
  TokenFace,
  UNIT_RADIUS_PX,
} from '../../map/seats';
import { dropPiece, face, tapPiece } from '../taps';
import { useDrag } from './use-drag';

/** How a token stands out. */
export type Mood = 'chosen' | 'ready' | 'target' | 'spent';

/** In screen pixels. */
const ARROW_LENGTHS_PX = [46, 64, 82, 100, 118, 136];
/** An arrow key turns a unit this far. */
const KEY_TURN_DEG = 45;

const floorUnder = ({ camera, view }: MapLens, point: Vec2, heightCm: number): Vec2 | null =>
  dropToFloor(camera, toPicture(view, point), heightCm);

const MOOD_WORDS: Readonly<Record<Mood, string>> = {
  chosen: 'awake',
  ready: 'ready',
  target: 'aimed at',
  spent: 'done',
};

/** What a sighted player reads from a unit's token. */
function descriptionOf(piece: Piece, side: string | undefined, mood?: Mood): string | undefined {
  if (piece.kind !== 'unit') return undefined;

  const facts = [
    side,
    spelledCount(piece.unit.parts.length, 'part'),
    piece.crippled && 'crippled',
    mood && MOOD_WORDS[mood],
  ];
  return facts.filter(Boolean).join(', ');
}

interface TokenProps {
  readonly lens: MapLens;
  readonly seat: Seat;
  readonly side?: string;
  readonly mood?: Mood;
  readonly odds?: Odds;
  readonly floats: boolean;
}

function OddsTag({ odds: { band, step } }: { readonly odds: Odds }): ReactElement {
  const faces = step ? dieFacesOf(step).length : 0;
  return (
    <span className="odds" style={{ background: bandPaint(band) }} aria-hidden="true">
      {faces === 0 ? 'No shot' : `${capital(band)}: ${faces} in 6`}
    </span>
  );
}

function Token({ lens, seat, side, mood, odds, floats }: TokenProps): ReactElement {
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
      aria-description={descriptionOf(piece, side, mood)}
      aria-current={mood === 'chosen'}
      {...handlers}
    >
      <TokenFace lens={lens} piece={piece} />
      {odds && <OddsTag odds={odds} />}
    </button>
  );
}

interface ArrowProps {
  readonly lens: MapLens;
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
  readonly armies: readonly ArmySetup[];
  readonly pieces: readonly Piece[];
  readonly moods: Readonly<Record<string, Mood | undefined>>;
  readonly odds: Readonly<Record<string, Odds | undefined>>;
  readonly turner: string | null;
  /** Over real toys, tokens float and are small, so that they hide few. */
  readonly floats: boolean;
}

/** A button for each piece, on a thread when it has had to make room. */
export function Tokens({ camera, armies, pieces, moods, odds, turner, floats }: Props): ReactElement {
  const lens = { camera, view: useViewport() };
  const seats = seatsOf(lens, pieces, floats);
  const turning = seats.find(({ piece }) => piece.id === turner);
  return (
    <>
      <Threads seats={seats} />
      {turning?.piece.kind === 'unit' && <FacingArrow lens={lens} seat={turning} piece={turning.piece} seats={seats} />}
      {seats.map((seat) => (
        <Token
          key={seat.piece.id}
          lens={lens}
          seat={seat}
          side={armies.find(({ id }) => id === seat.piece.army)?.name}
          mood={moods[seat.piece.id]}
          odds={odds[seat.piece.id]}
          floats={floats}
        />
      ))}
    </>
  );
}
