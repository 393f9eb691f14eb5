import type { CSSProperties, ReactElement } from 'react';
import { faceOf } from '../../../combat/campaign/roll-up';
import { choiceName, SHEET_NAMES } from '../../../combat/campaign/scene-words';
import { type CampaignSheet, SHEETS } from '../../../combat/campaign/sheets';
import { counted } from '../../../text/words';
import { Button } from '../../kit/button';
import { DieFace } from '../../kit/dice';
import { Icon } from '../../kit/icon';
import type { RollUp } from './use-roll-up';

export const SHEET_PAINTS: Readonly<Record<CampaignSheet, string>> = {
  story: 'var(--red)',
  start: 'var(--orange)',
  forces: 'var(--yellow)',
  mission: 'var(--green)',
  objective: 'var(--blue)',
  event: 'var(--purple)',
};

/** More would crowd the card. */
const MOST_REROLLS_SHOWN = 2;

/** While it tumbles, other faces flash over the one that it lands on. */
function TumblingDie({ face }: { readonly face: number }): ReactElement {
  return (
    <span className="tumbling">
      <DieFace face={face} />
      {[2, 5, 3].map((turn) => (
        <DieFace key={turn} face={1 + ((face + turn) % 6)} />
      ))}
    </span>
  );
}

function Extras({ rollUp: { scene }, sheet }: Omit<Props, 'onVote'>): ReactElement {
  const { by, faces, second } = scene.throws[sheet];
  const rerolled = by === 'roll' ? [...new Set(faces.slice(0, -1))].slice(-MOST_REROLLS_SHOWN) : [];
  return (
    <span className="extras">
      {by === 'vote' && (faces.length > 0 ? 'tied vote' : 'voted')}
      {rerolled.length > 0 && 'not'}
      {rerolled.map((face) => (
        <DieFace key={face} face={face} />
      ))}
      {second && 'then'}
      {second && <DieFace face={second} />}
    </span>
  );
}

interface Props {
  readonly rollUp: RollUp;
  readonly sheet: CampaignSheet;
  readonly onVote: () => void;
}

export function SheetCard({ rollUp, sheet, onVote }: Props): ReactElement {
  const { scene, isRolled, votes } = rollUp;
  const cast = votes[sheet]?.length ?? 0;
  const said = isRolled ? choiceName(scene, sheet) : cast > 0 ? counted(cast, 'vote') : 'Tap to vote';
  const style = { '--die-paint': SHEET_PAINTS[sheet], '--order': SHEETS.indexOf(sheet) } as CSSProperties;
  return (
    <Button className="sheet-card" style={style} aria-label={`${SHEET_NAMES[sheet]}: ${said}`} onClick={onVote}>
      <span className="overline">{SHEET_NAMES[sheet]}</span>
      {isRolled ? (
        <TumblingDie key={scene.seed} face={faceOf(scene, sheet)} />
      ) : (
        <span className="unrolled">
          <Icon name={cast > 0 ? 'check' : 'help'} />
        </span>
      )}
      <span key={`${isRolled} ${scene.seed}`} className={isRolled ? 'landed' : 'quiet'}>
        {said}
        {isRolled && <Extras {...{ rollUp, sheet }} />}
      </span>
    </Button>
  );
}
