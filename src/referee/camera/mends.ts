// The players' word against the camera's.
import type { EventOf } from '../../combat/battle/events';
import { type Game, undo } from '../../combat/battle/log';
import { polygonGap } from '../../geometry/polygon';
import { flatten, type TablePoint } from '../../geometry/units';
import { moveSighting, type Sighting } from '../../vision/reconstruct/sighting';
import { pieceOn, standingPieces, type UnitPiece } from '../battle/board';
import { amend } from '../battle/flow';
import type { TrackReport } from '../track/report';
import { type Briefing, follow } from './briefing';
import { type Ledger, pinOf, type Table } from './ledger';

export interface Mend extends Briefing {
  readonly places: readonly EventOf<'place'>[];
}

const nothing = (ledger: Ledger): Mend => ({ instructions: [], places: [], ledger });

function withUnit(mend: Mend, table: Table, piece: UnitPiece, sighting: Sighting, place: TablePoint): Mend {
  const agreed = { sighting: table.sightings[piece.id], place, facingDeg: piece.unit.facingDeg };
  return {
    ...mend,
    instructions: [...mend.instructions, follow(piece, sighting)],
    ledger: { ...mend.ledger, units: { ...mend.ledger.units, [piece.id]: agreed }, carry: null },
  };
}

/** "This is that unit", once the battle has put it there. Whoever was thought to stand there takes its old place. */
export function unitIsHere(table: Table, report: TrackReport, ledger: Ledger, id: string, seen?: Sighting): Mend {
  const piece = pieceOn(table.board, id);
  const tracked = report.units.find((unit) => unit.id === id);
  if (piece?.kind !== 'unit') return nothing(ledger);
  const rival = report.units.find(
    (unit) => unit !== tracked && unit.state === 'seen' && polygonGap([piece.at], unit.sighting.body.footprint) === 0,
  );
  const sighting = seen ?? (tracked && moveSighting(tracked.sighting, flatten(piece.at)));
  const mend = sighting ? withUnit(nothing(ledger), table, piece, sighting, piece.at) : nothing(ledger);
  const ousted = standingPieces(table.board).find((other) => other.id === rival?.id);
  if (!ousted || !tracked) return mend;
  const swapped = withUnit(mend, table, ousted, tracked.sighting, tracked.place);
  return { ...swapped, places: [{ type: 'place', id: ousted.id, at: tracked.place }] };
}

/** "That is no part": the battle's part goes back to where the rules put it, and is looked for again. */
export function isNoPart(ledger: Ledger, partId: string): Mend {
  const id = pinOf(ledger, partId);
  const part = id && ledger.pins[id]?.part;
  if (!id || !part) return nothing(ledger);
  return {
    instructions: [{ type: 'forget', id }],
    places: [{ type: 'place', id: partId, at: part.expectedAt }],
    ledger: { ...ledger, pins: { ...ledger.pins, [id]: undefined } },
  };
}

/** "The part is here", once the battle has put it there. */
export function partIsHere({ game }: Table, ledger: Ledger, partId: string): Mend {
  const part = game?.battle.loose.find(({ id }) => id === partId);
  if (!part) return nothing(ledger);
  const cleared = isNoPart(ledger, partId);
  const id = `by-hand/${partId}`;
  const pin = { part: { id: partId, expectedAt: part.at }, place: part.at };
  return {
    instructions: [...cleared.instructions, { type: 'part-is-here', part: id, from: part.owner, place: part.at }],
    places: [],
    ledger: { ...ledger, pins: { ...cleared.ledger.pins, [id]: pin } },
  };
}

/** Takes back the last tap, but not what the camera has seen meanwhile of things that the tap never moved. */
export function undoKeepingPlaces(game: Game): Game {
  const moved = game.happenings.flatMap(({ unit, part, to }) => (to ? [part ?? unit] : []));
  const [first, ...later] = game.log.entries.at(-1) ?? [];
  const own = first?.type === 'place' ? [first.id] : moved;
  return later
    .filter((event) => event.type === 'place' && !own.includes(event.id))
    .reduce((earlier, event) => amend(earlier, [event]), undo(game));
}
