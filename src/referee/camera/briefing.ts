// From the battle to the tracker: whom to follow, whom to forget, and whose part is about to fall.
import { centreOf } from '../../geometry/body';
import { distance3 } from '../../geometry/vector';
import type { Sighting } from '../../vision/reconstruct/sighting';
import { standingPieces, type UnitPiece } from '../battle/board';
import type { TrackReport } from '../track/report';
import type { Instruction } from './errand';
import { type Agreed, type Ledger, NEAR_ENOUGH_CM, pinOf, type Table } from './ledger';

export interface Briefing {
  readonly instructions: readonly Instruction[];
  readonly ledger: Ledger;
}

export const follow = ({ id, unit }: UnitPiece, sighting: Sighting): Instruction => ({
  type: 'follow',
  unit: id,
  sighting,
  size: unit.size,
  facingDeg: unit.facingDeg,
});

function partOwed({ game }: Table, ledger: Ledger): string | null {
  if (game?.battle.waiting.kind === 'lose') return game.battle.waiting.unit;
  return game?.battle.loose.findLast(({ id }) => !pinOf(ledger, id))?.owner ?? null;
}

export function brief(table: Table, report: TrackReport, ledger: Ledger): Briefing {
  const instructions: Instruction[] = [{ type: 'expect-part', unit: partOwed(table, ledger) }];
  const units: Record<string, Agreed> = {};
  for (const piece of standingPieces(table.board)) {
    const { id } = piece;
    const { facingDeg } = piece.unit;
    const [sighting, agreed] = [table.sightings[id], ledger.units[id]];
    const tracked = report.units.find((unit) => unit.id === id);
    const isTappedElsewhere = (seen: Sighting): boolean =>
      seen !== agreed?.sighting &&
      (tracked?.state !== 'seen' || distance3(centreOf(seen.body), tracked.place) > NEAR_ENOUGH_CM);
    if (sighting && (!tracked || !agreed || isTappedElsewhere(sighting))) {
      instructions.push(follow(piece, sighting));
      units[id] = { sighting, place: centreOf(sighting.body), facingDeg };
    } else if (tracked && agreed) {
      if (facingDeg !== agreed.facingDeg) instructions.push({ type: 'face', unit: id, facingDeg });
      units[id] = { ...agreed, sighting, facingDeg };
    }
  }
  // A fallen toy is followed until it is lifted away, so that the floor it lays bare is taken for nothing.
  for (const { id, state } of report.units) {
    if (!units[id] && (!table.game || state !== 'seen')) instructions.push({ type: 'forget', id });
  }
  return { instructions, ledger: { ...ledger, units } };
}
