import type { ReactElement } from 'react';
import { type Board, pieceOn } from '../../../referee/battle/board';
import type { Question } from '../../../referee/track/report';
import { Button } from '../../kit/button';
import { PiecePicture } from '../../map/piece-picture';
import { LikenessTile } from '../likeness-tile';
import { answerQuestion } from './mending';

/** As many as fit in a row. The likeliest come first. */
const MOST_CANDIDATES = 4;

/** The tracker cannot tell which of some look-alikes was put down. */
export function QuestionCard({
  board,
  question,
}: {
  readonly board: Board;
  readonly question: Question;
}): ReactElement {
  const candidates = question.units.flatMap((id) => pieceOn(board, id) ?? []).slice(0, MOST_CANDIDATES);
  return (
    <>
      <p className="call" role="alert">
        Who is in the ring?
      </p>
      <div className="likenesses">
        {candidates.map((piece) => (
          <LikenessTile
            key={piece.id}
            name={piece.name}
            picture={<PiecePicture piece={piece} />}
            onClick={() => answerQuestion(question.id, piece.id)}
          />
        ))}
      </div>
      <Button icon="close" onClick={() => answerQuestion(question.id, null)}>
        Nobody
      </Button>
    </>
  );
}
