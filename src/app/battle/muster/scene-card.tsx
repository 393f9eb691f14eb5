import type { ReactElement } from 'react';
import { capital } from '../../../combat/battle/queries/words';
import type { Board, UnitPiece } from '../../../referee/battle/board';
import type { MusterScene } from '../../../referee/battle/muster';
import { piecesOfStep, placingStepOf, withStepDone } from '../../../referee/battle/scene-muster';
import { sightingsIn } from '../../../referee/battle/sightings';
import { scene as floorScene } from '../../floor/scene-store';
import { Button } from '../../kit/button';
import { PiecePicture } from '../../map/piece-picture';
import { Says } from '../../map/says';
import { settings } from '../../settings';
import { useStore } from '../../store';
import { changeMuster, startFight } from '../acts';
import { openSheet, session } from '../session';

function Lineup({ pieces }: { readonly pieces: readonly UnitPiece[] }): ReactElement {
  return (
    <ul className="lineup">
      {pieces.map((piece) => (
        <li key={piece.id}>
          <PiecePicture piece={piece} />
          <bdi>{capital(piece.name)}</bdi>
        </li>
      ))}
    </ul>
  );
}

/** Leads the players through putting a scene's toys down, and then tells them what else to know. */
export function SceneCard({ board, scene }: { readonly board: Board; readonly scene: MusterScene }): ReactElement {
  const { muster, searching } = useStore(session);
  const sightings = sightingsIn(useStore(floorScene));
  const { battleCamera } = useStore(settings);
  const step = placingStepOf(muster);
  if (step) {
    return (
      <>
        <p className="call">
          <Says text={step.text} />
        </p>
        <Lineup pieces={piecesOfStep(board, step)} />
        <Button tone="good" icon="next" onClick={() => changeMuster(withStepDone(muster))}>
          Next
          <small aria-hidden="true">
            {scene.placed + 1} of {scene.placing.length}
          </small>
        </Button>
      </>
    );
  }
  const unseen = piecesOfStep(board, {}).filter(({ id }) => battleCamera && !searching && !sightings[id]);
  return (
    <>
      {scene.notes.map((note) => (
        <p key={note} className="scene-note">
          <Says text={note} />
        </p>
      ))}
      {unseen.length > 0 && (
        <>
          <p className="call">Tap these on the floor:</p>
          <Lineup pieces={unseen} />
        </>
      )}
      <div className="even-row">
        <Button onClick={() => openSheet({ kind: 'rules' })}>Twists</Button>
        <Button onClick={() => openSheet({ kind: 'scenery' })}>Scenery</Button>
        <Button tone="good" icon="swords" onClick={startFight}>
          Fight!
        </Button>
      </div>
    </>
  );
}
