import { type ReactElement, useState } from 'react';
import type { Size } from '../../../combat/rules/tables';
import { floor } from '../../floor/floor';
import { choosePhoto, openDemo } from '../../floor/open-picture';
import { Tile } from '../../kit/button';
import { Icon, type IconName } from '../../kit/icon';
import { visit } from '../../shell/address';
import { CAMERA, unitPage } from '../../war/roster-links';
import { addDrawnUnit } from '../../war/units';
import { SizeSheet } from '../size-sheet';

interface Props {
  /** The names that a new unit may not be given. */
  readonly taken: readonly string[];
  readonly withDemo?: boolean;
}

export function WaysToAdd({ taken, withDemo }: Props): ReactElement {
  const [isDrawing, setIsDrawing] = useState(false);
  const photograph = (icon: IconName, label: string, show: () => unknown): ReactElement => (
    <Tile
      tone={icon === 'camera' ? 'primary' : 'plain'}
      picture={<Icon name={icon} />}
      onClick={() => {
        show();
        visit(CAMERA);
      }}
    >
      {label}
    </Tile>
  );
  const draw = (size: Size): void => visit(unitPage(addDrawnUnit(size, taken)));
  return (
    <div className="ways-to-add">
      {photograph('camera', 'Snap a toy', () => floor.goLive())}
      {photograph('photo', 'A photo', choosePhoto)}
      <Tile picture={<Icon name="plus" />} onClick={() => setIsDrawing(true)}>
        No picture
      </Tile>
      {withDemo && photograph('play', 'Demo', openDemo)}
      {isDrawing && <SizeSheet onPick={draw} onClose={() => setIsDrawing(false)} />}
    </div>
  );
}
