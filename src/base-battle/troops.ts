export const COLOURS = ['blue', 'red'] as const;
/** An index into COLOURS. */
export type Player = 0 | 1;
export const PLAYERS: readonly Player[] = [0, 1];
export const opponentOf = (player: Player): Player => (1 - player) as Player;

/** A kind of troop is its strength; the joker is 0. */
export const TROOPS = [0, 1, 2, 3, 4, 5, 6, 7] as const;
export type Troop = (typeof TROOPS)[number];
export const [TRICKSTER, SCOUT, SERGEANT, BRUISER, PARACHUTIST, SABOTEUR, COURIER, GIANT] = TROOPS;
export const TROOP_KINDS = TROOPS.length;

export const COPIES = 3;
export const ARMY_SIZE = TROOP_KINDS * COPIES;
export const SET_ASIDE = 4;
export const RACK_SIZE = 8;
export const FIRST_RACK = 3;
export const SECOND_RACK = 4;
export const TURN_DRAW = 2;

export interface TroopPiece {
  readonly owner: Player;
  readonly troop: Troop;
}
