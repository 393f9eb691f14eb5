import type { ReactElement } from 'react';
import { Stage } from '../kit/notice';
import { ToyPicture } from '../kit/toy-picture';

export default function MeasureScreen(): ReactElement {
  return <Stage picture={<ToyPicture kind="figure" size={120} />} title="Wake your toys, battle god" />;
}
