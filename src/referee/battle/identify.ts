// Who the toys in a picture are, among the pieces that the camera has yet to see and the roster's units.
import type { RosterUnit } from '../../combat/campaign/roster';
import { MOST_LOOKS } from '../../combat/campaign/roster-edits';
import { centreOf } from '../../geometry/body';
import type { UnitLook } from '../../vision/recognise/look';
import { type Known, type Recognition, recogniseAll } from '../../vision/recognise/recognise';
import { type Board, standingPieces, type UnitPiece } from './board';
import type { SeenToy } from './looks';
import type { Muster } from './muster';
import type { Sightings } from './sightings';

/** A piece on the board, a roster unit that is not in the battle, or both in one. */
export interface Suspect extends Known {
  /** Tells it from the others, whenever they were listed. */
  readonly key: string;
  readonly name: string;
  readonly piece?: UnitPiece;
  readonly unit?: RosterUnit;
}

export interface Lineup {
  readonly board: Board;
  /** The set-up that the board comes from, if it is still known. */
  readonly muster: Muster | null;
  readonly sightings: Sightings;
  readonly isMustering: boolean;
}

/** The pieces that the camera has not seen on this floor. Before the battle, a late arrival is not on it. */
export const unseenPieces = ({ board, sightings, isMustering }: Lineup): UnitPiece[] =>
  standingPieces(board).filter(({ id, unit }) => !sightings[id] && !(isMustering && unit.arrivesInRound));

/** `roster` holds at least the battle's own units, and `offered` those that may join it. */
export function suspectsIn(lineup: Lineup, roster: readonly RosterUnit[], offered: readonly RosterUnit[]): Suspect[] {
  const { board, muster, isMustering } = lineup;
  const ofPiece = (piece: UnitPiece): Suspect => {
    const toy = muster?.toys.find(({ id }) => id === piece.id);
    const unit = roster.find(({ id }) => id === piece.unit.rosterId);
    const looks = [...(toy?.look ? [toy.look] : []), ...(unit?.looks ?? [])];
    // A place on the map says nothing of the floor until a toy has been put there.
    const at = toy?.seen || !isMustering ? piece.at : undefined;
    return { key: `piece/${piece.id}`, name: piece.name, piece, unit, looks, shape: toy?.seen ?? unit?.shape, at };
  };
  const isOpen = isMustering && !muster?.scene;
  const isOut = ({ id }: RosterUnit): boolean => !board.setup.units.some(({ rosterId }) => rosterId === id);
  const fits = ({ size }: RosterUnit): boolean => size === 'figure' || !board.setup.variants.includes('figures');
  const reserves = isOpen ? offered.filter((unit) => isOut(unit) && fits(unit)) : [];
  return [
    ...unseenPieces(lineup).map(ofPiece),
    ...reserves.map((unit) => ({
      key: `unit/${unit.id}`,
      name: unit.name,
      unit,
      looks: unit.looks,
      shape: unit.shape,
    })),
  ];
}

export const identify = (suspects: readonly Suspect[], found: readonly SeenToy[]): Recognition<Suspect>[] =>
  recogniseAll(
    suspects,
    found.map(({ look, body }) => ({ look, shape: body, at: centreOf(body) })),
  );

/** A confirmed answer's look joins the unit's. The first is the portrait's and stays, and the oldest other makes room. */
export function withConfirmedLook(unit: RosterUnit, look: UnitLook): RosterUnit {
  const [first, ...others] = unit.looks;
  return { ...unit, looks: first ? [first, look, ...others].slice(0, MOST_LOOKS) : [look] };
}
