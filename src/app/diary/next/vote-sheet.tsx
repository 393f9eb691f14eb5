import { type CSSProperties, type ReactElement, useMemo } from 'react';
import type { World } from '../../../combat/campaign/forces';
import { obstacleOf } from '../../../combat/campaign/obstacles';
import { rowName, SHEET_NAMES } from '../../../combat/campaign/scene-words';
import { type CampaignSheet, ROWS } from '../../../combat/campaign/sheets';
import { counted } from '../../../text/words';
import { BottomSheet } from '../../kit/bottom-sheet';
import { Button } from '../../kit/button';
import { DieFace } from '../../kit/dice';
import { SHEET_PAINTS } from './sheet-card';
import type { RollUp } from './use-roll-up';

interface Props {
  readonly sheet: CampaignSheet;
  readonly world: World;
  readonly rollUp: RollUp;
  readonly onClose: () => void;
}

export function VoteSheet({ sheet, world, rollUp: { scene, votes, choose }, onClose }: Props): ReactElement {
  const rows: readonly string[] = ROWS[sheet];
  const obstacles = useMemo(() => rows.map((row) => obstacleOf(sheet, row, scene, world)), [rows, sheet, scene, world]);
  const cast = votes[sheet] ?? [];
  const vote = (faces: readonly number[]): void => choose({ votes: { ...votes, [sheet]: faces } });
  return (
    <BottomSheet title={`Vote: ${SHEET_NAMES[sheet]}`} onClose={onClose}>
      <p className="quiet">One tap for each player. With a real die, tap what it shows.</p>
      <div className="ballot" style={{ '--die-paint': SHEET_PAINTS[sheet] } as CSSProperties}>
        {rows.map((row, index) => {
          const count = cast.filter((face) => face === index + 1).length;
          return (
            <Button
              key={row}
              className="choice"
              disabled={obstacles[index] !== null}
              onClick={() => vote([...cast, index + 1])}
            >
              <DieFace face={index + 1} />
              <span>
                {rowName(sheet, row)} <small>{obstacles[index]}</small>
              </span>
              <output className={count > 0 ? 'tally' : ''}>{count > 0 && counted(count, 'vote')}</output>
            </Button>
          );
        })}
      </div>
      <div className="pair">
        <Button icon="eraser" onClick={() => vote([])}>
          No votes
        </Button>
        <Button tone="good" icon="check" onClick={onClose}>
          Done
        </Button>
      </div>
    </BottomSheet>
  );
}
