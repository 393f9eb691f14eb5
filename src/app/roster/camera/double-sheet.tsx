import type { ReactElement, ReactNode } from 'react';
import type { RosterUnit } from '../../../combat/campaign/roster';
import { BottomSheet } from '../../kit/bottom-sheet';
import { Button } from '../../kit/button';
import { UnitPortrait } from '../../war/unit-portrait';
import { changeFind, drop } from './tray';

interface Props {
  readonly findId: string;
  /** The new portrait. */
  readonly children: ReactNode;
  readonly double: RosterUnit;
  readonly onClose: () => void;
}

/** Asks whether a new portrait is of a toy that is on the shelf already, or of its twin. */
export function DoubleSheet({ findId, children, double, onClose }: Props): ReactElement {
  const keep = (): void => {
    changeFind(findId, { isWanted: true });
    onClose();
  };
  return (
    <BottomSheet title="Already here?" onClose={onClose}>
      <div className="doubles">
        <span className="unit-portrait">{children}</span>
        <strong aria-hidden="true">?</strong>
        <UnitPortrait unit={double} />
        <p>
          It looks like <bdi>{double.name}</bdi>, who is on the shelf.
        </p>
        <Button icon="check" onClick={() => drop(findId)}>
          Same toy
        </Button>
        <Button tone="good" icon="plus" onClick={keep}>
          New toy
        </Button>
      </div>
    </BottomSheet>
  );
}
