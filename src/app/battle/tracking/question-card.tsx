import type { ReactElement } from 'react';
import { type Board, pieceOn } from '../../../referee/battle/board';
import { objectWithId, type SceneObject } from '../../../vision/track/objects/scene';
import { scene } from '../../floor/scene-store';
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
  readonly question: SceneObject;
}): ReactElement {
  const candidates = question.mayBe
    .flatMap((id) => {
      const piece = pieceOn(board, objectWithId(scene.state, id)?.label);
      return piece ? [{ id, piece }] : [];
    })
    .slice(0, MOST_CANDIDATES);
  return (
    <>
      <p className="call" role="alert">
        Who is in the ring?
      </p>
      <div className="likenesses">
        {candidates.map(({ id, piece }) => (
          <LikenessTile
            key={piece.id}
            name={piece.name}
            picture={<PiecePicture piece={piece} />}
            onClick={() => answerQuestion(question.id, id)}
          />
        ))}
      </div>
      <Button icon="close" onClick={() => answerQuestion(question.id, null)}>
        Nobody
      </Button>
    </>
  );
}
