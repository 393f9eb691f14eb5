// Passes the players' corrections on to the tracker.
import type { Piece } from '../../../referee/battle/board';
import { isNoPart, type Mend, partIsHere, unitIsHere } from '../../../referee/camera/mends';
import type { Sighting } from '../../../vision/reconstruct/sighting';
import { correctQuietly } from '../acts';
import { NOT_POINTING, session } from '../session';
import { books, tableOf, watch } from './watch';

function apply({ instructions, places, ledger }: Mend): void {
  Object.assign(books, { ledger, outbox: [...books.outbox, ...instructions] });
  for (const place of places) correctQuietly(place);
  watch.set({ remark: null, handled: null });
}

/** The players have just told the battle where a piece really is. */
export function tellTracker({ id, kind }: Piece, seen?: Sighting): void {
  const { report } = watch.state;
  const table = tableOf(session.state);
  if (report && kind === 'unit') apply(unitIsHere(table, report, books.ledger, id, seen));
  if (report && kind === 'part') apply(partIsHere(table, books.ledger, id));
}

export function disownPart(partId: string): void {
  session.set(NOT_POINTING);
  apply(isNoPart(books.ledger, partId));
}

export const answerQuestion = (question: string, unit: string | null): void =>
  apply({ instructions: [{ type: 'answer', question, unit }], places: [], ledger: books.ledger });
