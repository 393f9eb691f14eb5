import type { ReactElement } from 'react';
import { Tile } from '../../kit/button';
import { Icon, type IconName } from '../../kit/icon';

/** One entry of a sheet's menu. */
export const iconTile = (icon: IconName, label: string, onClick: () => unknown): ReactElement => (
  <Tile key={label} picture={<Icon name={icon} />} onClick={onClick}>
    {label}
  </Tile>
);
