import type { ReactElement } from 'react';
import { inCm, listed, spelledCount, the } from '../../../combat/battle/queries/words';
import { minBy } from '../../../geometry/statistics';
import { distance2 } from '../../../geometry/vector';
import type { Board, Piece } from '../../../referee/battle/board';
import { Button } from '../../kit/button';
import { PiecePicture } from '../../map/piece-picture';
import { Says } from '../../map/says';
import { useStore } from '../../store';
import { piecesToPutBack } from '../field/highlights';
import { NOT_POINTING, session } from '../session';

/** Distances from two pieces that are back already fix a place with a tape alone. */
function bearingsOf(piece: Piece, placed: readonly Piece[]): string {
  const awayCm = ({ at }: Piece): number => distance2(at, piece.at);
  const nearest = minBy(placed, awayCm);
  const next = minBy(
    placed.filter((other) => other !== nearest),
    awayCm,
  );
  const bearings = [nearest, next].flatMap((other) =>
    other ? [`${inCm(Math.round(awayCm(other)))} from ${the(other)}`] : [],
  );
  return bearings.length > 0 ? `That is ${listed(bearings)}.` : 'With the camera, lay the sheet where it was.';
}

/** Leads the players through putting a paused battle back, piece by piece. */
export function ResumeCard({ board }: { readonly board: Board }): ReactElement {
  const { putBack } = useStore(session);
  const pieces = piecesToPutBack(board);
  const piece = pieces[Math.min(putBack, pieces.length - 1)];
  const fightOn = (): void => session.set({ ...NOT_POINTING, stage: 'fight' });
  const parts =
    piece.kind === 'unit' && piece.role === 'fighter'
      ? ` It has ${spelledCount(piece.unit.parts.length, 'part')}${piece.crippled ? ', and cannot run' : ''}.`
      : '';
  return (
    <>
      <div className="actor">
        <PiecePicture piece={piece} />
        <p className="call" role="status">
          Put {the(piece)} in the ring.
        </p>
      </div>
      <p className="quiet">
        <Says text={bearingsOf(piece, pieces.slice(0, putBack)) + parts} />
      </p>
      <div className="even-row">
        <Button onClick={fightOn}>All are in place</Button>
        <Button
          tone="good"
          icon="next"
          onClick={putBack + 1 < pieces.length ? () => session.set({ putBack: putBack + 1 }) : fightOn}
        >
          {putBack + 1} of {pieces.length}
        </Button>
      </div>
    </>
  );
}
