import type { ReactElement, ReactNode } from 'react';
import { capital } from '../../combat/battle/queries/words';
import { Tile } from '../kit/button';

interface Props {
  readonly name: string;
  readonly picture: ReactNode;
  readonly onClick: () => unknown;
}

/** One answer to "Who is in the ring?". */
export const LikenessTile = ({ name, picture, onClick }: Props): ReactElement => (
  <Tile picture={picture} aria-label={`It is ${name}`} onClick={onClick}>
    <bdi>{capital(name)}</bdi>
  </Tile>
);
