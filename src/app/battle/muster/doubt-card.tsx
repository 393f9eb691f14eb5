import type { ReactElement } from 'react';
import { centreOf } from '../../../geometry/body';
import { Button } from '../../kit/button';
import { PiecePicture } from '../../map/piece-picture';
import { useStore } from '../../store';
import { UnitPortrait } from '../../war/unit-portrait';
import { LikenessTile } from '../likeness-tile';
import { dropDoubt, settleDoubt } from '../naming';
import { type Doubt, session } from '../session';
import { enlist } from '../taps';

/** Asks who a toy is that the camera could not name. */
export function DoubtCard({ doubt, more }: { readonly doubt: Doubt; readonly more: number }): ReactElement {
  const { stage, muster } = useStore(session);
  const addAsNew = (): void => {
    dropDoubt(doubt);
    enlist(centreOf(doubt.seen.body), doubt.seen);
  };
  return (
    <>
      <p className="call">Who is in the ring? {more > 0 && <small className="quiet">{more} more to ask</small>}</p>
      <div className="likenesses">
        {doubt.suspects.map((suspect) => {
          const { key, name, unit, piece } = suspect;
          const picture = unit ? <UnitPortrait unit={unit} /> : piece && <PiecePicture piece={piece} />;
          return <LikenessTile key={key} name={name} picture={picture} onClick={() => settleDoubt(doubt, suspect)} />;
        })}
      </div>
      <div className="even-row">
        {stage === 'muster' && !muster.scene && (
          <Button icon="plus" onClick={addAsNew}>
            Another toy
          </Button>
        )}
        <Button icon="close" onClick={() => dropDoubt(doubt)}>
          Nobody
        </Button>
      </div>
    </>
  );
}
