import type { ReactElement } from 'react';
import type { Cm } from '../../../geometry/units';
import { LengthForm } from '../../kit/length-form';
import { settings } from '../../settings';
import { useStore } from '../../store';

/** Longer than any floor that toys fight on. */
export const LONGEST_CM = 1000;
/** A ceiling's height. */
export const HIGHEST_CM = 300;

interface Props {
  readonly label: string;
  readonly mostCm: number;
  /** It may answer with a sentence that says what is wrong. */
  readonly onAnswer: (lengthCm: Cm) => unknown;
}

/** Asks for one length, from zero up, in the players' unit. */
export function LengthAsk({ label, mostCm, onAnswer }: Props): ReactElement {
  const unit = useStore(settings).inches ? 'inch' : 'cm';
  return <LengthForm questions={[{ label, unit, leastCm: 0, mostCm }]} onAnswer={([lengthCm]) => onAnswer(lengthCm)} />;
}
