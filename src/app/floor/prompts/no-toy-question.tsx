import type { ReactElement } from 'react';
import { Button } from '../../kit/button';
import { Notice } from '../../kit/notice';

interface Props {
  /** Said in place of the question, after an answer that did not help. */
  readonly advice?: string | null;
  readonly onToy: () => void;
  readonly onSpot: () => void;
}

/** A tap that finds no toy may have missed one, so it is a spot on the floor only once the players say so. */
export function NoToyQuestion({ advice, onToy, onSpot }: Props): ReactElement {
  const answers = (
    <>
      <Button onClick={onToy}>A toy</Button>
      <Button tone="primary" onClick={onSpot}>
        The floor
      </Button>
    </>
  );
  return (
    <Notice icon="eye" action={answers}>
      {advice ?? 'I see no toy there. What did you tap?'}
    </Notice>
  );
}
