// What the battle and the tracker last agreed on. A difference from it, on either side, is news for the other.
import type { EventOf } from '../../combat/battle/events';
import type { Game } from '../../combat/battle/log';
import type { TablePoint } from '../../geometry/units';
import type { Sighting } from '../../vision/reconstruct/sighting';
import type { Board } from '../battle/board';
import type { Sightings } from '../battle/sightings';

/** The battle's side of things. */
export interface Table {
  readonly board: Board;
  /** Null during the set-up. */
  readonly game: Game | null;
  /** False while the players set up or correct the field: then nothing costs an action. */
  readonly isFighting: boolean;
  readonly chosen: string | null;
  readonly sightings: Sightings;
}

export interface Agreed {
  /** The battle's own sighting at the time: another one means that the players have tapped the toy since. */
  readonly sighting: Sighting | undefined;
  readonly place: TablePoint;
  readonly facingDeg: number;
}

/** Something small that the tracker follows. */
export interface PartPin {
  /** The battle's loose part, and where the rules had put it. Null for a scrap that the battle has no use for. */
  readonly part: { readonly id: string; readonly expectedAt: TablePoint } | null;
  readonly place: TablePoint;
}

/** The latest move that the camera saw. A child who lets go and takes hold again is still making it. */
export interface Carry {
  readonly before: Game;
  readonly move: EventOf<'move'>;
}

export interface Ledger {
  readonly units: Readonly<Record<string, Agreed | undefined>>;
  /** By the tracker's id. */
  readonly pins: Readonly<Record<string, PartPin | undefined>>;
  readonly carry: Carry | null;
}

export const EMPTY_LEDGER: Ledger = { units: {}, pins: {}, carry: null };

/** A sentence for the players about what the camera saw. */
export interface Remark {
  readonly tone: 'praise' | 'warning' | 'news';
  readonly text: string;
}

/** Less than this, in centimetres, is the doubt in measuring a thing twice. */
export const LEAST_CHANGE_CM = 1;
/** A child puts a toy back, or on a mark, to within this many centimetres. */
export const NEAR_ENOUGH_CM = 3;

/** The tracker's id for a loose part, while it follows one. */
export const pinOf = ({ pins }: Pick<Ledger, 'pins'>, partId: string): string | undefined =>
  Object.keys(pins).find((id) => pins[id]?.part?.id === partId);
