import type { ReactElement } from 'react';
import { Icon } from '../kit/icon';
import { linkTo } from '../shell/address';

export const SHELF = linkTo('roster');
export const CAMERA = linkTo('roster', 'camera');
export const DELETED = linkTo('roster', 'deleted');
export const unitPage = (id: string): string => linkTo('roster', 'unit', encodeURIComponent(id));
export const cameraFor = (id: string): string => linkTo('roster', 'camera', encodeURIComponent(id));

export function BackLink({ to = SHELF }: { readonly to?: string }): ReactElement {
  return (
    <a className="button round" href={to} data-word="Back" aria-label={to === SHELF ? 'Back to the shelf' : 'Back'}>
      <Icon name="back" />
    </a>
  );
}
